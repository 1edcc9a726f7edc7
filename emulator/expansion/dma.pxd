cimport cython

from knockbridge.emulator.chips.vic.stalls cimport Stalls
from knockbridge.emulator.chips.vic.vic cimport Vic
from knockbridge.emulator.cpu.bus cimport Bus
from knockbridge.emulator.cpu.tracer cimport Tracer
from knockbridge.emulator.expansion.reu cimport Reu

@cython.final
cdef class Dma:
    cdef Reu _reu
    cdef Vic _vic
    cdef Stalls _stalls
    cdef Tracer tracer
    cdef int _ram_size, _bank
    cdef bint _was_late, _sprite_began

    @cython.locals(kind=int, outcome=int)
    cdef void transfer(self, Bus bus, int bank) noexcept
    cdef int _read(self, Bus bus) noexcept
    cdef void _fetch(self, Bus bus) noexcept
    cdef void _swap(self, Bus bus) noexcept
    cdef int _read_when_free(self, Bus bus) noexcept
    cdef bint _vic_asks(self, Bus bus) noexcept
    cdef void _write(self, Bus bus, int value) noexcept
    cdef void _wait_for_vic(self, Bus bus) noexcept
    cdef int _place(self, Bus bus, int table) noexcept
