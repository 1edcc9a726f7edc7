"""Seeded random file operations against a dictionary, with c1541 and the d64 package as judges."""

import random
import re

import pytest

from knockbridge.disk import Image, InputError
from knockbridge.disk.dos.drive import Drive
from knockbridge.disk.image.filesystem.directory import store
from support import need_module
from support.disk.access import Bus, c1541

KINDS = pytest.mark.parametrize("kind", ["d64", "d71", "d81"])
NAMES = [f"file {number}" for number in range(14)]


def content(chance, largest):
    return chance.randbytes(chance.choice([2, 253, 254, 255, 508, chance.randrange(2, largest)]))


def change_on_the_host(image, model, chance):
    name, data = chance.choice(NAMES), content(chance, image.sectors.format.sector_count * 250)
    if name in model and chance.random() < 0.3:
        image.delete(name)
        del model[name]
    elif len(data) <= 254 * (image.blocks_free + (image.find(name).blocks if name in model else 0)):
        image.write(name, data, "seq", replace=True)
        model[name] = data
    else:
        with pytest.raises(InputError, match="full"):
            image.write(name, data, "seq", replace=True)


def change_in_the_drive(bus, model, chance):
    name, other, data = *chance.sample(NAMES, 2), content(chance, 3000)
    action = chance.choice(["write", "write", "replace", "append", "scratch", "r", "c"])
    if action == "scratch":
        assert bus.command(f"s0:{name}".upper().encode()) == f"01, FILES SCRATCHED,{int(name in model):02},00"
        model.pop(name, None)
    elif action in "rc":
        expected = "62" if other not in model else "63" if name in model else "00"
        assert bus.command(f"{action}0:{name}={other}".upper().encode())[:2] == expected
        if expected == "00":
            model[name] = model.pop(other) if action == "r" else model[other]
    else:
        text = {"write": f"{name},s,w", "replace": f"@0:{name},s,w", "append": f"{name},a"}[action]
        expected = {("write", True): "63", ("append", False): "62"}.get((action, name in model), "00")
        bus.open(2, text.upper().encode())
        assert (bus.status()[:2], bus.send(2, data)) == (expected, expected == "00")
        bus.close(2)
        if expected == "00":
            model[name] = (model[name] if action == "append" else b"") + data


def churned(kind, where, seed):
    image, model, chance = Image.blank(kind), {}, random.Random(seed)
    change, subject = (change_on_the_host, image) if where == "host" else (change_in_the_drive, Bus(Drive(image)))
    for _ in range(40 if where == "host" else 120):
        change(subject, model, chance)
    assert {entry.text: image.read(entry) for entry in image.files()} == model
    assert image.check() == []
    return image, model


@KINDS
@pytest.mark.parametrize("where", ["host", "drive"])
def test_c1541_reads_what_we_wrote_and_finds_nothing_to_mend(kind, where, tmp_path):
    image, model = churned(kind, where, seed=1)
    path = tmp_path / f"ours.{kind}"
    image.save(path)
    reads = [word for name in model for word in ("-read", f"{name},s", tmp_path / name)]
    listing = c1541(path, *reads, "-validate", "-list")
    assert {name: (tmp_path / name).read_bytes() for name in model} == model
    assert re.search(r"(\d+) blocks free", listing)[1] == str(image.blocks_free)
    assert path.read_bytes() == image.to_bytes()


@KINDS
@pytest.mark.parametrize("where", ["host", "drive"])
def test_the_d64_package_reads_what_we_wrote_and_finds_nothing_to_mend(kind, where, tmp_path):
    d64, fsck = need_module("d64"), need_module("d64.scripts.d64_fsck")
    image, model = churned(kind, where, seed=2)
    bus = Bus(Drive(image))
    bus.open(2, b"RECORDS,L,\x64")
    bus.command(b"P\x02\x05\x00\x01")
    bus.send(2, b"FIVE")
    bus.close(2)
    image.save(tmp_path / f"ours.{kind}")
    with d64.DiskImage(tmp_path / f"ours.{kind}") as theirs:
        assert {name: theirs.path(name.upper().encode()).open().read() for name in model} == model
    assert fsck.check_image(tmp_path / f"ours.{kind}") == 0


@KINDS
def test_we_read_what_c1541_wrote_and_find_no_damage(kind, tmp_path):
    chance, path = random.Random(3), tmp_path / f"theirs.{kind}"
    model = {name: content(chance, 10_000) for name in NAMES}
    model["large"] = chance.randbytes(50_000 if kind == "d64" else 200_000)
    for name, data in model.items():
        (tmp_path / name).write_bytes(data)
    writes = [word for name in model for word in ("-write", tmp_path / name, name)]
    c1541("-format", "theirs,xy", kind, path, *writes, "-delete", NAMES[3])
    del model[NAMES[3]]
    image = Image.open(path)
    assert {entry.text: image.read(entry) for entry in image.files()} == model
    assert (image.name, image.id, image.check()) == ("theirs", "xy", [])


@pytest.mark.parametrize("kind", ["d64", "d81"])  # it cannot format a D71
def test_we_read_what_the_d64_package_wrote_and_find_no_damage(kind, tmp_path):
    d64, chance, path = need_module("d64"), random.Random(4), tmp_path / f"theirs.{kind}"
    model = {name: content(chance, 10_000) for name in NAMES}
    d64.DiskImage.create(kind, path, b"THEIRS", b"XY")
    with d64.DiskImage(path, mode="w") as theirs:
        for name, data in model.items():
            with theirs.path(name.upper().encode()).open("w", ftype="prg") as file:
                file.write(data)
    image = Image.open(path)
    assert {entry.text: image.read(entry) for entry in image.files()} == model
    assert image.check() == []


@pytest.mark.parametrize("error_bytes", [False, True])
@pytest.mark.parametrize(
    ("kind", "extra"), [*(("d64", extra) for extra in range(1, 8)), ("d81", 1), ("d81", 2), ("d81", 3)]
)
def test_a_file_on_the_last_of_the_extra_tracks_is_read_and_kept(kind, extra, error_bytes, tmp_path):
    image, path = Image.blank(kind), tmp_path / f"long.{kind}"
    image.write("far", b"x")
    entry, model = image.find("far"), image.sectors.model
    image.delete("far")
    store(image.sectors, entry._replace(first=(model.tracks + extra, 0)))
    track_size = 256 * (17 if kind == "d64" else 40)
    data = image.to_bytes() + bytes(track_size * (extra - 1)) + b"\0\x05far!".ljust(track_size, b"\0")
    path.write_bytes(data + b"\1" * (len(data) // 256 * error_bytes))
    size = path.stat().st_size
    with Image.edit(path) as long:
        long.write("near", bytes(254 * long.blocks_free))
    assert (Image.open(path).read("far"), Image.open(path).check(), path.stat().st_size) == (b"far!", [], size)
    c1541(path, "-read", "far", tmp_path / "far")
    assert (tmp_path / "far").read_bytes() == b"far!"
