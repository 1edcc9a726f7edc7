"""A client of VICE's binary monitor, version 2, as the chapter "Binary monitor" of its manual describes it.

VICE stands still while the monitor is open. Once it runs, it looks for a command after each video frame, and stops if
there is one. So a ping that is sent together with the order to run stops it again after exactly one frame, unless a
checkpoint does so sooner.
"""

import struct
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from knockbridge.harness.backends.vice.errors import OLDEST_VERSION, VERSION_NEEDED, ViceError
from knockbridge.harness.backends.vice.launch.process import Process

LOAD, STORE, EXECUTE = 1, 2, 4
COMPUTER = 0  # a memory space; those of the drives follow it
FIRST_DRIVE = 8
POWER_CYCLE = 1  # a kind of reset; a drive's number resets that drive

_START, _VERSION = 2, 2
_REQUEST = struct.Struct("<BBIIB")  # start, version, length, id, command
_RESPONSE = struct.Struct("<BBIBBI")  # start, version, length, type, error, id
_EVENT = 0xFFFFFFFF
_CHECKPOINT_HIT, _REGISTERS, _JAM = 0x11, 0x31, 0x61
_NO_SUCH_OBJECT, _UNKNOWN_VERSION, _UNKNOWN_COMMAND = 0x01, 0x82, 0x83


class _Command(IntEnum):
    MEMORY_GET = 0x01
    MEMORY_SET = 0x02
    CHECKPOINT_SET = 0x12
    CHECKPOINT_DELETE = 0x13
    CHECKPOINT_TOGGLE = 0x15
    CONDITION_SET = 0x22
    REGISTERS_GET = 0x31
    REGISTERS_SET = 0x32
    DUMP = 0x41
    UNDUMP = 0x42
    RESOURCE_GET = 0x51
    RESOURCE_SET = 0x52
    PING = 0x81
    BANKS_AVAILABLE = 0x82
    REGISTERS_AVAILABLE = 0x83
    DISPLAY_GET = 0x84
    VICE_INFO = 0x85
    EXIT = 0xAA
    RESET = 0xCC


def space_of(drive: int) -> int:
    return COMPUTER + 1 + drive - FIRST_DRIVE


class Span(NamedTuple):
    address: int
    length: int = 1
    bank: str = "cpu"
    space: int = COMPUTER


class Stop(NamedTuple):
    checkpoints: list[int]  # none at the end of a frame
    jammed: bool


class Canvas(NamedTuple):
    size: tuple[int, int]
    window: tuple[int, int, int, int]  # left, top, width, height
    pixels: bytes  # colour numbers


class Refused(ViceError):
    def __init__(self, message: str, code: int) -> None:
        super().__init__(message)
        self.code = code


class Monitor:
    """Commands without a result are only queued. They go out with the next one that has a result."""

    def __init__(self, process: Process) -> None:
        self._process = process
        self._socket = process.connect(process.binary_port)
        self._outgoing, self._incoming = bytearray(), bytearray()
        self._pending: dict[int, _Command] = {}
        self._last_id = 0
        self._broken: ViceError | None = None
        self._stop = Stop([], False)
        self._register_values: bytes | None = None
        try:
            self._introduce()
        except (IndexError, ValueError, struct.error, Refused):
            raise self._break(process.fault(f"its answers are not those of a known VICE: {VERSION_NEEDED}")) from None

    def _introduce(self) -> None:
        version = tuple(_counted(self._call(_Command.VICE_INFO)))
        self.version = ".".join(map(str, version[:3]))
        if version < OLDEST_VERSION:
            raise self._break(self._process.fault(f"this is VICE {self.version}, and {VERSION_NEEDED}"))
        banks, registers = self._call(_Command.BANKS_AVAILABLE), self._call(_Command.REGISTERS_AVAILABLE, b"\0")
        self._banks = {_counted(item[2:]).decode(): _word(item) for item in _items(banks)}
        self._register_ids = {_counted(item[2:]).decode(): item[0] for item in _items(registers)}
        if "io" not in self._banks or "LIN" not in self._register_ids:
            raise ValueError

    def run(self, reset: int | None = None) -> Stop:
        """Up to the end of the frame or the next checkpoint."""
        self._stop, self._register_values = Stop([], False), None
        if reset is not None:
            self._post(_Command.RESET, bytes([reset]))  # which also leaves the monitor
        else:
            self._post(_Command.EXIT)
        self.ping()
        return self._stop

    def ping(self) -> None:
        self._call(_Command.PING)

    def read(self, *spans: Span) -> list[bytes]:
        ids = [self._post(_Command.MEMORY_GET, self._place(span, False)) for span in spans]
        bodies = self._exchange()
        return [bodies[number][2 : 2 + span.length] for number, span in zip(ids, spans, strict=True)]

    def write(self, address: int, data: bytes, bank: str = "cpu", space: int = COMPUTER) -> None:
        if data:
            self._post(_Command.MEMORY_SET, self._place(Span(address, len(data), bank, space), True) + data)

    def _place(self, span: Span, side_effects: bool) -> bytes:
        bank = self._banks[span.bank] if span.space == COMPUTER else 0
        return struct.pack("<?HHBH", side_effects, span.address, span.address + span.length - 1, span.space, bank)

    def register(self, name: str) -> int:
        """PC, A, X, Y, SP, FL, or the raster's LIN and CYC. VICE sends them all whenever it stops."""
        if self._register_values is None:
            self._register_values = self._call(_Command.REGISTERS_GET, b"\0")
        return self._register_in(self._register_values, name)

    def program_counter_of(self, drive: int) -> int:
        return self._register_in(self._call(_Command.REGISTERS_GET, bytes([space_of(drive)])), "PC")

    def _register_in(self, values: bytes, name: str) -> int:
        return next(_word(item[1:]) for item in _items(values) if item[0] == self._register_ids[name])

    def set_registers(self, **values: int) -> None:
        items = b"".join(struct.pack("<BBH", 3, self._register_ids[name], value) for name, value in values.items())
        self._register_values = self._call(_Command.REGISTERS_SET, struct.pack("<BH", COMPUTER, len(values)) + items)

    def add_checkpoint(self, operation: int, first: int, last: int) -> int:
        """It stops the machine after a load or a store, or before an instruction."""
        body = self._call(_Command.CHECKPOINT_SET, struct.pack("<HH??B?", first, last, True, True, operation, False))
        return int.from_bytes(body[:4], "little")

    def delete_checkpoint(self, checkpoint: int) -> None:
        self._post(_Command.CHECKPOINT_DELETE, struct.pack("<I", checkpoint))

    def set_condition(self, checkpoint: int, condition: str) -> None:
        self._post(_Command.CONDITION_SET, struct.pack("<I", checkpoint) + _with_count(condition))

    def enable(self, checkpoint: int, enabled: bool) -> None:
        self._post(_Command.CHECKPOINT_TOGGLE, struct.pack("<I?", checkpoint, enabled))

    def has_resource(self, name: str) -> bool:
        try:
            self._call(_Command.RESOURCE_GET, _with_count(name))
        except Refused as refusal:
            if refusal.code != _NO_SUCH_OBJECT:
                raise
            return False
        return True

    def set_resource(self, name: str, value: object) -> None:
        self._call(_Command.RESOURCE_SET, b"\0" + _with_count(name) + _with_count(str(value)))

    def dump(self, file: str, with_disks: bool = False) -> None:
        """Writes a snapshot, without the ROMs."""
        self._call(_Command.DUMP, bytes([False, with_disks]) + _with_count(file))

    def undump(self, file: str) -> None:
        self._call(_Command.UNDUMP, _with_count(file))
        self._register_values = None

    def canvas(self) -> Canvas:
        body = self._call(_Command.DISPLAY_GET, b"\x01\0")
        fields, width, height, *window = struct.unpack_from("<I6H", body)
        # VICE 3.7 cuts off the last four pixels.
        return Canvas((width, height), tuple(window), body[fields + 8 :].ljust(width * height, body[-1:]))

    def _call(self, command: _Command, body: bytes = b"") -> bytes:
        number = self._post(command, body)
        return self._exchange()[number]

    def _post(self, command: _Command, body: bytes = b"") -> int:
        self._last_id = (self._last_id + 1) % _EVENT
        self._outgoing += _REQUEST.pack(_START, _VERSION, len(body), self._last_id, command) + body
        self._pending[self._last_id] = command
        return self._last_id

    def _exchange(self) -> dict[int, bytes]:
        """Sends what is queued, and gives each answer's body by its request's id."""
        if self._broken:
            raise self._broken
        if not self._process.end.alive:
            raise ViceError("this machine has been closed, and its VICE with it")
        outgoing, pending = self._outgoing, self._pending
        self._outgoing, self._pending = bytearray(), {}
        bodies: dict[int, bytes] = {}
        refusal = None
        try:
            self._socket.sendall(outgoing)
            while pending:
                kind, error, number, body = self._receive()
                if number == _EVENT:
                    self._note(kind, body)
                elif command := pending.pop(number, None):
                    bodies[number] = body
                    refusal = refusal or (self._refusal(command, error) if error else None)
        except TimeoutError:
            raise self._break(self._process.hang()) from None
        except OSError:
            raise self._break(self._process.death()) from None
        if refusal:
            raise refusal
        return bodies

    def _receive(self) -> tuple[int, int, int, bytes]:
        self._await(2)
        start, version = self._incoming[:2]
        if (start, version) != (_START, _VERSION):
            speaks = f"version {version} of the binary monitor protocol" if start == _START else "an unknown protocol"
            raise self._break(self._process.fault(f"this VICE speaks {speaks}, and {VERSION_NEEDED}"))
        self._await(_RESPONSE.size)
        _, _, length, kind, error, number = _RESPONSE.unpack_from(self._incoming)
        if error == _UNKNOWN_VERSION:
            raise self._break(self._process.fault(f"this VICE rejects our protocol version: {VERSION_NEEDED}"))
        end = _RESPONSE.size + length
        self._await(end)
        body = bytes(self._incoming[_RESPONSE.size : end])
        del self._incoming[:end]
        return kind, error, number, body

    def _await(self, size: int) -> None:
        while len(self._incoming) < size:
            if not (more := self._socket.recv(0x10000)):
                raise ConnectionError
            self._incoming += more

    def _note(self, event: int, body: bytes) -> None:
        if event == _REGISTERS:
            self._register_values = body
        elif event == _CHECKPOINT_HIT:
            self._stop.checkpoints.append(int.from_bytes(body[:4], "little"))
        elif event == _JAM:
            self._stop = self._stop._replace(jammed=True)

    def _refusal(self, command: _Command, code: int) -> Refused:
        what = f"VICE refused the command {command.name} with error ${code:02X}"
        advice = f": {VERSION_NEEDED}" if code == _UNKNOWN_COMMAND else ""
        return Refused(f"{self._process.program}: {what}{advice}", code)

    def _break(self, error: ViceError) -> ViceError:
        self._broken = error
        return error


def _word(data: bytes) -> int:
    return data[0] | data[1] << 8


def _counted(data: bytes) -> bytes:
    return data[1 : 1 + data[0]]


def _with_count(text: str) -> bytes:
    return bytes([len(text)]) + text.encode("ascii")


def _items(array: bytes) -> Iterator[bytes]:
    """Each item gives its own size, as a later VICE may add fields."""
    at = 2
    for _ in range(_word(array)):
        yield array[at + 1 : at + 1 + array[at]]
        at += 1 + array[at]
