"""The keyboard matrix, and the two joysticks that share its lines.

A key joins one of the select lines (port A's eight, and the C128's three more) to one of port B's sense lines. A
joystick grounds lines of a port: port A for control port 2, port B for control port 1.
"""

from knockbridge.emulator.blocks import zeros_below

SELECT_LINES = 11
ALL_LINES = (1 << SELECT_LINES) - 1


class Keyboard:
    STATE = (("keys", None), ("joystick_1", 255), ("joystick_2", 255))

    def __init__(self) -> None:
        self.keys = bytearray(SELECT_LINES)  # for each select line, the sense lines of its keys that are down
        self._keys = self.keys
        self.joystick_1 = self.joystick_2 = 0  # up, down, left, right, fire from bit 0 on; set when pushed

    def sense_pins(self, selected: int) -> int:
        """Port B's lines, given the select lines. Both are active low."""
        low, lines = self.joystick_1, ~(selected & ~self.joystick_2) & ALL_LINES
        while lines:
            low |= self._keys[zeros_below(lines)]
            lines &= lines - 1
        return low ^ 0xFF

    def select_pins(self, sensed: int) -> int:
        """Port A's lines, for a program that scans the other way round."""
        low, grounded = self.joystick_2, ~(sensed & ~self.joystick_1) & 255
        for line in range(8 if grounded else 0):
            if self._keys[line] & grounded:
                low |= 1 << line
        return low ^ 0xFF
