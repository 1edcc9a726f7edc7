"""A machine's drives, and who answers for each: the DOS behind the KERNAL stubs, or a real 1541 on the serial lines.

With `drive="auto"` a drive is real from the moment that a program sends it code. It goes back to the stubs at the
first KERNAL call that finds its ROM in charge again. Until then the KERNAL's own routines run.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from knockbridge.disk import saved
from knockbridge.disk.errors import InputError
from knockbridge.emulator.chips.serial_lines import ALL_LINES
from knockbridge.emulator.drive.bay import Bay
from knockbridge.emulator.halts import Halted
from knockbridge.emulator.roms import RomSet, UnkeptRead, drive_firmware, kept_bytes
from knockbridge.emulator.serial_stubs import (
    CALLS,
    RELEASES,
    SECONDARY_CALLS,
    Memory,
    Registers,
    Route,
    SerialStubs,
    Stub,
)
from knockbridge.emulator.settings import Settings
from knockbridge.emulator.systems import state
from knockbridge.emulator.systems.board import CIA_2, Board

if TYPE_CHECKING:
    from knockbridge.disk.dos.drive import Drive
    from knockbridge.disk.image.image import Image
    from knockbridge.emulator.drive.real_drive import RealDrive

_FIRST_DRIVE = 8
_DRIVE_ROM = 0xC000
_UNANSWERED = (
    "the program called the serial bus without the KERNAL, and this disk's drive did not answer, "
    "since only a 1541's processor is emulated: use a D64, or --backend vice with the original ROMs"
)


class Drives:
    """Each is known by the number that it has after a reset."""

    def __init__(self, board: Board, roms: RomSet, core: str, settings: Settings) -> None:
        self.stubs = SerialStubs(roms.machine)
        self.bay = Bay(board, roms, core, settings.timing)
        self.unkept_read: UnkeptRead | None = None  # the first
        self._board, self._roms = board, roms
        self._always_real = settings.drive == "1541"
        self._called = 0  # the real drive that the KERNAL is talking to, or 0

    @property
    def real(self) -> "dict[int, RealDrive]":
        """Those that have been real at some time."""
        return self.bay.drives

    @property
    def caveats(self) -> list[str]:
        """For each drive, its first answer that a real one would not have given."""
        return [dos.caveat for dos in self.stubs.drives.values() if dos.caveat]

    def device_number(self, number: int) -> int:
        """The one that it listens to now."""
        if self._always_real and number in self.real:
            return self.real[number].device_number
        return self.stubs.drives[number].device_number if number in self.stubs.drives else number

    def reset(self) -> None:
        """The power goes off and on, and the disks stay."""
        drives = self.stubs.drives
        drives.update({number: self._new_dos(drive.image, number) for number, drive in drives.items()})
        self.bay, self._called, self.unkept_read = self.bay.empty_twin(), 0, None
        for number in sorted({_FIRST_DRIVE, *drives}) if self._always_real else ():
            self._switch_on(number)
        self._wire()

    def check(self) -> None:
        """After each run, if a drive is real. Raises Halted."""
        self._board.serial_lines.sense(self._board.clock)
        for number in self.bay.cables:
            drive = self.real[number]
            drive.store_tracks()
            drive.check()
            self.unkept_read = self.unkept_read or drive.unkept_read

    def _new_dos(self, image: "Image | None", number: int) -> "Drive":
        from knockbridge.disk.dos.drive import Drive

        return Drive(image, number, read_rom=partial(self._read_rom, number))

    def _read_rom(self, number: int, address: int) -> int:
        """For M-R."""
        if not self._roms.drive and address | _DRIVE_ROM not in kept_bytes("1541"):
            self.unkept_read = self.unkept_read or UnkeptRead(None, address, number)
        return (self._roms.drive or drive_firmware())[address & ~_DRIVE_ROM]

    def _switch_on(self, number: int) -> None:
        self.bay.add(number).load_disk(self.disk(number))
        self.bay.plug(number)

    def _wire(self) -> None:
        self.bay.wire()
        self._board.serial_lines.notes_calls = not self.bay.cables and bool(self.stubs.drives)

    # The disks.

    def disk(self, number: int) -> "Image | None":
        return self.stubs.drives[number].image if number in self.stubs.drives else None

    def insert(self, number: int, image: "Image") -> None:
        if number in self.bay.cables and not (self._always_real or self._called):
            self._hand_back(number, was_called=False)
        if (self._always_real or number in self.bay.cables) and not image.has_tracks:
            why = 'with drive="1541"' if self._always_real else "while it runs a program's code"
            raise InputError(f"{image.source}: drive {number} is a 1541 {why}, and cannot read this disk")
        before = self.disk(number)
        if before:
            self.stubs.drives[number].insert(image)
        else:
            self.stubs.drives[number] = self._new_dos(image, number)
        if number in self.bay.cables:
            self._swap(number, image, before)
        elif self._always_real:
            self._switch_on(number)
        self._wire()

    def _swap(self, number: int, image: "Image", before: "Image | None") -> None:
        """A program's own code in the drive sees the swap take its time. The DOS has seen it at once."""
        drive = self.real[number]
        self.bay.catch_up()
        if drive.hardware.runs_program:
            drive.load_disk(image, by_hand=before not in (None, image))
        else:
            drive.load_disk(image, by_hand=before is not None)
            drive.finish_swap()
            self.bay.plug(number)

    def reinsert_changed_disks(self) -> None:
        """Before each run. A real drive gets anew an image that Python has changed."""
        for number in list(self.bay.cables):
            if image := self.real[number].changed_disk:
                self.insert(number, image)

    @property
    def swap_seconds(self) -> float:
        """For how long a real drive will still be without its disk."""
        return max((self.real[number].swap_seconds for number in self.bay.cables), default=0)

    def finish_writing(self) -> None:
        """A real drive works on after the computer has gone its way."""
        self.bay.catch_up()
        for number in list(self.bay.cables):
            self.real[number].finish_writing()
            self.bay.plug(number)

    # The KERNAL's calls.

    def by_jump_table_entry(self) -> dict[int, Route]:
        return {entry: partial(self._route, entry, stub) for entry, stub in self.stubs.by_jump_table_entry().items()}

    def _route(self, entry: int, stub: Stub, cpu: Registers, memory: Memory) -> bool:
        """False if the KERNAL's own routine is to run."""
        if self.bay.cables and (self._always_real or self._is_for_a_real_drive(entry, cpu.a)):
            return False
        stub(cpu, memory)
        if self.stubs.code_sent:
            (number, command), self.stubs.code_sent = self.stubs.code_sent, None
            self._release_lines()
            self._take_over(number, command)
        return True

    def _is_for_a_real_drive(self, entry: int, byte: int) -> bool:
        if entry in CALLS:
            for number in list(self.bay.cables):
                self._hand_back(number, was_called=False)
            number = self.stubs.drive_answering(CALLS[entry] | byte & 31)
            self._called = number if number in self.bay.cables else 0
        elif entry in SECONDARY_CALLS and self._called and self._hand_back(self._called, was_called=True):
            # Many loaders return when they see ATN, so it was the ROM that took the call.
            self.stubs.device, self.stubs.secondary_sent, self._called = self._called, False, 0
        elif entry in RELEASES and self._called:
            self._called = 0
            return True
        return self._called != 0

    def hear_call(self) -> None:
        """The program speaks the serial protocol itself. The real drives' own DOS serves it, until they are reset."""
        self._board.serial_lines.has_unheard_call = False
        for number, dos in self.stubs.drives.items():
            if not dos.image:
                continue
            if not dos.image.has_tracks:
                dos.warn(_UNANSWERED)
                continue
            if dos.has_open_files:
                cause = f"the program calls drive {number} without the KERNAL, while the KERNAL has files open there"
                raise Halted(f'{cause}: that needs drive="1541"')
            self._take_over(number, b"")
            self.real[number].serves_files = True
        self._board.serial_lines.notes_calls = False  # every drive that can hear them is real now

    def _take_over(self, number: int, command: bytes) -> None:
        from knockbridge.emulator.drive.hand_over import take_over

        is_new = number not in self.real
        take_over(self.bay.add(number) if is_new else self.real[number], self.stubs.drives[number], command, is_new)
        self.bay.plug(number)

    def _hand_back(self, number: int, was_called: bool) -> bool:
        from knockbridge.emulator.drive.hand_over import hand_back

        drive = self.real[number]
        self.bay.catch_up()
        drive.check()
        self.unkept_read = self.unkept_read or drive.unkept_read
        if not drive.may_give_way:
            return False
        if not hand_back(drive, self.stubs.drives[number], was_called):
            self.bay.plug(number)
            return False
        self.bay.unplug(number)
        self._wire()
        self._release_lines()
        return True

    def _release_lines(self) -> None:
        """As the KERNAL's own routines leave them. The stubs do not touch them."""
        self._board.poke(CIA_2, self._board.peek(CIA_2) & ~ALL_LINES)

    # Snapshots.

    @contextmanager
    def rewound_afterwards(self) -> Iterator[None]:
        """For a look into the future, in which no KERNAL stub is answered. Restore the board inside it."""
        self.bay.catch_up()
        before = {number: self.real[number].save() for number in self.bay.cables}
        yield
        for number, each in before.items():
            self.real[number].restore(each)
        self._wire()

    def save(self) -> state.State:
        """The disks, their DOS, and any real drives."""
        real = {"real_drives": self.bay.save() | {"called": self._called}} if self.real else {}
        return real | {"drives": {str(number): dos.save_state() for number, dos in self.stubs.drives.items()}}

    @contextmanager
    def restored_afterwards(self, given: state.State) -> Iterator[None]:
        """Checks what `save` gave, and raises ValueError before anything has changed. Restore the board inside it."""
        drives, bay, called = {}, self.bay.empty_twin(), 0
        for number, each in saved.by_drive(given["drives"], "drives").items():
            drives[number] = self._new_dos(None, number)
            drives[number].restore_state(each)
        if "real_drives" in given:
            real = saved.record(given["real_drives"], "the real drives", ("drives", "cables", "called"))
            bay.fill(real, lambda number: drives[number].image if number in drives else None)
            called = saved.typed(real["called"], "the called drive", int)
        if called not in (0, *bay.cables) or not (self._always_real or bay.cables.keys() <= drives.keys()):
            raise ValueError("its real drives do not fit the others")
        yield
        self.stubs.drives.clear()
        self.stubs.drives.update(drives)
        self.bay, self._called, self.unkept_read = bay, called, None
        self._wire()
