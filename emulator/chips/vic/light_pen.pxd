cimport cython

@cython.final
cdef class LightPen:
    cdef int _line_width, _last_line, _lag
    cdef public bint is_down, fell, is_spent
    cdef public int x, y

    cdef bint begin_frame(self) noexcept
    @cython.locals(was_spent=bint)
    cdef bint answer_fall(self, int raster, int cycle) noexcept
