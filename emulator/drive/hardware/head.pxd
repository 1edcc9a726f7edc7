cimport cython

from knockbridge.emulator.drive.hardware.mechanism cimport Mechanism

@cython.final
cdef class Head:
    cdef readonly Mechanism mechanism
    cdef public long long time, bit_due, cell_due
    cdef public int density, bits, bit_count, zeros, blank_cells, byte, to_write, outgoing
    cdef public unsigned noise
    cdef public bint is_writing, has_new_byte

    cpdef bint sees_sync(self) noexcept
    cpdef long long next_event(self) noexcept
    cdef inline long long _bit_ticks(self) noexcept
    cpdef void run_to(self, long long time) noexcept
    cdef void _read(self, long long ticks, bint has_disk) noexcept
    cdef inline bint _is_reversal(self, int recorded) noexcept
    cdef inline void _shift_in(self, int bit) noexcept
    cdef inline bint _completes_a_byte(self) noexcept
    cdef void _write(self, long long ticks, bint has_disk) noexcept
