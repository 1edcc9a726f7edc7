from knockbridge.emulator.chips.cia.cia cimport Cia
from knockbridge.emulator.chips.sid.sid cimport Sid
from knockbridge.emulator.chips.vic.stalls cimport Stalls
from knockbridge.emulator.chips.vic.vic cimport Vic
from knockbridge.emulator.cpu.bus cimport Bus
from knockbridge.emulator.expansion.dma cimport Dma
from knockbridge.emulator.expansion.reu cimport Reu
from knockbridge.emulator.systems.shown_memory cimport ShownMemory

cdef class Chipset(Bus):
    cdef readonly Vic vic
    cdef readonly Stalls stalls
    cdef readonly Cia cia_1, cia_2
    cdef readonly Sid sid
    cdef readonly Reu reu
    cdef Dma _dma
    cdef ShownMemory _shown
    cdef long long _vic_due, _cia_1_due, _cia_2_due
    cdef readonly int video_bank
    cdef public bint watches_stack, nmi_line

    cpdef void replan(self) noexcept
    cpdef void run_events(self) noexcept
    cdef inline void _follow_lines(self) noexcept
    cpdef void wait_until_ready(self, int address) noexcept
    cdef inline void _run_vic_until_ready(self, int address) noexcept
    cdef long long read_until(self, long long time, int address) noexcept
    cdef void show_bank(self, int bank, int characters, int color_ram) noexcept
    cpdef void follow_shown(self) noexcept
    cdef void before_shown_changes(self) noexcept
    cdef inline void _forget_forecasts(self) noexcept
    cpdef void write(self, int address, int value) noexcept
    cdef void _follow_reu(self) noexcept
    cpdef void finish_transfer(self) noexcept
