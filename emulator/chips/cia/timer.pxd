cimport cython

@cython.final
cdef class Timer:
    cdef int _other_sources
    cdef public int count, latch, control, last_control, loads
    cdef public bint armed, decrements, just_loaded, underflow, toggle

    cdef inline bint counts_cycles(self) noexcept
    cdef inline bint output(self) noexcept
    cdef inline void tick(self, bint pulse) noexcept
    cdef inline long long quiet_cycles(self) noexcept
    cdef inline long long cycles_to_underflow(self) noexcept
    cdef inline void skip(self, long long cycles) noexcept
    cdef inline bint can_run_free(self) noexcept
    cdef void write_latch(self, bint high, int value) noexcept
    cdef void write_control(self, int value) noexcept
