cdef class SerialLines:
    cdef public int pulled

    cpdef void pull(self, int lines, long long clock) noexcept
    cpdef void tell_drives(self, long long clock) noexcept
    cpdef int sense(self, long long clock) noexcept
