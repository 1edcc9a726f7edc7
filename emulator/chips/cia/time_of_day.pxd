cimport cython

@cython.final
cdef class TimeOfDay:
    cdef public long long time, alarm, shown
    cdef public bint frozen, stopped
    cdef public int pulses

    cdef bint pulse(self, bint at_50_hertz) noexcept
    cdef bint _count(self, int shift, int mask, int last) noexcept
    cdef void _count_hour(self) noexcept
    cdef int peek(self, int register) noexcept
    cdef int read(self, int register) noexcept
    cdef bint write(self, int register, int value, bint to_alarm) noexcept
