"""OPEN: from a name to a channel."""

from typing import NamedTuple

from knockbridge.disk.dos.channels import Buffer, Channel, Output, Records, Stream
from knockbridge.disk.dos.listing import directory_program
from knockbridge.disk.dos.names import KIND_LETTERS, first_matching, has_wildcard, without_drive
from knockbridge.disk.dos.state import Dos
from knockbridge.disk.image.filesystem import directory
from knockbridge.disk.image.filesystem.bam import Bam
from knockbridge.disk.image.filesystem.directory import Entry
from knockbridge.disk.image.filesystem.relative import RelativeFile
from knockbridge.disk.image.status import DosError, Status

_LOAD, _SAVE = 0, 1
_READ, _WRITE, _APPEND, _MODIFY = b"R", b"W", b"A", b"M"


class _Request(NamedTuple):
    name: bytes
    kind: str | None
    mode: bytes
    replaces: bool
    record_length: int | None


def open_channel(dos: Dos, secondary: int, text: bytes, untrimmed: bytes) -> Channel:
    """`untrimmed` still has its last RETURN, which may be a record length."""
    if text.startswith(b"#"):
        return _open_buffer(dos, text[1:])
    sectors = dos.sectors
    if len(dos.channels) + 1 >= dos.model.channels:  # one more is needed to search the directory
        raise DosError(Status.NO_CHANNEL)
    dos.read_header()
    if text.startswith(b"$"):
        if secondary == _LOAD:
            next(directory.directory_blocks(sectors))  # which raises if it cannot be read
            return Stream(directory_program(sectors, dos.miscounts, text[1:]))
        return Stream.of_chain(sectors, sectors.model.header)
    if text.startswith(b"*") and secondary == _LOAD and dos.last_program:
        return Stream.of_file(sectors, dos.last_program)

    request = _parse(untrimmed if text.endswith(b",") else text, secondary)
    is_any_program = secondary == _LOAD and text.startswith(b"*")
    entry = first_matching(sectors, request.name, request.kind if is_any_program else None)
    takes_the_files_kind = request.kind is None and request.mode != _WRITE
    if request.kind == "rel" or (takes_the_files_kind and entry and entry.kind == "rel"):
        return _open_records(dos, request, entry)
    if request.mode == _WRITE:
        output = _open_output(dos, request, entry)
        if secondary == _SAVE:
            dos.last_program = output.first
        return output
    if entry is None:
        raise DosError(Status.FILE_NOT_FOUND)
    if not entry.is_closed and request.mode != _MODIFY:
        raise DosError(Status.WRITE_FILE_OPEN)
    if request.kind not in (None, entry.kind):
        raise DosError(Status.FILE_TYPE_MISMATCH)
    if request.mode == _APPEND:
        return Output.append(sectors, entry)
    if secondary == _LOAD:
        dos.last_program = entry.first
    return Stream.of_file(sectors, entry.first, entry.slot)


def _open_buffer(dos: Dos, wanted: bytes) -> Buffer:
    taken = {buffer.number for buffer in dos.open_buffers}
    numbers = [int(wanted[:3])] if wanted[:3].isdigit() else reversed(range(dos.model.buffers))
    free = [number for number in numbers if number < dos.model.buffers and number not in taken]
    if not free or len(dos.channels) >= dos.model.channels:
        raise DosError(Status.NO_CHANNEL)
    return Buffer(free[0])


def _parse(text: bytes, secondary: int) -> _Request:
    prefix, colon, _ = text.partition(b":")
    if colon and b"," in prefix:
        raise DosError(Status.BAD_SYNTAX)
    name, *options = without_drive(text).split(b",")
    name = name.partition(b"=")[0]
    kind, mode, record_length = None, _READ, None
    for index, option in enumerate(options[:2]):
        kind = KIND_LETTERS.get(option[:1], kind)
        if kind == "rel":
            # The length is one byte, which may itself be a comma.
            rest = b",".join(options[index + 1 :])
            record_length = rest[0] if rest else None
            break
        if option[:1] in (_READ, _WRITE, _APPEND, _MODIFY):
            mode = option[:1]
    if secondary in (_LOAD, _SAVE):
        kind = kind or "prg"
        mode = _WRITE if secondary == _SAVE else _READ
    if not name and (mode == _WRITE or record_length is not None):
        raise DosError(Status.NO_NAME)
    return _Request(name, kind, mode, text.startswith(b"@"), record_length)


def _open_output(dos: Dos, request: _Request, old: Entry | None) -> Output:
    sectors, kind = dos.sectors, request.kind or "seq"
    if old and not old.is_closed and not has_wildcard(request.name):
        # A file that was never closed gives way without a word.
        for secondary in dos.channels_on(old):
            del dos.channels[secondary]
        directory.scratch(sectors, old)
        old = None
    if old and request.replaces:
        if old.kind != kind:
            raise DosError(Status.FILE_TYPE_MISMATCH)
        return Output.replace(sectors, old, kind)
    if has_wildcard(request.name):
        raise DosError(Status.FILE_TYPE_MISMATCH if request.replaces else Status.WILDCARD_IN_NAME)
    if old:
        raise DosError(Status.FILE_EXISTS)
    if not Bam(sectors).blocks_free():  # the search for a first block runs off the disk
        raise DosError(Status.ILLEGAL_SYSTEM_BLOCK, dos.model.tracks + 1, dos.model.first_directory_sector)
    return Output.create(sectors, request.name, kind)


def _open_records(dos: Dos, request: _Request, entry: Entry | None) -> Records:
    sectors, is_new = dos.sectors, entry is None
    if sum(isinstance(each, Records) for each in dos.channels.values()) >= dos.model.relative_files:
        raise DosError(Status.NO_CHANNEL)
    if entry is None:
        if request.record_length is None:
            raise DosError(Status.FILE_NOT_FOUND)
        if has_wildcard(request.name):
            raise DosError(Status.WILDCARD_IN_NAME)
        entry = RelativeFile.create(sectors, request.name, request.record_length).entry
    if entry.kind != "rel":
        raise DosError(Status.FILE_TYPE_MISMATCH)
    if request.record_length not in (None, entry.record_length):
        raise DosError(Status.RECORD_NOT_PRESENT)
    return Records(entry.slot, is_new=is_new)
