cimport cython

from knockbridge.emulator.blocks cimport fill_block
from knockbridge.emulator.cpu.bus cimport Bus
from knockbridge.emulator.cpu.tracer cimport Tracer

cdef class MistakeFinder(Tracer):
    cdef Bus bus
    cdef list _unwritten
    cdef readonly bytearray system_code, contents, writers, noted, pages
    cdef unsigned char* _system_code
    cdef unsigned char* _contents
    cdef unsigned char* _writers
    cdef unsigned char* _noted
    cdef unsigned char* _pages
    cdef int[257] _effects, _stack_moves
    cdef readonly int finding_count
    cdef int[3 * 1000] _findings
    cdef readonly bint knows_writers
    cdef int _last
    cdef bint _has_jumped, _is_astray, _was_in_data

    cpdef void host_wrote(self, int place, int count) noexcept
    @cython.locals(before=int)
    cdef void executed(self, int place, int opcode, int start, int pc, int sp, int address, int ahead) noexcept
    @cython.locals(kind=int, is_generated=bint)
    cdef inline void _check_arrival(self, int place, bint is_data) noexcept
    cdef inline void _check_read(self, int place) noexcept
    cdef void _note(self, int kind, int place) noexcept
