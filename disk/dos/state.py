"""Everything that the DOS remembers."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NoReturn

from knockbridge.disk.dos import settings
from knockbridge.disk.dos.channels import Buffer, Channel, Stream
from knockbridge.disk.dos.miscounts import Miscounts
from knockbridge.disk.dos.settings import Mode, SectorsAsSet
from knockbridge.disk.errors import InputError
from knockbridge.disk.image.filesystem.directory import Entry
from knockbridge.disk.image.geometry import D64, D71, Block, Model
from knockbridge.disk.image.image import Image
from knockbridge.disk.image.sectors import Sectors
from knockbridge.disk.image.status import DosError, Status, status_line

COMMAND_CHANNEL = 15
_NOT_SAVED = {"saved": False}


@dataclass
class Dos:
    image: Image | None
    channels: dict[int, Channel] = field(default_factory=dict)
    status: Stream = field(default_factory=lambda: Stream(b""))
    last_program: Block | None = None
    memory: dict[int, int] = field(default_factory=dict)
    miscounts: Miscounts = field(default_factory=Miscounts)
    ram: bytes = b""  # what a real drive left, when it last gave way to this DOS
    last_block: Block | None = None  # where the head has gone since
    number: int = 8  # the device number after a reset
    mode: int = Mode.AS_SWITCHED_ON
    has_vic20_timing: bool = False  # after UI-
    read_rom: Callable[[int], int] | None = field(default=None, metadata=_NOT_SAVED)  # a 1541's byte at an address
    caveat: str = field(default="", metadata=_NOT_SAVED)  # the first answer that a real drive would not have given

    @property
    def source(self) -> str:
        """What messages call it."""
        return self.image.source if self.image else "the drive"

    @property
    def model(self) -> Model:
        """The drive is whichever model its disk needs."""
        return self.image.sectors.model if self.image else D64

    @property
    def sectors(self) -> Sectors:
        if self.image is None:
            raise DosError(Status.DRIVE_NOT_READY)
        disk = self.image.sectors
        if disk.model is D71 and self.mode == Mode.BACK_ONLY:
            self.refuse("the program uses the back of the disk as a disk of its own (U0>H1)")
        interleave = self.setting(settings.addresses(disk.model).interleave)
        is_one_sided = disk.model is D71 and self.mode == Mode.FRONT_ONLY
        return SectorsAsSet(disk, interleave, is_one_sided) if is_one_sided or interleave != disk.interleave else disk

    @property
    def open_buffers(self) -> list[Buffer]:
        return [channel for channel in self.channels.values() if isinstance(channel, Buffer)]

    def setting(self, address: int) -> int:
        return self.memory[address] if address in self.memory else settings.defaults(self.model, self.number)[address]

    def refuse(self, what: str) -> NoReturn:
        raise InputError(f"{self.source}: {what}, which is not emulated")

    def warn(self, what: str) -> None:
        self.caveat = self.caveat or f"{self.source}: {what}"

    def read_header(self) -> None:
        """Raises its read error, on a disk whose tracks are recorded."""
        next(self.sectors.chain(self.model.header))

    def report(self, code: int, track: int = 0, sector: int = 0) -> None:
        self.status = Stream(status_line(code, track, sector, self.model.dos_version))

    def channels_on(self, entry: Entry) -> list[int]:
        """The secondary addresses on which this file is open."""
        return [number for number, channel in self.channels.items() if getattr(channel, "slot", None) == entry.slot]

    def close(self, secondary: int) -> None:
        if channel := self.channels.pop(secondary, None):
            self.finish(channel)

    def finish(self, channel: Channel) -> None:
        channel.close(self.sectors)
        self.miscounts.note_close(channel)

    def reset(self) -> None:
        self.channels.clear()
        self.last_program = None
        self.mode, self.has_vic20_timing = Mode.AS_SWITCHED_ON, False
        for address in settings.defaults(self.model, self.number):
            self.memory.pop(address, None)
        self.report(Status.DOS_VERSION)
