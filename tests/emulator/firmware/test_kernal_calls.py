"""What machine code sees of the KERNAL, against what Commodore's ROMs did in VICE with a real drive."""

import shutil

import pytest

from knockbridge.emulator.roms import find_roms
from knockbridge.harness import C64, C128
from support import need_original_roms, need_program
from support.firmware import RECORDS, interrupt_timing, kernal_calls

pytestmark = pytest.mark.parametrize("machine", ["c64", "c128"])
VICE = {"c64": "x64sc", "c128": "x128"}
# V after these depends on the path that the original's editor and clock happen to take. Here is what ours leaves.
OUR_OVERFLOW = {
    "c64": [
        "CHROUT a=65             41 22 33 ..... 00  41 22 33 .V... 00",
        "CHRIN                   41 22 33 ..... 00  41 22 33 .V... 00",
        "GETIN                   20 22 33 ..... 00  20 22 33 .V... 00",
    ],
    "c128": [
        "UDTIM i=1               FF FF 33 N.I.C 00  FF FF 33 N.I.C 00",
        "SCNKEY i=1              7F FF 58 .VI.C 00  7F FF 58 .VI.C 00",
        "GETIN                   20 22 33 ..... 00  20 22 33 ..... 00",
    ],
}
AFTER_A_TIME_OUT = "CHRIN                   C7 22 33 N.... 42  C7 22 33 N.... 42"  # the C64's keeps V


def recorded(machine, name):
    return (RECORDS / machine / f"{name}.txt").read_text().splitlines()


def differing(machine, roms, backend=None):
    pairs = zip(kernal_calls.observe(machine, roms, backend), recorded(machine, "kernal_calls"), strict=True)
    return [line for line, original in pairs if line != original]


def test_calls_leave_the_originals_registers_and_flags(machine, compiled_core):
    assert differing(machine, "ours") == OUR_OVERFLOW[machine]


def test_the_stubs_leave_what_the_originals_routines_of_the_bus_do(machine, compiled_core):
    assert differing(machine, need_original_roms()) == []


@pytest.mark.slow
def test_our_routines_of_the_bus_leave_the_same_with_a_real_drive(machine, tmp_path):
    need_program(VICE[machine])
    shutil.copytree(need_original_roms() / "DRIVES", tmp_path / "DRIVES")
    (tmp_path / machine).mkdir()
    for file in find_roms(machine, "ours").files:
        shutil.copy(file, tmp_path / machine / file.name.removeprefix(f"{machine}-"))
    assert differing(machine, tmp_path, "vice") == OUR_OVERFLOW[machine] + [AFTER_A_TIME_OUT] * (machine == "c64")


def test_interrupts_begin_and_end_in_as_many_cycles_as_the_originals(machine, compiled_core):
    assert interrupt_timing.observe(machine, "ours") == recorded(machine, "interrupt_timing")


@pytest.mark.parametrize("video", ["pal", "ntsc", "ntsc-old"])
def test_the_video_standard_is_told_and_the_clock_keeps_time(machine, video, roms, compiled_core):
    kind, flag, on_pal = (C64, 0x02A6, 1) if machine == "c64" else (C128, 0x0A03, 255)
    with kind(roms=roms, video=video) as commodore:
        assert commodore.peek(flag) == (on_pal if video == "pal" else 0)
        commodore.poke(0xA0, bytes(3))
        commodore.advance(3)
        assert 177 <= commodore.peek(0xA2) <= 183
