"""`C64` and `C128`: a machine at its READY prompt, for a test to drive."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath, writing
from knockbridge.emulator.settings import Settings
from knockbridge.harness import debugging, hosting
from knockbridge.harness.backends.backend import Backend
from knockbridge.harness.backends.choose import open_backend
from knockbridge.harness.driver import launching
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.driver.input import steps
from knockbridge.harness.driver.launching import SymbolFiles
from knockbridge.harness.programs import memory
from knockbridge.harness.screens.charmap import Charmap, characters_by_code
from knockbridge.harness.screens.screen import Screen
from knockbridge.harness.screens.transcript import transcript_of

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

    from knockbridge.disk.formats.crt import Crt
    from knockbridge.disk.image.image import Image
    from knockbridge.harness.backends.debuggers.records import Raster, Registers, Store
    from knockbridge.harness.debugging.backtrace import Backtrace
    from knockbridge.harness.debugging.calls import CallResult
    from knockbridge.harness.debugging.cost import Cost
    from knockbridge.harness.debugging.places import Target
    from knockbridge.harness.debugging.probes import StandIn
    from knockbridge.harness.snapshots.snapshot import Snapshot
    from knockbridge.harness.sound.sound import Sound
    from knockbridge.harness.symbols import Symbols

TIME_LIMIT = 300.0
CALL_SECONDS = 10.0
_QUICK_COMPRESSION = 3  # takes half the time of the usual level, for a file that is a little larger
_ENDLESS_ADVICE = "if it is meant to run on, give `run` wait=False, or write `start` in a script"


class Commodore:
    """What `C64` and `C128` can do. All times are emulated, and the machine stands still between calls.

    `disk` goes into drive 8; a file is never written to. `backend` is "fast", "py65" or "vice". `roms` is a folder of
    ROMs, or "ours". The other keywords are settings, such as `video="ntsc"`.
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
        **settings: object,
    ) -> None:
        if host := hosting.host:
            backend, roms = backend or host.backend, roms or host.roms
        chosen = {**hosting.settings, **settings}
        opened = open_backend(backend, self._MACHINE, roms, Settings.of(chosen))
        try:
            self.__driver = Driver(opened, time_limit, allow_errors, frozenset(chosen))
            if host:
                host.adopt(self._driver)
            if disk is not None:
                self.insert(disk)
        except BaseException:
            opened.close()
            raise

    @property
    def _driver(self) -> Driver:
        """Every use comes by here."""
        self.__driver.check_is_open()
        return self.__driver

    @property
    def _backend(self) -> Backend:
        return self._driver.backend

    def _target(self, address: int | str) -> "Target":
        return debugging.places.target(self._driver, address)

    def __enter__(self) -> Self:
        self.__driver.check_is_open()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        state = ", closed" if self.__driver.is_closed else f" on {self.backend}, with {self.firmware}"
        return f"<{self._MACHINE.upper()}{state}>"

    def close(self) -> None:
        """Gives back what the backend holds, such as VICE's process. Any later use raises `InputError`."""
        self.__driver.close()

    def reset(self) -> None:
        """Off and on again. The disks stay in their drives."""
        with self._driver.step("reset"):
            self._driver.reset()

    def insert(self, disk: "AnyPath | Image | None" = None, *, drive: int = 8) -> None:
        """Puts a disk in, or else a new, empty one. The machine's writes go to the `Image`, never to a file.

        The new disk is a D81, or a D64 with `drive="1541"`. A swap in a real drive takes some emulated time.
        """
        launching.insert(self._driver, disk, drive)

    def disk(self, drive: int = 8) -> "Image":
        """The disk, with the files that programs have written to it: `c64.disk().read("scores")`."""
        return launching.disk_in(self._driver, drive)

    def cartridge(self) -> "Crt":
        """The cartridge, with what programs have saved in its flash or EEPROM: `c64.cartridge().save("game.crt")`."""
        return launching.cartridge_in(self._driver)

    def load(self, program: AnyPath | bytes, *, drive: int = 8, symbols: SymbolFiles = None) -> None:
        """Loads what `run` takes, and stays at the prompt."""
        found = launching.find(self._driver, program, drive, symbols)
        with self._driver.step(f'load "{found.label}"'):
            launching.load(self._driver, found, drive)

    def run(
        self,
        program: AnyPath | bytes,
        *,
        drive: int = 8,
        seconds: float | None = None,
        wait: bool = True,
        symbols: SymbolFiles = None,
        until: int | str | None = None,
    ) -> None:
        """Loads and starts a program, and waits until it asks for input or ends, for `seconds` at most.

        It is a name on the disk; the path of a .bas, a .prg, a .crt, a disk image or a T64; BASIC text with a newline
        in it; or a PRG's bytes. One that neither ends nor asks for input needs `wait=False`. `symbols` is a symbol
        file, or several; those that have the program's name are found without it. With `until` it stops before that
        instruction.
        """
        found = launching.find(self._driver, program, drive, symbols)
        with self._driver.step(f'run "{found.label}"'):
            launching.start(self._driver, found, drive)
            if until is not None:
                debugging.running.run_until(self._driver, self._target(until), seconds)
            elif wait:
                self._driver.settle(seconds, advice=_ENDLESS_ADVICE)

    def type(self, text: str, *, wait: bool = True) -> None:
        """Types key by key, and waits after each; with `wait=False`, after all but the last.

        Lower case is unshifted. `\\r` or `\\n` is RETURN, and names such as `{down}` or `{clr}` go in braces.
        """
        steps.type_text(self._driver, text, wait)

    def press(self, *names: str, wait: bool = True) -> None:
        """Presses keys in turn, and waits as `type` does: "a", "return", "up", "f1", "ctrl+2", "stop+restore"."""
        steps.press(self._driver, names, wait)

    def joystick(self, *pushes: str, port: int = 2, wait: bool = True, frames: int | None = None) -> None:
        """Pushes and lets go, one after the other, and waits as `type` does: "up", "fire", "left+fire".

        With `frames`, each push lasts just that long, and there is no wait.
        """
        if frames is None:
            steps.push(self._driver, pushes, port, wait)
        else:
            steps.push_for_frames(self._driver, pushes, port, frames)

    def hold(self, *names: str, joystick: str | None = None, port: int = 2) -> AbstractContextManager[None]:
        """Keeps keys or the joystick down for a `with` block, in which `advance` or `expect` lets time pass."""
        return steps.hold(self._driver, names, joystick, port)

    def wait(self, seconds: float | None = None) -> None:
        """Waits until the program asks for input or ends, for that long at most."""
        with self._driver.step("wait"):
            self._driver.settle(seconds)

    def advance(self, seconds: float) -> None:
        """Lets time pass, to the nearest frame, whatever the program does."""
        with self._driver.step(f"advance {seconds:g}"):
            self._driver.advance(seconds)

    def frames(self, count: int = 1) -> None:
        """Lets that many whole frames pass."""
        with self._driver.step(f"frames {count}"):
            debugging.running.run_whole_frames(self._driver, count)

    def run_until(self, address: int | str, *, seconds: float | None = None) -> None:
        """Stops before the instruction there. If the CPU stands there already, when it next comes by."""
        goal = self._target(address)
        with self._driver.step(f"until {goal.label}"):
            debugging.running.run_until(self._driver, goal, seconds)

    def step(self) -> None:
        """Executes one instruction, or enters the handler of an interrupt that is due."""
        with self._driver.step("step"):
            debugging.running.step(self._driver)

    def call(
        self,
        routine: int | str,
        *,
        bank: int | None = None,
        interrupts: bool = False,
        seconds: float = CALL_SECONDS,
        **registers: int,
    ) -> "CallResult":
        """Runs a routine to its RTS, and puts the CPU back. `a`, `x`, `y` and flags such as `carry` start at 0."""
        return debugging.calls.call(self._driver, routine, registers, bank, interrupts, seconds)

    def stub(
        self, routine: int | str, function: "StandIn | None" = None, **registers: int
    ) -> AbstractContextManager[list["Registers"]]:
        """For a `with` block the routine returns at once, with those registers. The list has each call's.

        A `function` runs in its place. It may take the registers, and return A or a dictionary of registers.
        """
        return debugging.probes.stub(self._driver, routine, function, registers)

    def watch(
        self, address: int | str, count: int = 1, *, bank: int | None = None
    ) -> AbstractContextManager[list["Store"]]:
        """Lists the CPU's stores to those bytes in a `with` block, with `.address`, `.value`, `.pc` and `.cycle`."""
        return debugging.probes.watch(self._driver, address, count, bank)

    def measure(self, routine: int | str) -> AbstractContextManager["Cost"]:
        """Times a routine or an interrupt's handler in a `with` block: `.calls`, and `.worst` and `.mean` in cycles."""
        return debugging.cost.Cost(self._driver, self._target(routine)).measuring()

    @property
    def registers(self) -> "Registers":
        """A copy of the CPU's: `.a`, `.x`, `.y`, `.sp`, `.pc`, and flags such as `.carry`."""
        return self._backend.debugger.registers()

    @property
    def raster(self) -> "Raster":
        """The beam's `.line` and `.cycle`."""
        return self._backend.debugger.raster()

    @property
    def backtrace(self) -> "Backtrace":
        """Where the CPU is, and the calls and interrupts that led there, innermost first."""
        return debugging.backtrace.backtrace(self._driver, self.registers)

    @property
    def time_limit(self) -> float:
        """The emulated seconds after which a wait raises `TimeLimit`."""
        return self._driver.time_limit

    @time_limit.setter
    def time_limit(self, seconds: float) -> None:
        self._driver.time_limit = seconds

    @property
    def allow_errors(self) -> bool:
        """Whether BASIC may stop with an error, and machine code with a BRK. If not, either fails at once."""
        return self._driver.allow_errors

    @allow_errors.setter
    def allow_errors(self, allowed: bool) -> None:
        self._driver.check_for_error()  # one that came earlier is judged by the earlier rule
        self._driver.allow_errors = allowed

    @property
    def screen(self) -> Screen:
        """The text screen now."""
        return self._driver.screen

    @property
    def charmap(self) -> dict[int, str]:
        """What the codes of the program's own font show. Set it to a string from code 0 on, or as in `{1: "ABC"}`."""
        return dict(self._driver.charmap)

    @charmap.setter
    def charmap(self, charmap: Charmap) -> None:
        self._driver.charmap = characters_by_code(charmap)

    @property
    def transcript(self) -> str:
        """All that was printed since the program started, scrolled away or not."""
        return transcript_of(self._backend, self._driver.echoed_lines)

    @property
    def picture(self) -> "Picture":
        """The last frame, border and all, as a Pillow image whose pixels are colour numbers."""
        return self._backend.picture()

    @property
    def view(self) -> int | None:
        """40 or 80: the C128's screen that `screen`, `expect` and the pictures keep to. None follows the one in use."""
        return self._backend.view

    @view.setter
    def view(self, columns: int | None) -> None:
        if columns not in (None, 40, 80) or (columns == 80 and self._MACHINE != "c128"):
            raise InputError(f"a {self._MACHINE.upper()} has no screen of {columns!r:.20} columns")
        self._backend.view = columns

    @property
    def variables(self) -> Mapping[str, Any]:
        """BASIC's variables now, by name: "n$", "i%", "score". An array, "a()" or else "a", is nested lists."""
        from knockbridge.harness.programs.variables import Variables

        return Variables(self._backend, self._driver.program.variables if self._driver.program else {})

    @property
    def cycles(self) -> int:
        """Cycles of the 1 MHz clock since power-on."""
        return self._backend.cycles

    @property
    def exit_status(self) -> int | None:
        """What the program wrote to $D7FF. That stops the machine. With a cc65 program's symbols, also its `exit`'s."""
        return self._driver.exit_status

    @property
    def backend(self) -> str:
        """The backend's name."""
        return self._backend.name

    @property
    def firmware(self) -> str:
        """Which ROMs run, in words."""
        return self._backend.firmware

    @property
    def settings(self) -> Settings:
        """What was chosen about the machine: `c64.settings.video`."""
        return self._backend.settings

    @property
    def symbols(self) -> "Symbols":
        """The program's names: `symbols["lives"]` is an address. Set it to a symbol file, or several, to read those."""
        return self._driver.symbols

    @symbols.setter
    def symbols(self, files: SymbolFiles) -> None:
        launching.use_symbols(self._driver, files)

    def peek(self, address: int | str, *, bank: int | None = None) -> int:
        """What PEEK gives. With `bank` (0, or on the C128 also 1), the RAM beneath ROM and chips."""
        return memory.peek(self._backend, *self._driver.place(address, bank))

    def read(self, address: int | str, count: int, *, bank: int | None = None) -> bytes:
        """That many bytes, as `peek` sees them."""
        return memory.read(self._backend, *self._driver.place(address, bank), count)

    def poke(self, address: int | str, value: int | bytes, *, bank: int | None = None) -> None:
        """Stores a byte, or several from that address on."""
        address, bank = self._driver.place(address, bank)
        memory.poke(self._backend, address, value, bank)
        if not self._driver.traits.keeps_our_time:
            self._driver.changed_at = self.cycles  # our cores show the change at once

    def screenshot(self, path: AnyPath) -> None:
        """Writes the picture, border and all, as a PNG."""
        with writing(path), Path(path).open("wb") as file:
            self._backend.picture().save(file, format="PNG", compress_level=_QUICK_COMPRESSION)

    def film(self, path: AnyPath) -> AbstractContextManager[None]:
        """Films a `with` block as a GIF."""
        from knockbridge.harness.insight.filming import filming

        return filming(self._driver, Path(path))

    def listen(self) -> AbstractContextManager["Sound"]:
        """Listens to a `with` block: `sound.writes`, `sound.notes(voice=1)`, `sound.save("tune.wav")`."""
        from knockbridge.harness.sound.sound import listening

        return listening(self._driver)

    def trace(self, path: AnyPath) -> AbstractContextManager[None]:
        """Keeps the steps of a `with` block, and writes them as an HTML page if the block fails."""
        from knockbridge.harness.insight.trace import tracing

        return tracing(self._driver, Path(path))

    def snapshot(self) -> "Snapshot":
        """The whole machine now, with its disks."""
        from knockbridge.harness.snapshots.snapshot import take

        return take(self._driver)

    def restore(self, snapshot: "Snapshot | AnyPath") -> None:
        """Goes back to a snapshot, or to the file that its `save` wrote. The drives get copies of its disks."""
        from knockbridge.harness.snapshots.snapshot import restore

        restore(self._driver, snapshot)


class C64(Commodore):
    """A Commodore 64."""

    _MACHINE = "c64"


class C128(Commodore):
    """A Commodore 128. `columns=80` switches it on with the 40/80 key down."""

    _MACHINE = "c128"


MACHINES: dict[str, type[Commodore]] = {"c64": C64, "c128": C128}


def driver_of(machine: Commodore) -> Driver:
    """The one way in for the harness's own tools, which are handed a machine by their users."""
    return machine._driver
