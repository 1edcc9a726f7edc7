cimport cython

@cython.final
cdef class ProcessorPort:
    cdef int _pulled_up, _fading_cycles
    cdef public int direction, data, charge
    cdef public long long bit_6_fades, bit_7_fades

    cpdef int lines(self) noexcept
    cdef inline int peek(self, int register, long long now) noexcept
    cdef inline void write(self, int register, int value, long long now) noexcept
