cimport cython

from knockbridge.emulator.chips.via cimport Via

@cython.final
cdef class SerialPort:
    cdef Via _via
    cdef int _jumpers, _row
    cdef public int others, others_before, pulled, pulled_before
    cdef public long long others_since, pulled_since
    cdef int[256] _pulls, _pins

    cdef int _pulled_lines(self, int output, int others) noexcept
    cdef int _sensed_pins(self, int output, int others) noexcept
    cdef inline int pins(self, long long clock) noexcept
    cdef inline void set_others(self, int lines, long long time) noexcept
    cdef inline bint follow_output(self, long long clock) noexcept
