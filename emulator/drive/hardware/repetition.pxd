cimport cython

from knockbridge.emulator.cpu.bus cimport Bus

@cython.final
cdef class Repetition:
    cdef Bus _bus
    cdef bint _has_mark
    cdef long long _marked_at, _marked_registers
    cdef int _changes
    cdef int[16] _places, _marked_values

    cpdef void disturb(self) noexcept
    cdef void note_change(self, int place) noexcept
    cdef long long period(self, long long registers) noexcept
