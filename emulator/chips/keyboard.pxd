from knockbridge.emulator.blocks cimport bytes_at, zeros_below

cdef class Keyboard:
    cdef readonly bytearray keys
    cdef bytes_at _keys
    cdef public int joystick_1, joystick_2

    cdef inline int sense_pins(self, int selected) noexcept
    cdef inline int select_pins(self, int sensed) noexcept
