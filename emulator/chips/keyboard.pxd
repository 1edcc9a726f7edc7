cdef class Keyboard:
    cdef readonly bytearray keys
    cdef public int joystick_1, joystick_2

    cdef int sense_pins(self, int selected) noexcept
    cdef int select_pins(self, int sensed) noexcept
