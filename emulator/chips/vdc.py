"""The C128's 80-column chip, as far as a KERNAL needs it to start: always ready, with registers and 16 KiB."""

_READY, _BLANKING, _VERSION = 0x80, 0x20, 1
_ADDRESS, _COUNT, _DATA = 18, 30, 31


class Vdc:
    STATE = (("registers", None), ("memory", None), ("selected", 63))

    def __init__(self) -> None:
        self.registers = bytearray(64)
        self.memory = bytearray(0x4000)
        self.selected = 0

    def read(self, port: int, now: int) -> int:
        if port == 0:
            return _READY | _VERSION | (_BLANKING if now % 20000 < 4000 else 0)
        return self.memory[self._next_address()] if self.selected == _DATA else self.registers[self.selected]

    def peek(self, port: int, now: int) -> int:
        if port == 0 or self.selected != _DATA:
            return self.read(port, now)
        return self.memory[(self.registers[_ADDRESS] << 8 | self.registers[_ADDRESS + 1]) & 0x3FFF]

    def write(self, port: int, value: int) -> None:
        if port == 0:
            self.selected = value & 63
            return
        self.registers[self.selected] = value
        if self.selected in (_DATA, _COUNT):
            for _ in range(1 if self.selected == _DATA else value or 256):
                self.memory[self._next_address()] = self.registers[_DATA]

    def _next_address(self) -> int:
        address = self.registers[_ADDRESS] << 8 | self.registers[_ADDRESS + 1]
        self.registers[_ADDRESS] = (address + 1) >> 8 & 255
        self.registers[_ADDRESS + 1] = (address + 1) & 255
        return address & 0x3FFF
