cimport cython

@cython.final
cdef class Timer:
    cdef int _other_sources
    cdef public int count, latch, control, last_control, loads
    cdef public bint armed, decrements, just_loaded, underflow, toggle

    cdef bint counts_cycles(self) noexcept
    cdef bint output(self) noexcept
    cdef void tick(self, bint pulse) noexcept
    cdef long long quiet_cycles(self) noexcept
    cdef void skip(self, long long cycles) noexcept
    cdef bint can_run_free(self) noexcept
    cdef void write_latch(self, bint high, int value) noexcept
    cdef void write_control(self, int value) noexcept
