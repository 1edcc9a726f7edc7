cimport cython

cdef int[16] _RATE_PERIODS

@cython.final
cdef class Envelope:
    cdef public int attack_decay, sustain_release, level, counter, divider, divisor, attacks, steps
    cdef public bint gate, attacking, pulse, frozen
    cdef public long long time

    cpdef void set_gate(self, bint gate) noexcept
    cpdef void tick(self) noexcept
    cpdef void run_to(self, long long now) noexcept
    @cython.locals(to_match=int, period=int, pulses=cython.longlong)
    cdef long long _skip(self, long long cycles) noexcept
    cdef inline int _rate_period(self) noexcept
    cdef inline bint _sustains(self) noexcept
    cdef inline void _step(self, bint upwards) noexcept
