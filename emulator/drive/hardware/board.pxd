from knockbridge.emulator.chips.via cimport Via
from knockbridge.emulator.cpu.bus cimport Bus
from knockbridge.emulator.drive.hardware.head cimport Head
from knockbridge.emulator.drive.hardware.mechanism cimport Mechanism
from knockbridge.emulator.drive.hardware.repetition cimport Repetition

cdef class DriveBoard(Bus):
    cdef readonly Via bus_via, disk_via
    cdef readonly Mechanism mechanism
    cdef readonly Head head
    cdef readonly Repetition repetition
    cdef int _jumpers
    cdef public int data_bus, others, others_before
    cdef public long long others_since, head_due
    cdef public bint sets_overflow, stops_at_change
    cdef readonly int serial_port, pulled, pulled_before
    cdef readonly long long pulled_since

    cdef inline void _follow_serial_port(self) noexcept
    cdef inline void _follow_own_lines(self) noexcept
    cdef inline int _pulled_beside(self, int others) noexcept
    cpdef void set_others(self, int lines, long long time) noexcept
    cdef inline int _serial_pins(self, int others) noexcept
    cpdef void run_head(self) noexcept
    cdef inline int _disk_pins(self) noexcept
    cdef void _control_mechanism(self) noexcept
    cpdef int fetch(self, int address) noexcept
    cpdef int read(self, int address) noexcept
    cpdef void write(self, int address, int value) noexcept
    cpdef int read_chip(self, int address) noexcept
    cdef inline int _read_via(self, Via via, int register) noexcept
    cdef inline void _write_via(self, Via via, int register, int value) noexcept
    cpdef void write_chip(self, int address, int value) noexcept
    cpdef void run_events(self) noexcept
    cdef void _follow_vias(self) noexcept
    cdef inline void _follow_irq(self) noexcept
