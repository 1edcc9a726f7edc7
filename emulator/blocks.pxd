from libc.string cimport memcpy, memset

ctypedef unsigned char* bytes_at

cdef inline void copy_block(bytes_at target, int at, bytes_at source, int start, int count) noexcept:
    memcpy(target + at, source + start, count)

cdef inline void fill_block(bytes_at target, int at, int value, int count) noexcept:
    memset(target + at, value, count)

cdef inline bytes_at block_at(bytes_at source, int start) noexcept:
    return source + start

cdef inline void gather_block(bytes_at target, bytes_at table, bytes_at codes, int mask, int count) noexcept:
    cdef int index
    for index in range(count):
        target[index] = table[8 * (codes[index] & mask)]

cdef inline void gather_glyphs(bytes_at target, bytes_at table, bytes_at codes, int mask, int count) noexcept:
    cdef int index
    for index in range(count):
        memcpy(target + 8 * index, table + 8 * (codes[index] & mask), 8)
