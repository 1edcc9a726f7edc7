"""The commands that work on files and on the whole disk."""

from knockbridge.disk.dos import traces
from knockbridge.disk.dos.channels import Output, Records, Stream
from knockbridge.disk.dos.miscounts import Miscounts
from knockbridge.disk.dos.names import first_matching, has_wildcard, matching, patterns_and_kind, without_drive
from knockbridge.disk.dos.state import Dos
from knockbridge.disk.image.filesystem import directory
from knockbridge.disk.image.filesystem.bam import Bam, format_disk
from knockbridge.disk.image.filesystem.directory import Entry
from knockbridge.disk.image.filesystem.relative import RelativeFile
from knockbridge.disk.image.geometry import D81
from knockbridge.disk.image.sectors import Sectors
from knockbridge.disk.image.status import DosError, Status


def _argument(command: bytes) -> bytes:
    if b":" not in command:
        raise DosError(Status.NO_NAME)
    return without_drive(command)


def initialize(dos: Dos, command: bytes) -> None:
    _need_first_drive(dos, command)
    dos.channels.clear()
    dos.read_header()
    traces.of_bam(dos)


def _need_first_drive(dos: Dos, command: bytes) -> None:
    model = dos.sectors.model
    if command.endswith(b"1") and model is not D81:
        raise DosError(Status.DRIVE_NOT_READY, *model.header)


def scratch(dos: Dos, command: bytes) -> None:
    found = matching(dos.sectors, *patterns_and_kind(_argument(command)))
    doomed = [entry for entry in found if not entry.is_locked and not dos.channels_on(entry)]
    for entry in doomed:
        directory.scratch(dos.sectors, entry)
    dos.report(Status.FILES_SCRATCHED, len(doomed))


def _new_and_old(sectors: Sectors, command: bytes) -> tuple[bytes, list[Entry]]:
    new, equals, old = _argument(command).partition(b"=")
    if not equals or has_wildcard(new + old) or b"," in new:
        raise DosError(Status.BAD_SYNTAX)
    found = [first_matching(sectors, without_drive(name)) for name in old.split(b",")]
    if None in found:
        raise DosError(Status.FILE_NOT_FOUND)
    return new, [entry for entry in found if entry]


def rename(dos: Dos, command: bytes) -> None:
    new, old = _new_and_old(dos.sectors, command)
    if len(old) > 1:
        raise DosError(Status.BAD_SYNTAX)
    if first_matching(dos.sectors, new):
        raise DosError(Status.FILE_EXISTS)
    directory.store(dos.sectors, old[0]._replace(padded_name=directory.padded(new)))


def copy(dos: Dos, command: bytes) -> None:
    """A copy of one file or of several joined. If the new name is that of the first, the others are added to it."""
    sectors = dos.sectors
    if b":" not in command and b"=" in command:
        raise DosError(Status.UNKNOWN_COMMAND)  # a whole disk needs two drives
    new, sources = _new_and_old(sectors, command)
    existing = first_matching(sectors, new)
    # The drive compares the two names with their drive numbers.
    appends = existing == sources[0] and len(sources) > 1 and b"=0:" in command
    if existing and not appends:
        raise DosError(Status.FILE_EXISTS)
    if sources[0].kind == "rel" and len(sources) == 1:
        _copy_records(sectors, new, sources[0])
        return
    if any(source.kind not in ("del", "seq", "prg", "usr") for source in sources):
        raise DosError(Status.FILE_TYPE_MISMATCH)
    added = sources[1:] if appends else sources
    data = b"".join(_content(sectors, source) for source in added)
    output = Output.append(sectors, existing) if existing else Output.create(sectors, new, sources[0].kind)
    dos.miscounts.note_open(output)
    output.write(sectors, data)
    dos.finish(output)


def _content(sectors: Sectors, entry: Entry) -> bytes:
    if not entry.is_closed:
        raise DosError(Status.WRITE_FILE_OPEN)
    stream = Stream.of_chain(sectors, entry.first)
    if stream.error:
        raise DosError(*stream.error)
    return stream.data


def _copy_records(sectors: Sectors, name: bytes, entry: Entry) -> None:
    source = RelativeFile(sectors, entry.slot)
    target = RelativeFile.create(sectors, name, source.length)
    target.grow(source.records)
    for record in range(source.records):
        target.write(record, source.read(record))


def new(dos: Dos, command: bytes) -> None:
    """With an id it erases every sector; without, only the directory."""
    sectors = dos.sectors
    name, comma, disk_id = _argument(command).partition(b",")
    if has_wildcard(name) or b"=" in name:
        raise DosError(Status.BAD_SYNTAX)
    dos.channels.clear()
    dos.miscounts = Miscounts()
    if comma:
        disk_id = (disk_id + b"\r\0")[:2]  # a short id is filled up with what follows the command
        sectors.erase(disk_id)
    else:
        disk_id = directory.label(sectors).id
    format_disk(sectors, name, disk_id)


def validate(dos: Dos, command: bytes) -> None:
    """Drop the files that were never closed, and free every block that no file has."""
    _need_first_drive(dos, command)
    sectors = dos.sectors
    dos.channels.clear()
    dos.miscounts.lost_blocks = 0
    used = set(directory.directory_blocks(sectors))
    for entry in directory.entries(sectors):
        if entry.is_closed:
            used.update(directory.owned_blocks(sectors, entry))
        else:
            directory.scratch(sectors, entry)
    Bam(sectors).rebuild(used)


def partition(dos: Dos, command: bytes) -> None:
    """A 1581 has only its root directory here."""
    if dos.model is not D81:
        raise DosError(Status.UNKNOWN_COMMAND)
    if b":" not in command:
        dos.report(Status.SELECTED_PARTITION, 1, D81.tracks)
    elif b"," in command or first_matching(dos.sectors, without_drive(command)):
        raise DosError(Status.ILLEGAL_PARTITION)
    else:
        raise DosError(Status.FILE_NOT_FOUND)


def position(dos: Dos, command: bytes) -> None:
    """P, then a byte each: channel, record (two bytes) and offset. The last two count from 1."""
    secondary, low, high, offset = command[1:].ljust(4, b"\0")[:4]
    channel = dos.channels.get(secondary & 0x0F)
    if channel is None:
        raise DosError(Status.NO_CHANNEL)
    if not isinstance(channel, Records):
        raise DosError(Status.FILE_TYPE_MISMATCH)
    channel.position(dos.sectors, max(0, low + 256 * high - 1), max(0, offset - 1))
