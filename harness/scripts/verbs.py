"""What each verb of a script does. A verb is a method, and its parameters say which words it takes."""

from pathlib import Path
from typing import TYPE_CHECKING

from knockbridge.disk.errors import InputError
from knockbridge.harness.debugging.calls import call
from knockbridge.harness.debugging.running import run_whole_frames
from knockbridge.harness.driver.commodore import CALL_SECONDS, Commodore, driver_of
from knockbridge.harness.driver.expect import expect
from knockbridge.harness.driver.input.controls import joystick_lines
from knockbridge.harness.driver.input.keys import codes_for, for_name
from knockbridge.harness.programs.finding import holds
from knockbridge.harness.screens.region import Region
from knockbridge.harness.scripts import words

if TYPE_CHECKING:
    from knockbridge.harness.sound.tune_wait import TuneWait

_WAIT_SECONDS = 60.0


class Verbs:
    def __init__(self, script: Path, machine: Commodore) -> None:
        self._folder = script.parent
        self._machine = machine
        self._driver = driver_of(machine)
        self._symbols: list[Path] = []  # for the next program
        self._has_stopped_at_an_address = False
        self.screens = 0
        self.tune_wait: TuneWait | None = None
        self.exit_was_expected = False

    # Setting up

    def disk(self, image: words.Text, drive: words.Drive = 8) -> None:
        if image == "games":
            from knockbridge.disk.games import games_disk

            self._machine.insert(games_disk(), drive=drive)
        else:
            self._machine.insert(None if image == "new" else self._beside(image), drive=drive)

    def symbols(self, file: words.Text, *files: words.Text) -> None:
        self._machine.symbols = self._symbols = [self._beside(name) for name in (file, *files)]

    def _take_symbols(self) -> list[Path]:
        files, self._symbols = self._symbols, []
        return files

    def run(self, program: words.Text, drive: words.Drive = 8) -> None:
        self._machine.run(self._program(program, drive), drive=drive, symbols=self._take_symbols())

    def start(self, program: words.Text, drive: words.Drive = 8) -> None:
        self._machine.run(self._program(program, drive), drive=drive, wait=False, symbols=self._take_symbols())

    def load(self, program: words.Text, drive: words.Drive = 8) -> None:
        self._machine.load(self._program(program, drive), drive=drive, symbols=self._take_symbols())

    def _program(self, name: str, drive: int) -> str | Path:
        image, file = self._driver.backend.disk(drive), self._beside(name)
        if image and (holds(image, name) or not _is_like_a_file(name, file)):
            return name
        if not file.suffix and not _is_like_a_file(name, file):
            raise InputError(f"{name}: there is no such file, and no `disk` step has put a disk into drive {drive}")
        return file

    def _beside(self, name: str) -> Path:
        if not name.isprintable():
            raise InputError(f"{name!r:.80} is not a file's name: write a path with / and not \\")
        return self._folder / name.replace("\\", "/")

    def reset(self) -> None:
        self._machine.reset()

    def poke(self, address: words.Address, value: words.Byte) -> None:
        with self._driver.step(f"poke {address} {value}"):
            self._machine.poke(address, value)

    def stub(self, routine: words.Address, *registers: words.Register) -> None:
        self._driver.cleanup.enter_context(self._machine.stub(routine, None, **dict(registers)))

    def charmap(self, code: words.Byte, characters: words.Text) -> None:
        self._machine.charmap = self._machine.charmap | {code: characters}

    def view(self, columns: words.View) -> None:
        self._machine.view = columns

    def limit(self, seconds: words.Seconds) -> None:
        self._machine.time_limit = seconds

    def allow(self, errors: words.Errors) -> None:
        self._machine.allow_errors = True

    # Input that waits for the program

    def type(self, text: words.Typed) -> None:
        self._machine.type(text)

    def press(self, key: words.Key, *keys: words.Key) -> None:
        self._machine.press(key, *keys)

    def joy(self, push: words.Push, *pushes: words.Push) -> None:
        self._machine.joystick(push, *pushes)

    def joy1(self, push: words.Push, *pushes: words.Push) -> None:
        self._machine.joystick(push, *pushes, port=1)

    # Input by the clock

    def advance(self, seconds: words.Seconds) -> None:
        self._machine.advance(seconds)

    def frames(self, count: words.Frames) -> None:
        with self._driver.step(f"frames {count}"):
            if self._has_stopped_at_an_address:
                run_whole_frames(self._driver, count)
            else:  # a recording counts the ends of frames, wherever in a frame it stood
                self._driver.run_frames(count)

    def until(self, address: words.Address) -> None:
        self._machine.run_until(address)
        self._has_stopped_at_an_address = True

    def call(self, routine: words.Address, *registers: words.Register) -> None:
        call(self._driver, routine, dict(registers), None, False, CALL_SECONDS)

    def hold(self, seconds: words.Seconds, key: words.Key, *keys: words.Key) -> None:
        with self._machine.hold(key, *keys):
            self._machine.advance(seconds)

    def keydown(self, key: words.Key, *keys: words.Key) -> None:
        with self._driver.step(" ".join(["keydown", key, *keys])):
            for name in (key, *keys):
                self._driver.controls.key_down(for_name(name, self._driver.kind))

    def keyup(self, *keys: words.Key) -> None:
        with self._driver.step(" ".join(["keyup", *keys])):
            held = self._driver.controls.held_keys if keys else frozenset()
            self._driver.controls.hold_keys(held.difference(*(for_name(key, self._driver.kind).keys for key in keys)))

    def stick(self, push: words.Push = "") -> None:
        with self._driver.step(f"stick {push}"):
            self._driver.controls.hold_joystick(2, joystick_lines(push) if push else 0)

    def stick1(self, push: words.Push = "") -> None:
        with self._driver.step(f"stick1 {push}"):
            self._driver.controls.hold_joystick(1, joystick_lines(push) if push else 0)

    def queue(self, text: words.Typed) -> None:
        with self._driver.step(f"queue {text!r}"):
            self._driver.controls.queue(codes_for(text))

    # Checks

    def wait(self, text: words.Shown = "", seconds: words.Seconds = _WAIT_SECONDS) -> None:
        if text:
            expect(self._machine).to_show(text, seconds=seconds)
        else:
            self._machine.wait()

    def expect(self, text: words.Shown, *details: words.Detail) -> None:
        region, color, reverse = _region_color_and_reverse(details)
        expect(self._machine).to_show(text, within=region, color=color, reverse=reverse)

    def match(self, pattern: words.Pattern, *details: words.Detail) -> None:
        region, color, reverse = _region_color_and_reverse(details)
        expect(self._machine).to_show(pattern, within=region, color=color, reverse=reverse)

    def absent(self, text: words.Shown, *details: words.Detail) -> None:
        region, color, reverse = _region_color_and_reverse(details)
        expect(self._machine).not_to_show(text, within=region, color=color, reverse=reverse)

    def screen(self, name: words.ScreenName, *mask: words.Masked) -> None:
        expect(self._machine).to_match_screen(name, mask=[part for part in mask if part])
        self.screens += 1

    def hear(self, *notes: words.Note) -> None:
        assert self.tune_wait, "whoever runs a script with this verb listens from its start"
        self.tune_wait.wait_for(notes)

    def picture(self, name: words.ScreenName, *mask: words.Masked) -> None:
        if "background" in mask:
            raise InputError("a picture's background cannot be masked")
        parts = [part for part in mask if part and part != "background"]
        expect(self._machine).to_match_picture(name, mask=parts)
        self.screens += 1

    def holds(self, address: words.Address, value: words.Byte, *values: words.Byte) -> None:
        expect(self._machine).to_hold(address, bytes([value, *values]))

    def exit(self, status: words.Byte = 0) -> None:
        expect(self._machine).to_exit(status)
        self.exit_was_expected = True


def _is_like_a_file(name: str, file: Path) -> bool:
    return len(name) > 16 or file.suffix.lower() in (".bas", ".prg") or file.is_file()


def _region_color_and_reverse(details: tuple[Region | str, ...]) -> tuple[Region, str | None, bool | None]:
    regions = [detail for detail in details if isinstance(detail, Region)]
    colors = [detail for detail in details if isinstance(detail, str) and detail != "reverse"]
    if len(regions) > 1 or len(colors) > 1:
        raise InputError("give one region and one colour at most (text with spaces needs quotes)")
    region, color = next(iter(regions), Region()), next(iter(colors), None)
    return region, color, True if "reverse" in details else None
