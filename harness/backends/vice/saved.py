"""What a snapshot of VICE holds, as plain values and back."""

import zipfile
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from knockbridge.disk import saved
from knockbridge.disk.errors import InputError
from knockbridge.disk.image.image import Image
from knockbridge.disk.image.packing import pack, unpack
from knockbridge.emulator.roms import RomSet, drive_firmware
from knockbridge.emulator.systems.models import MODELS
from knockbridge.harness.backends import saved_state
from knockbridge.harness.backends.vice.drives.mechanisms import C1541, MECHANISMS, DriveRoms, Mechanism
from knockbridge.harness.backends.vice.monitor.binary import FIRST_DRIVE
from knockbridge.harness.backends.vice.parts.vdc import SAVED_SIZE

_MOST_FRAMES = 1 << 40
_SIGNATURE = b"VICE Snapshot File\x1a"
# The first release ran a C64C, switched the drives off for a snapshot, and left our firmware out of it.
_AS_IN_VERSION_1: dict[str, Any] = {"running_drives": {}, "is_c64c": True, "firmware": None, "vdc": None}
_AS_IN_VERSION_1 |= {"drive_firmware": None, "tracks": {}}
_FIRMWARE_OF_VERSION_1 = Path(__file__).with_name("firmware-of-version-1.zip")


class Saved(NamedTuple):
    vice: bytes  # its own snapshot file
    frames: int
    exit_status: int | None
    disks: dict[int, Image]
    rom_checksums: list[int]
    running_drives: dict[int, int]  # those that are inside `vice`, with the checksums of their ROMs
    is_c64c: bool
    firmware: tuple[bytes, ...] | None  # if it is ours, whose routines move from release to release
    vdc: bytes | None = None  # the C128's 80-column chip
    drive_firmware: bytes | None = None  # the 1541's, if it is ours

    def to_state(self) -> dict[str, Any]:
        packed = {str(drive): pack(image) for drive, image in self.disks.items()}
        disks = {drive: data for drive, (data, _) in packed.items()}
        tracks = {drive: tracks for drive, (_, tracks) in packed.items() if tracks}
        running = {str(drive): checksum for drive, checksum in self.running_drives.items()}
        firmware = self.firmware and list(self.firmware)
        return self._asdict() | {"disks": disks, "tracks": tracks, "running_drives": running, "firmware": firmware}

    def choose_roms(self, roms: RomSet, drive_roms: DriveRoms) -> tuple[RomSet, DriveRoms]:
        """Our firmware comes with the snapshot. Any other ROM that is given must be the one that it was made with."""
        if self.firmware and self.firmware != roms.images:
            roms = replace(roms, images=self.firmware, folder=None)
        if self.drive_firmware:
            drive_roms = drive_roms | {C1541: self.drive_firmware}
        running = {drive: zlib.crc32(drive_roms.get(self._mechanism(drive), b"")) for drive in self.running_drives}
        if self.rom_checksums != checksums_of(roms) or self.running_drives != running:
            raise InputError("it was made with other ROMs: give the same ones")
        return roms, drive_roms

    def _mechanism(self, drive: int) -> Mechanism:
        """Only a 1541 runs without a disk."""
        return MECHANISMS[self.disks[drive].kind] if drive in self.disks else C1541


def checksums_of(roms: RomSet) -> list[int]:
    return [zlib.crc32(image) for image in roms.images]


def from_state(state: dict[str, Any], roms: RomSet) -> Saved:
    """Raises ValueError."""
    fields = saved.record(_AS_IN_VERSION_1 | state, "state", (*Saved._fields, "tracks"))
    if not saved.typed(fields["vice"], "VICE's part", bytes).startswith(_SIGNATURE):
        raise ValueError("VICE's part is not a snapshot")
    files, tracks = (_bytes_by_drive(fields[name], name) for name in ("disks", "tracks"))
    disks = {drive: unpack(data, tracks.get(drive)) for drive, data in files.items()}
    running = saved.by_drive(fields["running_drives"], "running_drives")
    if not running.keys() <= {FIRST_DRIVE, *disks}:
        raise ValueError("a running drive has no disk")
    checksums = saved_state.rom_checksums(fields["rom_checksums"], roms)
    vdc = fields["vdc"]
    if vdc is not None and (roms.machine != "c128" or len(saved.typed(vdc, "vdc", bytes)) != SAVED_SIZE):
        raise ValueError("the 80-column chip's part has the wrong size")
    our_dos = fields["drive_firmware"]
    if our_dos is not None and len(saved.typed(our_dos, "drive_firmware", bytes)) != len(drive_firmware()):
        raise ValueError("the drive's firmware has the wrong size")
    return Saved(
        fields["vice"],
        saved.number(fields["frames"], "frames", _MOST_FRAMES),
        None if fields["exit_status"] is None else saved.number(fields["exit_status"], "exit_status", 0xFF),
        disks,
        checksums,
        {drive: saved.number(checksum, "a checksum", 0xFFFFFFFF) for drive, checksum in running.items()},
        saved.typed(fields["is_c64c"], "is_c64c", bool) and roms.machine == "c64",
        saved_state.firmware(fields["firmware"], roms) or _firmware_of_version_1(roms.machine, checksums),
        vdc,
        our_dos,
    )


def _firmware_of_version_1(machine: str, checksums: list[int]) -> tuple[bytes, ...] | None:
    with zipfile.ZipFile(_FIRMWARE_OF_VERSION_1) as archive:
        images = tuple(archive.read(f"{machine}-{part}.bin") for part in MODELS[machine].rom_sizes)
    return images if list(map(zlib.crc32, images)) == checksums else None


def _bytes_by_drive(value: Any, name: str) -> dict[int, bytes]:
    return {drive: saved.typed(data, "a disk", bytes) for drive, data in saved.by_drive(value, name).items()}
