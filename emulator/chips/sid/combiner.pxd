cimport cython

cdef double[24] _PULLS

@cython.final
cdef class Combiner:
    cdef int _first_row

    @cython.locals(row=int, line=int, other=int, kept=int, from_above=double, from_below=double)
    cdef int pulled_down(self, int lines, int waveforms) noexcept
