"""Saves what was played as a short script if that is shown to replay, and as a timed one if not."""

import os
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import is_stream
from knockbridge.harness.driver.commodore import Commodore, driver_of
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.failures import Failure
from knockbridge.harness.play.recording import drafts
from knockbridge.harness.play.recording.drafts import Draft, Playthrough
from knockbridge.harness.play.recording.log import Log
from knockbridge.harness.screens.difference import difference
from knockbridge.harness.screens.geometry import ROWS
from knockbridge.harness.screens.region import Region
from knockbridge.harness.screens.screen import Screen
from knockbridge.harness.screens.store import load
from knockbridge.harness.scripts.replay import Script, setting_lines
from knockbridge.harness.scripts.syntax import quote

# Another backend starts the program at another time, so the trial does too.
_TRIAL_DELAY = 67  # frames
_TRIAL_TIME_LIMIT = 60.0
_MOST_MASKED_ROWS = 2
_OTHER_TIME = "; this backend keeps other time than our cores, so this may not replay"


class Recorder:
    def __init__(
        self, script: Path, disks: dict[int, Path | str], program: Path | str, roms: str | None, keep_time: bool
    ) -> None:
        """A string is written as it is, and a path as seen from the script. Refuses at once what could not be saved."""
        _refuse_unusable(script)
        self._script = script
        self._disks = {drive: self._word(disk) for drive, disk in disks.items()}
        self._program = self._word(program)
        self._roms = roms
        self._keep_time = keep_time

    def _word(self, source: Path | str) -> str:
        if isinstance(source, str):
            return source
        try:
            path = Path(os.path.relpath(source.resolve(), self._script.parent.resolve()))
        except ValueError:  # on another drive
            path = source.resolve()
        return path.as_posix() if path.suffix else f"./{path.as_posix()}"

    def save(self, machine: Commodore, log: Log, *, halted: bool) -> str:
        """Returns what was written, in words."""
        driver = driver_of(machine)
        last_prompt = None if halted else log.prompt()
        setup = self._setup(driver)
        frames = log.frames + 1 if halted else log.frames  # the frame of the halt was never counted
        played = Playthrough(setup, log.lead_in, self._program, log.moves, frames, last_prompt, machine.exit_status)
        draft = drafts.timed(played)
        draft.write(self._script)  # first, so that nothing is lost if the trials are cut short
        caveat = "" if driver.traits.keeps_our_time else _OTHER_TIME
        if halted or self._keep_time:
            return self._describe(draft, "with each input's time") + caveat
        for candidate in _candidates(played):
            if self._replays(candidate, played.lead_in + _TRIAL_DELAY):
                candidate.write(self._script)
                return self._describe(candidate, "with waits")
        return self._describe(draft, "with each input's time, as waits alone did not give the same screens") + caveat

    def _setup(self, driver: Driver) -> list[str]:
        settings = driver.backend.settings
        lines = [f"machine {driver.kind}", *setting_lines(replace(settings, cartridge=None))]
        if settings.cartridge and "cartridge" in driver.chosen_settings:
            lines.append(f"cartridge {quote(self._word(Path(settings.cartridge.source)))}")
        for drive, disk in self._disks.items():
            lines.append(f"disk {disk if disk == 'games' else quote(disk)}" + f" {drive}" * (drive != 8))
        driver.check_for_error()
        return lines + ["allow errors"] * (driver.first_error is not None)

    def _replays(self, draft: Draft, lead_in: int) -> bool:
        """Masks the rows in which a title shows something of the clock's, such as a number that is later replaced."""
        script = Script(self._script, draft.text)
        with TemporaryDirectory() as folder, script.start(roms=self._roms) as machine:
            machine.time_limit = _TRIAL_TIME_LIMIT
            driver_of(machine).run_frames(lead_in)
            try:
                script.replay(machine, update=True, screens=Path(folder))
            except Failure:
                return False
            maskable = set(range(ROWS))
            for number, (name, seen) in enumerate(draft.screens.items(), start=1):
                replayed = load(Path(folder, f"{name}.screen"))
                rows = sorted(maskable & _rows_that_differ(seen, replayed)) if number < len(draft.screens) else []
                maskable = set(rows) if number == 1 else maskable
                if len(rows) > _MOST_MASKED_ROWS or difference(seen, replayed, [Region(row) for row in rows]):
                    return False
                if rows:
                    draft.mask_rows(name, rows)
        return True

    def _describe(self, draft: Draft, how: str) -> str:
        count = len(draft.screens)
        screens = f"{count} screen{'s' * (count != 1)} in {drafts.screens_of(self._script)}"
        return f"recorded {self._script} {how} ({len(draft.lines)} lines, {screens})"


def _candidates(played: Playthrough) -> list[Draft]:
    """A program may keep the keys that were typed while it was busy, or throw them away."""
    kept, dropped = drafts.short(played, True), drafts.short(played, False)
    return [kept] if kept == dropped else [kept, dropped]


def _rows_that_differ(first: Screen, second: Screen) -> set[int]:
    return {row for row, (one, other) in enumerate(zip_longest(first.rows, second.rows)) if one != other}


def _refuse_unusable(script: Path) -> None:
    if script.is_dir() or not script.name:
        raise InputError(f"{script}: this is a folder, and --record needs a file's name")
    if is_stream(script):
        raise InputError(f"{script}: this is not a plain file, and a recording needs one, with its screens beside it")
    if script == (screens := drafts.screens_of(script)) or screens.is_file():
        raise InputError(f"{screens}: this name is needed for the folder of stored screens")
    if script.is_file() and script.stat().st_size:
        try:
            Script(script)
        except InputError:
            raise InputError(f"{script}: this file is not a script, so --record will not replace it") from None
    try:
        script.parent.mkdir(parents=True, exist_ok=True)
        with script.open("ab") if script.exists() else TemporaryFile(dir=script.parent):
            pass
    except OSError as error:
        raise InputError(f"{script}: cannot write it: {error.strerror}") from None
