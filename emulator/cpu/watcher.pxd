cdef class Watcher:
    cdef public long long polls

    cdef bint is_poll(self, int address, int reader, bint from_rom, bint masked) noexcept
    cdef void read(self, int address, int flags, int reader, bint from_rom, bint masked) noexcept
    cdef void wrote(self, int address, int value, int writer, long long clock) noexcept
