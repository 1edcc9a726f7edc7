cimport cython

from knockbridge.emulator.drive.hardware.mechanism cimport Mechanism

@cython.final
cdef class Head:
    cdef readonly Mechanism mechanism
    cdef public long long time, bit_due, cell_due, byte_ready_at, bits
    cdef public int density, bit_count, zeros, blank_cells, byte, to_write, outgoing
    cdef public unsigned noise
    cdef public bint is_writing, has_new_byte, makes_plans
    cdef long long _planned, _plan_due
    cdef int _planned_count

    cdef inline bint sees_sync(self) noexcept
    cpdef long long next_event(self) noexcept
    cpdef void settle(self) noexcept
    cpdef void resume(self) noexcept
    cdef inline long long _bit_ticks(self) noexcept
    cpdef void run_to(self, long long time) noexcept
    cdef inline void _read(self, bint has_disk) noexcept
    cdef void _step(self, bint has_disk) noexcept
    @cython.locals(period=cython.longlong, cell=cython.longlong, count=int, cells=cython.longlong, blank=cython.longlong)
    cdef void _make_plan(self) noexcept
    cdef inline bint _has_sync(self, long long bits) noexcept
    cdef inline int _last_zeros(self, long long cells) noexcept
    cdef inline void _follow_plan(self) noexcept
    cdef inline bint _is_reversal(self, int recorded) noexcept
    cdef inline void _shift_in(self, int bit) noexcept
    cdef inline bint _completes_a_byte(self) noexcept
    cdef inline void _signal_byte(self, long long ticks) noexcept
    cdef inline long long _cycle_of(self, long long ticks) noexcept
    cdef void _write(self, bint has_disk) noexcept
