cimport cython

from knockbridge.emulator.cpu.exact cimport ExactCpu
from knockbridge.emulator.drive.hardware.board cimport DriveBoard

cdef class C1541:
    cdef readonly DriveBoard board
    cdef readonly ExactCpu cpu
    cdef int[256] _cycles
    cdef bint[257] _only_passes_time
    cdef int _reset
    cdef public int unkept_reader, unkept_read
    cdef public int stop
    cdef public bint runs_program, is_idle, was_reset
    cdef bint _may_sleep
    cdef long long _period, _overflow_known_at
    cdef readonly long long slept_cycles

    cpdef void run_to(self, long long time) noexcept
    cdef bint run_quickly(self) noexcept
    cpdef void run_until_change(self, long long time) noexcept
    cpdef void follow_byte_signal(self) noexcept
    cpdef void catch_up(self, long long time) noexcept
    cpdef void tell(self, int lines, long long time) noexcept
    cpdef bint is_in_memory(self) noexcept
    cdef void _wake(self, long long time) noexcept
    cdef int _next_cycles(self) noexcept
    cdef void _execute(self) noexcept
    cdef void _note_unkept_read(self) noexcept
    cdef void _note_place(self, int pc) noexcept
    cdef bint falls_asleep(self) noexcept
    @cython.locals(registers=cython.longlong)
    cdef long long _registers(self) noexcept
