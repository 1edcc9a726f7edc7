cimport cython

@cython.final
cdef class Via:
    cdef public long long time, irq_since
    cdef public int pins_a, pins_b, data_a, data_b, direction_a, direction_b
    cdef public int auxiliary, peripheral, flags, enabled, fresh_flags
    cdef public int count_1, latch_1, count_2, latch_2, shifter, shift_edges
    cdef public bint ca1, loads_1, armed_1, pb7, loads_2, armed_2, counts_2

    cdef inline int output_b(self) noexcept
    cdef int output_a(self) noexcept
    cdef inline bint ca2(self) noexcept
    cdef bint cb2(self) noexcept
    cpdef void set_ca1(self, bint level, long long time) noexcept
    cdef inline void pulse_ca1(self, long long time) noexcept
    cdef inline int port_b(self) noexcept
    cdef inline bint awaits(self, int flags) noexcept
    cpdef void tick(self) noexcept
    cdef void _tick_timer_1(self) noexcept
    cdef void _tick_timer_2(self) noexcept
    cdef bint _shifts_by_timer(self) noexcept
    cdef bint _shifts_by_clock(self) noexcept
    cdef void _shift(self) noexcept
    cpdef void run_to(self, long long time) noexcept
    cdef long long _quiet_cycles(self) noexcept
    cpdef long long next_event(self) noexcept
    cdef inline void _follow_flags(self, long long time) noexcept
    cdef inline void _clear(self, int flags) noexcept
    cdef inline bint keeps_time(self, int register) noexcept
    cpdef int read(self, int register) noexcept
    cdef inline int _read(self, int register) noexcept
    cdef inline int _peek(self, int register) noexcept
    cdef inline void _note_access(self, int register) noexcept
    cpdef int peek(self, int register) noexcept
    cpdef void write(self, int register, int value) noexcept
    cdef void _write_timer(self, int register, int value) noexcept
