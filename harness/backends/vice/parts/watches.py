"""What our own board notices by itself, as checkpoints: polls for input, the exit register, and sprites' moves."""

from collections.abc import Callable
from functools import partial

from knockbridge.emulator.chips.vic.layout import SPRITE_ENABLED
from knockbridge.emulator.systems.models import Model
from knockbridge.harness.backends.backend import RegisterWrite
from knockbridge.harness.backends.vice.monitor.binary import LOAD, STORE, Monitor, Span
from knockbridge.harness.backends.vice.monitor.stepper import Stepper
from knockbridge.harness.backends.vice.parts.memory import CHIPS_ARE_MAPPED, OUTSIDE_THE_KERNAL, VIC

EXIT_REGISTER = 0xD7FF
POLLS_OF_A_WAITING_EDITOR = 1000  # what a frame counts as when the editor spent it waiting
_EDITOR_LOOP = 10  # bytes
_KEYBOARD_PORTS = range(0xDC00, 0xDC02)
_STORED_REGISTER = {0x8E: "X", 0x8C: "Y"}  # STX and STY; anything else stores A
_SPRITE_REGISTERS = (*range(0x11), SPRITE_ENABLED)


class Polls:
    """The same reads count as on our own board, but each place only once a frame."""

    def __init__(self, model: Model, monitor: Monitor, stepper: Stepper) -> None:
        self.count = 0
        self.counts_memory = True
        self._model, self._monitor, self._stepper = model, monitor, stepper
        outside = OUTSIDE_THE_KERNAL[model.name]
        stepper.watch(LOAD, model.key_count, self._read_memory, f"((FL & $04) == $00) || {outside}")
        for address in model.key_states:
            stepper.watch(LOAD, address, self._read_memory, outside)
        stepper.watch(LOAD, _KEYBOARD_PORTS, self._polled, f"{outside} && {CHIPS_ARE_MAPPED[model.name]}")

    def _read_memory(self) -> None:
        if self.counts_memory:
            self._polled()
        else:
            self._stepper.mute_for_this_frame()

    def _polled(self) -> None:
        in_editor = 0 <= self._monitor.register("PC") - self._model.editor_wait < _EDITOR_LOOP
        self.count += POLLS_OF_A_WAITING_EDITOR if in_editor else 1
        self._stepper.mute_for_this_frame()


class ExitRegister:
    def __init__(self, model: Model, monitor: Monitor, stepper: Stepper) -> None:
        self.status: int | None = None
        self._monitor = monitor
        stepper.watch(STORE, EXIT_REGISTER, self._written, CHIPS_ARE_MAPPED[model.name])

    def _written(self) -> None:
        """The register cannot be read back, so the value comes from the CPU."""
        monitor = self._monitor
        vectors, stack = monitor.read(Span(0xFFFA, 6), Span(0x100, 256))
        after = monitor.register("PC").to_bytes(2, "little")
        if after in (vectors[:2], vectors[4:]):  # an interrupt came with the store
            after = (stack * 2)[monitor.register("SP") + 2 :][:2]
        (instruction,) = monitor.read(Span(max(0, int.from_bytes(after, "little") - 3), 3))
        is_absolute = instruction[1:] == EXIT_REGISTER.to_bytes(2, "little")
        self.status = monitor.register(_STORED_REGISTER.get(instruction[0], "A") if is_absolute else "A")


class SpriteWrites:
    """The C128 rewrites these registers in every interrupt, so each checkpoint only stops for a new value."""

    def __init__(self, monitor: Monitor, stepper: Stepper) -> None:
        self.callback: Callable[[list[RegisterWrite]], None] | None = None
        self._monitor, self._stepper = monitor, stepper
        self._checkpoints: dict[int, int] = {}
        self._values: dict[int, int] = {}
        self._writes: list[RegisterWrite] = []

    def follow(self, callback: Callable[[list[RegisterWrite]], None]) -> None:
        self.callback = callback
        self._checkpoints = self._checkpoints or {
            register: self._stepper.watch(STORE, VIC + register, partial(self.look, register))
            for register in _SPRITE_REGISTERS
        }
        self.look()
        self._writes = []

    def look(self, *registers: int) -> None:
        """At all of them, if none is named."""
        if not self.callback:
            return
        (values,) = self._monitor.read(Span(VIC, SPRITE_ENABLED + 1, "io"))
        for register in registers or _SPRITE_REGISTERS:
            if (value := values[register]) != self._values.get(register):
                self._values[register] = value
                self._writes.append((self._stepper.cycles, register, value))
                self._monitor.set_condition(self._checkpoints[register], f"@io:${VIC + register:x} != ${value:02x}")

    def report(self) -> None:
        if self.callback and self._writes:
            writes, self._writes = self._writes, []
            self.callback(writes)
