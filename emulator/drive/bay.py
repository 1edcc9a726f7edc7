"""The real drives of one machine, and the cables by which they are on its serial bus.

Most programs never need a real drive, so its modules are imported only when one is made.
"""

from typing import TYPE_CHECKING

from knockbridge.disk import saved
from knockbridge.emulator.chips.serial_lines import SerialLines
from knockbridge.emulator.roms import RomSet
from knockbridge.emulator.systems import state
from knockbridge.emulator.systems.board import Board
from knockbridge.emulator.timing import Timing

if TYPE_CHECKING:
    from collections.abc import Callable

    from knockbridge.disk.image.image import Image
    from knockbridge.emulator.drive.hardware.serial_bus import Cable
    from knockbridge.emulator.drive.real_drive import RealDrive


class Bay:
    def __init__(self, board: Board, roms: RomSet, core: str, timing: Timing) -> None:
        self.drives: dict[int, RealDrive] = {}
        self.cables: dict[int, Cable] = {}  # a drive without one stands still
        self._board, self._roms, self._core, self._timing = board, roms, core, timing

    def empty_twin(self) -> "Bay":
        return Bay(self._board, self._roms, self._core, self._timing)

    def add(self, number: int) -> "RealDrive":
        from knockbridge.emulator.drive.real_drive import RealDrive

        drive = RealDrive(number, self._roms.drive, self._core)
        drive.switch_on()
        self.drives[number] = drive
        return drive

    def plug(self, number: int) -> None:
        """Also after it has run by itself, which has put its clock ahead."""
        self.cables[number] = self._cable(number)
        self.wire()
        self._board.serial_lines.tell_drives(self._board.clock)

    def unplug(self, number: int) -> None:
        del self.cables[number]
        self.wire()

    def _cable(self, number: int) -> "Cable":
        from knockbridge.emulator.drive.hardware.serial_bus import Cable

        return Cable(self.drives[number].hardware, self._board.clock, self._timing.cycles_per_second)

    def wire(self) -> None:
        """Gives the board a serial bus with these cables."""
        board, cables = self._board, [cable for _, cable in sorted(self.cables.items())]
        pulled = board.serial_lines.pulled
        if cables:
            from knockbridge.emulator.drive.hardware.serial_bus import SerialBus

            board.serial_lines = SerialBus(cables[0], cables[1] if len(cables) > 1 else None, board.clock)
        else:
            board.serial_lines = SerialLines()
        board.serial_lines.pulled = pulled

    def catch_up(self) -> None:
        """Leaves the drives on the bus awake, and at the computer's time."""
        clock = self._board.clock
        self._board.serial_lines.sense(clock)
        for cable in self.cables.values():
            cable.drive.catch_up(cable.drives_time(clock, 0))

    def save(self) -> state.State:
        self.catch_up()
        return {
            "drives": {str(number): drive.save() for number, drive in self.drives.items()},
            "cables": {str(number): state.save(cable) for number, cable in self.cables.items()},
        }

    def fill(self, given: state.State, disk_in: "Callable[[int], Image | None]") -> None:
        """With what `save` gave, but not yet wired. Raises ValueError."""
        from knockbridge.emulator.drive.real_drive import RealDrive

        for number, each in saved.by_drive(given["drives"], "the real drives").items():
            self.drives[number] = RealDrive.from_saved(each, number, self._roms.drive, self._core, disk_in(number))
        for number, each in saved.by_drive(given["cables"], "the cables").items():
            if number not in self.drives:
                raise ValueError("a cable leads to no drive")
            self.cables[number] = self._cable(number)
            state.check(self.cables[number], each, "a cable")
            state.restore(self.cables[number], each)
