"""x128's 80-column chip, which its binary monitor hardly shows, and its snapshots leave out."""

import re

from knockbridge.emulator.chips.vdc import DATA, FONT, LARGE_CHIPS, REGISTER_COUNT, UNUSED_BITS, WORD_COUNT
from knockbridge.harness.backends.vice.errors import ViceError
from knockbridge.harness.backends.vice.monitor.binary import Monitor, Span
from knockbridge.harness.backends.vice.monitor.stepper import Stepper
from knockbridge.harness.backends.vice.monitor.text import TextMonitor

_PORTS = 0xD600
_HALF = 0x8000  # the monitor cannot count a whole 64 KiB
SAVED_SIZE = REGISTER_COUNT + 1 + 2 * _HALF


class Vdc:
    def __init__(self, monitor: Monitor, text_monitor: TextMonitor, stepper: Stepper) -> None:
        self._monitor, self._text_monitor, self._stepper = monitor, text_monitor, stepper
        self._described, self._described_at = b"", -1

    def forget(self) -> None:
        """After the host has written to the chip."""
        self._described_at = -1

    def registers(self) -> bytes:
        return self._registers_and_selected()[:REGISTER_COUNT]

    def _registers_and_selected(self) -> bytes:
        if self._described_at != self._stepper.stops:
            self._monitor.ping()  # writes that are still on their way
            text = self._text_monitor.describe_chip(_PORTS)
            registers = bytes.fromhex(" ".join(re.findall(r"^[012]0: ([0-9a-f ]+)$", text, re.MULTILINE)))
            selected = re.search(r"Active Register *: *([0-9]+)", text)
            if len(registers) < REGISTER_COUNT or not selected:
                raise ViceError(f"VICE does not tell the registers of its 80-column chip: {text[:80]!r}")
            self._described = registers[:REGISTER_COUNT] + bytes([int(selected[1]) & 63])
            self._described_at = self._stepper.stops
        return self._described

    def read(self, address: int, length: int) -> bytes:
        spans, end = [], address + length
        while address < end:
            size = min(end - address, _HALF - address % _HALF)
            spans.append(Span(address & 0xFFFF, size, "vdc"))
            address += size
        return b"".join(self._monitor.read(*spans)) if spans else b""

    def save(self) -> bytes:
        """The registers, the selected one, and the RAM, which is addressed so that all of it shows."""
        state = self._registers_and_selected()
        self._set(FONT, LARGE_CHIPS)
        memory = self.read(0, 2 * _HALF)
        self._set(FONT, state[FONT] & ~UNUSED_BITS[FONT])
        self._monitor.write(_PORTS, state[-1:], "io")
        return state + memory

    def restore(self, saved: bytes) -> None:
        registers, selected, memory = saved[:REGISTER_COUNT], saved[REGISTER_COUNT], saved[REGISTER_COUNT + 1 :]
        self._set(DATA, registers[DATA])  # first, as it also writes to the RAM
        self._set(FONT, LARGE_CHIPS)
        for start in (0, _HALF):
            self._monitor.write(start, memory[start : start + _HALF], "vdc")
        for register, value in enumerate(registers):
            if register not in (WORD_COUNT, DATA):
                self._set(register, value & ~UNUSED_BITS.get(register, 0))
        self._monitor.write(_PORTS, bytes([selected]), "io")
        self.forget()

    def _set(self, register: int, value: int) -> None:
        self._monitor.write(_PORTS, bytes([register, value]), "io")
