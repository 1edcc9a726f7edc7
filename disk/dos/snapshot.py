"""The DOS's state as JSON values, and back. Reading follows the dataclasses' annotations, and trusts nothing."""

import base64
import zlib
from dataclasses import MISSING, Field, fields
from enum import IntEnum
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from knockbridge.disk import saved
from knockbridge.disk.dos.channels import Buffer, Output, Records, Stream
from knockbridge.disk.dos.miscounts import Miscounts
from knockbridge.disk.dos.state import COMMAND_CHANNEL, Dos
from knockbridge.disk.image.filesystem.directory import ENTRY_OFFSETS
from knockbridge.disk.image.geometry import LARGEST_IMAGE, SECTOR_SIZE
from knockbridge.disk.image.image import Image
from knockbridge.disk.image.packing import pack, unpack
from knockbridge.disk.image.sectors import DATA_SIZE

_CLASSES = {each.__name__: each for each in (Dos, Buffer, Miscounts, Output, Records, Stream)}
# By the name of the field. Any other number is a byte.
_LARGEST = {
    "position": LARGEST_IMAGE,
    "lost_blocks": 1 << 32,
    "memory's key": 0x100FF,
    "channels's key": COMMAND_CHANNEL,
}
_LARGEST |= dict.fromkeys(("blocks", "found_blocks", "record", "sizes"), 1 << 17)
_LONGEST = {"pending": DATA_SIZE, "unread": DATA_SIZE, "ram": 0x800}


def to_json(value: Any) -> Any:
    if isinstance(value, bytes):
        return {"bytes": base64.b64encode(zlib.compress(value, 1)).decode()}
    if isinstance(value, tuple):
        return [to_json(each) for each in value]
    if isinstance(value, dict):
        return {"pairs": [[key, to_json(each)] for key, each in value.items()]}
    if isinstance(value, Image):
        data, tracks = pack(value)
        return {"image": to_json(data), "source": value.source} | ({"tracks": to_json(tracks)} if tracks else {})
    if type(value) in _CLASSES.values():
        values = {each.name: getattr(value, each.name) for each in _saved_fields(type(value))}
        return {"class": type(value).__name__, "fields": to_json(values)}
    return int(value) if isinstance(value, IntEnum) else value


def dos_from_json(value: Any) -> Dos:
    """Raises ValueError."""
    dos: Dos = _read(value, "the DOS", Dos)
    for channel in dos.channels.values():
        slot = getattr(channel, "slot", None)
        blocks = [channel.first, channel.block] if isinstance(channel, Output) else []
        blocks += [slot[:2]] if slot else []
        if any(dos.image is None or block not in dos.image.sectors.format for block in blocks):
            raise ValueError("an open file lies off the disk")
        if slot and slot[2] not in ENTRY_OFFSETS:
            raise ValueError("an open file has no place in the directory")
        if isinstance(channel, Buffer) and len(channel.data) != SECTOR_SIZE:
            raise ValueError("a buffer is not the size of a block")
    return dos


def _read(value: Any, name: str, kind: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType and NoneType in parts:
        return None if value is None else _read(value, name, parts[0])
    if origin is tuple:
        values = saved.items(value, name, len(parts))
        return tuple(_read(each, name, part) for each, part in zip(values, parts, strict=True))
    if origin is dict:
        return {key: _read(each, name, parts[1]) for key, each in _pairs(value, name, parts[0]).items()}
    if kind is int:
        return saved.number(value, name, _LARGEST.get(name, 0xFF))
    if kind in (bool, str):
        return saved.typed(value, name, kind)
    if kind is bytes:
        packed = saved.from_base64(saved.record(value, name, ["bytes"])["bytes"])
        return saved.inflate(packed, _LONGEST.get(name, LARGEST_IMAGE))
    return _image(value) if kind is Image else _instance(value, name, kind)


def _pairs(value: Any, name: str, kind_of_key: type) -> dict[Any, Any]:
    """The values are left unread. With the keys checked first, there can be no more of them than a drive holds."""
    pairs = (
        saved.items(pair, name, 2) for pair in saved.typed(saved.record(value, name, ["pairs"])["pairs"], name, list)
    )
    return {_read(key, f"{name}'s key", kind_of_key): each for key, each in pairs}


def _image(value: Any) -> Image:
    has_tracks = "tracks" in saved.typed(value, "the disk", dict)
    parts = saved.record(value, "the disk", ["image", "source", "tracks"] if has_tracks else ["image", "source"])
    tracks = _read(parts["tracks"], "its tracks", bytes) if has_tracks else None
    return unpack(_read(parts["image"], "the disk", bytes), tracks, _read(parts["source"], "its name", str))


def _instance(value: Any, name: str, base: type) -> Any:
    parts = saved.record(value, name, ["class", "fields"])
    allowed = [class_name for class_name, each in _CLASSES.items() if issubclass(each, base)]
    kind = _CLASSES[saved.one_of(parts["class"], name, allowed)]
    given, (kinds, needed) = _pairs(parts["fields"], name, str), _fields_of(kind)
    if not needed <= given.keys() <= kinds.keys():  # an older file lacks the newer fields
        raise ValueError(f"{name} does not consist of {', '.join(kinds)}")
    return kind(**{field: _read(each, field, kinds[field]) for field, each in given.items()})


def _saved_fields(kind: type) -> list[Field[Any]]:
    return [each for each in fields(kind) if each.metadata.get("saved", True)]


@cache
def _fields_of(kind: type) -> tuple[dict[str, Any], set[str]]:
    """Their types, and the names of those without a default."""
    hints, all_fields = get_type_hints(kind), _saved_fields(kind)
    needed = {each.name for each in all_fields if each.default is each.default_factory is MISSING}
    return {each.name: hints[each.name] for each in all_fields}, needed
