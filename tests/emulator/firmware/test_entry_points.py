"""The addresses in the ROMs that programs may jump to. The transcripts hold what each does."""

import re

import pytest

from knockbridge.emulator.firmware.build import documentation, fixed_addresses
from knockbridge.harness import C64
from knockbridge.harness.failures import MachineHalted
from support import ROOT
from support.firmware import kernal_calls, transcripts


def test_every_routine_that_the_c64_offers_is_in_a_transcript():
    entries = [each.address for each in fixed_addresses("c64") if each.routine]
    steps = " ".join(transcripts.every_step("c64"))
    used = {int(address, 16) for address in re.findall(r"\$([4-9a-f][0-9a-f]{3})", steps)}
    used |= {int(address) for address in re.findall(r"sys ?(\d{5})", steps)}
    used |= set(kernal_calls.CALLS.values())
    assert len(entries) > 150
    assert [f"{entry:04X}" for entry in entries if entry not in used] == []


@pytest.mark.parametrize(
    ("statement", "address"),
    [
        ("sys 58700", "E54C"),
        ("sys 58693", "E545"),  # inside the JMP of an entry point
        ("sys 41118", "A09E"),  # a table
        ("poke 785,1:poke 786,176:a=usr(0)", "B001"),
        ("poke 808,100:print", "F664"),  # through a vector
    ],
)
def test_a_jump_to_an_address_that_is_not_offered_stops_with_advice(statement, address, compiled_core):
    with C64(roms="ours") as c64, pytest.raises(MachineHalted, match=rf"(?s)line 20.*\${address}.*--roms"):
        c64.run(f"10 print\n20 {statement}\n")


def test_the_docs_list_of_entry_points_is_the_one_that_the_source_gives():
    assert (ROOT / "docs/entry-points.md").read_text(encoding="utf-8") == documentation(), "run: make firmware"
