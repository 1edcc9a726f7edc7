cimport cython

from knockbridge.emulator.drive.hardware.mechanism cimport Mechanism

@cython.final
cdef class Head:
    cdef readonly Mechanism mechanism
    cdef public long long time, bit_due, cell_due
    cdef public int density, bits, bit_count, zeros, blank_cells, byte, to_write, outgoing
    cdef public unsigned noise
    cdef public bint is_writing, has_new_byte, makes_plans
    cdef int _planned
    cdef long long _plan_due

    cpdef bint sees_sync(self) noexcept
    cpdef long long next_event(self) noexcept
    cdef inline long long _bit_ticks(self) noexcept
    cpdef void run_to(self, long long time) noexcept
    cdef void _read(self, long long ticks, bint has_disk) noexcept
    cpdef void settle(self) noexcept
    cpdef void resume(self) noexcept
    cdef void _step(self, bint has_disk) noexcept
    @cython.locals(period=cython.longlong, cell=cython.longlong, count=int, cells=int, blank=int, zeros=int)
    cdef void _make_plan(self) noexcept
    cdef inline bint _has_sync(self, int bits) noexcept
    cdef inline int _last_zeros(self, int cells) noexcept
    cdef void _follow_plan(self) noexcept
    cdef inline bint _is_reversal(self, int recorded) noexcept
    cdef inline void _shift_in(self, int bit) noexcept
    cdef inline bint _completes_a_byte(self) noexcept
    cdef void _write(self, long long ticks, bint has_disk) noexcept
