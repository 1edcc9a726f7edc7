cimport cython

from knockbridge.emulator.chips.sid.envelope cimport Envelope
from knockbridge.emulator.chips.sid.oscillator cimport Oscillator

@cython.final
cdef class Sid:
    cdef readonly bint is_8580
    cdef readonly bytearray registers
    cdef unsigned char *_registers
    cdef readonly Oscillator oscillator_1, oscillator_2, oscillator_3
    cdef readonly Envelope envelope_1, envelope_2, envelope_3
    cdef public int bus_value
    cdef public long long bus_fades
    cdef readonly long long time
    cdef public list writes

    cpdef void set_time(self, long long now) noexcept
    cpdef void write(self, int register, int value, long long now) noexcept
    cdef inline void _write_voice(
        self, Oscillator oscillator, Oscillator source, Envelope envelope, int register, int value, long long now
    ) noexcept
    cpdef int peek(self, int register, long long now) noexcept
    cpdef int read(self, int register, long long now) noexcept
    cdef inline void _drive_bus(self, int value, long long now) noexcept
    cpdef void run_to(self, long long now) noexcept
    @cython.locals(cycles=cython.longlong)
    cdef void _run_oscillators(self, long long now) noexcept
    @cython.locals(cycles=cython.longlong)
    cdef inline long long _cycles_to_event(self, Oscillator oscillator, Oscillator source) noexcept
    cdef inline bint _is_synced(self, Oscillator oscillator, Oscillator source) noexcept
