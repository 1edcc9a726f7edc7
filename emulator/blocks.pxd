from libc.string cimport memcpy, memset

ctypedef unsigned char* bytes_at

cdef inline void copy_block(bytes_at target, int at, bytes_at source, int start, int count) noexcept:
    memcpy(target + at, source + start, count)

cdef inline void fill_block(bytes_at target, int at, int value, int count) noexcept:
    memset(target + at, value, count)

cdef inline bytes_at block_at(bytes_at source, int start) noexcept:
    return source + start

# Eight at a time, which a C compiler unrolls.
cdef inline void gather_block(bytes_at target, bytes_at table, bytes_at codes, int mask, int count) noexcept:
    cdef Py_ssize_t eight, index
    for eight in range(0, count & ~7, 8):
        for index in range(8):
            target[eight + index] = table[<size_t>(codes[eight + index] & mask) * 8]
    for index in range(count & ~7, count):
        target[index] = table[<size_t>(codes[index] & mask) * 8]

cdef inline void gather_glyphs(bytes_at target, bytes_at table, bytes_at codes, int mask, int count) noexcept:
    cdef Py_ssize_t eight, index
    for eight in range(0, count, 8):
        for index in range(8):
            memcpy(target + 8 * (eight + index), table + <size_t>(codes[eight + index] & mask) * 8, 8)

cdef inline bint is_blank_glyph(bytes_at glyph) noexcept:
    cdef unsigned long long shapes
    memcpy(&shapes, glyph, 8)
    return shapes == 0

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int zeros_below(int bits) { unsigned long count; _BitScanForward(&count, bits); return count; }
    #else
    #define zeros_below __builtin_ctz
    #endif
    """
    int zeros_below(int bits) noexcept
