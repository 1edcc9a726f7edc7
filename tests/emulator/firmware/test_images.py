"""The committed images: they come from the source, and none of their code is Commodore's."""

import re
from functools import cache

import pytest

from knockbridge.emulator.firmware.build import build
from knockbridge.emulator.firmware.packing import Block, BuildError, pack
from knockbridge.emulator.roms import drive_roms, find_roms
from support import ROOT, need_original_roms, need_program

IMAGES = ROOT / "emulator/firmware/images"
STARTS = {
    "c64": {"basic": 0xA000, "kernal": 0xE000},
    "c128": {"basiclo": 0x4000, "basichi": 0x8000, "kernal": 0xC000},
    "1541": {"dos": 0xC000},
}
JUMP_TABLE = range(0xFF81, 0xFFF6)  # its jumps through the RAM vectors can be written in one way only
LONGEST_CHANCE_RUN = 13


@cache
def built(machine):
    need_program("ca65")
    return build(machine)


@pytest.mark.parametrize("machine", STARTS)
def test_the_images_rebuild_byte_for_byte(machine):
    files = built(machine).files
    assert sorted(files) == sorted(path.name for path in IMAGES.glob(f"{machine}-*"))
    assert [name for name, data in files.items() if (IMAGES / name).read_bytes() != data] == [], "run: make firmware"


def shared_code(machine, others, length):
    """The labels before each run of our instructions that also occurs, anywhere, in the other bytes."""
    firmware = built(machine)
    runs = {others[at : at + length] for at in range(len(others))}
    labels = sorted((int(address, 16), name) for address, name in re.findall(r"al (\w+) \.(\w+)", firmware.labels))
    found = set()
    for part, start in STARTS[machine].items():
        image = firmware.files[f"{machine}-{part}.bin"]
        for at in range(len(image) - length):
            run, span = image[at : at + length], range(start + at, start + at + length)
            if run in runs and len(set(run)) > 2 and span.start not in JUMP_TABLE and firmware.tables.isdisjoint(span):
                found.add(max(label for label in labels if label[0] <= span.start))
    return [f"${address:04X} {name}" for address, name in sorted(found)]


@pytest.mark.parametrize("machine", STARTS)
def test_no_run_of_code_is_shared_with_commodores_roms(machine):
    roms = need_original_roms()
    images = [image for each in ("c64", "c128") for image in find_roms(each, roms).images]
    originals = b"".join([*images, drive_roms(find_roms("c64", roms))["d64"].read_bytes()])
    assert shared_code(machine, originals, LONGEST_CHANCE_RUN + 1) == []


def test_the_search_for_shared_code_finds_a_routine_but_not_a_table():
    basic, kernal = (built("c64").files[f"c64-{part}.bin"] for part in STARTS["c64"])
    keywords, reader = basic[0x09E:0x19E], kernal[0x3A2:0x3B2]
    assert [found.split()[0] for found in shared_code("c64", reader + keywords, len(reader))] == ["$E3A2"]


def test_fixed_blocks_that_overlap_are_named():
    blocks = [Block("A", "a.s", 4, 0xA000, "basic"), Block("B", "b.s", 3, 0xA003, "basic")]
    with pytest.raises(BuildError, match=r"a.s: the block at \$A000 runs into \$A003 of b.s"):
        pack(blocks, [range(0xA000, 0xC000)], [])


def test_the_kernals_code_is_never_put_where_a_program_may_bank_it_out():
    block = Block("A", "a.s", 4, None, "kernal")
    assert pack([block], [range(0xA000, 0xA004)], [range(0xE000, 0xF000)])[0] == {block: 0xE000}
