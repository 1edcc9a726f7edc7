cimport cython

from knockbridge.emulator.blocks cimport block_at, bytes_at, is_blank_glyph, zeros_below
from knockbridge.emulator.chips.vic.fetcher cimport Fetcher
from knockbridge.emulator.chips.vic.pixels.collisions cimport Collisions
from knockbridge.emulator.chips.vic.pixels.shifters cimport Shifters
from knockbridge.emulator.chips.vic.sprite_dma cimport SpriteDma

@cython.final
cdef class CollisionForecast:
    cdef Collisions _collisions
    cdef Shifters _shifters
    cdef SpriteDma _sprites
    cdef Fetcher _fetcher
    cdef bytes_at _record
    cdef int _traced
    cdef long long[8 * 24] _outlines
    cdef long long[8] _foreground

    cdef int quiet_lines(self, bytes_at record, int count, bint is_hidden) noexcept
    cdef int _lines_apart(self, int sprites, int count) noexcept
    cdef int _lines_of_pair_apart(self, int left, int right, int count) noexcept
    cdef int _lines_off_foreground(self, int number, int count) noexcept
    @cython.locals(pixels=cython.longlong, is_found=bint, has_pairs=bint, left=int, right=int, column=int, line=int)
    cdef bint _find_foreground(self, int number, int count) noexcept
    cdef inline bint _has_pairs(self, int column) noexcept
    @cython.locals(row=bytes_at, line=int)
    cdef int _trace(self, int number, int count) noexcept
    cdef inline long long _outline(self, int number, long long bits) noexcept
