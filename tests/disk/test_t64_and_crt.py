"""Reading T64 archives and CRT files: as tools write them, cut short, and damaged at random."""

import random
import struct
import subprocess

import pytest

from knockbridge.disk import Image, InputError, build_text
from knockbridge.disk.formats.crt import Crt
from knockbridge.harness import C64
from support import cartridges, need_program
from support.commands import knockbridge, refusal

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

FIRST = build_text('10 print "first":load "second",8\n').prg
SECOND = build_text('10 print "second"\n').prg
EASYFLASH = cartridges.easyflash("nop", banks=2)


def t64(*files, room=4, end=None):
    entries, offset = b"", 64 + 32 * room
    for name, prg in files:
        start = int.from_bytes(prg[:2], "little")
        entries += struct.pack("<BBHH2xI4x16s", 1, 0x82, start, end or start + len(prg) - 2, offset, name.ljust(16))
        offset += len(prg) - 2
    header = struct.pack("<32sHHH2x24s", b"C64S tape image file", 0x101, room, 0, b"my tape".ljust(24))
    return header + entries.ljust(32 * room, b"\0") + b"".join(prg[2:] for _, prg in files)


TAPE = t64((b"FIRST", FIRST), (b"SECOND", SECOND))


def test_a_t64_lists_and_runs_like_a_disk_and_is_never_written(tmp_path, compiled_core):
    (tape := tmp_path / "games.T64").write_bytes(TAPE)
    header, *files, _ = knockbridge("disk", "ls", tape).stdout.splitlines()
    assert (header[:10], [file.split()[1] for file in files]) == ('0 "my tape', ['"first"', '"second"'])
    assert "FIRST\nSECOND" in knockbridge("run", tape).stdout
    assert "FIRST" not in knockbridge("run", tape, "--name", "second").stdout
    for words in (("run", tape, "--write"), ("disk", "rm", tape, "first"), ("disk", "put", tape, tape)):
        assert "a T64 can only be read" in refusal(*words)
    assert "ends in .d64" in refusal("disk", "new", tape, "--replace")
    assert tape.read_bytes() == TAPE


def test_the_well_known_wrong_end_address_is_mended():
    image = Image.from_bytes(t64((b"A", FIRST), (b"A", SECOND), end=0xC3C6))
    assert [image.read(entry) for entry in image.files()] == [FIRST, SECOND]


def test_a_large_t64_gets_a_large_disk():
    large = b"\x01\x08" + bytes(50_000)
    assert Image.from_bytes(t64(*[(b"A", large)] * 4)).kind == "d81"
    with pytest.raises(InputError, match="do not fit"):
        Image.from_bytes(t64(*[(b"A", large)] * 17, room=17))


def test_a_t64_that_is_cut_anywhere_is_refused():
    for size in range(len(TAPE)):
        with pytest.raises(InputError):
            Image.from_bytes(TAPE[:size])


def test_a_crt_that_is_cut_inside_a_packet_is_refused():
    for size in [*range(100), 8000, *range(64 + 8208 + 1, 64 + 8208 + 20), len(EASYFLASH) - 1]:
        with pytest.raises(InputError, match="cut or damaged"):
            Crt(EASYFLASH[:size])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (cartridges.crt(36, [(0, 0x8000, bytes(8192))]), "Retro Replay (type 36), which is not emulated"),
        (cartridges.crt(999, [(0, 0x8000, bytes(8192))]), "unknown (type 999)"),
        (cartridges.crt(0, [(0, 0x4000, bytes(8192))]), "no chip of 8,192 bytes at $4000"),
        (cartridges.crt(32, [(64, 0x8000, bytes(8192))]), "it has bank 64"),
        (EASYFLASH[:-9], "lacks 9 of its 8,208 bytes"),
        (EASYFLASH.replace(b"CHIP", b"CHAP"), "no CHIP packet at byte 64"),
        (b"C128 CARTRIDGE  " + EASYFLASH[16:], "for the C128"),
        (b"-----BEGIN CERTIFICATE-----", "not a cartridge"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_crt_gets_one_line_with_the_cause(tmp_path, data, cause):
    (tmp_path / "a.crt").write_bytes(data)
    line = refusal("run", "a.crt")
    assert "a.crt" in line
    assert cause in line


def damaged(data, places, chance):
    changed = bytearray(data)
    for _ in range(chance.randrange(1, 5)):
        changed[chance.choice(places)] = chance.choice([0, 1, 0x80, 0xFF, chance.randrange(256)])
    return bytes(changed[: chance.choice([None, None, None, chance.randrange(len(data))])])


def outcomes(read, data, places, rounds):
    chance, accepted = random.Random(15), 0
    for _ in range(rounds):
        try:
            read(damaged(data, places, chance))
            accepted += 1
        except InputError as error:
            assert str(error).startswith("fuzzed: ")
    return accepted, rounds - accepted


def test_a_damaged_t64_is_refused_or_gives_a_sound_disk():
    def read(data):
        assert Image.from_bytes(data, "fuzzed").check() == []

    assert min(outcomes(read, TAPE, range(10, 192), 200)) > 20


def test_a_damaged_crt_is_refused_or_plugs_in(compiled_core):
    def read(data):
        with C64(cartridge=Crt(data, "fuzzed")) as c64:
            assert c64.cartridge().data == data

    headers = [*range(14, 26), *(64 + 8208 * packet + at for packet in range(4) for at in range(16))]
    assert min(outcomes(read, EASYFLASH, headers, 150)) > 10


def test_a_crt_from_cartconv_is_read(tmp_path):
    (tmp_path / "a.bin").write_bytes(roms := random.Random(1).randbytes(0x8000))
    subprocess.run([need_program("cartconv"), "-q", "-t", "md", "-i", "a.bin", "-o", "a.crt"], check=True)
    crt = Crt.open("a.crt")
    assert (crt.hardware, b"".join(chip.data for chip in crt.chips)) == (cartridges.MAGIC_DESK, roms)
