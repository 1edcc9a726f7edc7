cimport cython

from knockbridge.emulator.expansion.cartridges cimport Cartridge
from knockbridge.emulator.systems.c64 cimport C64Board

cdef class C64WithCartridge(C64Board):
    cdef readonly Cartridge cartridge
    cdef readonly object contents
    cdef int[2 * 128] _places
    cdef int _video_rom

    cdef int _rom_at(self, int page) noexcept
    cdef void _make_page(self, int page) noexcept
    cpdef void remap(self) noexcept
    @cython.locals(page=int, place=int, source=int)
    cdef void _follow_rom(self, int rom, int window) noexcept
    cdef int _rom_for_video(self) noexcept
    cdef void connect_video(self) noexcept
    cdef bint _is_chips(self, int address) noexcept
    cdef int steady_read(self, int address, long long time) noexcept
    cdef int chip_value(self, int address, bint has_effect) noexcept
    cpdef void write_chip(self, int address, int value) noexcept
