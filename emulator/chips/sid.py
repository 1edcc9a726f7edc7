"""The SID, without sound: it keeps what is written, and runs the third oscillator, which programs read for chance.

The third voice's envelope reads as its sustain level while the gate is open, and no paddles are attached.
"""

_FREQUENCY, _PULSE_WIDTH, _CONTROL, _SUSTAIN = 0x0E, 0x10, 0x12, 0x14
_PADDLE_X, _PADDLE_Y, _OSCILLATOR, _ENVELOPE = 0x19, 0x1A, 0x1B, 0x1C
_GATE, _TEST, _TRIANGLE, _SAWTOOTH, _PULSE, _NOISE = 0x01, 0x08, 0x10, 0x20, 0x40, 0x80
_NOISE_TAPS = (20, 18, 14, 11, 9, 5, 2, 0)


class Sid:
    STATE = (("registers", None), ("phase", 0xFFFFFF), ("noise", 0x7FFFFF), ("last_written", 255))

    def __init__(self) -> None:
        self.registers = bytearray(32)
        self.phase = 0
        self.noise = 0x7FFFFE
        self.last_written = 0
        self.time = 0
        self.writes: list[tuple[int, int, int]] | None = None

    def write(self, register: int, value: int, now: int) -> None:
        if self.writes is not None:
            self.writes.append((now, register, value))
        if register in (_FREQUENCY, _FREQUENCY + 1, _CONTROL):
            self.run_to(now)
        self.registers[register] = self.last_written = value

    def peek(self, register: int, now: int) -> int:
        if register in (_PADDLE_X, _PADDLE_Y):
            return 0xFF
        if register == _OSCILLATOR:
            self.run_to(now)
            return self._waveform()
        if register == _ENVELOPE:
            return (self.registers[_SUSTAIN] >> 4) * 17 if self.registers[_CONTROL] & _GATE else 0
        return self.last_written

    def read(self, register: int, now: int) -> int:
        return self.peek(register, now)

    def _word(self, register: int) -> int:
        return self.registers[register] | self.registers[register + 1] << 8

    def run_to(self, now: int) -> None:
        phase = 0 if self.registers[_CONTROL] & _TEST else self.phase + self._word(_FREQUENCY) * (now - self.time)
        # The noise shifts each time bit 19 of the phase rises. Its taps lie far enough back to shift 18 places at once.
        shifts = ((phase + 0x80000) >> 20) - ((self.phase + 0x80000) >> 20)
        while shifts > 0:
            step = min(shifts, 18)
            fed_back = (self.noise >> (23 - step) ^ self.noise >> (18 - step)) & ((1 << step) - 1)
            self.noise = (self.noise << step | fed_back) & 0x7FFFFF
            shifts -= step
        self.phase, self.time = phase & 0xFFFFFF, now

    def _waveform(self) -> int:
        control = self.registers[_CONTROL]
        level = 0xFF if control & 0xF0 else 0
        if control & _TRIANGLE:
            level &= (~self.phase if self.phase & 0x800000 else self.phase) >> 15
        if control & _SAWTOOTH:
            level &= self.phase >> 16
        if control & _PULSE and self.phase >> 12 < self._word(_PULSE_WIDTH) & 0xFFF:
            level = 0
        if control & _NOISE:
            for bit in range(8):
                if not self.noise >> _NOISE_TAPS[bit] & 1:
                    level &= ~(0x80 >> bit)
        return level
