cimport cython

@cython.final
cdef class SerialPort:
    cdef public int data, edges_left, flag_delay, low_history
    cdef public bint waiting, last_underflow, was_cut_off

    cdef inline bint is_idle(self) noexcept
    cdef inline bint is_settling(self) noexcept
    cdef inline bint tick(self, bint underflow) noexcept
    cdef void write(self, int value, bint sends) noexcept
    cdef void turn_round(self, bint sends) noexcept
