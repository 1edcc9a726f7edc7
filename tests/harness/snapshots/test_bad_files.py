"""A file that was tampered with is refused and changes nothing, or else it restores a machine that works."""

import base64
import json
import random
import tracemalloc
import zlib
from contextlib import suppress

import pytest

from knockbridge.disk import Image
from knockbridge.harness import C64, Failure, InputError
from support import need_program

# A channel of each kind is open at the INPUT, and each is used after it.
PROGRAM = """10 open 1,8,15:open 2,8,2,"log,s,w":open 3,8,3,"rel,l,"+chr$(20):open 4,8,4,"#":open 5,8,5,"old"
20 print#2,"a":print#3,"b":get#5,a$:input k$
30 for c=2 to 5:get#c,a$:print#c,"c":close c:next:input#1,e:close 1:print 1/0
"""
STRANGE = [
    None,
    True,
    -1,
    0,
    1,
    41,
    255,
    256,
    2**31,
    2**70,
    0.5,
    "",
    "x",
    "\0",
    [],
    [[]],
    [1, 2, 3],
    {},
    {"base64": ""},
]


class File:
    def __init__(self, path, machine):
        self.path = path
        machine.snapshot().save(path)
        self.header, _, packed = path.read_bytes().partition(b"\n")
        self.content = json.loads(zlib.decompress(packed))

    def write(self, text=None):
        self.path.write_bytes(self.header + b"\n" + zlib.compress(text or json.dumps(self.content).encode(), 1))
        return self.path


@pytest.fixture
def file(c64, tmp_path):
    disk = Image.blank("d64")
    disk.write("old", b"text", "seq")
    c64.insert(disk)
    c64.run(PROGRAM)
    return File(tmp_path / "bad.snapshot", c64)


def places(value):
    """Each container and key. The machine's own state is one place here, as the emulator's tests look inside it."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        if key != "machine":
            yield from places(value[key][:1] if key == "source_map" else value[key])


def is_refused(machine, path):
    before = machine.cycles, machine.screen
    try:
        machine.restore(path)
    except InputError as error:
        assert str(error).startswith(f"{path}: ") and (machine.cycles, machine.screen) == before
        return True
    return False


@pytest.mark.usefixtures("compiled_core")
def test_any_field_may_be_wrong(c64, file):
    chance, verdicts = random.Random(11), set()
    c64.time_limit = 2
    for container, key in list(places(file.content)):
        right = container[key]
        for wrong in (chance.choice(STRANGE), chance.choice([0, 41, 255, 70000]))[: 1 + (type(right) is int)]:
            container[key] = wrong
            verdicts.add(refused := is_refused(c64, file.write()))
            if not refused:
                with suppress(Failure):
                    c64.press("return")
                c64.snapshot().save(file.path)
        container[key] = right
    assert verdicts == {True, False}


def test_any_field_of_vices_may_be_wrong(tmp_path):
    need_program("x64sc")
    with C64(Image.blank("d64"), backend="vice", roms="ours") as vice:
        file = File(tmp_path / "bad.snapshot", vice)
        for container, key in list(places(file.content["state"])):
            right = container[key]
            for container[key] in (-1, "x", [[]]):
                assert is_refused(vice, file.write())
            container[key] = right


def packed(size):
    return {"bytes": base64.b64encode(zlib.compress(bytes(size))).decode()}


def with_channels(file, numbers):
    stream = {"class": "Stream", "fields": {"pairs": [["data", packed(800_000)]]}}
    fields = file.content["state"]["drives"]["8"]["dos"]["fields"]["pairs"]
    next(field for field in fields if field[0] == "channels")[1] = {"pairs": [[number, stream] for number in numbers]}


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda file: bytes(70 << 20), "unpacks to over"),
        (lambda file: b"[" * 100_000, "nested too deeply"),
        (lambda file: b"[" * 99 + b"]" * 99, "nested too deeply"),
        (lambda file: b"[" + b"{}," * 5_000_000 + b"0]", "too many values"),
        (lambda file: with_channels(file, range(2000)), "not between 0 and 15"),
    ],
    ids=["zeros", "deep", "a little deep", "wide", "many files"],
)
def test_a_small_file_cannot_take_much_memory(c64, file, make, cause):
    path = file.write(make(file))
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=cause):
            c64.restore(path)
        assert tracemalloc.get_traced_memory()[1] < 200 << 20
    finally:
        tracemalloc.stop()
