"""The keyboard matrix, and the two joysticks that share its lines.

A key joins one of the select lines (port A's eight, and the C128's three more) to one of port B's sense lines. A
joystick grounds lines of a port: port A for control port 2, port B for control port 1.
"""

SELECT_LINES = 11


class Keyboard:
    STATE = (("keys", None), ("joystick_1", 255), ("joystick_2", 255))

    def __init__(self) -> None:
        self.keys = bytearray(SELECT_LINES)  # for each select line, the sense lines of its keys that are down
        self.joystick_1 = self.joystick_2 = 0  # up, down, left, right, fire from bit 0 on; set when pushed

    def sense_pins(self, selected: int) -> int:
        """Port B's lines, given the select lines. Both are active low."""
        low = self.joystick_1
        for line in range(SELECT_LINES):
            if not (selected & ~self.joystick_2) >> line & 1:
                low |= self.keys[line]
        return low ^ 0xFF

    def select_pins(self, sensed: int) -> int:
        """Port A's lines, for a program that scans the other way round."""
        low = self.joystick_2
        for line in range(8):
            if self.keys[line] & ~(sensed & ~self.joystick_1):
                low |= 1 << line
        return low ^ 0xFF
