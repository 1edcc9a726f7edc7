cimport cython

from knockbridge.emulator.blocks cimport bytes_at, copy_block
from knockbridge.emulator.chips.vic.pixels.graphics cimport Graphics
from knockbridge.emulator.chips.vic.pixels.shifters cimport Shifters

@cython.final
cdef class Painter:
    cdef tuple _kept
    cdef bytes_at _registers, _beneath, _pixels
    cdef Graphics _graphics
    cdef Shifters shifters
    cdef int[224] _queue
    cdef int _line_width, _arming_pixel, _queued, _painted_sprites
    cdef bint _paints, _counts, _in_border, _took_short_way
    cdef public int with_sprites, with_background

    cdef void collide(self, bytes_at record, int first, int last) noexcept
    cdef inline void hand_over(self, bytes_at record, bytes_at following) noexcept
    cdef bint _collide_whole(self, bytes_at record, int first, int last) noexcept
    cdef bint _shows_whole(self, bytes_at record, int changes) noexcept
    cdef int _changes(self, bytes_at record) noexcept
    @cython.locals(shapes=cython.uchar)
    cdef bint _has_shapes(self, bytes_at record) noexcept
    cdef void _run(self, bytes_at record, int counted_from, int last) noexcept
    cdef void _queue_changes(self, bytes_at record, int counted_from) noexcept
    cdef void _queue_write(self, int cycle, int register, int value) noexcept
    cdef void _queue_border(self, int switches) noexcept
    cdef void _enqueue(self, int pixel, int what, int value) noexcept
    cdef void _apply(self, int what, int value, int pixel) noexcept
    cdef void _span(self, int first, int last) noexcept
    cdef void _piece(self, int first, int last) noexcept
    cdef void _collide(self, int shown, int first, int last) noexcept
    cdef void _collide_with_others(self, int number, int shown, int origin, long long opaque) noexcept
    cdef void _paint(self, int shown, int first, int last) noexcept
    cdef void _paint_sprite(self, int number, int last) noexcept
