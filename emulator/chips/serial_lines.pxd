cdef class SerialLines:
    cdef public int pulled
    cdef public bint notes_calls, has_unheard_call

    cpdef void pull(self, int lines, long long clock) noexcept
    cpdef void tell_drives(self, long long clock) noexcept
    cpdef long long steady_until(self, long long clock, long long limit) noexcept
    cpdef int sense(self, long long clock) noexcept
