cimport cython

from knockbridge.emulator.chips.serial_lines cimport SerialLines
from knockbridge.emulator.drive.hardware.c1541 cimport C1541
from knockbridge.emulator.drive.hardware.serial_port cimport SerialPort

@cython.final
cdef class Cable:
    cdef readonly C1541 drive
    cdef SerialPort port
    cdef public long long computers_start, drives_start
    cdef long long _ratio

    cpdef long long drives_time(self, long long clock, long long delay) noexcept
    cdef inline void run_to(self, long long clock) noexcept
    cdef inline int sense(self, long long clock) noexcept
    cdef long long steady_until(self, long long clock, long long limit) noexcept
    cdef inline void tell(self, int lines, long long clock) noexcept

cdef class SerialBus(SerialLines):
    cdef Cable _first, _second
    cdef long long _clock

    cpdef void pull(self, int lines, long long clock) noexcept
    cpdef int sense(self, long long clock) noexcept
    cpdef long long steady_until(self, long long clock, long long limit) noexcept
    cpdef void tell_drives(self, long long clock) noexcept
