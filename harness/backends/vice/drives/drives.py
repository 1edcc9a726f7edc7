"""VICE's drives, each on a private copy of its image.

With the drive's ROM, VICE emulates the whole drive. Without it, VICE's own DOS answers on the serial bus.
"""

from collections import deque
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from knockbridge.disk.dos.settings import LISTEN, LISTEN_ADDRESS, TALK
from knockbridge.disk.image.image import Image
from knockbridge.disk.image.sectors import Sectors
from knockbridge.harness.backends.vice.monitor.binary import Monitor, Span
from knockbridge.harness.backends.vice.monitor.stepper import Stepper
from knockbridge.harness.backends.vice.monitor.text import TextMonitor
from knockbridge.harness.failures import Unsupported


class Mechanism(NamedTuple):
    name: str
    type: int  # VICE's number for it
    rom_option: str
    port: int  # in the drive's own memory
    motor_on: int  # the port's value under _MOTOR
    head: int  # a register whose _HEAD_PHASES change when the head steps


MECHANISMS = {
    "d64": Mechanism("1541-II", 1542, "-dos1541II", 0x1C00, 0x04, 0x1C00),
    "d71": Mechanism("1571", 1571, "-dos1571", 0x1C00, 0x04, 0x1C00),
    "d81": Mechanism("1581", 1581, "-dos1581", 0x4000, 0x00, 0x6001),
}
_MOTOR, _SIDE, _HEAD_PHASES = 0x04, 0x01, 0x03
_CONTROLLER = 0x6000  # the 1581's WD1770
_HEAD_MODE, _HEAD_MODE_BITS, _WRITING = 0x1C0C, 0xE0, 0xC0  # of the 1541 and the 1571
_READ_ADDRESS, _ABORT = b"\xc8", b"\xd0"

_FRAMES_TO_START = 100  # for the self-test, and for VICE to let the disk slide in
_FRAMES_TO_CHANGE = 160
_FRAMES_OF_A_RESTING_HEAD = 300
_MOST_FRAMES_TO_FINISH = 6000  # formatting a disk


@dataclass
class _Slot:
    image: Image
    file: Path
    sectors: Sectors  # the image's when it last agreed with the file; the host's edits replace them
    mechanism: Mechanism | None
    collected_at: int | None


class Drives:
    def __init__(
        self, folder: Path, true_kinds: set[str], monitor: Monitor, text_monitor: TextMonitor, stepper: Stepper
    ):
        self._folder, self._true_kinds = folder, true_kinds
        self._monitor, self._text_monitor, self._stepper = monitor, text_monitor, stepper
        self._slots: dict[int, _Slot] = {}
        self._bus_device = "IECDevice" if monitor.has_resource("IECDevice8") else "BusDevice"  # since 3.10

    @property
    def description(self) -> str:
        kinds = {slot.mechanism for slot in self._slots.values()}
        return " and ".join(sorted(f"a true {kind.name}" if kind else "VICE's own DOS" for kind in kinds))

    def insert(self, drive: int, image: Image) -> None:
        before = self._slots.get(drive)
        if before:
            self.collect(drive)
            self._text_monitor.detach(drive)
        mechanism = MECHANISMS[image.kind] if image.kind in self._true_kinds else None
        starts = before is None or before.mechanism != mechanism
        if starts:
            self._switch(drive, mechanism, on=True)
        file = self._folder / f"drive{drive}.{image.kind}"
        file.write_bytes(image.to_bytes())
        self._slots[drive] = slot = _Slot(image, file, image.sectors, mechanism, self._stepper.frames)
        if not self._text_monitor.attach(drive, file.name):
            del self._slots[drive]
            raise Unsupported(f"{image.source}: VICE cannot attach this image")
        if slot.mechanism:
            with self._stepper.parked():
                for _ in range(_FRAMES_TO_START if starts else _FRAMES_TO_CHANGE):
                    self._stepper.run_frame()

    def device_number(self, drive: int) -> int:
        slot = self._slots.get(drive)
        if not (slot and slot.mechanism):
            return drive
        (command,) = self._monitor.read(Span(LISTEN_ADDRESS, space=drive - 7))[0]
        return command - LISTEN if LISTEN <= command < TALK else drive  # a fast loader may keep its own data there

    def _switch(self, drive: int, mechanism: Mechanism | None, on: bool) -> None:
        self._monitor.set_resource(f"Drive{drive}Type", mechanism.type if mechanism and on else 0)
        self._monitor.set_resource(f"{self._bus_device}{drive}", int(on and not mechanism))

    def switch_off(self, but_true_ones: bool = False) -> dict[int, Image]:
        """Gives the disks that were in them."""
        drives = [drive for drive, slot in self._slots.items() if not (but_true_ones and slot.mechanism)]
        disks = {drive: image for drive in drives if (image := self.collect(drive))}
        for drive in disks:
            self._text_monitor.detach(drive)
            self._switch(drive, self._slots.pop(drive).mechanism, on=False)
        return disks

    def refuse_unsavable(self, busy: set[int], has_fast_serial: bool) -> None:
        """A transfer does not outlast a snapshot on VICE's own DOS, nor over the C128's fast serial bus."""
        for drive, slot in self._slots.items():
            is_slow_true_drive = slot.mechanism is MECHANISMS["d64"] or (slot.mechanism and not has_fast_serial)
            if drive in busy and not is_slow_true_drive:
                cause = "cannot keep a file that is open on a drive of this kind"
                raise Unsupported(f"on VICE, a snapshot {cause}: take it after the CLOSE, LOAD or SAVE")
            if slot.mechanism and slot.mechanism is not MECHANISMS["d81"]:
                (mode,) = self._monitor.read(Span(_HEAD_MODE, space=drive - 7))[0]
                if mode & _HEAD_MODE_BITS == _WRITING:
                    raise Unsupported("on VICE, a snapshot cannot keep a half-written block: take it a moment later")

    def disks_as_they_lie(self) -> dict[int, Image]:
        """Copies, with no time for a drive to finish. What it still has to write is part of its own state."""
        return {drive: Image.from_bytes(slot.file.read_bytes()) for drive, slot in self._slots.items()}

    def note_jump_in_time(self) -> None:
        for slot in self._slots.values():
            slot.collected_at = None

    def follow_the_host(self) -> None:
        """An image that Python has changed goes in anew."""
        for drive, slot in list(self._slots.items()):
            if slot.image.sectors is not slot.sectors:
                self.insert(drive, slot.image)

    def collect_all(self) -> dict[int, Image]:
        return {drive: image for drive in self._slots if (image := self.collect(drive))}

    def collect(self, drive: int) -> Image | None:
        """Brings what the machine wrote into the image."""
        slot = self._slots.get(drive)
        if slot and slot.image.sectors is slot.sectors and slot.collected_at != self._stepper.frames:
            if slot.mechanism:
                self._finish_writing(drive - 7, slot.mechanism)
            if (data := slot.file.read_bytes()) != slot.image.to_bytes():
                slot.image.sectors = slot.sectors = Image.from_bytes(data, slot.image.source).sectors
            slot.collected_at = self._stepper.frames
        return slot.image if slot else None

    def _finish_writing(self, space: int, mechanism: Mechanism) -> None:
        """A true drive works on after the computer has gone its way, and VICE holds back the track under the head."""
        with self._stepper.parked():
            port = self._await_rest(space, mechanism)
            if mechanism is MECHANISMS["d81"]:
                self._read_the_other_side(space, mechanism.port, port)
            else:
                self._monitor.dump("flush.vsf")  # a snapshot writes a GCR track back

    def _await_rest(self, space: int, mechanism: Mechanism) -> int:
        """Until the motor stops; or the head does, as a fast loader may leave the motor on. Gives the port's value."""
        places: deque[tuple[int, int]] = deque(maxlen=_FRAMES_OF_A_RESTING_HEAD)
        for _ in range(_MOST_FRAMES_TO_FINISH):
            self._stepper.run_frame()
            (port,), (head,) = self._monitor.read(*(Span(at, space=space) for at in (mechanism.port, mechanism.head)))
            places.append((port & _SIDE, head & _HEAD_PHASES))
            if port & _MOTOR != mechanism.motor_on or places.count(places[0]) == places.maxlen:
                break
        return port

    def _read_the_other_side(self, space: int, address: int, port: int) -> None:
        """Only reading another track writes a 1581's track back. This one needs no step, so the DOS cannot tell."""
        for side in (port ^ _SIDE, port):
            self._monitor.write(address, bytes([side & ~_MOTOR]), space=space)
            for command, frames in ((_READ_ADDRESS, 3), (_ABORT, 1)):
                self._monitor.write(_CONTROLLER, command, space=space)
                for _ in range(frames):
                    self._stepper.run_frame()
        self._monitor.write(address, bytes([port]), space=space)
