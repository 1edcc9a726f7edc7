cdef class Vdc:
    cdef readonly bytearray registers, memory
    cdef public int selected

    cpdef int read(self, int port, long long now) noexcept
    cpdef int peek(self, int port, long long now) noexcept
    cpdef void write(self, int port, int value) noexcept
    cdef int _next_address(self) noexcept
