"""The sample was made by the first release. Its C128 shows a split screen and a sprite, and has a file open:

10 open 2,8,2,"log,s,w":print#2,"before"
20 for i=0 to 62:poke 3584+i,255:next:sprite 1,1,8:movspr 1,100,100
30 graphic 2,1,20:box 1,10,10,50,50,0,1:t=ti:print "{clr}{21 down}go"
40 getkey k$:print#2,"after":close 2:print "jiffies";ti-t<200:graphic 0
"""

from contextlib import suppress
from pathlib import Path

import pytest

from knockbridge.emulator.cpu.core import default_core
from knockbridge.emulator.machine import Halted, Machine
from knockbridge.emulator.roms import find_roms
from knockbridge.harness import C128
from knockbridge.harness.snapshots.file import read_content
from support import need_compiled_core
from support.states import leaves, with_value

SAMPLE = Path(__file__).with_name("version-1-c128.snapshot")


def test_a_version_1_snapshot_goes_on_with_its_time_its_picture_and_its_open_file():
    with C128() as c128:
        c128.restore(SAMPLE)
        picture = c128._backend.picture()
        assert c128.cycles == 2_850_122
        assert [picture.getpixel(place) for place in ((60, 60), (115, 95))] == [13, 7]  # the box, and the sprite
        assert len(picture.crop((32, 203, 48, 211)).getcolors()) == 2  # the text below the split
        c128.type("x")
        assert "JIFFIES-1" in c128.screen.text
        assert c128.disk().read("log") == b"BEFORE\rAFTER\r"


@pytest.mark.parametrize("wrong", [-1, 300, 1 << 40, 1 << 70, "7", None, b"short"])
def test_any_wrong_field_of_one_is_refused_or_harmless(wrong):
    need_compiled_core()
    state, refused = read_content(SAMPLE).state["machine"], 0
    machine = Machine(find_roms("c128", "ours"), default_core())
    for path in leaves(state):
        try:
            machine.restore(with_value(state, path, lambda _: wrong))
        except ValueError:
            refused += 1
        else:
            with suppress(Halted):
                machine.run_frames(1)
    assert refused > 40
