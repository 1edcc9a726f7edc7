from knockbridge.emulator.cpu.watcher cimport Watcher

cdef class ProgramWatcher(Watcher):
    cdef int _key_count, _kernal_start
    cdef readonly dict rom_reads
    cdef readonly list writes

    cdef bint is_poll(self, int address, int reader, bint from_rom, bint masked) noexcept
    cdef void read(self, int address, int flags, int reader, bint from_rom, bint masked) noexcept
    cdef void wrote(self, int address, int value, int writer, long long clock) noexcept
