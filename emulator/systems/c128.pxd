cimport cython

from knockbridge.emulator.chips.mmu cimport Mmu
from knockbridge.emulator.chips.vdc cimport Vdc
from knockbridge.emulator.systems.board cimport Board

cdef class C128Board(Board):
    cdef readonly Mmu mmu
    cdef readonly Vdc vdc
    cdef public int color_bank
    cdef long long _presets, _counted_until
    cdef bint _presets_vary
    cdef int _sharing, _changes, _zero_target, _stack_target
    cdef bint[128] _made

    cpdef void remap(self) noexcept
    cdef bint _keeps_changing(self) noexcept
    cdef void _follow_sharing(self) noexcept
    @cython.locals(page=int)
    cdef void _move_pages(self, int common_pages) noexcept
    cdef void _make_moved_page(self, int page, int old_target, int target) noexcept
    cdef void _swap_color_banks(self) noexcept
    cdef void select(self, int selector) noexcept
    cdef void _make_page(self, int page) noexcept
    cdef int _source(self, int configuration, int page) noexcept
    cdef int _choice(self, int configuration, int quarter) noexcept
    cdef int selected_by(self, int address) noexcept
    cdef void connect_video(self) noexcept
    cdef int extra_select_lines(self) noexcept
    cdef inline int _chip_page(self, int address) noexcept
    cdef int chip_value(self, int address, bint has_effect) noexcept
    cpdef void write_chip(self, int address, int value) noexcept
    cdef void write_vic(self, int register, int value) noexcept
