"""The keyboard and the joysticks.

The monitor cannot press a key, and the joystick that it offers also grounds three lines that a real one leaves alone.
But all that a key or a joystick does is pull a line of the first CIA low, and the CIA can do that by itself: the line
is made an output that holds 0. While anything is held, each of the program's stores to the ports is caught, noted, and
overlaid afresh. So the KERNAL's scan, PEEK(197) and a game's own scan all see the keys.
"""

from functools import partial

from knockbridge.emulator.systems.models import Model
from knockbridge.harness.backends.backend import MatrixKey
from knockbridge.harness.backends.vice.monitor.binary import STORE, Monitor, Span
from knockbridge.harness.backends.vice.monitor.stepper import INTERRUPTS_MASKED, Stepper
from knockbridge.harness.backends.vice.parts.memory import CHIPS_ARE_MAPPED

_PORT_A, _PORT_B, _DIRECTION_A, _DIRECTION_B = _CIA_1 = range(0xDC00, 0xDC04)
_MORE_SELECT_LINES = 0xD02F  # the C128's
_NMI_VECTOR = 0xFFFA
_BREAK_FLAG = 0x10


class Controls:
    def __init__(self, model: Model, monitor: Monitor, stepper: Stepper) -> None:
        self._monitor = monitor
        self._stepper = stepper
        self._keys: frozenset[MatrixKey] = frozenset()
        self._joysticks = {1: 0, 2: 0}
        self._addresses = [*_CIA_1, _MORE_SELECT_LINES] if model.name == "c128" else [*_CIA_1]
        self._stored: dict[int, int] = {}  # what the program put there; empty while nothing is held
        self._checkpoints = [
            stepper.watch(STORE, address, partial(self.after_store, address), CHIPS_ARE_MAPPED[model.name])
            for address in self._addresses
        ]
        self._catch_stores(False)

    def hold_keys(self, keys: frozenset[MatrixKey]) -> None:
        self._keys = keys
        self.overlay()

    def set_joystick(self, port: int, lines: int) -> None:
        self._joysticks[port] = lines
        self.overlay()

    def release_all(self) -> None:
        self._keys, self._joysticks = frozenset(), {1: 0, 2: 0}
        self.lift()

    def after_store(self, address: int) -> None:
        if address in self._stored:
            self._stored[address] = self._latched(address)
            self.overlay()

    def overlay(self) -> None:
        if not (self._keys or any(self._joysticks.values())):
            self.lift()
            return
        if not self._stored:
            # The directions come first, as reading a port's latch changes them.
            self._stored = {address: self._latched(address) for address in reversed(self._addresses)}
            self._catch_stores(True)
        self._ground(*self._grounded_lines())

    def lift(self) -> None:
        """Leaves the CIA as the program set it."""
        if self._stored:
            self._ground(0, 0)
            self._stored = {}
            self._catch_stores(False)

    def _grounded_lines(self) -> tuple[int, int]:
        stored = self._stored
        low_a, low_b = self._joysticks[2], self._joysticks[1]
        selected = stored[_DIRECTION_A] & ~stored[_PORT_A] | low_a | (~stored.get(_MORE_SELECT_LINES, 7) & 7) << 8
        driven_back = stored[_DIRECTION_B] & ~stored[_PORT_B] | low_b
        for select, sense in self._keys:
            low_b |= (selected >> select & 1) << sense
            low_a |= (driven_back >> sense & 1) << select & 0xFF
        return low_a, low_b

    def _ground(self, low_a: int, low_b: int) -> None:
        port_a, port_b, direction_a, direction_b = (self._stored[address] for address in _CIA_1)
        self._monitor.write(
            _PORT_A, bytes([port_a & ~low_a, port_b & ~low_b, direction_a | low_a, direction_b | low_b]), "io"
        )

    def _latched(self, address: int) -> int:
        if address in (_PORT_A, _PORT_B):
            self._monitor.write(address + 2, b"\xff", "io")  # only an output reads as what was stored
        return self._monitor.read(Span(address, 1, "io"))[0][0]

    def _catch_stores(self, enabled: bool) -> None:
        for checkpoint in self._checkpoints:
            self._monitor.enable(checkpoint, enabled)

    def press_restore(self) -> None:
        """Does what the CPU does on an NMI."""
        monitor = self._monitor
        counter, flags, stack = (monitor.register(name) for name in ("PC", "FL", "SP"))
        for depth, byte in enumerate((counter >> 8, counter & 255, flags & ~_BREAK_FLAG)):
            monitor.write(0x100 + (stack - depth & 255), bytes([byte]))
        handler = int.from_bytes(monitor.read(Span(_NMI_VECTOR, 2))[0], "little")
        monitor.set_registers(PC=handler, FL=flags | INTERRUPTS_MASKED, SP=stack - 3 & 255)
        self._stepper.stops += 1
