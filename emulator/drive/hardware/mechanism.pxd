cimport cython

@cython.final
cdef class Mechanism:
    cdef readonly bytearray surface, written
    cdef unsigned char* _surface
    cdef unsigned char* _written
    cdef int[85] _lengths
    cdef public int half_track, cell
    cdef public bint is_turning, has_disk
    cdef public long long swap_ends
    cdef int _start, _cells
    cdef long long cell_ticks

    cpdef void resume(self) noexcept
    cdef inline int next_cell(self) noexcept
    @cython.locals(first=int, place=int, cells=cython.longlong, passed=cython.longlong)
    cdef long long cells_ahead(self, int count) noexcept
    cdef void record(self, int bit) noexcept
    @cython.locals(length=int, place=int)
    cdef void fit_cells_to(self, long long bit_ticks) noexcept
    cdef void energize(self, int phase) noexcept
    cdef void _move_to(self, int half_track) noexcept
    cdef inline bint holds_disk(self, long long clock) noexcept
    cdef inline bint sensor_is_dark(self, long long clock) noexcept
