from pathlib import Path

import pytest

from knockbridge.harness import C64, C128, MachineHalted, TimeLimit, expect, replay
from support import need_compiled_core
from support.commands import knockbridge

HANGS = """
.proc start
        jsr wait
        rts
.endproc
.proc wait
forever: jmp forever
.endproc
"""
ASSEMBLE = "cl65 -t c64 -C c64-asm.cfg -u __EXEHDR__ -g -Wl --dbgfile,game.dbg -o game.prg game.s"
COMPILE = "cl65 -t c64 -g -o game.prg {} game.c"


def test_a_hang_shows_its_source_and_its_callers(c64, build):
    build(ASSEMBLE, game_s=HANGS)
    with pytest.raises(TimeLimit) as caught:
        c64.run("game.prg")
    assert " wait  game.s:7: forever: jmp forever" in caught.value.summary
    assert "called from  $080D start  game.s:3: jsr wait" in caught.value.summary
    assert "SP=$" in caught.value.summary


def test_a_jam_is_disassembled_and_roms_are_not_suggested(c64, program):
    with pytest.raises(MachineHalted, match=r"(?s)jammed.*A=.07.*C002 +02 +jam") as caught:
        c64.run(program("start: lda #7; byte 2"))
    assert "--roms" not in str(caught.value)


@pytest.mark.parametrize("c64", ["fast", "py65"], indirect=True)
def test_a_stray_return_names_its_rts(c64, program):
    with pytest.raises(MachineHalted, match=r"(?s)a return to .A123.*came from .C006 out"):
        c64.run(program("start: lda #$a1; pha; lda #$22; pha; out: rts"))


def test_a_brk_fails_with_the_registers_that_it_had(c64, program):
    source = "start: jsr inner; rts; inner: lda #1; ldx #2; ldy #3; oops: brk"
    with pytest.raises(MachineHalted, match=r"(?s)BRK at .C00A.*A=.01 X=.02 Y=.03.*oops in inner.*from +.C000 start"):
        c64.run(program(source))


def test_a_brk_fails_on_the_c128_too(program, roms):
    with C128(roms=roms) as c128, pytest.raises(MachineHalted, match=r"BRK at \$1302"):
        c128.run(program("start: lda #1; brk", 0x1300))


def test_a_brk_may_be_allowed_or_handled_and_a_warm_start_is_none(program, roms):
    need_compiled_core()
    with C64(roms=roms) as c64:
        c64.run("10 sys 65126\n")
        c64.press("stop+restore")
        c64.run(program("start: lda #$0d; sta $0316; lda #$c0; sta $0317; brk; nop; rts; jmp $ea81"))
        c64.reset()
        c64.allow_errors = True
        c64.run(program("start: brk"))
        expect(c64).to_show("ready.")


def test_a_program_that_returns_into_empty_ram_fails_the_command(program):
    result = knockbridge("run", program("start: lda #$1f; pha; lda #$ff; pha; rts"))
    assert result.exit_code == 1
    assert "a BRK at $2000" in result.stderr
    assert "lies outside game.prg" in result.stderr


def test_a_hang_in_basic_says_nothing_of_the_cpu():
    need_compiled_core()
    source = "10 for i=1 to 2 : gosub 20 : next\n20 for j=1 to 1e9 : a = sin(j) : next\n"
    for kind in (C64, C128):
        with kind() as machine:
            for seconds in (0.5, 0.7, 1.1):
                with pytest.raises(TimeLimit, match="still busy in line 20") as caught:
                    machine.run(source, seconds=seconds)
                assert "PC=" not in caught.value.summary


@pytest.mark.parametrize("symbols", ["-Wl --dbgfile,game.dbg", "-Ln game.lbl"])
@pytest.mark.parametrize(
    ("main", "status"), [("return 0;", 0), ("return 7;", 7), ("exit(5);", 5), ("assert(zero); return 0;", 2)]
)
def test_a_c_programs_exit_status_is_the_runs(build, symbols, main, status):
    need_compiled_core()
    source = f"#include <assert.h>\n#include <stdlib.h>\nint zero;\nint main(void) {{ {main} }}\n"
    build(COMPILE.format(symbols), game_c=source)
    assert knockbridge("run", "game.prg").exit_code == status


def test_a_main_without_a_result_exits_with_0(c64, build):
    build(COMPILE.format("-Wl --dbgfile,game.dbg"), game_c="char last;\nvoid main(void) { last = 9; }\n")
    c64.run("game.prg", wait=False)
    expect(c64).to_exit(0, seconds=1)
    assert c64.peek("last") == 9


def test_a_demo_runs_for_just_so_many_frames(program):
    demo = program("start: sei; loop: inc $d020; jmp loop")
    assert knockbridge("run", demo, "--frames", 5).exit_code == 0
    assert "--frames" in knockbridge("run", demo, "--seconds", 0.1).stderr
    assert knockbridge("run", program("start: byte 2"), "--frames", 5).exit_code == 1


def test_a_script_stops_calls_stubs_and_checks(program):
    loop = "loop: jsr dice; sta roll; pause: inx; bne pause; iny; bne pause; jmp loop"
    program(f"start: sei; ldy #0; {loop}; dice: lda #1; rts; put: stx $0400; rts; roll: byte 0 9")
    steps = "start game.prg\nuntil loop\nstub dice a=6\nframes 1\nholds roll 6 9\n"
    Path("a.keys").write_text(f'{steps}call put x=$64\ncharmap 100 "Q"\nexpect "q" 0:0\npicture end mask border\n')
    replay("a.keys", update=True)
    replay("a.keys")
    assert Path("a.screens/end.png").exists()
    Path("a.keys").write_text(steps.replace("a=6", "a=5") + "\n")
    need_compiled_core()
    assert "last written" in knockbridge("replay", "a.keys").output
