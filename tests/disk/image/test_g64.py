"""G64 files: beside c1541, in the DOS, and damaged."""

import random
import struct

import pytest

from knockbridge.disk import Image, InputError
from knockbridge.disk.dos.drive import Drive
from knockbridge.disk.image.gcr import g64
from knockbridge.disk.image.gcr.layout import HALF_TRACKS
from support.commands import knockbridge, refusal
from support.disk import hostile
from support.disk.access import Bus, c1541
from support.disk.tracks import full_of_noise, turned, with_error_bytes

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")
DATA = random.Random(2).randbytes(3000)


def test_c1541_and_we_read_each_others_files_on_tracks_that_are_not_aligned_to_bytes(tmp_path):
    (tmp_path / "data").write_bytes(DATA)
    c1541("-format", "theirs,ab", "g64", "it.g64", "-write", "data", "one")
    assert Image.open("it.g64").to_bytes() == (tmp_path / "it.g64").read_bytes()
    with Image.edit("it.g64") as image:
        for half_track in HALF_TRACKS[:70:2]:
            image.write_track(half_track, turned(image.track(half_track), half_track * 101 + 1))
    with Image.edit("it.g64") as image:
        assert (image.kind, image.name, image.read("one")) == ("g64", "theirs", DATA)
        image.write("two", DATA[::-1])
    c1541("it.g64", "-read", "two", "back")
    assert (tmp_path / "back").read_bytes() == DATA[::-1] and Image.open("it.g64").check() == []


@pytest.mark.parametrize("tracks", [35, 40, 42])
def test_a_d64_comes_back_from_its_g64(tmp_path, tracks):
    with_error_bytes(full_of_noise(tracks), {(3, 4): 5, (3, 5): 2, (tracks, 0): 11}).save("it.d64")
    for source, target in (("it.d64", "it.g64"), ("it.g64", "back.d64")):
        assert knockbridge("disk", "convert", source, target).exit_code == 0
    assert (tmp_path / "back.d64").read_bytes() == (tmp_path / "it.d64").read_bytes()
    assert "exists already" in refusal("disk", "new", "it.g64")
    assert "a G64 cannot become a D81" in refusal("disk", "convert", "it.g64", "it.d81")


def test_half_tracks_and_speed_zones_outlast_an_edit_and_a_snapshot_and_forbid_a_d64(tmp_path):
    odd = {41: g64.Track(DATA * 2, 1), 84: g64.Track(DATA, DATA[:750]), 85: g64.Track(DATA * 3, 3)}
    (tmp_path / "it.g64").write_bytes(g64.build(g64.parse(Image.blank("g64").to_bytes()) | odd))
    with Image.edit("it.g64") as image:
        image.write("file", DATA)
    restored = Drive(None)
    restored.restore_state(Drive(Image.open("it.g64")).save_state())
    assert odd.items() <= g64.parse(restored.image.to_bytes()).items()
    line = refusal("disk", "convert", "it.g64", "it.d64")
    assert "track 20.5 (it lies between two tracks); nor track 42, track 42.5" in line
    assert not (tmp_path / "it.d64").exists()


def test_the_commands_take_a_g64(tmp_path):
    (tmp_path / "hello.bas").write_text('10 print "hello":save "copy",8\n')
    knockbridge("disk", "new", "it.g64")
    knockbridge("disk", "put", "it.g64", "hello.bas")
    assert "HELLO" in knockbridge("run", "it.g64", "--write").stdout
    knockbridge("disk", "rm", "it.g64", "hello")
    assert knockbridge("disk", "check", "it.g64").stdout == "it.g64: ok, 1 file, 663 blocks free\n"
    assert (tmp_path / "it.g64").read_bytes().startswith(b"GCR-1541")


def damaged_at(block, error_byte):
    image = Image.blank("d64")
    image.write("file", DATA)
    return with_error_bytes(image, {block: error_byte}).converted("g64")


@pytest.mark.parametrize(("error_byte", "error"), [(2, 20), (4, 22), (5, 23), (9, 27), (11, 29)])
def test_a_file_ends_at_an_unreadable_sector_with_its_error(error_byte, error):
    image = damaged_at((17, 10), error_byte)
    bus = Bus(Drive(image))
    bus.open(0, b"FILE")
    assert bus.receive(0) == DATA[:254] and bus.status().startswith(f"{error},")
    with pytest.raises(InputError, match=f"track 17 sector 10 has read error {error}"):
        image.read("file")
    assert f"read error {error}" in image.check()[0]


@pytest.mark.parametrize("sector", [0, 1])
@pytest.mark.parametrize("name", [b"FILE", b"$"])
def test_nothing_opens_if_the_header_or_the_directory_cannot_be_read(sector, name):
    bus = Bus(Drive(damaged_at((18, sector), 5)))
    bus.open(0, name)
    assert bus.status() == f"23,READ ERROR,18,0{sector}"


def test_a_write_mends_a_data_block_but_needs_a_header():
    for error_byte, status in ((4, "00"), (5, "00"), (2, "20"), (9, "27"), (11, "29")):
        bus = Bus(Drive(image := damaged_at((1, 0), error_byte)))
        bus.open(2, b"#")
        assert bus.command(b"U2 2 0 1 0")[:2] == status
        assert Image.from_bytes(image.to_bytes()).sectors.error_at((1, 0)) == int(status)


def _patched(offset, value):
    return lambda data: data[:offset] + value + data[offset + len(value) :]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "signature"),
        (lambda data: data[:10], "ends within its header"),
        (lambda data: data[:500], "ends within its table"),
        (lambda data: data[:100_000], "track 13 reaches beyond the end"),
        (_patched(0, b"GCR-1571"), "a G71"),
        (_patched(8, b"\x01"), "version is 1"),
        (_patched(9, b"\xff"), "255 half tracks"),
        (_patched(12, struct.pack("<I", 20)), "track 1 is said to lie within the file's header"),
        (_patched(16, struct.pack("<I", 1 << 30)), "track 1.5 reaches beyond"),
        (_patched(348, struct.pack("<I", 1 << 30)), "speed zones of track 1 reaches beyond"),
        (_patched(684, b"\xff\xff"), "track 1 claims 65,535 bytes"),
    ],
)
def test_a_damaged_g64_gets_one_line_with_the_file_and_the_cause(tmp_path, damage, cause):
    (tmp_path / "it.g64").write_bytes(damage(Image.blank("g64").to_bytes()))
    for command in ("disk ls", "run"):
        line = refusal(*command.split(), "it.g64")
        assert "it.g64: " in line and cause in line


@pytest.mark.parametrize("seed", range(25))
def test_any_damage_is_refused_in_one_line_or_can_be_worked_with(seed):
    chance, data = random.Random(seed), bytearray(hostile.sound_image("d64").converted("g64").to_bytes())
    directory = 684 + 17 * 7930
    for _ in range(chance.choice([1, 3, 20])):
        start, size = chance.choice([(8, 680), (directory - 7930, 2 * 7930), (directory, 2)])
        at, length = start + chance.randrange(size), chance.choice([1, 1, 2, 30])
        data[at : at + length] = chance.choice([chance.randbytes(length), bytes(length), b"\xff" * length])
    try:
        image = Image.from_bytes(bytes(data), "it.g64")
    except InputError as error:
        assert str(error).startswith("it.g64: this G64 is") and "\n" not in str(error)
        return
    hostile.use_in_drive(image.copy(), [(0, 0, b"$"), (2, 0, b""), (0, 1, b"NEW"), (1, 1, DATA), (1, 15, b"V")])
    hostile.use_as_image(image)
    assert Image.from_bytes(image.to_bytes()).sectors.read_errors() == image.sectors.read_errors()
