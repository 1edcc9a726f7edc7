from knockbridge.emulator.expansion.eeprom cimport Eeprom
from knockbridge.emulator.expansion.flash cimport Flash

cdef class Cartridge:
    cdef readonly int start, banks
    cdef public int mode, bank

    cdef bint switches(self, int rom) noexcept
    cdef int place_of(self, int rom) noexcept
    cdef bint is_plain(self, int rom) noexcept
    cdef int place_of_ram(self) noexcept
    cdef int read_rom(self, int rom, int offset, long long time, bint has_effect) noexcept
    cdef void write_rom(self, int rom, int offset, int value, long long time) noexcept
    cdef int read_register(self, int address, int open_bus, bint has_effect) noexcept
    cdef void write_register(self, int address, int value) noexcept

cdef class Banked(Cartridge):
    cdef bint switches(self, int rom) noexcept
    cdef int place_of(self, int rom) noexcept

cdef class Ocean(Banked):
    cdef void write_register(self, int address, int value) noexcept

cdef class MagicDesk(Banked):
    cdef void write_register(self, int address, int value) noexcept

cdef class GameSystem(Banked):
    cdef int read_register(self, int address, int open_bus, bint has_effect) noexcept
    cdef void write_register(self, int address, int value) noexcept

cdef class GMod2(Banked):
    cdef readonly Flash flash
    cdef readonly Eeprom eeprom

    cdef bint is_plain(self, int rom) noexcept
    cdef int read_rom(self, int rom, int offset, long long time, bint has_effect) noexcept
    cdef void write_rom(self, int rom, int offset, int value, long long time) noexcept
    cdef int read_register(self, int address, int open_bus, bint has_effect) noexcept
    cdef void write_register(self, int address, int value) noexcept

cdef class EasyFlash(Cartridge):
    cdef readonly Flash low_flash, high_flash

    cdef bint switches(self, int rom) noexcept
    cdef bint is_plain(self, int rom) noexcept
    cdef int place_of_ram(self) noexcept
    cdef int read_rom(self, int rom, int offset, long long time, bint has_effect) noexcept
    cdef void write_rom(self, int rom, int offset, int value, long long time) noexcept
    cdef void write_register(self, int address, int value) noexcept
    cdef Flash _flash(self, int rom)
