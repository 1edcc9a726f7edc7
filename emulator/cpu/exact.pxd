from knockbridge.emulator.cpu.bus cimport Bus
from knockbridge.emulator.cpu.tracer cimport Tracer

cdef class ExactCpu:
    cdef Bus bus
    cdef public Tracer tracer
    cdef int[257 * 8] _table
    cdef public int pc, a, x, y, sp, p, origin
    cdef public bint interrupt_due, at_breakpoint, was_stalled
    cdef int _opcode, _address, _value, _stop, _uncarried
    cdef bint _samples
    cdef public int return_level, last_return, last_return_target, logged_place
    cdef public bint has_returned, holds_interrupts, stops_at_logged_place
    cdef readonly long long own_cycles
    cdef readonly bytearray log

    cpdef int operate(self, int opcode, int value) except -1
    cpdef void note_return(self, int instruction) noexcept
    cdef int execute(self) except -1
    cdef bint _stops_at_breakpoint(self) except -1
    cdef inline bint _do(self, int step) except -1
    cdef inline void _index(self, int base, int index) noexcept
    cdef inline int _pointer(self) noexcept
    cdef inline void _jump(self, int target, int origin) noexcept
    cdef inline void _stop_if_stray(self, int origin, int flag) noexcept
    cdef inline void _write_unstable(self, int value) noexcept
    cdef inline void _choose_vector(self) noexcept
    cdef inline int _next_byte(self) noexcept
    cdef inline void _push(self, int value) noexcept
    cdef inline int _pull(self) noexcept
    cdef inline int _fetch(self, int address) noexcept
    cdef inline int _read(self, int address) noexcept
    cdef inline void _begin_read(self, int address) noexcept
    cdef inline void _write(self, int address, int value) noexcept
    cdef inline void _sample_interrupts(self, long long began) noexcept
