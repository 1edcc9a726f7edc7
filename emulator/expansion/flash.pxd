cimport cython

@cython.final
cdef class Flash:
    cdef object _kept
    cdef unsigned char* _memory
    cdef int _start
    cdef public int step, shows, status
    cdef public bint is_erase
    cdef public long long erases_from, erases_until

    cpdef int read(self, int offset, long long time, bint has_effect) noexcept
    cpdef void write(self, int offset, int value, long long time) noexcept
    cdef void _run_to(self, long long time) noexcept
    cdef void _obey(self, int offset, int command, long long time) noexcept
    cdef void _program(self, int offset, int value) noexcept
    @cython.locals(place=int)
    cdef void _erase(self, int offset, int size, long long time) noexcept
