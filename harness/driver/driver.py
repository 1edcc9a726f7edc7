"""The working parts behind a `Commodore`, for the harness's own use: each step, its wait, and what a failure says."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

from knockbridge.disk.basic.program import Program
from knockbridge.emulator.machine import Halted
from knockbridge.emulator.systems.models import MESSAGE_MODE
from knockbridge.harness.backends.backend import Backend
from knockbridge.harness.driver.controls import KEY_BUFFER_SIZE, Controls
from knockbridge.harness.driver.runner import Runner
from knockbridge.harness.failures import BasicError, Failure, MachineHalted, TimeLimit
from knockbridge.harness.programs.basic_errors import ErrorWatch
from knockbridge.harness.programs.finding import Found
from knockbridge.harness.programs.loading import load_command, put_in_memory, read_word, start_command, starts_by_itself
from knockbridge.harness.programs.source import is_parked, quote_line, running_line, text_offset
from knockbridge.harness.screens.region import COLUMNS
from knockbridge.harness.screens.screen import BLANK, CELLS, read_screen
from knockbridge.harness.screens.store import default_store

_STEPS_SHOWN = 10
_LONGEST_DESCRIPTION = 120
_MOST_FRAMES_FOR_A_LINE = 50
_CATCH_UP_SECONDS = 10
_LEAVE_LINE_AND_CLEAR = b"\x8d\x93"
_ROMS_ADVICE = "if the program needs Commodore's own ROMs, give their folder with --roms"

_F = TypeVar("_F", bound=Failure)


class Driver:
    def __init__(self, backend: Backend, time_limit: float, allow_errors: bool) -> None:
        self.backend = backend
        self.runner = Runner(backend)
        self.controls = Controls(self.runner)
        self.time_limit = time_limit
        self.allow_errors = allow_errors
        self.program: Program | None = None  # the one loaded last
        self.program_label = ""
        self.folders: tuple[Path, ...] = ()  # where else to look for a file
        self.screens = default_store()
        self.started_at = backend.cycles  # when it was told to run
        self.first_error: BasicError | None = None
        self.interrupted = False  # an expectation came true while the program may still have been at work
        self.step_observers: list[Callable[[str], None]] = []  # called after each step, failed or not
        self.state_observers: list[Callable[[], None]] = []  # called after a reset or a restore
        self.cleanup = ExitStack()  # unwound when the machine is closed
        self.cleanup.callback(backend.close)
        self.cleanup.callback(self.step_observers.clear)  # so that a trace is freed at once
        self._steps: deque[str] = deque(maxlen=_STEPS_SHOWN)
        self._errors = ErrorWatch(backend)

    @contextmanager
    def step(self, description: str) -> Iterator[None]:
        if len(description) > _LONGEST_DESCRIPTION:
            description = description[:_LONGEST_DESCRIPTION] + "…"
        self._steps.append(description)
        try:
            yield
        except Halted as halt:
            summary = self._with_place("stopped", f": {halt}") + (f"\n  {_ROMS_ADVICE}" if halt.roms_may_help else "")
            raise self.failure(MachineHalted, summary) from None
        finally:
            for observer in self.step_observers:
                observer(description)

    def settle(self, seconds: float | None = None, advice: str = "") -> None:
        seconds = self.time_limit if seconds is None else seconds
        if not self.try_to_settle(seconds, lambda: is_parked(self.backend)):
            raise self.out_of_time(seconds, advice)

    def try_to_settle(self, seconds: float, has_ended: Callable[[], bool] = lambda: False) -> bool:
        self.interrupted = False
        settled = self.runner.settle(seconds, has_ended)
        self.check_for_error()
        return settled

    def catch_up(self) -> None:
        """Lets the program finish what an expectation saw it begin: it may yet draw, or empty the keyboard buffer."""
        if self.interrupted:
            self.try_to_settle(_CATCH_UP_SECONDS)

    def out_of_time(self, seconds: float, advice: str = "") -> TimeLimit:
        rest = f" after {seconds:g} emulated seconds: the program has neither ended nor asked for input"
        return self.failure(TimeLimit, self._with_place("still busy", rest) + (advice and f"\n  {advice}"))

    def run_frames(self, count: int) -> None:
        """Just that many, unless an error ends the test."""
        self.interrupted = False
        self.runner.run_frames(count)
        if not self.allow_errors:
            self.check_for_error()

    def check_for_error(self) -> None:
        if stop := self._errors.take():
            if not self.runner.editor_waits():
                self.runner.settle(1)  # the message is still being printed
            summary = stop.message(read_screen(self.backend)) + self._quote(stop.line, stop.offset)
            advice = stop.advice(self.backend)
            error = self.failure(BasicError, summary + (advice and f"\n  {advice}"))
            error.line = stop.line
            self.first_error = self.first_error or error
            if not self.allow_errors:
                raise error

    def begin_anew(self, program: Program | None = None) -> None:
        """After the machine was put into another state, nothing of the old one may linger."""
        self._errors.take()
        self.controls.release_all()
        self.program, self.interrupted, self.runner.may_animate = program, False, True
        for observer in self.state_observers:
            observer()

    def at_prompt(self) -> bool:
        running = self.backend.exit_status is None
        return running and self.runner.editor_waits() and bool(self.backend.read_ram(MESSAGE_MODE)[0] & 0x80)

    def load(self, found: Found, drive: int = 8, wait: bool = True) -> None:
        if found.image is not None:
            self.backend.insert_disk(drive, found.image)
        self.catch_up()
        if not self.at_prompt():
            self.backend.reset()
            self.begin_anew()
        self.program, self.program_label = found.program, found.label
        if found.name_on_disk is None:
            put_in_memory(self.backend, found.program, found.label, drive)
        else:
            self.started_at = self.backend.cycles
            self._enter(load_command(found.name_on_disk, drive, found.program))
            if wait:
                self.settle()

    def start(self, found: Found, drive: int = 8) -> None:
        by_itself = found.name_on_disk is not None and starts_by_itself(found.program)
        self.load(found, drive, wait=not by_itself)
        if not by_itself and (found.name_on_disk is None or self.at_prompt()):
            self._enter(start_command(self.backend, found.program))
            self.started_at = self.backend.cycles

    def _enter(self, line: bytes) -> None:
        """Gives the editor a command. It goes by the buffer, so no key is still down when the command starts."""
        line = line if self._line_is_free() else _LEAVE_LINE_AND_CLEAR + line
        for start in range(0, len(line), KEY_BUFFER_SIZE):
            for _ in range(_MOST_FRAMES_FOR_A_LINE):
                if not self.controls.keys_waiting():
                    break
                self.runner.run_frame()
            self.controls.queue(line[start : start + KEY_BUFFER_SIZE])

    def _line_is_free(self) -> bool:
        """What an earlier program left under the cursor would become part of the command."""
        model = self.backend.model
        cell = read_word(self.backend, model.cursor.line_pointer) - (self.backend.read_ram(model.editor_page)[0] << 8)
        return set(read_screen(self.backend).codes[cell % CELLS :][: 2 * COLUMNS]) == {BLANK}

    def failure(self, kind: type[_F], summary: str) -> _F:
        steps = "".join(f"  {step}\n" for step in self._steps)
        return kind(summary, f"last steps:\n{steps}screen:\n{read_screen(self.backend)}")

    def _with_place(self, event: str, rest: str) -> str:
        line = None if self.backend.read_ram(MESSAGE_MODE)[0] & 0x80 else running_line(self.backend)
        if line is None or not (quoted := self._quote(line, text_offset(self.backend))):
            return event + rest
        return f"{event} in line {line}{rest}{quoted}"

    def _quote(self, line: int | None, offset: int) -> str:
        source = "" if line is None else quote_line(self.backend, self.program, line, offset)
        return source and f"\n  {source}"
