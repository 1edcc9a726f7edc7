cimport cython

from knockbridge.emulator.chips.sid.combiner cimport Combiner

cdef int[8] _NOISE_TAPS

@cython.locals(lines=int, line=int)
cdef int _noise_lines(int noise) noexcept
@cython.locals(line=int)
cdef int _without_taps(int noise, int lines) noexcept

@cython.final
cdef class Oscillator:
    cdef bint _is_8580
    cdef Combiner _combiner
    cdef public int frequency, width, control, phase, last_phase, noise, shift_in, floating, floats_for, noise_lasts
    cdef bint has_risen

    cdef void set_control(self, int control, Oscillator source) noexcept
    @cython.locals(stays_low=bint)
    cdef void _release_test(self, int control) noexcept
    @cython.locals(end=cython.longlong, shifts=cython.longlong, beyond=int, mask=int)
    cdef void run(self, long long cycles) noexcept
    @cython.locals(places=int)
    cdef inline void _shift(self, long long shifts) noexcept
    cdef inline int _phase_mask(self) noexcept
    cdef inline bint _writes_back(self) noexcept
    cdef void _write_back(self) noexcept
    cdef inline long long cycles_to_write_back(self) noexcept
    cdef inline long long cycles_to_rise(self) noexcept
    cdef int output(self, Oscillator source) noexcept
    @cython.locals(lines=int, falling=int)
    cdef inline int _lines(self, int phase, int ring) noexcept
