"""The addresses in the ROMs that programs may jump to. The transcripts hold what each does."""

import re

import pytest

from knockbridge.emulator.firmware.build import documentation, fixed_addresses
from knockbridge.harness import C64, C128
from knockbridge.harness.failures import MachineHalted, TimeLimit
from support import ROOT
from support.assembler import assemble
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


@pytest.mark.parametrize(("kind", "address"), [(C64, 0xE54C), (C128, 0xC14C)])
@pytest.mark.parametrize(
    ("code", "who"),
    [
        ("nop; jsr {0}", r"a jump to \${0:X} .* by the JSR at \$3001"),
        ("nop; jmp {0}", r"a jump to \${0:X} .* by the JMP at \$3001"),
        ("lda #{1}; pha; lda #{2}; pha; rts", r"a return to \${0:X} .* by the RTS at \$3006"),
        ("lda #{2}; sta $326; inc $326; lda #{1}; sta $327; jmp $ffd2", r"to \${0:X} .* through the vector at \$0326"),
    ],
)
def test_the_stop_says_who_jumped(kind, address, code, who, compiled_core):
    with kind(roms="ours") as machine:
        machine.poke(0x3000, assemble(code.format(address, *divmod(address - 1, 256)), 0x3000))
        with pytest.raises(MachineHalted, match=who.format(address)):
            machine.run("10 sys 12288\n")


@pytest.mark.parametrize("kind", [C64, C128])
def test_a_program_that_hangs_on_a_rom_byte_is_told_of_it(kind, compiled_core):
    with kind(roms="ours") as machine:
        machine.poke(0x3000, assemble(f"wait: lda $e100; cmp #{machine.peek(0xE100)}; beq wait; rts", 0x3000))
        with pytest.raises(TimeLimit, match=r"the code at \$3000 read \$E100 .*--roms"):
            machine.run("10 sys 12288\n", seconds=1)


@pytest.mark.parametrize("kind", [C64, C128])
def test_a_peek_of_a_byte_that_we_do_not_keep_warns_once(kind, compiled_core):
    with kind(roms="ours") as machine, pytest.warns(UserWarning, match=r"PEEK read \$E100 .*--roms") as caught:
        machine.run("10 a=peek(57600)\n")
        machine.type("print a\r")
        assert machine.variables["a"] == machine.peek(0xE100)
    assert len(caught) == 1


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("kind", "table"), [(C64, 0xE8DA), (C128, 0xCE4C)])
def test_a_peek_of_a_table_that_we_keep_does_not_warn(kind, table, compiled_core):
    with kind(roms="ours") as machine:
        machine.run(f"10 a=peek({table})\n")
        assert machine.variables["a"] == 0x90  # the code of black


def test_the_docs_list_of_entry_points_is_the_one_that_the_source_gives():
    assert (ROOT / "docs/entry-points.md").read_text(encoding="utf-8") == documentation(), "run: make firmware"
