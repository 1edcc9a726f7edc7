"""VICE's drives, each on a private copy of its image.

With a ROM for it, VICE emulates the whole drive, and calls that a true drive. Without, VICE's own DOS answers on the
serial bus.
"""

from pathlib import Path

from knockbridge.disk.errors import InputError
from knockbridge.disk.image.image import Image
from knockbridge.emulator.machine import Halted
from knockbridge.harness.backends.vice.drives.disks import LentDisk
from knockbridge.harness.backends.vice.drives.mechanisms import C1541, MECHANISMS, DriveRoms, Mechanism, TrueDrive
from knockbridge.harness.backends.vice.monitor.binary import FIRST_DRIVE, Monitor, Span
from knockbridge.harness.backends.vice.monitor.stepper import Stepper
from knockbridge.harness.backends.vice.monitor.text import TextMonitor
from knockbridge.harness.failures import Unsupported

_FRAMES_TO_START = 100  # for the self-test, and for VICE to let the disk slide in
_FRAMES_TO_CHANGE = 160
_SERIAL_DIRECTIONS, _CLOCK_AND_DATA_OUT = 0xDD02, 0x30
_SNAPSHOT = "disks.vsf"


class Drives:
    def __init__(
        self,
        folder: Path,
        roms: DriveRoms,
        is_always_a_1541: bool,
        monitor: Monitor,
        text_monitor: TextMonitor,
        stepper: Stepper,
    ) -> None:
        self._folder, self._roms, self._is_always_a_1541 = folder, roms, is_always_a_1541
        self._monitor, self._text_monitor, self._stepper = monitor, text_monitor, stepper
        self._switched_on: dict[int, TrueDrive | None] = {}  # None: VICE's own DOS
        self._disks: dict[int, LentDisk] = {}
        self.has_jammed = False  # this VICE then runs no further, even after a reset
        self._bus_device = "IECDevice" if monitor.has_resource("IECDevice8") else "BusDevice"  # since 3.10

    @property
    def true_drives(self) -> dict[int, TrueDrive]:
        return {number: drive for number, drive in self._switched_on.items() if drive}

    @property
    def description(self) -> str:
        names = {f"a true {each.mechanism.name}" if each else "VICE's own DOS" for each in self._switched_on.values()}
        return " and ".join(sorted(names))

    def _mechanism(self, drive: int) -> Mechanism | None:
        true_drive = self._switched_on.get(drive)
        return true_drive.mechanism if true_drive else None

    def device_number(self, drive: int) -> int:
        true_drive = self._switched_on.get(drive)
        return true_drive.device_number() if true_drive else drive

    def advice_for_drive_code(self, drive: int) -> str | None:
        """None unless it is VICE's own DOS that answers for that drive."""
        if drive not in self._disks or self._switched_on[drive]:
            return None
        mechanism = MECHANISMS[self._disks[drive].image.kind]
        if mechanism is C1541:
            return 'ask for a real drive with --drive 1541, or drive="1541"'
        return f"give --roms a folder with the {mechanism.name}'s ROM"

    def check(self, has_our_firmware: bool, is_jammed: bool) -> None:
        """Raises Halted if one has jammed, or our firmware has stopped at a request that it does not serve."""
        for number, drive in self.true_drives.items():
            if is_jammed and (address := drive.jammed_at()) is not None:
                self.has_jammed = True
                raise Halted(f"the CPU of drive {number} jammed at ${address:04X}", roms_may_help=has_our_firmware)
            if has_our_firmware and (cause := drive.why_our_firmware_stopped()):
                raise Halted(f"drive {number}: {cause}", roms_may_help=True)

    # Switching on and off.

    def switch_on(self, disks: dict[int, Image]) -> None:
        """A real 1541 is there without a disk too."""
        for drive, image in disks.items():
            self.insert(drive, image)
        if self._is_always_a_1541 and FIRST_DRIVE not in self._switched_on:
            self._switch_on(FIRST_DRIVE, C1541)
            self._let_pass(_FRAMES_TO_START)

    def _switch_on(self, drive: int, mechanism: Mechanism | None) -> None:
        self._monitor.set_resource(f"Drive{drive}Type", mechanism.type if mechanism else 0)
        self._monitor.set_resource(f"{self._bus_device}{drive}", int(mechanism is None))
        true_drive = TrueDrive(drive, mechanism, self._monitor, self._stepper) if mechanism else None
        self._switched_on[drive] = true_drive
        self._refresh_the_bus()
        if true_drive:
            true_drive.power_on()

    def _refresh_the_bus(self) -> None:
        """With a new drive on them, VICE gives stale values for the serial lines until the computer changes one."""
        (directions,) = self._monitor.read(Span(_SERIAL_DIRECTIONS, bank="io"))[0]
        for value in (directions ^ _CLOCK_AND_DATA_OUT, directions):
            self._monitor.write(_SERIAL_DIRECTIONS, bytes([value]), "io")

    def switch_off(self, but_true_ones: bool = False) -> dict[int, Image]:
        """Gives the disks that were in them."""
        drives = [drive for drive, true_drive in self._switched_on.items() if not (but_true_ones and true_drive)]
        disks = {drive: image for drive in drives if (image := self._eject(drive))}
        for drive in drives:
            if true_drive := self._switched_on.pop(drive):
                true_drive.stop_motor()
            self._monitor.set_resource(f"Drive{drive}Type", 0)
            self._monitor.set_resource(f"{self._bus_device}{drive}", 0)
        return disks

    def _let_pass(self, frames: int) -> None:
        with self._stepper.parked():
            for _ in range(frames):
                self._stepper.run_frame()

    # Disks.

    def insert(self, drive: int, image: Image) -> None:
        mechanism = MECHANISMS[image.kind] if MECHANISMS[image.kind] in self._roms else None
        if self._is_always_a_1541 and mechanism is not C1541:
            raise InputError(f'{image.source}: drive {drive} is a 1541 with drive="1541", and cannot read this disk')
        had_disk = self._eject(drive) is not None
        is_another_drive = drive not in self._switched_on or self._mechanism(drive) != mechanism
        if is_another_drive:
            self._switch_on(drive, mechanism)
        disk = LentDisk(image, self._folder, drive)
        if not self._text_monitor.attach(drive, disk.file.name):
            raise Unsupported(f"{image.source}: VICE cannot attach this image")
        self._disks[drive], disk.collected_at = disk, self._stepper.frames
        if mechanism:
            self._let_pass(_FRAMES_TO_CHANGE if had_disk and not is_another_drive else _FRAMES_TO_START)

    def _eject(self, drive: int) -> Image | None:
        if image := self.collect(drive):
            self._text_monitor.detach(drive)
            del self._disks[drive]
        return image

    def reinsert_changed_disks(self) -> None:
        """An image that Python has changed goes in anew."""
        for drive, disk in list(self._disks.items()):
            if disk.was_changed_by_the_host:
                self.insert(drive, disk.image)

    def collect_all(self) -> None:
        for drive in self._disks:
            self.collect(drive)

    def collect(self, drive: int) -> Image | None:
        """Brings what the machine wrote into the image."""
        disk = self._disks.get(drive)
        if disk and not disk.was_changed_by_the_host and disk.collected_at != self._stepper.frames:
            true_drive = self._switched_on[drive]
            if true_drive and not self.has_jammed:
                true_drive.finish_writing()
            disk.take(self._copy_of_disk(drive))
            disk.collected_at = self._stepper.frames
        return disk.image if disk else None

    def _copy_of_disk(self, drive: int) -> Image:
        disk, mechanism = self._disks[drive], self._mechanism(drive)
        if mechanism is C1541:
            self._monitor.dump(_SNAPSHOT, with_disks=True)
            return disk.in_the_snapshot((self._folder / _SNAPSHOT).read_bytes())
        if mechanism:
            self._monitor.dump(_SNAPSHOT)  # which makes VICE write back the track under a 1571's head
        return disk.in_the_file()

    # Snapshots.

    def refuse_unsavable(self, busy: set[int], has_fast_serial: bool) -> None:
        """A transfer does not outlast a snapshot on VICE's own DOS, nor over the C128's fast serial bus."""
        for drive, true_drive in self._switched_on.items():
            keeps_transfers = true_drive and (true_drive.mechanism is C1541 or not has_fast_serial)
            if drive in busy and not keeps_transfers:
                cause = "cannot keep a file that is open on a drive of this kind"
                raise Unsupported(f"on VICE, a snapshot {cause}: take it after the CLOSE, LOAD or SAVE")
            if true_drive and true_drive.is_writing():
                raise Unsupported("on VICE, a snapshot cannot keep a half-written block: take it a moment later")

    def copies_of_disks(self) -> dict[int, Image]:
        """The drives get no time to finish. What one still has to write is part of its own state."""
        return {drive: self._copy_of_disk(drive) for drive in self._disks}

    def note_jump_in_time(self) -> None:
        for disk in self._disks.values():
            disk.collected_at = None
