from knockbridge.emulator.cpu.watcher cimport Watcher

cdef class Bus:
    cdef readonly bytearray memory, flags, movable
    cdef unsigned char* _memory
    cdef unsigned char* _flags
    cdef int[512 * 128] _tables
    cdef readonly int rom_start, chips_start, zero_page, stack_page
    cdef int selector, map
    cdef public Watcher watcher
    cdef public long long layout, clock, stop_time, stall_due, events_due, irq_since, irq_ended, nmi_since
    cdef public int half_cycle, instruction
    cdef public bint double_speed, stack_is_flagged, masked

    cdef void select(self, int selector) noexcept
    cdef int selected_by(self, int address) noexcept
    cpdef void set_page(self, int page, int read, int write) noexcept
    cpdef int place(self, int table, int address) noexcept
    cdef inline int _place(self, int table, int address) noexcept
    cpdef bint is_rom(self, int address) noexcept
    cdef inline void spend(self, long long cycles) noexcept
    cdef inline long long budget(self, bint masked) noexcept
    cdef inline long long time_to_next_event(self, bint masked) noexcept
    cpdef int fetch(self, int address) noexcept
    cpdef int read(self, int address) noexcept
    cpdef void write(self, int address, int value) noexcept
    cdef inline int _read(self, int address) noexcept
    cdef inline void _write(self, int address, int value) noexcept
    cdef inline void store(self, int place, int value) noexcept

    cpdef int read_chip(self, int address) noexcept
    cpdef void write_chip(self, int address, int value) noexcept
    cdef void before_shown_changes(self) noexcept
    cpdef void wait_until_ready(self, int address) noexcept
    cdef long long read_until(self, long long time, int address) noexcept
    cpdef void run_events(self) noexcept
    cdef int steady_read(self, int address, long long time) noexcept
    cdef long long steady_until(self, int address, long long time, long long limit, unsigned char* values) noexcept
