"""A machine's drives, and who answers for each: the DOS behind the KERNAL stubs, or a real 1541 on the serial lines.

With `drive="auto"` a drive is real from the moment that a program sends it code. It goes back to the stubs at the
first KERNAL call for it that finds its ROM in charge again. Until then the KERNAL's own routines run.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from knockbridge.disk import saved
from knockbridge.disk.errors import InputError
from knockbridge.emulator.chips.serial_lines import ALL_LINES, SerialLines
from knockbridge.emulator.halts import Halted
from knockbridge.emulator.roms import RomSet, UnkeptRead, drive_firmware, kept_bytes
from knockbridge.emulator.serial_stubs import CALLS, SECONDARY_CALLS, Memory, Registers, Route, SerialStubs, Stub
from knockbridge.emulator.settings import Settings
from knockbridge.emulator.systems import state
from knockbridge.emulator.systems.board import CIA_2, Board

if TYPE_CHECKING:
    from knockbridge.disk.dos.drive import Drive
    from knockbridge.disk.image.image import Image
    from knockbridge.emulator.drive.hardware.serial_bus import Cable
    from knockbridge.emulator.drive.real_drive import RealDrive

_FIRST_DRIVE = 8
_NUMBERS = ("8", "9")


class Drives:
    """Each is known by the number that it has after a reset. Most programs never need the real ones' modules."""

    def __init__(self, board: Board, roms: RomSet, core: str, settings: Settings) -> None:
        self.stubs = SerialStubs(roms.machine)
        self.real: dict[int, RealDrive] = {}  # those that have ever been real
        self.cables: dict[int, Cable] = {}  # of those that are real now
        self._board, self._roms, self._core, self._settings = board, roms, core, settings
        self._always_real = settings.drive == "1541"
        self.unkept_read: UnkeptRead | None = None  # the first
        self._called = 0  # the real drive that the KERNAL is talking to, or 0

    def disk(self, number: int) -> "Image | None":
        return self.stubs.drives[number].image if number in self.stubs.drives else None

    def device_number(self, number: int) -> int:
        """The one that it listens to now."""
        if self._always_real and number in self.real:
            return self.real[number].device_number
        return self.stubs.drives[number].device_number if number in self.stubs.drives else number

    def insert(self, number: int, image: "Image") -> None:
        if number in self.cables and not (self._always_real or self._called):
            self._hand_back(number, was_called=False)
        if (self._always_real or number in self.cables) and not image.has_tracks:
            why = 'with drive="1541"' if self._always_real else "while it runs a program's code"
            raise InputError(f"{image.source}: drive {number} is a 1541 {why}, and cannot read this disk")
        had_disk = self.disk(number) is not None
        if had_disk:
            self.stubs.drives[number].insert(image)
        else:
            self.stubs.drives[number] = self._new_dos(image, number)
        if number in self.cables:
            self._catch_up()
            if had_disk:
                self._swap(number, image)
            else:
                self.real[number].load_disk(image)
        elif self._always_real:
            self._add_real(number).load_disk(image)
            self._plug(number)
        self._wire()

    def _swap(self, number: int, image: "Image") -> None:
        """A program's own drive code sees it take its time. Otherwise it is done before the computer goes on."""
        drive = self.real[number]
        drive.swap_disk(image)
        if not drive.hardware.runs_program:
            drive.run_until(lambda: False, drive.board.mechanism.swap_ends - drive.board.clock)
            self._plug(number)

    def reinsert_changed_disks(self) -> None:
        """Before each run. An image that Python has changed goes into a real drive as a new disk."""
        for number in list(self.cables):
            if image := self.real[number].changed_disk:
                self.insert(number, image)

    def finish_writing(self) -> None:
        """A real drive works on after the computer has gone its way."""
        self._catch_up()
        for number in list(self.cables):
            self.real[number].finish_writing()
            self._plug(number)

    def _new_dos(self, image: "Image | None", number: int) -> "Drive":
        from knockbridge.disk.dos.drive import Drive

        return Drive(image, number, read_rom=partial(self._read_rom, number))

    def _read_rom(self, number: int, address: int) -> int:
        rom = self._roms.drive or drive_firmware()
        if not self._roms.drive and address | 0x10000 - len(rom) not in kept_bytes("1541"):
            self.unkept_read = self.unkept_read or UnkeptRead(None, address, number)
        return rom[address % len(rom)]

    def reset(self) -> None:
        """The power goes off and on, and the disks stay."""
        drives = self.stubs.drives
        drives.update({number: self._new_dos(drive.image, number) for number, drive in drives.items()})
        self.real, self.cables, self._called, self.unkept_read = {}, {}, 0, None
        for number in sorted({_FIRST_DRIVE, *drives}) if self._always_real else ():
            self._add_real(number).load_disk(self.disk(number))
            self._plug(number)
        self._wire()

    def check(self) -> None:
        """After each run. Raises Halted."""
        self._board.serial_lines.sense(self._board.clock)
        for number in self.cables:
            drive = self.real[number]
            drive.store_tracks()
            drive.check()
            if drive.hardware.unkept_read and not self.unkept_read:
                self.unkept_read = UnkeptRead(drive.hardware.unkept_reader, drive.hardware.unkept_read, number)

    # The KERNAL's calls.

    def by_jump_table_entry(self) -> dict[int, Route]:
        return {entry: partial(self._route, entry, stub) for entry, stub in self.stubs.by_jump_table_entry().items()}

    def _route(self, entry: int, stub: Stub, cpu: Registers, memory: Memory) -> bool:
        """False if the KERNAL's own routine is to run."""
        if self.cables and (self._always_real or self._is_for_a_real_drive(entry, cpu.a)):
            return False
        stub(cpu, memory)
        if self.stubs.code_sent:
            (number, command), self.stubs.code_sent = self.stubs.code_sent, None
            self._release_lines()
            self._take_over(number, command)
        return True

    def _is_for_a_real_drive(self, entry: int, byte: int) -> bool:
        if entry in CALLS:
            for number in list(self.cables):
                self._hand_back(number, was_called=False)
            number = self.stubs.drive_answering(CALLS[entry] | byte & 31)
            self._called = number if number in self.cables else 0
        elif entry in SECONDARY_CALLS and self._called and self._hand_back(self._called, was_called=True):
            # Many loaders return when they see ATN, so it was the ROM that took the call.
            self.stubs.device, self.stubs.secondary_sent, self._called = self._called, False, 0
        return self._called != 0

    def hear_call(self) -> None:
        """The program speaks the serial protocol itself. The real drives' own DOS serves it, until they are reset."""
        self._board.serial_lines.has_unheard_call = False
        for number in self._small_drives():
            if self.stubs.drives[number].has_open_files:
                cause = f"the program calls drive {number} without the KERNAL, while the KERNAL has files open there"
                raise Halted(f'{cause}: that needs drive="1541"')
            self._take_over(number, b"")
            self.real[number].serves_files = True

    def _small_drives(self) -> list[int]:
        return [number for number, dos in self.stubs.drives.items() if dos.image and dos.image.has_tracks]

    def _take_over(self, number: int, command: bytes) -> None:
        from knockbridge.emulator.drive.hand_over import take_over

        is_new = number not in self.real
        take_over(self._add_real(number) if is_new else self.real[number], self.stubs.drives[number], command, is_new)
        self._plug(number)

    def _hand_back(self, number: int, was_called: bool) -> bool:
        from knockbridge.emulator.drive.hand_over import hand_back

        self._catch_up()
        self.real[number].check()
        if not self.real[number].may_give_way:
            return False
        if not hand_back(self.real[number], self.stubs.drives[number], was_called):
            self._plug(number)
            return False
        del self.cables[number]
        self._wire()
        self._release_lines()
        return True

    def _release_lines(self) -> None:
        """As the KERNAL's own routines leave them. The stubs do not touch them."""
        self._board.poke(CIA_2, self._board.peek(CIA_2) & ~ALL_LINES)

    # The real drives.

    def _add_real(self, number: int) -> "RealDrive":
        from knockbridge.emulator.drive.real_drive import RealDrive

        drive = RealDrive(number, self._roms.drive, self._core)
        drive.switch_on()
        self.real[number] = drive
        return drive

    def _cable(self, drive: "RealDrive") -> "Cable":
        from knockbridge.emulator.drive.hardware.serial_bus import Cable

        return Cable(drive.hardware, self._board.clock, self._settings.timing.cycles_per_second)

    def _plug(self, number: int) -> None:
        self.cables[number] = self._cable(self.real[number])
        self._wire()
        self._board.serial_lines.tell_drives(self._board.clock)

    def _wire(self) -> None:
        board, cables = self._board, [cable for _, cable in sorted(self.cables.items())]
        pulled = board.serial_lines.pulled
        if cables:
            from knockbridge.emulator.drive.hardware.serial_bus import SerialBus

            board.serial_lines = SerialBus(cables[0], cables[1] if cables[1:] else None, board.clock)
        else:
            board.serial_lines = SerialLines()
            board.serial_lines.notes_calls = bool(self._small_drives())
        board.serial_lines.pulled = pulled

    def _catch_up(self) -> None:
        clock = self._board.clock
        self._board.serial_lines.sense(clock)
        for cable in self.cables.values():
            cable.drive.catch_up(cable.drives_time(clock, 0))

    # Snapshots.

    @contextmanager
    def rewound_afterwards(self) -> Iterator[None]:
        """For a look into the future, in which no KERNAL stub is answered. Restore the board inside it."""
        self._catch_up()
        before = {number: self.real[number].save() for number in self.cables}
        yield
        for number, each in before.items():
            self.real[number].restore(each)
        self._wire()

    def save(self) -> state.State:
        """The disks, their DOS, and any real drives."""
        self._catch_up()
        real = {str(number): drive.save() for number, drive in self.real.items()}
        for drive in self.real.values():
            drive.store_tracks()
        given: state.State = {"drives": {str(number): dos.save_state() for number, dos in self.stubs.drives.items()}}
        if real:
            cables = {str(number): state.save(cable) for number, cable in self.cables.items()}
            given["real_drives"] = {"drives": real, "cables": cables, "called": self._called}
        return given

    @contextmanager
    def restored_afterwards(self, given: state.State) -> Iterator[None]:
        """Checks what `save` gave, and raises ValueError before anything has changed. Restore the board inside it."""
        drives: dict[int, Drive] = {}
        for number, each in _by_number(given["drives"], "drives").items():
            drives[number] = self._new_dos(None, number)
            drives[number].restore_state(each)
        real, cables, called = self._saved_real(given.get("real_drives"), drives)
        yield
        self.stubs.drives.clear()
        self.stubs.drives.update(drives)
        self.real, self.cables, self._called = real, cables, called
        self._wire()

    def _saved_real(
        self, given: Any, drives: "dict[int, Drive]"
    ) -> "tuple[dict[int, RealDrive], dict[int, Cable], int]":
        if given is None:
            return {}, {}, 0
        from knockbridge.emulator.drive.real_drive import RealDrive

        parts = saved.record(given, "the real drives", ("drives", "cables", "called"))
        real, cables = {}, {}
        for number, each in _by_number(parts["drives"], "the real drives").items():
            disk = drives[number].image if number in drives else None
            real[number] = RealDrive.from_saved(each, number, self._roms.drive, self._core, disk)
        for number, each in _by_number(parts["cables"], "the cables").items():
            if number not in real or not (number in drives or self._always_real):
                raise ValueError("a cable leads to no drive")
            cables[number] = self._cable(real[number])
            state.check(cables[number], each, "a cable")
            state.restore(cables[number], each)
        if saved.typed(parts["called"], "the called drive", int) not in (0, *cables):
            raise ValueError("the called drive is not real")
        return real, cables, parts["called"]


def _by_number(value: Any, name: str) -> dict[int, Any]:
    return {int(saved.one_of(key, "a drive", _NUMBERS)): each for key, each in saved.typed(value, name, dict).items()}
