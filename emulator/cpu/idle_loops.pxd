cimport cython

from knockbridge.emulator.blocks cimport block_at, bytes_at, fill_block
from knockbridge.emulator.cpu.bus cimport Bus
from knockbridge.emulator.cpu.exact cimport ExactCpu

@cython.final
cdef class IdleLoops:
    cdef ExactCpu cpu
    cdef Bus bus
    cdef readonly long long skipped_cycles
    cdef int[256] _roles, _lengths, _cycles
    cdef long long _not_before
    cdef int[5] _opcodes, _values, _results
    cdef int _length, _polls, _chip, _chip_reader
    cdef long long[16 * 6] _known_loops
    cdef bytearray _kept
    cdef bytes_at _known_values

    cdef bint skip(self) except -1
    cdef bint _is_undisturbed(self) noexcept
    cdef long long _end_of_rounds(self) except *
    cdef bint _sets_flags_after_a_branch(self) noexcept
    cdef bytes_at _values_that_go_round(self) except NULL
    cdef int _step(self, int index) noexcept
    cdef bint _note(self, int memo, int index, long long fact) noexcept
    cdef bint _goes_round(self, int value) except -1
    @cython.locals(cycles=cython.longlong)
    cdef long long _count_off(self, int period, long long until) noexcept
    @cython.locals(opcode=int, role=int, length=int)
    cdef int _try_round(self, long long time, long long traced_rounds=*) except -1
    cdef int _read(self, int address, int reader, long long time) noexcept
    @cython.locals(status=cython.longlong)
    cdef long long _registers(self) noexcept
    cdef void _set_registers(self, long long registers) noexcept
