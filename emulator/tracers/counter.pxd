cimport cython

from knockbridge.emulator.cpu.bus cimport Bus
from knockbridge.emulator.cpu.tracer cimport Tracer
from knockbridge.emulator.tracers.call_tree cimport CallTree

cdef class Counter(Tracer):
    cdef Bus bus
    cdef readonly CallTree tree
    cdef readonly bytearray roles, pages
    cdef unsigned char* _roles
    cdef unsigned char* _pages
    cdef long long[::1] _runs, _branchings, _passes
    cdef int[257] _kinds, _stack_moves
    cdef long long _time
    cdef int _pc, _sp, _role

    cdef void executed(self, int place, int opcode, int start, int pc, int sp, int address, int ahead) noexcept
    cdef void repeated(self, int place, bint has_branched, long long rounds) noexcept
    cdef inline void _count_branch(self, int place, bint is_taken, long long times) noexcept
    cdef inline long long _now(self, int ahead) noexcept
    cdef inline int _routine(self, int place, int address) noexcept
    @cython.locals(is_system=bint)
    cdef inline void _follow_stack(self, int kind, int pc, int sp) noexcept
    @cython.locals(is_system=bint)
    cdef inline void _arrive(self, int place, int address) noexcept
    cdef void _follow_host(self, int place, int address, int sp) noexcept
