"""A snapshot's file: a header line, then zlib-compressed JSON with bytes in base64.

Nothing in a file is trusted. Its size, its nesting and each field outside `state` are checked here; the backend checks
`state` before it restores any of it. Version 1 lacks the settings and what the driver remembers.
"""

import base64
import json
import zlib
from dataclasses import asdict
from typing import Any, NamedTuple

from knockbridge.disk import saved
from knockbridge.disk.basic.program import MEMORY_SIZE, Program, Statement
from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath, read_file, write_file
from knockbridge.disk.formats.crt import Crt
from knockbridge.emulator.settings import DEFAULT_SETTINGS, Settings
from knockbridge.emulator.systems.models import MODELS
from knockbridge.harness.driver.waiting.runner import LastWait

_MAGIC = b"knockbridge snapshot "
_VERSIONS = (b"1", b"2")
_MOST_BYTES = 64 << 20
_MOST_VALUES = 1_000_000  # as Python's objects, they take some 30 times the room of their text
_DEEPEST = 24
_MOST_CYCLES = 1 << 62
_MOST_SOURCE_LINES = 1 << 31


class Content(NamedTuple):
    machine: str
    settings: Settings
    state: dict[str, Any]  # the backend's
    program: Program | None
    label: str = "the snapshot's program"
    last_wait: LastWait | None = None
    doubt: str = ""


def write_content(path: AnyPath, content: Content) -> None:
    program = content.program and content.program._replace(variables=dict(content.program.variables))._asdict()
    last_wait = content.last_wait and content.last_wait._asdict()
    settings = asdict(content.settings)
    if crt := content.settings.cartridge:  # it goes along, as its file may move or change
        settings["cartridge"] = {"data": crt.data, "source": crt.source}
    fields = content._asdict() | {"settings": settings, "program": program, "last_wait": last_wait}
    text = json.dumps(fields, default=lambda data: {"base64": base64.b64encode(data).decode()})
    write_file(path, _MAGIC + _VERSIONS[-1] + b"\n" + zlib.compress(text.encode()))


def read_content(path: AnyPath) -> Content:
    header, _, packed = read_file(path, _MOST_BYTES, "a snapshot").partition(b"\n")
    if not header.startswith(_MAGIC):
        raise InputError(f"{path}: not a knockbridge snapshot")
    version = header.removeprefix(_MAGIC)
    if version not in _VERSIONS:
        raise InputError(f"{path}: this snapshot is from a later knockbridge")
    try:
        return _content(_parse(saved.inflate(packed, _MOST_BYTES)), version)
    except ValueError as error:
        raise InputError(f"{path}: this snapshot is cut or damaged: {error!s:.200}") from None


def _parse(text: bytes) -> Any:
    if sum(map(text.count, (b",", b"[", b"{"))) > _MOST_VALUES:
        raise ValueError("it holds too many values")
    try:
        level = [whole := json.loads(text.decode("ascii"), object_hook=_with_bytes, parse_constant=_refuse)]
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    for _ in range(_DEEPEST):
        containers = (each.values() if type(each) is dict else each for each in level if type(each) in (dict, list))
        level = [inner for container in containers for inner in container]
    if level:
        raise ValueError("it is nested too deeply")
    return whole


def _with_bytes(value: dict[str, Any]) -> Any:
    return saved.from_base64(value["base64"]) if value.keys() == {"base64"} else value


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not a number")


def _content(value: Any, version: bytes) -> Content:
    fields = saved.record(value, "the file", ("machine", "state", "program") if version == b"1" else Content._fields)
    machine = saved.one_of(fields["machine"], "machine", MODELS)
    state = saved.typed(fields["state"], "state", dict)
    program = None if fields["program"] is None else _program(fields["program"])
    if version == b"1":
        return Content(machine, DEFAULT_SETTINGS, state, program)
    label, doubt = (saved.typed(fields[name], name, str) for name in ("label", "doubt"))
    return Content(
        machine, _settings(fields["settings"]), state, program, label, _last_wait(fields["last_wait"]), doubt
    )


def _settings(value: Any) -> Settings:
    """One that is missing is newer than the file, and had its default."""
    given, defaults = saved.typed(value, "settings", dict), asdict(DEFAULT_SETTINGS)
    for name, setting in given.items():
        if setting is not None and name != "cartridge" and type(setting) not in (str, int):
            raise ValueError(f"the setting {name} is neither text nor a number")
    try:
        if given.get("cartridge") is not None:
            crt = saved.record(given["cartridge"], "the cartridge", ("data", "source"))
            data, source = saved.typed(crt["data"], "its data", bytes), saved.typed(crt["source"], "its source", str)
            given = given | {"cartridge": Crt(data, source)}
        return Settings.of(
            {name: setting for name, setting in given.items() if (name, setting) not in defaults.items()}
        )
    except InputError as error:
        raise ValueError(str(error)) from None


def _last_wait(value: Any) -> LastWait:
    fields = saved.record(value, "last_wait", LastWait._fields)
    flags = (saved.typed(fields[name], name, bool) for name in LastWait._fields[1:])
    return LastWait(saved.number(fields["idle_since"], "idle_since", _MOST_CYCLES), *flags)


def _program(value: Any) -> Program:
    fields = saved.record(value, "program", Program._fields)
    prg, variables = saved.typed(fields["prg"], "prg", bytes), saved.typed(fields["variables"], "variables", dict)
    saved.number(len(prg), "the program's size", MEMORY_SIZE + 2)
    return Program(
        prg,
        saved.one_of(fields["machine"], "the program's machine", MODELS),
        tuple(map(_statement, saved.typed(fields["source_map"], "source_map", list))),
        tuple(saved.typed(each, "a warning", str) for each in saved.typed(fields["warnings"], "warnings", list)),
        {name: saved.typed(short, "a variable's name", str) for name, short in variables.items()},
        saved.typed(fields["is_basic"], "is_basic", bool),
    )


def _statement(value: Any) -> Statement:
    basic_line, offset, file, line = saved.items(value, "a statement", len(Statement._fields))
    if "\0" in saved.typed(file, "a source's name", str):
        raise ValueError("a source's name holds a zero")
    return Statement(
        saved.number(basic_line, "a line number", 0xFFFF),
        saved.number(offset, "a statement's offset", MEMORY_SIZE),
        file,
        saved.number(line, "a source's line", _MOST_SOURCE_LINES),
    )
