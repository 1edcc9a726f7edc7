from pathlib import Path

import pytest

from knockbridge.disk import Image
from knockbridge.harness import C64, C128, Mistakes
from support import need_compiled_core, need_program
from support.commands import knockbridge, refusal

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

EXIT = " lda #0\n sta $d7ff\n"
READS_TWICE = "main: ldx #1\n: lda lives,x\n dex\n bpl :-\n rts\n.bss\nlives: .res 2\n"


def found(program="game.prg", kind=C64, **options):
    with kind(**options) as machine:
        (mistakes := Mistakes()).watch(machine)
        machine.run(program)
    assert not mistakes.notes
    return [(mistake.kind, mistake.place) for mistake in mistakes.found]


@pytest.mark.parametrize("backend", ["fast", "py65"])
@pytest.mark.parametrize(
    ("source", "kind", "line"),
    [
        (READS_TWICE, "unwritten read", 2),
        (" nop\n inc $c000\n inc $c000\n rts\n", "unwritten read", 2),
        (" lda #$c0\n sta $fc\n ldy #0\n sta ($fb),y\n iny\n lda ($fb),y\n rts\n", "unwritten read", 6),
        (" sei\n ldx #0\n: pha\n pha\n dex\n bne :-\n" + EXIT, "stack overflow", None),
        (" sei\n ldx #1\n txs\n jsr :+\n:" + EXIT, "stack overflow", 4),
        (" sei\n ldx #$fe\n txs\n pla\n pla\n" + EXIT, "stack underflow", 5),
        (" nop\n clc\ntable: .byte $ea, $ea\n .byte $ea\n rts\n", "into data", 2),
        (" jmp table\ntable: .byte $60\n", "into data", 1),
        (" lda #$ea\n sta speed\nspeed: .byte 0\n rts\n", "into data", 2),
    ],
)
def test_each_mistake_is_found_once_with_its_line(assemble, backend, source, kind, line):
    if backend == "fast":
        need_compiled_core()
    assemble(source)
    [(its_kind, place)] = found(backend=backend)
    assert its_kind == kind and place in ([f"game.s:{line}"] if line else ["game.s:3", "game.s:4"])


@pytest.mark.parametrize(
    "source",
    [
        " lda #0\n sta $c000\n lda $c000\n rts\n",  # what RAM held anyway
        " lda $fb\n lda $400\n lda $d800\n lda $a000\n lda $d012\n rts\n",
        " lda #1\n .byte $2c\n lda #$c0\n rts\n",  # BIT $C0A9 skips an instruction
        " lda #$60\n sta made\n jsr made\n rts\nmade: .res 1\n",
        ' jsr player\n rts\nplayer: .incbin "player.bin"\n',
        " ldx #$ff\n txs\n pha\n pla\n" + EXIT,
    ],
)
def test_sound_habits_are_no_mistakes(assemble, source):
    Path("player.bin").write_bytes(b"\xea\x60")
    assemble(source)
    assert found() == []


@pytest.mark.parametrize(("target", "kind"), [("c64", C64), ("c128", C128)])
def test_a_c_program_is_only_blamed_for_its_own_mistake(build, target, kind):
    source = '#include <stdio.h>\nint main(void) {\n    printf("%d", 7);\n    return *(char*)0x9000 == 77;\n}\n'
    build(f"cl65 -t {target} -g -Wl --dbgfile,game.dbg -o game.prg game.c", game_c=source)
    assert found(kind=kind) == [("unwritten read", "game.c:4")]


def test_what_a_disk_or_the_test_has_put_there_is_written(assemble):
    assemble(" lda $c000\n lda $c001\n lda zeros\n lda zeros+2\n rts\nzeros: .byte 0, 0, 0\n")
    image = Image.blank("d64")
    image.write("game", Path("game.prg").read_bytes())
    image.save("game.d64")
    with C64() as c64:
        (mistakes := Mistakes()).watch(c64)
        c64.poke(0xC000, 0)
        c64.run("game.d64")
    assert [str(mistake) for mistake in mistakes.found] == [
        "game.s:2: reads $C001, which nothing has written\n  lda $c001"
    ]


def test_without_symbols_a_mistake_has_its_address():
    with C64(allow_errors=True) as c64:
        (mistakes := Mistakes()).watch(c64)
        c64.run(bytes.fromhex("00c0 4c00c1"))
    assert [str(mistake) for mistake in mistakes.found] == ["$C000: runs into $C100, which nothing has written"]


def test_after_a_snapshot_it_says_what_it_cannot_know(assemble):
    assemble(READS_TWICE)
    with C64() as c64:
        (mistakes := Mistakes()).watch(c64)
        c64.restore(c64.snapshot())
        c64.run("game.prg")
    assert "after a snapshot" in mistakes.report()


def test_the_command_fails_only_with_the_option(assemble):
    assemble(READS_TWICE)
    assert knockbridge("run", "game.prg").exit_code == 0
    result = knockbridge("run", "game.prg", "--mistakes", "--coverage")
    assert result.exit_code == 1 and "100%" in result.output
    assert "(lives+1), which nothing has written\n  : lda lives,x\n1 mistake found" in result.output


@pytest.mark.slow
def test_vice_refuses(assemble):
    need_program("x64sc")
    assemble(READS_TWICE)
    assert "VICE cannot" in refusal("run", "game.prg", "--mistakes", "--backend", "vice")


def test_what_the_reu_has_fetched_is_written(assemble):
    registers = {2: 0x00, 3: 0xC0, 7: 1, 8: 0, 1: 0x91}  # one byte to $C000
    fetch = "".join(f" lda #{value}\n sta $df00+{register}\n" for register, value in registers.items())
    assemble(fetch + " lda $c000\n lda $c001\n rts\n")
    assert found(reu=128) == [("unwritten read", "game.s:12")]
