cimport cython

from knockbridge.emulator.chips.cia.serial_port cimport SerialPort
from knockbridge.emulator.chips.cia.time_of_day cimport TimeOfDay
from knockbridge.emulator.chips.cia.timer cimport Timer

@cython.final
cdef class Cia:
    cdef long long _cycles_per_second, _mains_frequency
    cdef bint _is_8521
    cdef public long long time, irq_since
    cdef public int data_a, data_b, direction_a, direction_b, pins_a, pins_b, flags, enabled, reads, lingering, lost
    cdef public bint about_to_interrupt
    cdef readonly Timer timer_a, timer_b
    cdef readonly TimeOfDay clock
    cdef readonly SerialPort serial_port

    cdef inline int output_a(self) noexcept
    cdef inline int output_b(self) noexcept
    cdef inline bint timers_drive_port(self) noexcept
    cpdef void tick(self) noexcept
    cpdef void run_to(self, long long time) noexcept
    cdef inline long long _quiet_cycles(self) noexcept
    cdef inline bint _is_settling(self) noexcept
    cdef inline bint _wants_to_interrupt(self) noexcept
    cdef inline bint _skip_periods(self, long long time) noexcept
    cdef inline bint _skip_periods_of(self, Timer quicker, Timer other, int flag, long long time) noexcept
    cdef inline long long _next_mains_pulse(self) noexcept
    cpdef long long next_event(self) noexcept
    cpdef int peek(self, int register) noexcept
    cpdef int read(self, int register) noexcept
    cpdef void write(self, int register, int value) noexcept
