"""Symbol files as cc65, acme, 64tass and a C compiler for ELF write them."""

import os
import re
import sys
from pathlib import Path

import pytest

from knockbridge.disk import InputError
from knockbridge.harness.symbols import read_symbols, symbols_for
from knockbridge.harness.symbols.records import Content
from support import need_module

# The same program for each assembler, with its instructions on the same lines.
GAME = """border = $d020
{macro}
{origin}
start: ldx #3
again: dex
  bne again
  {call} border
  jmp draw ; back
table: {byte} 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20
draw:
  lda table+2
  rts
"""
CA65 = GAME.format(macro=".macro twice p\n inc p\n inc p\n.endmacro", origin=".code", call="twice", byte=".byte")
ACME = GAME.format(macro="!macro twice .p {\n inc .p\n inc .p\n}", origin="* = $c000", call="+twice", byte="!byte")
TASS = GAME.format(macro="twice .macro\n inc \\1\n inc \\1\n .endm", origin="* = $c000", call="#twice", byte=".byte")
CL65 = "cl65 -t c64 -C c64-asm.cfg --start-addr 0xc000 -g -o game.prg"
WITH_LINES = {
    "ld65": (f"{CL65} -Wl --dbgfile,game.dbg game.s", CA65),
    "acme report": ("acme -f cbm -o game.prg --report game.rep game.s", ACME),
    "64tass list": ("64tass -o game.prg --list game.lst game.s", TASS),
    "64tass numbered": ("64tass -o game.prg --line-numbers --list game.lst game.s", TASS),
    "64tass narrow": ("64tass -o game.prg --no-monitor --tab-size=1 --list game.lst game.s", TASS),
}
FORMATS = WITH_LINES | {
    "ld65 labels": (f"{CL65} -Ln game.lbl game.s", CA65),
    "acme labels": ("acme -f cbm -o game.prg --vicelabels game.vs game.s", ACME),
    "acme symbols": ("acme -f cbm -o game.prg --symbollist game.sym game.s", ACME),
    "64tass vice": ("64tass -o game.prg --vice-labels --labels game.vs game.s", TASS),
    "64tass labels": ("64tass -o game.prg --labels game.labels game.s", TASS),
}


def beside(name="game.prg"):
    return symbols_for(name, Path(name).read_bytes())


@pytest.mark.parametrize("tool", FORMATS)
def test_names_are_found_beside_the_program_and_told_by_content(build, tool):
    command, source = FORMATS[tool]
    build(command, game_s=source)
    symbols = beside()
    assert (symbols["start"], symbols["table+2"], symbols["draw - 1"]) == (0xC000, 0xC010, 0xC021)
    assert [symbols.name_at(address) for address in (0xC002, 0xC010, 0xBFFF)] == ["again", "table+2", None]
    assert symbols.warnings == ()
    text = Path(symbols.files[0]).read_text()
    Path("any.txt").write_text(text.replace("\n", "\r\n"), encoding="utf-16", newline="")
    assert dict(read_symbols("any.txt")) == dict(symbols)


@pytest.mark.parametrize("tool", WITH_LINES)
def test_each_byte_has_its_source_line(build, tool):
    command, source = WITH_LINES[tool]
    build(command, game_s=source)
    symbols = beside()
    lines = [symbols.line_at(address).line for address in range(0xC000, 0xC026)]
    assert lines == [7] * 2 + [8] + [9] * 2 + [10] * 6 + [11] * 3 + [12] * 20 + [14] * 3 + [15]
    assert symbols.line_at(0xC026) is None
    assert symbols.quote(0xC003) == f"{Path('game.s').absolute()}:9: bne again"
    assert symbols.line_at(0xC010).content is Content.DATA
    assert symbols.line_at(0xC022).content in (Content.INSTRUCTION, Content.CODE)


@pytest.mark.parametrize("tool", WITH_LINES)
def test_a_file_from_another_build_gives_a_warning(build, tool):
    command, source = WITH_LINES[tool]
    build(command, game_s=source)
    prg = Path("game.prg").read_bytes()
    for other in (prg[:4] + b"\xea" + prg[4:], prg[:2] + prg[4:] + prg[2:4]):
        (warning,) = symbols_for("game.prg", other).warnings
        assert "does not fit game.prg" in warning


def test_labels_that_lie_elsewhere_and_files_that_are_old_give_warnings(build):
    build(WITH_LINES["acme report"][0], game_s=ACME)
    build(FORMATS["acme labels"][0], game_s=ACME)
    assert "names nothing between $0801 and $0801" in symbols_for(None, b"\x01\x08\x60", ["game.vs"]).warnings[0]
    os.utime("game.rep", (0, 0))
    assert [warning.split(", ")[0] for warning in beside().warnings] == [
        "game.rep: it is older than game.prg",
        f"game.rep: it is older than {Path('game.s').absolute()}",
    ]


SCOPES = """
.proc main
loop:   jsr draw
@near:  jmp loop
.endproc
.proc draw
loop:   nop
  .scope inner
deep:   rts
  .endscope
  .rodata
        .byte 1, 2, 3
.endproc
"""


def test_scopes_and_procedures_also_when_a_flat_file_repeats_them(build):
    build(f"{CL65} -Ln game.lbl -Wl --dbgfile,game.dbg game.s", game_s=SCOPES)
    symbols = beside()
    assert symbols["draw::loop"] == symbols["draw.loop"] == symbols["draw:loop"] == 0xC006
    assert (symbols["deep"], symbols["inner::deep"], symbols["@near"]) == (0xC007, 0xC007, 0xC003)
    assert [symbols.routine_at(address) for address in (0xC005, 0xC006, 0xC007, 0xC008)] == [
        "main",
        "draw",
        "draw",
        None,
    ]
    assert symbols.name_at(0xC006) == "draw"
    with pytest.raises(InputError, match=r'"loop" may mean draw.loop \(\$C006\), main.loop \(\$C000\)'):
        symbols["loop"]
    with pytest.raises(InputError, match='"loop" may mean'):
        read_symbols("game.lbl")["loop"]


def test_the_scopes_of_64tass(build):
    build(FORMATS["64tass vice"][0], game_s="* = $c000\n jsr draw\ndraw .proc\n nop\nloop rts\n .pend\n")
    assert beside()["draw.loop"] == beside()["loop"] == 0xC004


def test_c_names_and_lines(build):
    main = "unsigned char lives = 3;\nstatic int count;\nint twice(int);\n"
    main += "int main(void) {\n count = twice(lives);\n return 0;\n}\n"
    other = "static int count;\nint twice(int n) {\n return count = n * 2;\n}\n"
    build("cl65 -t c64 -g -Wl --dbgfile,game.dbg -o game.prg game.c other.c", game_c=main, other_c=other)
    symbols, prg = beside(), Path("game.prg").read_bytes()
    assert symbols.warnings == ()
    assert symbols["lives"] == symbols["_lives"] and prg[2 + symbols["lives"] - 0x801] == 3
    assert symbols.routine_at(symbols["twice+4"]) == "twice"
    assert symbols.quote(symbols["main"]).endswith("game.c:5: count = twice(lives);")
    assert {Path(span.file).name for span in symbols.spans if not span.in_library} == {"game.c", "other.c"}
    assert symbols["game.count"] != symbols["other.count"]
    with pytest.raises(InputError, match=r"may mean game._count .* other._count"):
        symbols["count"]


BANKS = """
MEMORY { A: start = $8000, size = 16, bank = 1, file = "a.bin"; B: start = $8000, size = 16, bank = 2, file = "b.bin"; }
SEGMENTS { FIRST: load = A; SECOND: load = B; }
"""


def test_banks_keep_apart_what_shares_an_address(build):
    source = '.segment "FIRST"\nmusic: rts\n.segment "SECOND"\nlevels: nop\n'
    build("cl65 -t none -C banks.cfg -g -Wl --dbgfile,game.dbg game.s", game_s=source, banks_cfg=BANKS)
    symbols = read_symbols("game.dbg")
    assert (symbols.name_at(0x8000), symbols.line_at(0x8000), len(symbols.lines_at(0x8000))) == (None, None, 2)
    # Later versions of ld65 than Debian's 2.19 write each segment's bank.
    text = re.sub(",bank=[0-9]+", "", Path("game.dbg").read_text())
    Path("game.dbg").write_text(text.replace('"FIRST"', '"FIRST",bank=1').replace('"SECOND"', '"SECOND",bank=2'))
    symbols = read_symbols("game.dbg")
    assert (symbols.place("music"), symbols.place("levels+1")) == ((0x8000, 1), (0x8001, 2))
    assert [(symbols.name_at(0x8000, bank), symbols.line_at(0x8000, bank).line) for bank in (1, 2)] == [
        ("music", 2),
        ("levels", 4),
    ]


@pytest.mark.parametrize(
    ("tool", "source"),
    [
        ("acme report", "* = $c000\n nop\n!pseudopc $0334 {\nmoved lda #1\n}\nafter rts\n"),
        ("64tass list", "* = $c000\n nop\n .logical $0334\nmoved lda #1\n .here\nafter rts\n"),
    ],
)
def test_code_that_is_moved_is_known_where_it_runs(build, tool, source):
    build(WITH_LINES[tool][0], game_s=source)
    symbols = beside()
    assert (symbols["moved"], symbols["after"], symbols.line_at(0x335).line) == (0x334, 0xC003, 4)
    assert (symbols.line_at(0xC001), symbols.warnings) == (None, ())


def test_what_acme_did_not_assemble_names_nothing(build):
    build(WITH_LINES["acme report"][0], game_s="* = $c000\n!if 0 {\nghost\nspeed = 2\n nop\n}\nreal\n rts\n")
    assert dict(beside()) == {"real": 0xC000}


@pytest.fixture
def elf(build):
    """Debian has no llvm-mos. Another compiler's ELF32 and DWARF 5 stand in, with the 6502's number in the header."""
    need_module("elftools")
    if os.uname().machine != "x86_64":
        pytest.skip("needs a gcc that can write ELF32")
    source = "char lives = 3;\nvoid _start(void) {\n lives--;\n}\n"
    build(
        "gcc -m32 -nostdlib -static -fno-pic -gdwarf-5 -Wl,-N,-Ttext=0x900,--build-id=none -o x86.elf game.c",
        game_c=source,
    )
    data = Path("x86.elf").read_bytes()
    Path("game.prg.elf").write_bytes(data[:18] + (6502).to_bytes(2, "little") + data[20:])
    return Path("game.prg.elf")


def test_elf_gives_names_functions_and_lines(elf):
    symbols = symbols_for("game.prg", None)
    assert (symbols["_start"], symbols.symbol("lives").size, symbols.routine_at(0x904)) == (0x900, 1, "start")
    assert symbols.quote(0x904) == f"{Path('game.c').absolute()}:3: lives--;"
    assert "does not fit" in symbols_for("game.prg", b"\x00\x09\x60").warnings[0]
    with pytest.raises(InputError, match="not for the 6502"):
        read_symbols("x86.elf")
    elf.write_bytes(elf.read_bytes()[:200])
    with pytest.raises(InputError, match="cut off or damaged"):
        read_symbols(elf)


def test_elf_without_pyelftools_says_what_to_install(elf, monkeypatch):
    monkeypatch.setitem(sys.modules, "elftools.elf.elffile", None)
    assert 'pip install "knockbridge[elf]"' in symbols_for("game.prg", None).warnings[0]
