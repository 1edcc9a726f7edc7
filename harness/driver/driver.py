"""The working parts behind a `Commodore`, for the harness's own use: each step, its wait, and what a failure says."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from knockbridge.disk.basic.program import Program
from knockbridge.disk.errors import InputError
from knockbridge.emulator.machine import Halted
from knockbridge.emulator.systems.models import MESSAGE_MODE
from knockbridge.harness import debugging
from knockbridge.harness.backends.backend import TRAITS, Backend
from knockbridge.harness.driver.input.controls import Controls, KeyLost
from knockbridge.harness.driver.journal import Journal
from knockbridge.harness.driver.waiting.idle_detector import IdleThresholds
from knockbridge.harness.driver.waiting.runner import USUAL_THRESHOLDS, LastWait, Runner
from knockbridge.harness.failures import BasicError, Failure, MachineHalted, TimeLimit
from knockbridge.harness.programs.basic_errors import ErrorWatch
from knockbridge.harness.programs.rom_needs import ROMS_ADVICE, caveats
from knockbridge.harness.programs.source import is_parked, quote_line, running_line, text_offset
from knockbridge.harness.screens.screen import Screen, editors_screen, read_screen

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

    from knockbridge.harness.backends.debuggers.records import Registers
    from knockbridge.harness.debugging.endings import CExit
    from knockbridge.harness.screens.store import ScreenStore
    from knockbridge.harness.sound.tap import SidTap
    from knockbridge.harness.symbols import Symbols

_CATCH_UP_SECONDS = 10
_CLOSED_ADVICE = "use it inside its `with` block; a fixture must `yield` it there, and not `return` it"

_F = TypeVar("_F", bound=Failure)


class Driver:
    def __init__(
        self, backend: Backend, time_limit: float, allow_errors: bool, chosen_settings: frozenset[str]
    ) -> None:
        self.backend = backend
        self.kind = backend.model.name  # "c64" or "c128"
        self.traits = TRAITS[backend.name]
        self.chosen_settings = chosen_settings  # the names of those that were asked for
        self.journal = Journal()
        self.runner = Runner(backend, self.journal)
        self.controls = Controls(self.runner, self.journal)
        self.time_limit = time_limit
        self.allow_errors = allow_errors
        self.program: Program | None = None  # the one loaded last
        self.program_label = ""
        self.known_symbols: Symbols | None = None  # they outlast a reset
        self.loaded: list[tuple[Program, Symbols | None]] = []  # since the last reset, and not overwritten
        self.folders: tuple[Path, ...] = ()  # where else to look for a file
        self.started_at = backend.cycles  # when it was told to run
        self.first_error: Failure | None = None
        self.charmap: tuple[tuple[int, str], ...] = ()
        self.echoed_lines = 0  # of what was printed, those that are the harness's own command
        self.called_routine: int | None = None  # while `call` runs it
        self.call_level = 0  # the stack pointer with which it began
        self.changed_at: int | None = None  # the last cycle at which the picture may have been left half drawn
        self.last_frames_end = (-1, -1)  # where `frames` stopped in the middle of one, and where it meant to
        self.differing_pictures: dict[str, Picture] = {}  # of the step that has just failed, for a trace
        self.pictures_stem = Path("failures/picture")  # and the start of their files' names
        self.is_in_stub = False  # a test's function is standing in for a routine
        self.step_observers: list[Callable[[str], None]] = []  # called after each step, failed or not
        self.state_observers: list[Callable[[], None]] = []  # called after a reset or a restore
        self.program_observers: list[Callable[[], None]] = []  # called when a program or its symbols have been chosen
        self.is_closed = False
        self.cleanup = ExitStack()  # unwound when the machine is closed
        self.cleanup.callback(backend.close)
        self.cleanup.callback(self.step_observers.clear)  # so that a trace is freed at once
        self.cleanup.callback(self._forget_c_exit)
        self._c_exit: CExit | None = None
        self._errors = ErrorWatch(backend)
        backend.on_jump(backend.model.brk_handler, self._at_brk_handler)
        self._warned_of: list[str] = []
        self._await_any_cartridge()

    def close(self) -> None:
        self.is_closed = True
        self.cleanup.close()

    def check_is_open(self) -> None:
        """A closed machine has lost its traps, so it would run on past any error."""
        if self.is_closed:
            raise InputError(f"this {self.kind.upper()} is closed: {_CLOSED_ADVICE}")

    def check_may_run(self) -> None:
        if self.is_in_stub:
            raise InputError("a stub's function may read and write memory, but not run the machine")

    @cached_property
    def screens(self) -> "ScreenStore":
        from knockbridge.harness.screens.store import default_store

        return default_store()

    @cached_property
    def sid_tap(self) -> "SidTap":
        from knockbridge.harness.sound.tap import SidTap

        return SidTap(self)

    @property
    def symbols(self) -> "Symbols":
        """An empty table if none are known."""
        if self.known_symbols is None:
            from knockbridge.harness.symbols import Symbols

            self.known_symbols = Symbols()
        return self.known_symbols

    @property
    def screen(self) -> Screen:
        screen = read_screen(self.backend)
        return replace(screen, charmap=self.charmap) if self.charmap else screen

    @property
    def exit_status(self) -> int | None:
        if self._c_exit and self.backend.exit_status is None:
            return self._c_exit.status
        return self.backend.exit_status

    @contextmanager
    def step(self, description: str) -> Iterator[None]:
        self.check_is_open()
        self.check_may_run()
        description = self.journal.add_step(description)
        try:
            yield
        except Halted as halt:
            summary = self._with_cpu("stopped", f": {halt}", jumped_from=halt.jumped_from)
            advice = f"\n  {ROMS_ADVICE}" if halt.roms_may_help and not debugging.cpu_report.false_return(self) else ""
            raise self.failure(MachineHalted, summary + advice) from None
        except KeyLost as loss:
            raise self.failure(Failure, self._with_place("a key was lost", f": {loss}")) from None
        else:
            self._warn_of_caveats()
        finally:
            for observer in self.step_observers:
                observer(description)
            self.differing_pictures = {}

    def _at_brk_handler(self, _x: int) -> None:
        """The KERNAL would go back to READY as if nothing had happened."""
        if registers := debugging.endings.registers_at_brk(self):
            doubt = self.journal.doubt
            summary = self._with_cpu("stopped", f": a BRK at ${registers.pc:04X}", registers)
            error = self.failure(MachineHalted, summary)
            self.first_error = self.first_error or error
            if self.called_routine is not None or not self.allow_errors:
                raise error
            self.journal.doubt = doubt  # nobody has been told

    def _warn_of_caveats(self) -> None:
        """Once each, as the program may well go on and show something wrong."""
        earlier, self._warned_of = self._warned_of, caveats(self.backend)
        for caveat in self._warned_of:
            if caveat not in earlier:
                warnings.warn(caveat, stacklevel=5)

    def place(self, where: int | str, bank: int | None = None) -> tuple[int, int | None]:
        """A number stands for itself. A name brings its bank, and means the program's RAM and not a ROM above it."""
        if isinstance(where, int):
            return where, bank
        address, own_bank = self.symbols.place(where)
        is_ram_bank = own_bank is not None and 0 < own_bank <= self.backend.model.variables_bank
        if bank is None and (is_ram_bank or debugging.places.is_hidden_by_rom(self, address)):
            bank = own_bank if is_ram_bank else 0
        return address, bank

    def settle(self, seconds: float | None = None, advice: str = "") -> None:
        seconds = self.time_limit if seconds is None else seconds
        if not self.try_to_settle(seconds, lambda: is_parked(self.backend)):
            raise self.out_of_time(seconds, advice)

    def try_to_settle(
        self, seconds: float, has_ended: Callable[[], bool] = bool, thresholds: IdleThresholds = USUAL_THRESHOLDS
    ) -> bool:
        settled = self.runner.settle(seconds, has_ended, thresholds)
        self.check_for_error()
        return settled

    def note_interruption(self, interrupted: bool = True) -> None:
        self.runner.last_wait = self.runner.last_wait._replace(interrupted=interrupted)

    def catch_up(self) -> None:
        """Lets the program finish what an expectation saw it begin: it may yet draw, or empty the keyboard buffer."""
        if self.runner.last_wait.interrupted:
            self.try_to_settle(_CATCH_UP_SECONDS)

    def out_of_time(self, seconds: float, advice: str = "") -> TimeLimit:
        rest = f" after {seconds:g} emulated seconds: the program has neither ended nor asked for input"
        summary = self._with_cpu("still busy", rest)
        return self.failure(TimeLimit, summary + (advice and f"\n  {advice}"))

    def run_frames(self, count: int) -> None:
        """Just that many, unless an error ends the test."""
        self.note_interruption(False)
        self.runner.run_frames(count)
        self.raise_any_error()

    def advance(self, seconds: float) -> None:
        self.run_frames(self.runner.frames_in(seconds) if seconds > 0 else 0)

    def raise_any_error(self) -> None:
        """Unlike `check_for_error`, this lets no time pass for an error that is allowed."""
        if not self.allow_errors:
            self.check_for_error()

    def check_for_error(self) -> None:
        if stop := self._errors.take():
            if not self.runner.scan.editor_waits():
                self.runner.settle(1)  # the message is still being printed
            summary = stop.message(editors_screen(self.backend)) + self._quote(stop.line, stop.offset)
            advice = stop.advice(self.backend)
            doubt = self.journal.doubt
            error = self.failure(BasicError, summary + (advice and f"\n  {advice}"))
            error.line = stop.line
            self.first_error = self.first_error or error
            if not self.allow_errors:
                raise error
            self.journal.doubt = doubt  # nobody has been told

    def reset(self) -> None:
        self.backend.reset()
        self.forget_the_past()

    def forget_the_past(self) -> None:
        """After the machine was put into another state, nothing of the old one may linger."""
        self._errors.take()
        self.loaded = []
        self._forget_c_exit()
        self.begin_transcript()
        self.changed_at, self.last_frames_end = None, (-1, -1)
        self.controls.release_all()
        self.runner.last_wait = LastWait(self.backend.cycles)
        self._await_any_cartridge()
        self.started_at = self.backend.cycles
        self.program, self.program_label, self.first_error, self.journal.doubt = None, "", None, ""
        for observer in self.state_observers:
            observer()

    def _await_any_cartridge(self) -> None:
        """With one, the machine has only just been switched on, and the first input must let it start."""
        self.note_interruption(self.backend.settings.cartridge is not None)

    def announce_program(self) -> None:
        self.follow_c_exit()
        for observer in self.program_observers:
            observer()

    def follow_c_exit(self) -> None:
        self._forget_c_exit()
        if self.known_symbols is not None:
            self._c_exit = debugging.endings.CExit(self)

    def _forget_c_exit(self) -> None:
        if self._c_exit:
            self._c_exit.close()
        self._c_exit = None

    def begin_transcript(self, echoed_lines: int = 0) -> None:
        self.echoed_lines = echoed_lines
        if self.backend.printed:
            self.backend.printed.clear()

    def at_prompt(self) -> bool:
        running = self.backend.exit_status is None
        return running and self.runner.scan.editor_waits() and bool(self.backend.read_ram(MESSAGE_MODE)[0] & 0x80)

    def failure(self, kind: type[_F], summary: str) -> _F:
        for caveat in caveats(self.backend):
            summary += f"\n  {caveat}"
        return kind(summary, f"{self.journal.for_a_failure()}screen:\n{self.screen}")

    def _with_cpu(
        self, event: str, rest: str, registers: "Registers | None" = None, jumped_from: int | None = None
    ) -> str:
        """Where machine code has symbols, the line of BASIC that started it is of no interest."""
        cpu = debugging.cpu_report.cpu_report(self, registers, jumped_from)
        if cpu and (self.symbols.files or self.called_routine is not None):
            return event + rest + cpu
        return self._with_place(event, rest) + cpu

    def _with_place(self, event: str, rest: str) -> str:
        line = None if self.backend.read_ram(MESSAGE_MODE)[0] & 0x80 else running_line(self.backend)
        if line is None or not (quoted := self._quote(line, text_offset(self.backend))):
            return event + rest
        return f"{event} in line {line}{rest}{quoted}"

    def _quote(self, line: int | None, offset: int) -> str:
        source = "" if line is None else quote_line(self.backend, self.program, line, offset)
        return source and f"\n  {source}"
