"""A disk image, as the host sees it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from knockbridge.disk import petscii
from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath, is_locked_by_this_thread, locked, read_file, write_file
from knockbridge.disk.formats import t64
from knockbridge.disk.formats.foreign import refuse_foreign
from knockbridge.disk.image import naming
from knockbridge.disk.image.filesystem import directory
from knockbridge.disk.image.filesystem.bam import Bam, format_disk
from knockbridge.disk.image.filesystem.check import find_damage, protect_files
from knockbridge.disk.image.filesystem.directory import Entry
from knockbridge.disk.image.filesystem.writer import Writer
from knockbridge.disk.image.from_tape import disk_from_archive, refuse_to_overwrite_archive
from knockbridge.disk.image.gcr import g64
from knockbridge.disk.image.gcr.layout import HALF_TRACKS, ZONES
from knockbridge.disk.image.gcr.losses import describe_losses
from knockbridge.disk.image.gcr.surface import Surface, sectors_of
from knockbridge.disk.image.geometry import (
    BY_SIZE,
    ID_LENGTH,
    KINDS,
    LARGEST_IMAGE,
    NAME_LENGTH,
    PADDING,
    SECTOR_SIZE,
    STANDARD,
    suffix_of,
)
from knockbridge.disk.image.sectors import Sectors
from knockbridge.disk.image.status import DosError

FileName = str | bytes | Entry
WRITABLE_KINDS = ("prg", "seq", "usr")
# What the keyboard cannot put between quotes, and what the DOS would not take as part of a name.
_UNTYPABLE = re.compile(rb'[^ -_\xa1-\xdd]|[",:=*]|^[$#@]')


class Image:
    """A D64, D71, D81 or G64 in memory. Its file changes only through `save` or `edit`. A T64 opens as a new disk.

    A name is PETSCII bytes, text (lower case is unshifted, with {control codes}), or an entry from `files`.
    """

    def __init__(self, sectors: Sectors, source: str) -> None:
        self.sectors = sectors
        self.source = source

    @classmethod
    def open(cls, path: AnyPath) -> "Image":
        data = read_file(path, LARGEST_IMAGE, "a disk image")
        is_known = len(data) in BY_SIZE or t64.is_archive(data) or data.startswith(g64.SIGNATURE)
        if suffix_of(path) in ("t64", "g64") and not is_known:
            wanted = f"a {suffix_of(path).upper()}"
            refuse_foreign(data, str(path), wanted)
            raise InputError(f"{path}: cut short or not {wanted}: it does not begin with that format's signature")
        image = cls.from_bytes(data, str(path))
        # A large image that was cut short can have just the size of a smaller kind.
        named = STANDARD.get(suffix_of(path), image.sectors.format)
        if named.model is not image.sectors.model and not image._has_header():
            raise InputError(f"{path}: {len(data):,} bytes is the wrong size for a {named.model.kind.upper()}")
        return image

    @classmethod
    def from_bytes(cls, data: bytes, source: str = "<image>") -> "Image":
        if t64.is_archive(data):
            return cls(disk_from_archive(data, source), source)
        if data.startswith(g64.SIGNATURE):
            try:
                return cls(Surface.of_g64(bytes(data)), source)
            except ValueError as error:
                raise InputError(f"{source}: this G64 is cut short or damaged: {error}") from None
        refuse_foreign(data, source, "a disk image")
        if not data:
            raise InputError(f"{source}: the file is empty")
        if len(data) not in BY_SIZE:
            sizes = ", ".join(f"{kind.upper()} {each.sector_count * SECTOR_SIZE:,}" for kind, each in STANDARD.items())
            raise InputError(f"{source}: cut short or not a disk image: its size is {len(data):,} bytes ({sizes})")
        return cls(sectors_of(bytes(data)), source)

    @classmethod
    def blank(cls, kind: str, name: str = "empty", id: str = "01") -> "Image":
        """A newly formatted "d64", "d71", "d81" or "g64"."""
        if kind.lower() not in KINDS:
            raise InputError(f"unknown kind of image {kind!r}: choose d64, d71, d81 or g64")
        if kind.lower() == "g64":
            return cls.blank("d64", name, id).converted("g64")
        label, disk_id = petscii.encode(naming.as_meant(name)), petscii.encode(naming.as_meant(id))
        if len(label) > NAME_LENGTH or len(disk_id) > ID_LENGTH:
            raise InputError(f"a disk's name has up to {NAME_LENGTH} characters and its id {ID_LENGTH}")
        sectors = sectors_of(STANDARD[kind.lower()].blank())
        format_disk(sectors, label, disk_id.ljust(ID_LENGTH))
        return cls(sectors, "<image>")

    @classmethod
    @contextmanager
    def edit(cls, path: AnyPath) -> Iterator["Image"]:
        """Open the image, and save it at the end unless an exception passes. Other writers wait until then."""
        if is_locked_by_this_thread(path):
            raise InputError(f"{path}: it is being edited already, and one edit would undo the other")
        with locked(path):
            refuse_to_overwrite_archive(path)
            image = cls.open(path)
            before = image.to_bytes()
            yield image
            if (after := image.to_bytes()) != before:
                write_file(path, after)

    def to_bytes(self) -> bytes:
        """Its file. A D64 is refused if a track was written that such a file cannot hold."""
        if self.kind == "g64":
            return self._surface.to_g64()
        self._refuse_losses()
        return self.sectors.to_bytes()

    def _refuse_losses(self) -> None:
        if self.has_tracks and (losses := self._surface.losses_in_a_d64()):
            refusal = f"{self.source}: nothing was written, as a D64 cannot hold {describe_losses(losses)}"
            way_out = "" if self.kind == "g64" else "; run it on a G64, which `knockbridge disk convert` makes"
            raise InputError(refusal + way_out)

    def converted(self, kind: str) -> "Image":
        """A copy as a "d64" or "g64". Refused if a track would lose something."""
        if kind == self.kind:
            return self.copy()
        if not self.has_tracks or kind not in ("d64", "g64"):
            cause = "only a D64 and a G64 hold the same disk"
            raise InputError(f"{self.source}: a {self.kind.upper()} cannot become a {kind.upper()}: {cause}")
        if kind == "g64":
            return Image.from_bytes(self._surface.to_g64(), self.source)
        self._refuse_losses()
        return Image.from_bytes(self.sectors.to_bytes(), self.source)

    def save(self, path: AnyPath) -> None:
        """Write the whole image, all at once, when no other writer holds the file.

        A D64 that is saved under a G64's name is converted, and the other way round.
        """
        image = self.converted(suffix_of(path)) if {self.kind, suffix_of(path)} == {"d64", "g64"} else self
        with locked(path, create=True):
            refuse_to_overwrite_archive(path)
            write_file(path, image.to_bytes())

    def copy(self) -> "Image":
        return Image(self.sectors.copy(), self.source)

    @property
    def kind(self) -> str:
        is_g64 = isinstance(self.sectors, Surface) and self.sectors.g64_file
        return "g64" if is_g64 else self.sectors.model.kind

    @property
    def has_tracks(self) -> bool:
        """Whether it is a 1541's disk, so a D64 or a G64."""
        return isinstance(self.sectors, Surface)

    @property
    def _surface(self) -> Surface:
        if not isinstance(self.sectors, Surface):
            raise InputError(f"{self.source}: a 1541 cannot read a {self.kind.upper()}")
        return self.sectors

    def track(self, half_track: int) -> bytes:
        """One revolution of GCR, or b"" where nothing is recorded. Half track 2 is track 1, and the last is 85."""
        return self._surface.track(half_track).revolution

    def write_track(self, half_track: int, data: bytes, speed_zone: int | None = None) -> None:
        """Any bytes will do, and `sectors` then has what the DOS would read from them.

        Without a speed zone, from 0 to 3, the track keeps its own; or gets the one that fits, if its length changes.
        """
        if half_track not in HALF_TRACKS:
            raise InputError(f"{self.source}: there is no half track {half_track}, only 2 to {HALF_TRACKS[-1]}")
        if speed_zone not in (None, *range(len(ZONES))):
            raise InputError(f"{self.source}: there is no speed zone {speed_zone}, only 0 to {len(ZONES) - 1}")
        if len(data) > g64.LONGEST_TRACK:
            raise InputError(f"{self.source}: a track holds up to {g64.LONGEST_TRACK:,} bytes, not {len(data):,}")
        self._surface.write_track(half_track, bytes(data), speed_zone)

    @property
    def name(self) -> str:
        return petscii.decode(directory.label(self.sectors).padded_name.rstrip(PADDING))

    @property
    def id(self) -> str:
        return petscii.decode(directory.label(self.sectors).id.rstrip(PADDING))

    @property
    def dos_type(self) -> str:
        return petscii.decode(directory.label(self.sectors).dos_type.rstrip(PADDING))

    @property
    def blocks_free(self) -> int:
        return Bam(self.sectors).blocks_free()

    def _has_header(self) -> bool:
        return self.sectors[self.sectors.model.header][0] == self.sectors.model.directory_track

    @contextmanager
    def _about(self, subject: str) -> Iterator[None]:
        try:
            yield
        except DosError as error:
            raise InputError(f"{self.source}: {subject}: {error}") from None

    def files(self) -> list[Entry]:
        blocks = self.sectors.model.header, self.sectors.model.first_directory_block
        if not any(any(self.sectors[block]) or self.sectors.error_at(block) for block in blocks):
            raise InputError(f"{self.source}: the disk is not formatted")
        with self._about("the directory"):
            return list(directory.entries(self.sectors))

    def find(self, name: FileName) -> Entry:
        """The file of just that name. Failing that: in the other case, "name#2" for a twin, or the first that fits a
        pattern with * and ?.
        """
        return self.find_all(name)[0]

    def find_all(self, name: FileName) -> list[Entry]:
        """As `find`, but a pattern gives every file that it fits."""
        if isinstance(name, Entry):
            return [name]
        files, wanted = self.files(), self._encoded(name)
        found = naming.find(wanted, files)
        if not found:
            raise InputError(f'{self.source}: there is no file "{petscii.decode(wanted)}"')
        return found

    def unique_names(self) -> dict[Entry, str]:
        """For each file, a name by which `find` gives it and not its twin."""
        return naming.unique_names(self.files())

    def first_program(self) -> Entry:
        """Entries that only decorate the directory are passed over."""
        for entry in self.files():
            if entry.kind == "prg" and entry.is_closed and not directory.is_separator(self.sectors, entry):
                return entry
        raise InputError(f"{self.source}: it holds no program")

    def load_name(self, entry: Entry) -> bytes | None:
        """What to type between the quotes of LOAD to get this program; None if no name reaches it, as for a twin."""
        name = _UNTYPABLE.sub(b"?", entry.name)
        first = next((each for each in self.files() if directory.matches(name, each.name, with_suffix=False)), None)
        is_sound = entry.kind == "prg" and entry.is_closed
        return name if name and first == entry and is_sound else None

    def _encoded(self, name: str | bytes) -> bytes:
        try:
            return name if isinstance(name, bytes) else petscii.encode(name)
        except InputError as error:
            raise InputError(f"{self.source}: the name {name!r}: {error}") from None

    def read(self, name: FileName) -> bytes:
        """A file's bytes, as far as its links go, whatever size the directory gives."""
        entry = self.find(name)
        with self._about(f'"{entry.text}"'):
            blocks = directory.data_blocks(self.sectors, entry)
            if entry.kind == "cbm":  # a partition, whose blocks have no links
                return b"".join(self.sectors[block] for block in blocks)
            return b"".join(map(self.sectors.payload, blocks))

    def write(self, name: str | bytes, data: bytes, kind: str = "prg", replace: bool = False) -> None:
        """Add a "prg", "seq" or "usr" file. If that fails, the image is as it was."""
        encoded = self._encoded(name)
        if isinstance(name, str) and not any(entry.name == encoded for entry in self.files()):
            encoded = self._encoded(naming.as_meant(name))
        subject = f'cannot write "{petscii.decode(encoded)}"'
        if not 0 < len(encoded) <= NAME_LENGTH or encoded.startswith(PADDING):
            raise InputError(f"{self.source}: {subject}: a name has 1 to {NAME_LENGTH} characters")
        if kind not in WRITABLE_KINDS:
            raise InputError(f"{self.source}: {subject}: its kind must be prg, seq or usr, not {kind!r}")
        old = next((entry for entry in self.files() if entry.padded_name == directory.padded(encoded)), None)
        if old and not replace:
            raise InputError(f"{self.source}: {subject}: a file of that name exists")
        draft = self._draft_without([old] if old else [])
        with self._about(subject):
            writer = Writer.create(draft, encoded, kind, old.slot if old else None)
            writer.write(draft, data)
            writer.close(draft)
        self.sectors = draft

    def delete(self, name: FileName) -> None:
        """Delete a file, or all that a pattern fits. If one is locked, none is deleted."""
        self.sectors = self._draft_without(self.find_all(name))

    def _draft_without(self, entries: list[Entry]) -> Sectors:
        draft = self.sectors.copy()
        for entry in entries:
            if entry.is_locked:
                raise InputError(f'{self.source}: "{entry.text}" is locked')
            directory.release(draft, entry)
            directory.store(draft, entry._replace(flags=0))
        with self._about("the directory"):
            protect_files(draft)
        return draft

    def check(self) -> list[str]:
        """One line for each kind of damage; none for a sound image."""
        header = self.sectors.model.header
        if not any(self.sectors[header]) and not self.sectors.error_at(header):
            return ["the disk is not formatted"]
        return find_damage(self.sectors)
