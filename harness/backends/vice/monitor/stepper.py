"""Runs VICE a frame at a time, keeps its time, and calls the owner of each checkpoint on the way."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from knockbridge.emulator.machine import Halted
from knockbridge.emulator.timing import Timing
from knockbridge.harness.backends.vice.monitor.binary import EXECUTE, Monitor, Span
from knockbridge.harness.backends.vice.monitor.text import TextMonitor

_STOPS_BETWEEN_DRAINS = 32
_MOST_FRAMES_IN_AN_NMI = 100
_PARKING_PLACE = 0x0100  # the far end of the stack: RAM in every memory map
_ENDLESS_LOOP = b"\x4c" + _PARKING_PLACE.to_bytes(2, "little")
INTERRUPTS_MASKED = 0x04


class Stepper:
    def __init__(self, monitor: Monitor, text_monitor: TextMonitor, timing: Timing) -> None:
        self.timing = timing
        self._monitor = monitor
        self._text_monitor = text_monitor
        self._handlers: dict[int, Callable[[], None]] = {}
        self._muted: list[int] = []
        self._hit = 0
        self._parked = False
        self._last_time = 0
        self.frames = 0
        self.stops = 0  # how often VICE has stopped; whatever was read at a lower count is out of date
        self.halt: str | None = None  # why the program cannot go on
        self.check_drives: Callable[[bool], None] = lambda is_jammed: None  # after each frame or jam; raises Halted

    def watch(self, operation: int, addresses: int | range, handler: Callable[[], None], condition: str = "") -> int:
        span = addresses if isinstance(addresses, range) else range(addresses, addresses + 1)
        checkpoint = self._monitor.add_checkpoint(operation, span[0], span[-1])
        if condition:
            self._monitor.set_condition(checkpoint, condition)
        self._handlers[checkpoint] = handler
        return checkpoint

    def unwatch(self, checkpoint: int) -> None:
        self._monitor.delete_checkpoint(checkpoint)
        del self._handlers[checkpoint]

    def mute_for_this_frame(self) -> None:
        """For a handler: turns its checkpoint off until the next frame. A tight loop would hit it a thousand times."""
        self._monitor.enable(self._hit, False)
        self._muted.append(self._hit)

    @property
    def cycles(self) -> int:
        line, frame = self.timing.cycles_per_line, self.timing.cycles_per_frame
        in_frame = self._monitor.register("LIN") * line + self._monitor.register("CYC")
        time = self.frames * frame + in_frame
        # A checkpoint may be reported just after the raster has wrapped, and before the end of the frame is.
        if time + frame // 2 < self._last_time:
            time += frame
        self._last_time = time
        return time

    def set_time(self, frames: int) -> None:
        self.frames, self._last_time, self.halt = frames, 0, None
        self.stops += 1

    def run_frame(self, until: Callable[[], bool] = lambda: False, reset: int | None = None) -> None:
        """Ends early if `until` says so after a checkpoint."""
        while self._muted:
            self._monitor.enable(self._muted.pop(), True)
        while checkpoints := self._run(reset):
            reset = None
            for self._hit in checkpoints:
                if handler := self._handlers.get(self._hit):  # an earlier one may have removed it
                    handler()
            if until():
                return
        if not self._parked:
            self.frames += 1
            self.check_drives(False)

    def _run(self, reset: int | None = None) -> list[int]:
        if self.halt:
            raise Halted(self.halt)
        self.stops += 1
        stop = self._monitor.run(reset)
        if self.stops % _STOPS_BETWEEN_DRAINS == 0:
            self._text_monitor.drain()
        if stop.jammed:
            self.check_drives(True)  # VICE does not say which CPU it was
            address = self._monitor.register("PC")
            self.halt = f"the CPU jammed on opcode ${self._monitor.read(Span(address))[0][0]:02X} at ${address:04X}"
            raise Halted(self.halt)
        return stop.checkpoints

    def set_registers(self, target: int, **others: int) -> None:
        """At a checkpoint VICE takes new registers twice, before and after the next instruction.

        So that instruction is made a JMP to the target, which does no harm but for its three or six cycles.
        """
        monitor = self._monitor
        (covered,) = monitor.read(Span(_PARKING_PLACE, len(_ENDLESS_LOOP)))
        monitor.write(_PARKING_PLACE, _ENDLESS_LOOP[:1] + target.to_bytes(2, "little"))
        monitor.set_registers(PC=_PARKING_PLACE, **others)
        everywhere, self.halt = monitor.add_checkpoint(EXECUTE, 0, 0xFFFF), None
        has_left = False
        while not has_left:
            checkpoints = self._run()
            if not checkpoints:
                self.frames += 1
            has_left = bool(checkpoints) and monitor.register("PC") != _PARKING_PLACE
        monitor.delete_checkpoint(everywhere)
        monitor.write(_PARKING_PLACE, covered)

    @contextmanager
    def parked(self) -> Iterator[None]:
        """Keeps the CPU in a loop, so that frames pass for the drives and not for the program."""
        monitor, halt = self._monitor, self.halt
        registers = {name: monitor.register(name) for name in ("PC", "FL")}
        (covered,) = monitor.read(Span(_PARKING_PLACE, len(_ENDLESS_LOOP)))
        monitor.write(_PARKING_PLACE, _ENDLESS_LOOP)
        monitor.set_registers(PC=_PARKING_PLACE, FL=registers["FL"] | INTERRUPTS_MASKED)
        self._parked, self.halt = True, None
        try:
            yield
            for _ in range(_MOST_FRAMES_IN_AN_NMI):
                if monitor.register("PC") == _PARKING_PLACE:  # and not in an NMI's handler
                    break
                self.run_frame()
        finally:
            self._parked, self.halt = False, halt
            monitor.write(_PARKING_PLACE, covered)
            monitor.set_registers(**registers)
            self.stops += 1
