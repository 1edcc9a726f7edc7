cimport cython

from knockbridge.emulator.chips.sid.envelope cimport Envelope
from knockbridge.emulator.chips.sid.filter cimport Filter
from knockbridge.emulator.chips.sid.oscillator cimport Oscillator
from knockbridge.emulator.chips.sid.resampler cimport Resampler
from knockbridge.emulator.chips.sid.sid cimport Sid

@cython.final
cdef class Synthesizer:
    cdef Sid _sid
    cdef Filter _filter
    cdef Resampler _resampler
    cdef long long _next_step
    cdef int _zero, _routing, _volume
    cdef double _offset, _loudness, _direct, _filtered

    cdef void _run_to(self, long long now) noexcept
    cdef void _follow_registers(self)
    cdef inline void _route(self) noexcept
    @cython.locals(level=double)
    cdef inline void _add(self, Oscillator oscillator, Oscillator source, Envelope envelope, int bit) noexcept
    cdef inline double _mix(self) noexcept
