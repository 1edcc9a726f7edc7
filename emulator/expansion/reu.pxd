cimport cython

@cython.final
cdef class Reu:
    cdef readonly bytearray memory
    cdef unsigned char* _memory
    cdef readonly int size
    cdef public int status, command, mask, control, latch, address, place, length
    cdef public int shadow_address, shadow_place, shadow_length
    cdef public bint is_due
    cdef bint is_running
    cdef public long long irq_since

    cdef int read(self, int register, bint has_effect) noexcept
    cdef void write(self, int register, int value, long long time) noexcept
    cdef int _with_byte(self, int number, int index, int value) noexcept
    cdef bint awaits_trigger(self) noexcept
    cdef inline int _cell(self) noexcept
    cdef int load(self) noexcept
    cdef void store(self, int value) noexcept
    cdef bint advance(self) noexcept
    cdef void finish(self, int outcome, long long time) noexcept
    cdef void _interrupt(self, long long time) noexcept
