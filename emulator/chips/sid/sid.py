"""The SID's digital half: its registers, three oscillators and three envelopes, which catch up when they are needed.

It makes no samples. A listener has it note its writes, and plays those on a copy. No paddles are attached.
"""

from knockbridge.emulator.chips.sid.envelope import Envelope
from knockbridge.emulator.chips.sid.layout import (
    ATTACK_DECAY,
    CONTROL,
    CUTOFF_LOW,
    ENVELOPE_3,
    FREQUENCY_HIGH,
    FREQUENCY_LOW,
    GATE,
    OSCILLATOR_3,
    PADDLE_X,
    PADDLE_Y,
    SUSTAIN_RELEASE,
    SYNC,
    VOICE_SIZE,
    WIDTH_LOW,
    WRITABLE,
)
from knockbridge.emulator.chips.sid.oscillator import Oscillator
from knockbridge.emulator.timing import NEVER

# For so many cycles, a register that cannot be read gives the last byte that crossed the chip's bus.
BUS_LASTS_6581, BUS_LASTS_8580 = 0x1D00, 0xA2000
_LONGEST_ENVELOPE = 40_000_000  # cycles for the slowest attack and decay, and more


class Sid:
    STATE = (
        *(("registers", None), ("bus_value", 255), ("bus_fades", NEVER)),
        *(("oscillator_1", None), ("oscillator_2", None), ("oscillator_3", None)),
        *(("envelope_1", None), ("envelope_2", None), ("envelope_3", None)),
    )

    def __init__(self, is_8580: bool) -> None:
        self.is_8580 = is_8580
        self.registers = bytearray(32)
        self._registers = self.registers
        self.oscillator_1, self.envelope_1 = Oscillator(is_8580), Envelope()
        self.oscillator_2, self.envelope_2 = Oscillator(is_8580), Envelope()
        self.oscillator_3, self.envelope_3 = Oscillator(is_8580), Envelope()
        self.bus_value = self.bus_fades = 0
        self.time = 0  # the oscillators'. Each envelope has its own.
        self.writes: list[tuple[int, int, int]] | None = None  # a listener's, for each cycle, register and value

    def set_time(self, now: int) -> None:
        self.time = self.envelope_1.time = self.envelope_2.time = self.envelope_3.time = now

    def assume(self, registers: bytes) -> None:
        """For a fresh chip, when only the registers of another are known: as if it had had them for a long time."""
        for register, value in enumerate(registers[:WRITABLE]):
            self.write(register, value, self.time)
        for envelope in (self.envelope_1, self.envelope_2, self.envelope_3):
            envelope.run_to(self.time + _LONGEST_ENVELOPE)
        self.set_time(self.time)

    def write(self, register: int, value: int, now: int) -> None:
        if self.writes is not None:
            self.writes.append((now, register, value))
        self._drive_bus(value, now)
        if value == self._registers[register]:
            return
        self._registers[register] = value
        if register < VOICE_SIZE:
            self._write_voice(self.oscillator_1, self.oscillator_3, self.envelope_1, register, value, now)
        elif register < 2 * VOICE_SIZE:
            self._write_voice(self.oscillator_2, self.oscillator_1, self.envelope_2, register - VOICE_SIZE, value, now)
        elif register < CUTOFF_LOW:
            register -= 2 * VOICE_SIZE
            self._write_voice(self.oscillator_3, self.oscillator_2, self.envelope_3, register, value, now)

    def _write_voice(
        self, oscillator: Oscillator, source: Oscillator, envelope: Envelope, register: int, value: int, now: int
    ) -> None:
        if register <= CONTROL:
            self._run_oscillators(now)
        if register >= CONTROL:
            envelope.run_to(now)
        if register == FREQUENCY_LOW:
            oscillator.frequency = oscillator.frequency & 0xFF00 | value
        elif register == FREQUENCY_HIGH:
            oscillator.frequency = oscillator.frequency & 0xFF | value << 8
        elif register == WIDTH_LOW:
            oscillator.width = oscillator.width & 0xF00 | value
        elif register == CONTROL:
            oscillator.set_control(value, source)
            envelope.set_gate(value & GATE != 0)
        elif register == ATTACK_DECAY:
            envelope.attack_decay = value
        elif register == SUSTAIN_RELEASE:
            envelope.sustain_release = value
        else:
            oscillator.width = oscillator.width & 0xFF | (value & 15) << 8

    def peek(self, register: int, now: int) -> int:
        if register == OSCILLATOR_3:
            self._run_oscillators(now)
            return self.oscillator_3.output(self.oscillator_2) >> 4
        if register == ENVELOPE_3:
            self.envelope_3.run_to(now)
            return self.envelope_3.level
        if register in (PADDLE_X, PADDLE_Y):
            return 0xFF
        return self.bus_value if now < self.bus_fades else 0

    def read(self, register: int, now: int) -> int:
        value = self.peek(register, now)
        if PADDLE_X <= register <= ENVELOPE_3:
            self._drive_bus(value, now)
        return value

    def _drive_bus(self, value: int, now: int) -> None:
        self.bus_value, self.bus_fades = value, now + (BUS_LASTS_8580 if self.is_8580 else BUS_LASTS_6581)

    def run_to(self, now: int) -> None:
        self._run_oscillators(now)
        self.envelope_1.run_to(now)
        self.envelope_2.run_to(now)
        self.envelope_3.run_to(now)

    def _run_oscillators(self, now: int) -> None:
        while self.time < now:
            cycles = min(now - self.time, self._cycles_to_event(self.oscillator_1, self.oscillator_3))
            cycles = min(cycles, self._cycles_to_event(self.oscillator_2, self.oscillator_1))
            cycles = min(cycles, self._cycles_to_event(self.oscillator_3, self.oscillator_2))
            self.oscillator_1.run(cycles)
            self.oscillator_2.run(cycles)
            self.oscillator_3.run(cycles)
            self.time += cycles
            first = self._is_synced(self.oscillator_1, self.oscillator_3)
            second = self._is_synced(self.oscillator_2, self.oscillator_1)
            third = self._is_synced(self.oscillator_3, self.oscillator_2)
            # A source that is itself set back in that cycle never shows its top bit.
            if first and not third:
                self.oscillator_1.phase = 0
            if second and not first:
                self.oscillator_2.phase = 0
            if third and not second:
                self.oscillator_3.phase = 0

    def _cycles_to_event(self, oscillator: Oscillator, source: Oscillator) -> int:
        cycles = oscillator.cycles_to_write_back()
        return min(cycles, source.cycles_to_rise()) if oscillator.control & SYNC else cycles

    def _is_synced(self, oscillator: Oscillator, source: Oscillator) -> bool:
        return source.has_risen and oscillator.control & SYNC != 0
