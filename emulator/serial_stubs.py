"""The KERNAL stubs: the eight serial-bus routines, answered by Python drives in no emulated time.

Every ROM set names these routines in its jump table, so that is where their addresses come from. Each leaves A, the
flags and the status as the original routine does. Mostly that is what it last read of the bus, and loaders test it.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, Protocol

from knockbridge.disk.errors import InputError
from knockbridge.emulator.chips.vic.layout import DISPLAY_ON, VERTICAL_CONTROL
from knockbridge.emulator.systems.board import VIC

if TYPE_CHECKING:
    from knockbridge.disk.dos.drive import Drive

_STATUS, _BYTE_WAITING, _BUS_PORT = 0x90, 0x94, 0xDD00
_TIMED_OUT, _LAST_BYTE, _NOT_PRESENT = 0x02, 0x40, 0x80
_CARRY, _ZERO, _MASKED, _OVERFLOW, _NEGATIVE = 0x01, 0x02, 0x04, 0x40, 0x80
# The port's upper five bits. Its lower three are the VIC's bank and the user port's line.
_ATTENTION, _TALKING, _LISTENING, _FREE = 0x18, 0x10, 0x20, 0xC0
_OTHER_LINES = 0x07
_LISTEN, _TALK, _DATA_CHANNEL = 0x20, 0x40, 0x60
_NO_DRIVE = 31
_TOO_FAST = (
    "the program read the drive after UI- with the screen on; that works here, "
    "but a real drive then sends at a VIC-20's speed, and the computer loses bits"
)

# By entry of the jump table.
CALLS = {0xFFB1: _LISTEN, 0xFFB4: _TALK}
SECONDARY_CALLS = {0xFF93: "listen", 0xFF96: "talk"}  # SECOND and TKSA
RELEASES = {0xFFAE: "unlisten", 0xFFAB: "untalk"}


class Registers(Protocol):
    a: int
    p: int


class Memory(Protocol):
    def read(self, address: int) -> int: ...
    def write(self, address: int, value: int) -> None: ...


class _Result(NamedTuple):
    a: int
    status: int = 0  # the bits to set
    overflow: bool = True
    tested: int | None = None  # what N and Z tell of, unless that is A


Stub = Callable[[Registers, Memory], None]
Route = Callable[[Registers, Memory], bool]  # a stub that may decline, and says whether it has answered
_Routine = Callable[[Registers, Memory], _Result]


class SerialStubs:
    STATE = (("device", 31), ("secondary_sent", True))

    def __init__(self, machine: str) -> None:
        self.drives: dict[int, Drive] = {}  # by the number that each has after a reset
        self.device = 0  # the key in `drives` of the one that was called; 0 while the bus is free
        self.secondary_sent = False
        self.code_sent: tuple[int, bytes] | None = None  # for a real drive: its key, and the command that runs it
        self._on_c128 = machine == "c128"

    def by_jump_table_entry(self) -> dict[int, Stub]:
        """A stub does all that its routine does, but for the RTS."""
        routines: dict[int, _Routine] = {
            **{entry: partial(self._address, command) for entry, command in CALLS.items()},
            **{entry: partial(self._send_secondary, role) for entry, role in SECONDARY_CALLS.items()},
            0xFFA8: self._write,  # CIOUT
            0xFFA5: self._read,  # ACPTR
            **{entry: partial(self._release, message) for entry, message in RELEASES.items()},
        }
        return {entry: partial(_answer, routine) for entry, routine in routines.items()}

    def drive_answering(self, command: int) -> int:
        """The key in `drives` for LISTEN or TALK plus a device number. Programs can renumber the drives."""
        found = [key for key, drive in self.drives.items() if drive.answers_to(command)]
        if len(found) > 1:
            raise InputError(f"two drives have the device number {command & 31}, and their clash is not emulated")
        return found[0] if found else _NO_DRIVE

    def _address(self, command: int, cpu: Registers, memory: Memory) -> _Result:
        # After CMD the KERNAL still owes the last listener a byte, and sends it now.
        unheard = self.device in self.drives and self.drives[self.device].has_left_the_bus
        self.device, self.secondary_sent = self.drive_answering(command | cpu.a & 31), False
        if self._on_c128 and self.device in self.drives:
            self.drives[self.device].note_fast_host()
        memory.write(_BYTE_WAITING, 0)
        # Any drive takes this byte. That it was meant for none shows with the next.
        return self._handshake(memory, _ATTENTION) if self.drives and not unheard else self._absent(memory)

    def _send_secondary(self, role: str, cpu: Registers, memory: Memory) -> _Result:
        if not self._open_channel(role, cpu.a):
            return self._absent(memory)
        return _Result(_port(memory, _TALKING)) if role == "listen" else self._handshake(memory, _LISTENING)

    def _release(self, message: str, _: Registers, memory: Memory) -> _Result:
        # While ATN stays low after a call to another device, no drive listens.
        unheard = not self.drives or (self.device and self.device not in self.drives and not self.secondary_sent)
        if self.device in self.drives:
            self._dismiss(message)
        self.device = 0
        memory.write(_BYTE_WAITING, 0)
        return self._absent(memory) if unheard else _Result(_port(memory, _FREE))

    def _dismiss(self, message: str) -> None:
        from knockbridge.disk.dos.commands.drive_code import DriveCode

        try:
            getattr(self.drives[self.device], message)()
        except DriveCode as code:
            self.code_sent = self.device, code.command

    def _write(self, cpu: Registers, memory: Memory) -> _Result:
        taken = (self.secondary_sent or self._open_channel("listen", _DATA_CHANNEL)) and self._pass_on(cpu.a)
        status = 0 if taken else _NOT_PRESENT
        # The KERNAL holds each byte back until the next one, so the first does not touch the bus.
        if not memory.read(_BYTE_WAITING) & _NEGATIVE:
            memory.write(_BYTE_WAITING, _NEGATIVE)
            return _Result(cpu.a, status, tested=_NEGATIVE)
        return _Result(cpu.a, status, overflow=taken or self._on_c128)

    def _read(self, cpu: Registers, memory: Memory) -> _Result:
        if not self.secondary_sent:
            self._open_channel("talk", _DATA_CHANNEL)
        received = self.drives[self.device].read() if self.device in self.drives else None
        if received is None:
            return _Result(_port(memory, _FREE), _LAST_BYTE | _TIMED_OUT, self._on_c128 or bool(cpu.p & _OVERFLOW))
        if self.drives[self.device].has_vic20_timing and memory.read(VIC + VERTICAL_CONTROL) & DISPLAY_ON:
            self.drives[self.device].warn(_TOO_FAST)
        byte, is_last = received
        ended = is_last or bool(memory.read(_STATUS) & _LAST_BYTE)
        return _Result(byte, _LAST_BYTE if is_last else 0, self._on_c128 or ended)

    def _open_channel(self, role: str, secondary: int) -> bool:
        self.secondary_sent = True
        if self.device in self.drives:
            getattr(self.drives[self.device], role)(secondary)
        return self.device in self.drives

    def _pass_on(self, byte: int) -> bool:
        return self.device in self.drives and self.drives[self.device].write(byte)

    def _handshake(self, memory: Memory, lines: int) -> _Result:
        return _Result(0 if self._on_c128 else _port(memory, lines) << 1)

    def _absent(self, memory: Memory) -> _Result:
        return _Result(_port(memory, _FREE), _NOT_PRESENT, overflow=self._on_c128)


def _port(memory: Memory, lines: int) -> int:
    return memory.read(_BUS_PORT) & _OTHER_LINES | lines


def _answer(routine: _Routine, cpu: Registers, memory: Memory) -> None:
    result = routine(cpu, memory)
    if result.status:
        memory.write(_STATUS, memory.read(_STATUS) | result.status)
    tested = result.a if result.tested is None else result.tested
    kept = cpu.p & ~(_CARRY | _ZERO | _MASKED | _OVERFLOW | _NEGATIVE)
    cpu.a = result.a
    cpu.p = kept | tested & _NEGATIVE | (0 if tested else _ZERO) | (_OVERFLOW if result.overflow else 0)
