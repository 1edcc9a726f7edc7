"""A disk drive on the serial bus."""

import re
from collections.abc import Callable
from typing import Any

from knockbridge.disk import saved
from knockbridge.disk.dos import memory, settings, traces
from knockbridge.disk.dos.channels import RETURN, Reading, Stream
from knockbridge.disk.dos.commands import direct, drive_code, files
from knockbridge.disk.dos.miscounts import Miscounts
from knockbridge.disk.dos.names import SecondDriveError
from knockbridge.disk.dos.opening import open_channel
from knockbridge.disk.dos.settings import LISTEN_ADDRESS, TALK_ADDRESS, Mode
from knockbridge.disk.dos.snapshot import dos_from_json, to_json
from knockbridge.disk.dos.state import COMMAND_CHANNEL, Dos
from knockbridge.disk.image.geometry import D81, Block
from knockbridge.disk.image.image import Image
from knockbridge.disk.image.status import DosError, Status

_CLOSE, _OPEN = 0xE0, 0xF0
_LONGEST_COMMAND = 41
_LONGEST_MESSAGE = 1 << 20  # more than a disk holds
_BINARY_COMMANDS = (b"M-W", b"M-E", b"P", b"U0")  # in which a RETURN is a number like any other
_NOTICES = (b"01,", b"02,", b"73,")  # which a CLOSE clears, unlike an error
_STATUS_ADDRESS = 0x02D5
_ERROR_MESSAGE = re.compile(rb"(?!00|73)\d\d,[ A-Z]*,\d\d,\d\d")
_COMMANDS: dict[bytes, Callable[[Dos, bytes], None]] = {
    b"&": drive_code.utility,
    b"/": files.partition,
    b"B": direct.block,
    b"C": files.copy,
    b"I": files.initialize,
    b"M": direct.memory,
    b"N": files.new,
    b"P": files.position,
    b"R": files.rename,
    b"S": files.scratch,
    b"U": direct.user,
    b"V": files.validate,
}


class Drive:
    """A 1541, 1571 or 1581, according to its image, which it changes in memory.

    `secondary` is the byte that follows LISTEN or TALK: $60 for data, $E0 to close or $F0 to open, plus the channel.
    """

    def __init__(self, image: Image | None, number: int = 8, read_rom: Callable[[int], int] | None = None) -> None:
        """Without `read_rom`, which gives a 1541's byte at an address, M-R knows only those that name the model."""
        self._dos = Dos(image, number=number, read_rom=read_rom)
        self._dos.reset()
        self._listening: int | None = None
        self._talking: int | None = None
        self._received = bytearray()

    @property
    def image(self) -> Image | None:
        return self._dos.image

    @property
    def device_number(self) -> int:
        """The number that it listens to now."""
        return settings.device_number(self._dos.setting(LISTEN_ADDRESS))

    @property
    def has_open_files(self) -> bool:
        return bool(self._dos.channels)

    @property
    def caveat(self) -> str:
        """Empty until it has answered the program in a way that a real drive would not have."""
        return self._dos.caveat

    @property
    def has_vic20_timing(self) -> bool:
        return self._dos.has_vic20_timing

    def warn(self, what: str) -> None:
        """Makes that the `caveat`, unless there is one."""
        self._dos.warn(what)

    def answers_to(self, command: int) -> bool:
        """`command` is LISTEN or TALK plus a device number."""
        return command in (self._dos.setting(LISTEN_ADDRESS), self._dos.setting(TALK_ADDRESS))

    def note_fast_host(self) -> None:
        """A C128 puts a 1571 into its double-sided mode, unless a program has chosen."""
        if self._dos.mode == Mode.AS_SWITCHED_ON:
            self._dos.mode = Mode.DOUBLE_SIDED

    def insert(self, image: Image | None) -> None:
        """Swap the disk. Files that were open on the old one stay unclosed."""
        self._dos.image = image
        self._dos.channels.clear()
        self._dos.last_program = self._dos.last_block = None
        self._dos.miscounts = Miscounts()

    def listen(self, secondary: int) -> None:
        self.unlisten()
        self._listening = secondary
        if secondary & 0xF0 == _CLOSE:
            self._attempt(self._close, secondary & 0x0F)

    @property
    def has_left_the_bus(self) -> bool:
        """It does that when told to listen on a channel that is not open for writing."""
        if self._listening is None or self._listening >= _CLOSE or self._listening & 0x0F == COMMAND_CHANNEL:
            return False
        channel = self._dos.channels.get(self._listening & 0x0F)
        return channel is None or not channel.takes_data

    def write(self, byte: int) -> bool:
        """Whether the drive takes the byte."""
        if self._listening is None or self.has_left_the_bus:
            return False
        if len(self._received) < _LONGEST_MESSAGE:
            self._received.append(byte)
        return True

    def unlisten(self) -> None:
        secondary, self._listening = self._listening, None
        if secondary is not None and self._received:
            data, self._received = bytes(self._received), bytearray()
            self._attempt(self._take, secondary, data)

    def talk(self, secondary: int) -> None:
        self.unlisten()
        self._talking = secondary & 0x0F

    def read(self) -> Reading:
        """The next byte and whether it is the last; None is a time-out."""
        dos = self._dos
        if self._talking == COMMAND_CHANNEL:
            reading = dos.status.read()
            if reading and reading[1]:
                dos.report(Status.OK)
            return reading
        if self._talking not in dos.channels:
            return None
        channel = dos.channels[self._talking]
        try:
            return channel.read() if isinstance(channel, Stream) else channel.read(dos.sectors)
        except DosError as error:
            dos.report(*error.report)
            return (RETURN, True) if error.code == Status.RECORD_NOT_PRESENT else None

    def untalk(self) -> None:
        file = self._dos.channels.get(self._talking or 0)
        self._talking = None
        if isinstance(file, Stream):
            traces.of_reading(self._dos, file)

    def hand_over(self) -> tuple[dict[int, int], Block | None]:
        """For a real drive that takes over: the changes to memory, and where the head has gone, since one last did."""
        dos = self._dos
        block, dos.last_block = dos.last_block, None
        return settings.defaults(dos.model, dos.number) | dos.memory, block

    def take_back(self, ram: bytes, was_reset: bool) -> None:
        """The real drive's ROM is in charge again, with that in its RAM."""
        dos = self._dos
        if was_reset:
            dos.reset()
        dos.ram = ram
        dos.memory = {address: ram[address] for address in settings.defaults(dos.model, dos.number)}
        memory.show_in_buffers(dos)
        if error := _ERROR_MESSAGE.match(ram, _STATUS_ADDRESS):
            dos.status = Stream(error[0] + bytes([RETURN]))

    def save_state(self) -> dict[str, Any]:
        """The drive and its disk as JSON values."""
        bus = [self._listening, self._talking, self._received.hex()]
        return {"dos": to_json(self._dos), "bus": bus}

    def restore_state(self, state: dict[str, Any]) -> None:
        """An `Image` that is in the drive stays the same object, and gets the saved content. Raises ValueError."""
        parts = saved.record(state, "a drive", ("dos", "bus"))
        *channels, received = saved.items(parts["bus"], "the bus", 3)
        listening, talking = (None if each is None else saved.number(each, "a channel", 0xFF) for each in channels)
        data = bytearray.fromhex(saved.typed(received, "what the bus brought", str))
        saved.number(len(data), "the size of what the bus brought", _LONGEST_MESSAGE)
        dos = dos_from_json(parts["dos"])
        dos.number, dos.read_rom = self._dos.number, self._dos.read_rom
        image = self._dos.image
        if image and dos.image and image.source == dos.image.source:
            image.sectors = dos.image.sectors
            dos.image = image
        self._dos = dos
        self._listening, self._talking, self._received = listening, talking, data

    def _attempt(self, action: Callable[..., None], *arguments: object) -> None:
        try:
            action(*arguments)
        except SecondDriveError as error:
            self._dos.report(Status.UNKNOWN_COMMAND if self._dos.model is D81 else error.code)
        except DosError as error:
            self._dos.report(*error.report)
        finally:
            memory.keep_buffers(self._dos)

    def _close(self, channel: int) -> None:
        for each in list(self._dos.channels) if channel == COMMAND_CHANNEL else [channel]:
            self._dos.close(each)
        if self._dos.status.data.startswith(_NOTICES):
            self._dos.report(Status.OK)

    def _take(self, secondary: int, data: bytes) -> None:
        dos, channel = self._dos, secondary & 0x0F
        if channel == COMMAND_CHANNEL:
            self._obey(data)
        elif secondary & 0xF0 == _OPEN:
            self._open(channel, data)
        elif channel in dos.channels:
            try:
                dos.channels[channel].write(dos.sectors, data)
            except DosError as error:
                if error.code == Status.DISK_FULL:
                    del dos.channels[channel]  # so the file is never closed
                raise

    def _obey(self, data: bytes) -> None:
        command = self._trimmed(data)
        if command[:1] not in _COMMANDS:
            raise DosError(Status.UNKNOWN_COMMAND)
        self._dos.report(Status.OK)
        _COMMANDS[command[:1]](self._dos, data if command.startswith(_BINARY_COMMANDS) else command)

    def _open(self, channel: int, name: bytes) -> None:
        dos = self._dos
        dos.channels.pop(channel, None)
        opened = dos.channels[channel] = open_channel(dos, channel, self._trimmed(name), name)
        if isinstance(opened, Stream):
            traces.of_opening(dos, opened, name)
        memory.show_in_buffers(dos)
        dos.miscounts.note_open(opened)
        dos.report(Status.OK)

    def _trimmed(self, data: bytes) -> bytes:
        """Without the RETURN that PRINT# adds, and the line feed that may follow it."""
        if len(data) > 1 and data[-1] == RETURN:
            data = data[:-1]
        elif len(data) > 2 and data[-2] == RETURN:
            data = data[:-2]
        if len(data) > _LONGEST_COMMAND:
            raise DosError(Status.LONG_COMMAND)
        return data
