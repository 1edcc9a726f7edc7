cimport cython

from knockbridge.emulator.cpu.bus cimport Bus

@cython.final
cdef class Repetition:
    cdef Bus _bus
    cdef bint has_mark
    cdef long long _marked_at, _marked_registers, rests_until
    cdef int _changes
    cdef int[16] _places, _marked_values

    cdef inline void disturb(self) noexcept
    cdef inline void disturb_until(self, long long time) noexcept
    cpdef void forget(self) noexcept
    cdef void note_change(self, int place) noexcept
    cdef long long period(self, long long registers) noexcept
