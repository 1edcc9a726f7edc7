cimport cython

@cython.final
cdef class Eeprom:
    cdef readonly bytearray memory
    cdef unsigned char* _memory
    cdef public bint is_selected, clock_is_high, is_writable, output
    cdef public int count, bits, next_bit

    cpdef void set_lines(self, bint is_selected, bint clock_is_high, bint data) noexcept
    cdef bint _is_reading(self) noexcept
    cdef void _tick(self, bint data) noexcept
    cdef void _finish(self) noexcept
    @cython.locals(word=int)
    cdef void _store(self, int command, int for_one, int for_all, int value) noexcept
