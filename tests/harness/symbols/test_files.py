"""Samples in the shape that KickAssembler, oscar64 and prog8 write, and files that are damaged."""

import random
from pathlib import Path

import pytest

from knockbridge.disk import InputError
from knockbridge.harness.symbols import Symbols, read_symbols, symbols_for
from knockbridge.harness.symbols.formats.elf import _demangled

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

KICK_SYMBOLS = """.label lives=$fb
.namespace vic {
  .label border=$d020
}
.label draw=$c000 {
  .label loop=$c002
}
"""
KICK_DEBUG = r"""<C64debugger version="1.0">
   <Sources values="INDEX,FILE">
      0,KickAss.jar:/include/autoinclude.asm
      1,D:\R&D, old\src\game.asm
   </Sources>
   <Segment name="Default" dest="" values="START,END,FILE_IDX,LINE1,COL1,LINE2,COL2">
      <Block name="Code">
         $c000,$c001,1,1,7,1,9
         $c002,$c002,1,2,7,2,9
         $c003,$c004,1,3,1,3,5
      </Block>
   </Segment>
   <Labels values="SEGMENT,ADDRESS,NAME,START,END,FILE_IDX,LINE1,COL1,LINE2,COL2">
      Default,$c000,draw,1,1,1,1,5
      Default,$c002,loop,1,2,1,2,5
   </Labels>
   <Breakpoints values="SEGMENT,ADDRESS,ARGUMENT">
      Default,$c000,if x<5
   </Breakpoints>
</C64debugger>
"""
OSCAR64 = """{ "memory": [
  {"name": "startup", "start": 2049, "end": 2100, "type": "NATIVE_CODE"},
  {"name": "calls", "start": 3001, "end": 3002, "type": "BSS"}],
 "variables": [{"name": "lives", "start": 3000, "end": 3001, "typeid": 0}],
 "functions": [{"name": "Ship::move", "start": 2176, "end": 2200,
  "lines": [{"start": 2176, "end": 2190, "source": "c:/src/a, eid: b.c", "line": 7}],
  "variables": [{"name": "calls", "start": 3001, "end": 3002}, {"name": "n", "start": 4, "end": 6, "base": 35}]}],
 "types": [{"name": "", "typeid": 0, "type": "ptr", eid: 14}]}
"""
PROG8 = "al 810 .p8b_main:p8s_start\nal 22 .p8b_main:p8v_lives\nbreak $0815\nal 8:0300 .sector\nal 010400 .far\n"
LD65 = """version\tmajor=2,minor=0
info\tsym=1
file\tid=0,name="game.s",mod=0
line\tid=0,file=0,line=1,span=0
mod\tid=0,name="game.o",file=0
seg\tid=0,name="CODE",start=0x00C000,size=0x0001,oname="game.prg",ooffs=2
span\tid=0,seg=0,start=0,size=1
scope\tid=0,name="",mod=0
sym\tid=0,name="main",scope=0,val=0xC000,seg=0,type=lab
"""
ACME_REPORT = (
    "; ******** Source: a.a\n     1  c000 0102030405060708...table !fill 9\n     2  c009 60                 go rts\n"
)


def read(text, name="it"):
    Path(name).write_text(text)
    return read_symbols(name)


def test_kickassemblers_two_files_give_scopes_and_the_lines_of_sources_from_another_computer():
    Path("src").mkdir()
    Path("bin").mkdir()
    Path("src/game.asm").write_text("draw: ldx #0\nloop: rts\n.byte 1,2\n")
    Path("bin/game.sym").write_text(KICK_SYMBOLS)
    Path("bin/game.dbg").write_text(KICK_DEBUG)
    symbols = symbols_for("bin/game.prg", b"\x00\xc0\xa2\x00\x60\x01\x02")
    assert dict(symbols) == {"lives": 0xFB, "vic.border": 0xD020, "draw": 0xC000, "draw.loop": 0xC002}
    assert (symbols.quote(0xC002), symbols.warnings) == (f"{Path('src/game.asm').absolute()}:2: loop: rts", ())
    assert "at $C000 is not as long" in symbols_for("bin/game.prg", b"\x00\xc0\xea\xa2\x00\x60\x01").warnings[0]


def test_oscar64():
    symbols = read(OSCAR64)
    assert dict(symbols) == {"lives": 3000, "Ship.move": 2176, "Ship.move.calls": 3001, "startup": 2049}
    assert (symbols.quote(2189), symbols.quote(2190)) == ("c:/src/a, eid: b.c:7", None)
    assert (symbols.routine_at(2199), symbols.name_at(2199), symbols.name_at(2200)) == (
        "Ship.move",
        "Ship.move+23",
        None,
    )


def test_prog8s_prefixes_banks_and_the_drives_memory():
    symbols = read(PROG8)
    assert (symbols["main.start"], symbols["lives"], symbols.name_at(0x811)) == (0x810, 0x22, "main.start+1")
    assert (symbols.place("far+1"), symbols.name_at(0x400, 1), symbols.name_at(0x400, 0)) == ((0x401, 1), "far", None)
    with pytest.raises(InputError, match="memory of drive 8"):
        symbols.place("sector")


@pytest.mark.parametrize(
    ("mangled", "name"),
    [("_ZN3sys5Video4initEv", "sys.Video.init"), ("_ZL5index", "index"), ("_Z4drawc", "draw"), ("_ZN4ShipC2Ev",) * 2],
)
def test_c_plus_plus_names(mangled, name):
    assert _demangled(mangled) == name


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("live", 'there is no symbol "live" in it; did you mean lives?'),
        ("BORDER+1", 'there is no symbol "BORDER" in it; did you mean border or vic.border?'),
        ("zzz", 'there is no symbol "zzz" in it'),
        ("lives+", '"lives+" is neither a name nor a sum such as "table+2"'),
        ("draw+$4000", '"draw+$4000" is 65536, which is not an address'),
        ("lives-300", '"lives-300" is -49, which is not an address'),
    ],
)
def test_what_is_no_address_is_refused(expression, message):
    with pytest.raises(InputError) as refusal:
        read(KICK_SYMBOLS).place(expression)
    assert str(refusal.value) == message


def test_it_is_a_mapping_even_without_a_file():
    assert ("lives" in read(KICK_SYMBOLS), "lives" in Symbols(), Symbols().get("lives")) == (True, False, None)
    assert Symbols().place("$d020") == Symbols().place(53280) == (0xD020, None)
    with pytest.raises(InputError, match="no symbol file was given or found"):
        Symbols()["lives"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "it: the file is empty"),
        ("\n10 print 1\n", "it:2: no known symbol file begins with '10 print 1'"),
        ("al C:c000 .a\nal C:c0g0 .b\n", "it:2: expected a label"),
        ("a = $c000\nb = $c0g0\n", "it:2: the value of b is not a number"),
        (KICK_SYMBOLS[:-2], "it:5: the scope draw is never closed"),
        (KICK_DEBUG.replace("$c002,$c002", "$c002,x"), "it:9: END is not a number"),
        (KICK_DEBUG[:-16], "it:19: the file is cut off"),
        (OSCAR64.replace("3000,", "3000"), "it:4: this is not JSON"),
        (LD65.replace("span=0", "span=7"), "it:4: there is no span with the id 7"),
        (LD65.rpartition("sym\t")[0], "it:2: it announces 1 symbols and has 0"),
        (LD65.replace('name="",', 'name="",parent=0,'), "it:8: this scope lies within itself"),
        (ACME_REPORT + "oops", "it:4: expected a line's number"),
    ],
    ids=lambda value: value[:12] if value.startswith("it:") else "",
)
def test_a_bad_file_is_named_with_the_line_and_the_cause(text, message):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert str(refusal.value).startswith(message)


def test_a_bad_file_that_was_only_found_stops_no_run():
    Path("game.lst").write_text("10 print 1\n")
    Path("game.sym").write_text(KICK_SYMBOLS[:-2])
    Path("game.vs").write_text(PROG8)
    symbols = symbols_for("game.prg", None)
    assert (symbols.files, [warning[:11] for warning in symbols.warnings]) == (("game.vs",), ["game.sym:5:"])


@pytest.mark.parametrize(
    "text", [KICK_SYMBOLS, KICK_DEBUG, OSCAR64, PROG8, LD65, ACME_REPORT], ids=lambda text: text[:6]
)
def test_any_damage_is_read_or_refused(text):
    chance, outcomes = random.Random(1), set()
    for _ in range(300):
        at = chance.randrange(len(text))
        noise = chance.choice(["", "-", "9" * 30, ",", "\n", '"', "{", "}", "\0", "=", "é", " "])
        Path("it").write_text(text[:at] + noise + text[at + chance.choice([0, 1, 5]) :], encoding="utf-8")
        try:
            symbols = symbols_for(None, b"\x00\xc0\x60", ["it"])
        except InputError:
            outcomes.add("refused")
        else:
            outcomes.add("read")
            for value in symbols.values():
                symbols.name_at(value & 0xFFFF), symbols.quote(value & 0xFFFF)
    assert outcomes == {"read", "refused"}
