from knockbridge.emulator.chips.via cimport Via
from knockbridge.emulator.cpu.bus cimport Bus
from knockbridge.emulator.drive.hardware.head cimport Head
from knockbridge.emulator.drive.hardware.mechanism cimport Mechanism
from knockbridge.emulator.drive.hardware.repetition cimport Repetition
from knockbridge.emulator.drive.hardware.serial_port cimport SerialPort

cdef class DriveBoard(Bus):
    cdef readonly Via bus_via, disk_via
    cdef readonly SerialPort serial_port
    cdef readonly Mechanism mechanism
    cdef readonly Head head
    cdef readonly Repetition repetition
    cdef int data_bus, unkept_read
    cdef long long head_due, byte_signalled_at
    cdef bint stops_at_change

    cpdef void set_others(self, int lines, long long time) noexcept
    cdef inline void _follow_attention(self, long long clock) noexcept
    cdef inline long long _attention_due(self) noexcept
    cdef inline void follow_head(self) noexcept
    cdef void _run_head(self) noexcept
    cdef void _settle_head(self) noexcept
    cdef void _control_mechanism(self) noexcept
    cpdef int fetch(self, int address) noexcept
    cpdef int read(self, int address) noexcept
    cpdef void write(self, int address, int value) noexcept
    cpdef int read_chip(self, int address) noexcept
    cdef inline int read_bus_via(self, int register) noexcept
    cdef inline int read_disk_via(self, int register) noexcept
    cdef inline int _read_via(self, Via via, int register) noexcept
    cpdef void write_chip(self, int address, int value) noexcept
    cdef inline void write_bus_via(self, int register, int value) noexcept
    cdef inline void _write_via(self, Via via, int register, int value) noexcept
    cpdef void run_events(self) noexcept
    cdef void _follow_vias(self) noexcept
    cdef void _plan_events(self) noexcept
    cdef inline void _follow_irq(self) noexcept
