cimport cython

from knockbridge.emulator.blocks cimport bytes_at
from knockbridge.emulator.chips.vic.pixels.painter cimport Painter

@cython.final
cdef class Collisions:
    cdef int _line_width
    cdef Painter painter
    cdef public int with_sprites, with_background, found_until, cleared, cleared_until

    cdef inline int could_raise(self) noexcept
    cdef inline void clear(self, int flag, int pixel) noexcept
    cdef inline bint has_sprites(self, bytes_at record) noexcept
    cdef inline bint has_work(self, bytes_at record) noexcept
    cdef int next_sprite_pixel(self, bytes_at record, int pixel) noexcept
    cdef bint may_raise(self, bytes_at record, int pixel) noexcept
    cdef int find(self, bytes_at record, int pixel) noexcept
    cdef int end_line(self, bytes_at record, bytes_at following) noexcept
    cdef inline void pass_quiet_line(self, bytes_at record, bytes_at following) noexcept
    cdef int _find(self, bytes_at record, int pixel) noexcept
