cimport cython

from knockbridge.emulator.cpu.exact cimport ExactCpu
from knockbridge.emulator.drive.hardware.board cimport DriveBoard

@cython.final
cdef class C1541:
    cdef readonly DriveBoard board
    cdef readonly ExactCpu cpu
    cdef int[256] _cycles
    cdef int _reset
    cdef public int stop
    cdef public bint runs_program, is_idle, was_reset
    cdef bint _may_sleep
    cdef long long _period
    cdef readonly long long slept_cycles

    cpdef void run_to(self, long long time) noexcept
    cpdef void catch_up(self, long long time) noexcept
    cdef void _wake(self, long long time) noexcept
    cdef inline int _next_cycles(self) noexcept
    cdef inline void _execute(self) noexcept
    cdef inline bint _follows_the_disk(self) noexcept
    @cython.locals(registers=cython.longlong)
    cdef inline long long _registers(self) noexcept
