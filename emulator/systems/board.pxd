from knockbridge.emulator.chips.cia.cia cimport Cia
from knockbridge.emulator.chips.keyboard cimport Keyboard
from knockbridge.emulator.chips.processor_port cimport ProcessorPort
from knockbridge.emulator.chips.serial_lines cimport SerialLines
from knockbridge.emulator.cpu.bus cimport Bus
from knockbridge.emulator.systems.chipset cimport Chipset

cdef class Board(Chipset):
    cdef readonly ProcessorPort port
    cdef readonly Keyboard keyboard
    cdef public SerialLines serial_lines
    cdef readonly int colors
    cdef readonly bint has_reu
    cdef public bint has_exited
    cdef public int exit_status

    cpdef void remap(self) noexcept
    cdef void connect_video(self) noexcept
    cdef int extra_select_lines(self) noexcept
    cpdef void follow_keyboard(self) noexcept
    cpdef int peek(self, int address) noexcept
    cpdef void poke(self, int address, int value) noexcept

    cdef void map_page(self, int page, int read, int write) noexcept
    cdef int steady_read(self, int address, long long time) noexcept
    cdef long long steady_until(self, int address, long long time, long long limit, unsigned char* values) noexcept
    cdef inline bint _is_serial_port(self, int address) noexcept
    cdef inline bint _is_raster(self, int address) noexcept
    cdef inline void _slow_down(self) noexcept
    cpdef int read_chip(self, int address) noexcept
    cdef int chip_value(self, int address, bint has_effect) noexcept
    cdef inline bint _is_reu(self, int address) noexcept
    cdef inline int _read_vic(self, int register, bint has_effect) noexcept
    cdef inline int _read_cia(self, Cia cia, int register, bint has_effect) noexcept
    cdef inline void _connect_ports(self, Cia cia) noexcept
    cdef inline void _connect_keyboard(self) noexcept
    cdef inline void _after_cia(self, Cia cia) noexcept
    cpdef void write_chip(self, int address, int value) noexcept
    cdef inline void _write_port(self, int register, int value, int place) noexcept
    cdef inline void _catch_up_vic_for(self, int register) noexcept
    cdef void write_vic(self, int register, int value) noexcept
    cdef inline void _write_cia(self, Cia cia, int register, int value) noexcept
