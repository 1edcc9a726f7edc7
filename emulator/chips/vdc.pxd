cimport cython

@cython.final
cdef class Vdc:
    cdef readonly bytearray registers, memory
    cdef public int selected
    cdef public long long busy_until
    cdef long long _colors_changed_at, _bands_made_at
    cdef bint _has_64_kib
    cdef int _cycles_per_millisecond
    cdef bytearray _read_as_set

    cpdef int peek(self, int port, long long now) noexcept
    cpdef int read(self, int port, long long now) noexcept
    cpdef void write(self, int port, int value, long long now) noexcept
    @cython.locals(copies=bint, _=int)
    cdef void _move_block(self, int count, long long now) noexcept
    cdef void _access(self, long long now) noexcept
    @cython.locals(cell_height=int, lines=int, cell_width=int, cell_dots=int, line_dots=int, line=cython.longlong)
    cdef bint _is_blanking(self, long long now) noexcept
    cdef int _address(self, int register) noexcept
    cdef int _next_place(self, int register) noexcept
    cpdef int place(self, int address) noexcept
