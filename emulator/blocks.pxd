from libc.string cimport memcpy, memset

ctypedef unsigned char* bytes_at

cdef inline void copy_block(bytes_at target, int at, bytes_at source, int start, int count) noexcept:
    memcpy(target + at, source + start, count)

cdef inline void fill_block(bytes_at target, int at, int value, int count) noexcept:
    memset(target + at, value, count)
