"""`C64` and `C128`: a machine at its READY prompt, for a test to drive."""

import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath, writing
from knockbridge.disk.petscii import decode
from knockbridge.harness import hosting
from knockbridge.harness.backends.backend import Backend
from knockbridge.harness.backends.choose import open_backend
from knockbridge.harness.driver import keys
from knockbridge.harness.driver.controls import joystick_lines
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.driver.runner import frames_in
from knockbridge.harness.programs import finding
from knockbridge.harness.programs.variables import Variables
from knockbridge.harness.screens.screen import Screen, read_screen

if TYPE_CHECKING:
    from knockbridge.disk.image.image import Image
    from knockbridge.harness.driver.snapshot import Snapshot

TIME_LIMIT = 300.0
DRIVES = (8, 9)
_ENDLESS_ADVICE = "if it is meant to run on, give `run` wait=False, or write `start` in a script"
_CLOSED_ADVICE = "use it inside its `with` block; a fixture must `yield` it there, and not `return` it"


class Commodore:
    """What `C64` and `C128` can do. All times are emulated, and the machine stands still between calls.

    `disk` goes into drive 8; a file is never written to. `backend` is "fast", "py65" or "vice". `roms` is a folder of
    ROMs, or "ours".
    """

    _MACHINE: ClassVar[str]

    def __init__(
        self,
        disk: "AnyPath | Image | None" = None,
        *,
        backend: str | None = None,
        roms: AnyPath | None = None,
        time_limit: float = TIME_LIMIT,
        allow_errors: bool = False,
    ) -> None:
        if host := hosting.host:
            backend, roms = backend or host.backend, roms or host.roms
        opened = open_backend(backend, self._MACHINE, roms)
        try:
            self._driver_while_open: Driver | None = Driver(opened, time_limit, allow_errors)
            if host:
                host.adopt(self)
            if disk is not None:
                self.insert(disk)
        except BaseException:
            opened.close()
            raise

    @property
    def _driver(self) -> Driver:
        """Every use comes by here. A closed machine has lost its traps, so it would run on past any error."""
        if self._driver_while_open is None:
            raise InputError(f"this {self._MACHINE.upper()} is closed: {_CLOSED_ADVICE}")
        return self._driver_while_open

    @property
    def _backend(self) -> Backend:
        return self._driver.backend

    def __enter__(self) -> Self:
        _ = self._driver  # refuses a closed machine
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        if self._driver_while_open is None:
            return f"<{self._MACHINE.upper()}, closed>"
        return f"<{self._MACHINE.upper()} on {self.backend}, with {self.firmware}>"

    def close(self) -> None:
        """Gives back what the backend holds, such as VICE's process. Any later use raises `InputError`."""
        try:
            if self._driver_while_open:
                self._driver_while_open.cleanup.close()
        finally:
            self._driver_while_open = None

    def reset(self) -> None:
        """Off and on again. The disks stay in their drives."""
        with self._driver.step("reset"):
            self._backend.reset()
            self._driver.begin_anew()

    def insert(self, disk: "AnyPath | Image | None" = None, *, drive: int = 8) -> None:
        """Puts a disk in, or else a new, empty D81. The machine's writes go to the `Image`, never to a file."""
        from knockbridge.disk.image.image import Image

        if disk is None:
            disk = Image.blank("d81", "new", "01")
            disk.source = "the new disk"
        image = disk if isinstance(disk, Image) else Image.open(finding.locate(disk, self._driver.folders))
        self._backend.insert_disk(_drive(drive), image)

    def disk(self, drive: int = 8) -> "Image":
        """The disk, with the files that programs have written to it: `c64.disk().read("scores")`."""
        image = self._backend.disk(_drive(drive))
        if image is None:
            raise InputError(f"there is no disk in drive {drive}")
        return image

    def load(self, program: AnyPath | bytes, *, drive: int = 8) -> None:
        """Loads what `run` takes, and stays at the prompt."""
        found = self._find(program, drive)
        with self._driver.step(f'load "{found.label}"'):
            self._driver.load(found, drive)

    def run(self, program: AnyPath | bytes, *, drive: int = 8, seconds: float | None = None, wait: bool = True) -> None:
        """Loads and starts a program, and waits until it asks for input or ends, for `seconds` at most.

        It is a name on the disk; the path of a .bas, a .prg or a disk image; BASIC text with a newline in it; or a
        PRG's bytes. One that neither ends nor asks for input needs `wait=False`.
        """
        found = self._find(program, drive)
        with self._driver.step(f'run "{found.label}"'):
            self._driver.start(found, drive)
            if wait:
                self._driver.settle(seconds, advice=_ENDLESS_ADVICE)

    def _find(self, program: AnyPath | bytes, drive: int) -> finding.Found:
        found = finding.find(program, self._backend.disk(_drive(drive)), self._MACHINE, self._driver.folders)
        for warning in found.program.warnings:
            warnings.warn(warning, stacklevel=3)
        return found

    def type(self, text: str, *, wait: bool = True) -> None:
        """Types key by key, and waits after each; with `wait=False`, after all but the last.

        Lower case is unshifted. `\\r` or `\\n` is RETURN, and names such as `{down}` or `{clr}` go in braces.
        """
        lines = re.findall(rb"[^\r]*\r|[^\r]+", keys.codes_for(text))
        for number, line in enumerate(lines, start=1):
            with self._driver.step(f'type "{decode(line)}"'):
                for count, code in enumerate(line, start=1):
                    self._tap(keys.for_code(code, self._MACHINE), wait or (number, count) != (len(lines), len(line)))

    def press(self, *names: str, wait: bool = True) -> None:
        """Presses keys in turn, and waits as `type` does: "a", "return", "up", "f1", "ctrl+2", "stop+restore"."""
        keystrokes = [(name, keys.for_name(name, self._MACHINE)) for name in names]
        for number, (name, keystroke) in enumerate(keystrokes, start=1):
            with self._driver.step(f"press {name}"):
                self._tap(keystroke, wait or number < len(names))

    def _tap(self, keystroke: keys.Keystroke, wait: bool) -> None:
        self._driver.catch_up()
        self._driver.controls.tap(keystroke)
        if wait:
            self._driver.settle()

    def joystick(self, *pushes: str, port: int = 2, wait: bool = True) -> None:
        """Pushes and lets go, one after the other, and waits as `type` does: "up", "fire", "left+fire"."""
        for number, (push, lines) in enumerate([(push, joystick_lines(push)) for push in pushes], start=1):
            with self._driver.step(f"joy{'' if port == 2 else port} {push}"):
                self._driver.catch_up()
                self._driver.controls.push(_port(port), lines)
                if wait or number < len(pushes):
                    self._driver.settle()

    @contextmanager
    def hold(self, *names: str, joystick: str | None = None, port: int = 2) -> Iterator[None]:
        """Keeps keys or the joystick down for a `with` block, in which `advance` or `expect` lets time pass."""
        controls = self._driver.controls
        keys_before, lines_before = controls.held_keys, controls.held_lines[_port(port)]
        keystrokes = [keys.for_name(name, self._MACHINE) for name in names]
        lines = joystick_lines(joystick) if joystick else 0
        try:
            with self._driver.step(" ".join(["hold", *names, *([f"joy {joystick}"] if joystick else [])])):
                self._driver.catch_up()
                controls.hold_joystick(port, lines_before | lines)
                for keystroke in keystrokes:
                    controls.key_down(keystroke)
            yield
        finally:
            if self._driver_while_open:
                # A reset or a restore inside the block has let go of everything for good.
                controls.hold_joystick(port, controls.held_lines[port] & lines_before)
                controls.hold_keys(controls.held_keys & keys_before)

    def wait(self, seconds: float | None = None) -> None:
        """Waits until the program asks for input or ends, for that long at most."""
        with self._driver.step("wait"):
            self._driver.settle(seconds)

    def advance(self, seconds: float) -> None:
        """Lets time pass, to the nearest frame, whatever the program does."""
        with self._driver.step(f"advance {seconds:g}"):
            self._driver.run_frames(frames_in(seconds) if seconds > 0 else 0)

    @property
    def time_limit(self) -> float:
        """The emulated seconds after which a wait raises `TimeLimit`."""
        return self._driver.time_limit

    @time_limit.setter
    def time_limit(self, seconds: float) -> None:
        self._driver.time_limit = seconds

    @property
    def allow_errors(self) -> bool:
        """Whether BASIC may stop with an error. If not, that raises `BasicError` at once."""
        return self._driver.allow_errors

    @allow_errors.setter
    def allow_errors(self, allowed: bool) -> None:
        self._driver.check_for_error()  # one that came earlier is judged by the earlier rule
        self._driver.allow_errors = allowed

    @property
    def screen(self) -> Screen:
        """The text screen now."""
        return read_screen(self._backend)

    @property
    def variables(self) -> Mapping[str, Any]:
        """BASIC's variables now, by name: "n$", "i%", "score". An array, "a()" or else "a", is nested lists."""
        return Variables(self._backend, self._driver.program.variables if self._driver.program else {})

    @property
    def cycles(self) -> int:
        """Cycles of the 1 MHz clock since power-on."""
        return self._backend.cycles

    @property
    def exit_status(self) -> int | None:
        """What the program wrote to $D7FF. That stops the machine."""
        return self._backend.exit_status

    @property
    def backend(self) -> str:
        """The backend's name."""
        return self._backend.name

    @property
    def firmware(self) -> str:
        """Which ROMs run, in words."""
        return self._backend.firmware

    def peek(self, address: int, *, bank: int | None = None) -> int:
        """What PEEK gives. With `bank` (0, or on the C128 also 1), the RAM beneath ROM and chips."""
        if bank is None:
            return self._backend.peek(_address(address))
        return self._backend.read_ram(self._in_bank(address, bank))[0]

    def poke(self, address: int, value: int | bytes, *, bank: int | None = None) -> None:
        """Stores a byte, or several from that address on."""
        if isinstance(value, int) and not 0 <= value <= 0xFF:
            raise ValueError(f"the value {value} is not between 0 and 255")
        for offset, byte in enumerate(bytes([value]) if isinstance(value, int) else value):
            if bank is None:
                self._backend.poke(_address(address + offset), byte)
            else:
                self._backend.write_ram(self._in_bank(address + offset, bank), bytes([byte]))

    def screenshot(self, path: AnyPath) -> None:
        """Writes the picture, border and all, as a PNG of 384 by 272 pixels."""
        with writing(path), Path(path).open("wb") as file:
            self._backend.picture().save(file, format="PNG")

    def film(self, path: AnyPath) -> AbstractContextManager[None]:
        """Films a `with` block as a GIF."""
        from knockbridge.harness.insight.filming import filming

        return filming(self, Path(path))

    def trace(self, path: AnyPath) -> AbstractContextManager[None]:
        """Keeps the steps of a `with` block, and writes them as an HTML page if the block fails."""
        from knockbridge.harness.insight.trace import tracing

        return tracing(self._driver, Path(path))

    def snapshot(self) -> "Snapshot":
        """The whole machine now, with its disks."""
        from knockbridge.harness.driver.snapshot import Snapshot

        return Snapshot(self._MACHINE, self._backend.save(), self._driver.program)

    def restore(self, snapshot: "Snapshot | AnyPath") -> None:
        """Goes back to a snapshot, or to the file that its `save` wrote. The drives get copies of its disks."""
        from knockbridge.harness.driver.snapshot import Snapshot, load_snapshot

        label = "the snapshot" if isinstance(snapshot, Snapshot) else str(snapshot)
        if not isinstance(snapshot, Snapshot):
            snapshot = load_snapshot(finding.locate(snapshot, self._driver.folders))
        if snapshot._machine != self._MACHINE:
            raise InputError(f"{label}: it is of a {snapshot._machine.upper()}, and this is a {self._MACHINE.upper()}")
        with self._driver.step("restore"):
            try:
                self._backend.restore(snapshot._state)
            except InputError as error:
                raise type(error)(f"{label}: {error}") from None
            self._driver.begin_anew(snapshot._program)

    def _in_bank(self, address: int, bank: int) -> int:
        if not 0 <= bank <= self._backend.model.variables_bank:
            raise ValueError(f"the {self._MACHINE.upper()} has no bank {bank} of RAM")
        return bank << 16 | _address(address)


class C64(Commodore):
    """A PAL Commodore 64."""

    _MACHINE = "c64"


class C128(Commodore):
    """A PAL Commodore 128, in 40 columns."""

    _MACHINE = "c128"


MACHINES: dict[str, type[Commodore]] = {"c64": C64, "c128": C128}


def _address(address: int) -> int:
    if not 0 <= address <= 0xFFFF:
        raise ValueError(f"the address {address} is not between 0 and 65535")
    return address


def _drive(drive: int) -> int:
    if drive not in DRIVES:
        raise InputError(f"there is no drive {drive}, only 8 and 9")
    return drive


def _port(port: int) -> int:
    if port not in (1, 2):
        raise ValueError(f"there is no control port {port}, only 1 and 2")
    return port
