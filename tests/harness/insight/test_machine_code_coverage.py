import subprocess
from pathlib import Path

import pytest

from knockbridge.harness import C64, C128, Coverage, Mistakes, Unsupported
from support import need_compiled_core, need_module, need_program
from support.commands import knockbridge, refusal
from support.project import Project

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

GAME = """\
.macro clip limit
        cmp #limit
        bcc :+
        lda #limit
:
.endmacro
.macro pair value
        .byte value, value
.endmacro
main:   ldx #3
loop:   txa
        jsr work
        dex
        bne loop
        rts
work:   clip 9
        rts
unused: beq unused
        rts
table:  .byte 1, 2, 3
        pair $ea
"""

# Screen off and interrupts masked, so that each instruction takes its own cycles and no more.
QUIET = """\
main:   sei
        lda #0
        sta $d011
:       bit $d011
        bpl :-
:       bit $d011
        bmi :-
"""

RASTER = """\
main:   sei
        lda #$7f
        sta $dc0d
        lda $dc0d
        lda #<raster_irq
        sta $314
        lda #>raster_irq
        sta $315
        lda #$1b
        sta $d011
        lda #1
        sta $d012
        sta $d01a
        cli
frame:  jsr wait
        jsr update
        dec frames
        bne frame
        sta $d7ff
wait:   lda #200
:       cmp $d012
        bne :-
        rts
update: ldx #80
:       dex
        bne :-
        lda #0
        rts
raster_irq:
        asl $d019
        jsr music
        jmp $ea81
music:  rts
frames: .byte 5
"""


def covered(program="game.prg", kind=C64, **options):
    with kind(**options) as machine:
        (coverage := Coverage()).watch(machine)
        machine.run(program)
    return coverage


def runs(coverage, file="game.s"):
    return {line: count for line, (count, _) in coverage.counts[str(Path(file).absolute())].items()}


def stacks(coverage):
    coverage.write_flame("flame.txt")
    rows = (row.rpartition(" ") for row in Path("flame.txt").read_text().splitlines())
    return {chain: int(cycles) for chain, _, cycles in rows}


def test_instructions_and_macros_are_counted_and_data_is_left_out(assemble):
    assemble(GAME)
    coverage = covered()
    assert runs(coverage) == {2: 3, 3: 3, 4: 0, 10: 1, 11: 3, 12: 3, 13: 3, 14: 3, 15: 1, 16: 3, 17: 3, 18: 0, 19: 0}
    assert list(coverage.branches.values()) == [{(14, 0): [2, 1], (16, 2): [3, 0], (18, 0): [0, 0]}]
    assert coverage.table().splitlines()[1].split() == ["game.s", "13", "10", "76%", "3/6", "4,", "18-19"]
    assert (list(coverage.counts), coverage.unmeasured) == ([str(Path("game.s").absolute())], [])


def test_genhtml_accepts_the_lines_and_branches_and_appending_adds_them_up(assemble):
    assemble(GAME)
    for _ in range(2):
        assert knockbridge("run", "game.prg", "--lcov", "a.info", "--lcov-append").exit_code == 0
    records = Path("a.info").read_text().splitlines()
    assert {"BRDA:14,0,0,4", "BRDA:14,0,1,2", "BRDA:16,2,1,0", "BRDA:18,0,0,-", "DA:11,6"} <= set(records)
    command = [need_program("genhtml"), "--branch-coverage", "-o", "html", "a.info"]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert "(10 of 13 lines)" in ran.stdout and "(3 of 6 branches)" in ran.stdout


def test_fail_under_judges_machine_code(assemble):
    assemble(GAME)
    statuses = [knockbridge("run", "game.prg", "--fail-under", share).exit_code for share in (76, 77)]
    assert statuses == [0, 1]


@pytest.mark.parametrize("command", ["acme -f cbm --report game.report", "64tass -q --list game.lst"])
def test_other_assemblers(build, command):
    build(
        f"{command} -o game.prg game.s",
        game_s="* = $c000\nmain ldx #2\nloop jsr work\n dex\n bne loop\n rts\nwork rts\nidle nop\n",
    )
    coverage = covered()
    assert runs(coverage) == {2: 1, 3: 2, 4: 2, 5: 2, 6: 1, 7: 2, 8: 0}
    assert list(coverage.branches.values()) == [{(5, 0): [1, 1]}]
    assert (coverage.routines["main"].calls, coverage.routines["work"].calls) == (1, 2)


@pytest.mark.parametrize(("target", "kind"), [("c64", C64), ("c128", C128)])
def test_c_is_counted_by_its_own_lines_and_functions(build, target, kind):
    source = """\
#include <conio.h>
const char table[] = {1, 2, 3};
int square(int n) {
    if (n > 100)
        return 0;
    return n * n;
}
int main(void) {
    int i, sum = 0;
    for (i = 0; i < 3; ++i)
        sum += square(table[i]);
    cputs("done");
    return 0;
}
"""
    build(f"cl65 -t {target} -g -Wl --dbgfile,game.dbg -o game.prg game.c", game_c=source)
    coverage = covered(kind=kind)
    counted = runs(coverage, "game.c")
    assert [counted.get(line) for line in (2, 4, 5, 6, 11, 12)] == [None, 3, 0, 3, 3, 1]
    assert coverage.missing() == {str(Path("game.c").absolute()): [5]}
    assert [name for name in coverage.routines if "+" in name] == []
    square, main = coverage.routines["square"], coverage.routines["main"]
    assert (square.calls, main.calls) == (3, 1) and square.own < square.total < main.total


def test_cycles_are_a_routines_own_and_those_with_its_callees(assemble):
    calls = " jsr outer\n jsr inner\n cli\n rts\n"
    assemble(
        QUIET + calls + "outer: nop\n jsr inner\n jsr inner\n jmp last\ninner: nop\n rts\n.proc last\n rts\n.endproc"
    )
    coverage = covered()
    assert coverage.routines["inner"] == (3, 24, 24)
    assert coverage.routines["outer"] == (1, 2 + 6 + 6 + 3, 17 + 16 + 6)
    assert {chain: cycles for chain, cycles in stacks(coverage).items() if ";" in chain} == {
        "main;inner": 8,
        "main;outer": 17,
        "main;outer;inner": 16,
        "main;outer;last": 6,
    }


def test_recursion_counts_each_cycle_once(assemble):
    assemble(QUIET + " ldx #3\n jsr down\n cli\n rts\ndown: dex\n beq :+\n jsr down\n: rts\n")
    assert covered().routines["down"] == (3, 16 + 16 + 11, 43)


def test_tricks_with_the_stack_keep_the_chain_right(assemble):
    assemble(
        QUIET + " ldx #$ff\n txs\n jsr escape\nback: jsr dispatch\n jsr leaf\n lda #0\n sta $d7ff\n"
        "escape: pla\n pla\n jmp back\n"
        "dispatch: lda #>(case - 1)\n pha\n lda #<(case - 1)\n pha\n rts\ncase: jsr leaf\n rts\n"
        "leaf: rts\n"
    )
    chains = {chain for chain in stacks(covered()) if chain.startswith("main")}
    assert chains == {"main", "main;escape", "main;dispatch", "main;dispatch;leaf", "main;leaf"}


def test_an_interrupt_is_no_part_of_the_routine_that_it_suspends(assemble):
    assemble(RASTER)
    coverage = covered()
    assert {"(interrupt);raster_irq;music", "(interrupt);raster_irq;$EA81 (ROM)"} <= set(stacks(coverage))
    assert coverage.routines["wait"].own == coverage.routines["wait"].total
    assert coverage.routines["update"].calls == 5


def test_py65_agrees_although_the_fast_core_skips_idle_loops(assemble):
    need_compiled_core()
    assemble(RASTER)
    fast, py65 = covered(backend="fast"), covered(backend="py65")
    assert (fast.counts, fast.branches, stacks(fast)) == (py65.counts, py65.branches, stacks(py65))
    assert runs(fast)[21] > 5000


def test_counting_changes_nothing_and_a_picture_counts_nothing(assemble):
    assemble(RASTER)
    with C64() as plain, C64() as c64:
        (coverage := Coverage()).watch(c64)
        for machine in (plain, c64):
            machine.run("game.prg", wait=False)
            machine.advance(0.05)
        before = runs(coverage)
        c64.poke(0x400, 1)
        c64.screenshot("a.png")
        assert c64.cycles == plain.cycles and runs(coverage) == before and before[16]


def test_another_program_at_the_same_address_does_not_vouch_for_the_first(assemble):
    assemble(GAME)
    Path("other.prg").write_bytes(Path("game.prg").read_bytes())
    with C64() as c64:
        (coverage := Coverage()).watch(c64)
        c64.load("game.prg")
        c64.run("other.prg")
    assert not any(runs(coverage).values())
    assert coverage.unmeasured == [str(Path("other.prg").absolute())]


def test_overlays_are_not_measured(build):
    source = "* = $c000\n jsr $c800\n rts\n" + "!pseudopc $c800 {\n rts\n}\n" * 2
    build("acme -f cbm -o game.prg --report game.report game.s", game_s=source)
    with C64() as c64:
        (coverage := Coverage()).watch(c64)
        c64.poke(0xC800, 0x60)
        c64.run("game.prg")
    assert (runs(coverage), coverage.unmeasured) == ({2: 1, 3: 1}, [str(Path("game.s").absolute())])


def test_without_symbols_the_profile_names_addresses():
    Path("bare.prg").write_bytes(bytes.fromhex("00c0 2004c0 60 ea 60"))
    result = knockbridge("run", "bare.prg", "--profile", "--coverage", "--flame", "flame.txt")
    assert "not measured: bare.prg" in result.output and "1  $C004" in result.output
    assert "$C000;$C004 " in Path("flame.txt").read_text()


def test_the_flame_graph_of_basic_has_its_lines():
    Path("a.bas").write_text("10 a=1\n20 b=2\n")
    assert list(stacks(covered("a.bas"))) == ["a.bas;a.bas:1", "a.bas;a.bas:2"]


def test_the_flame_graph_never_overwrites_the_program(assemble):
    assemble(GAME)
    assert "would overwrite" in refusal("run", "game.prg", "--flame", "game.prg")


@pytest.mark.slow
def test_vice_refuses(assemble):
    need_program("x64sc")
    assemble(GAME)
    with pytest.raises(Unsupported, match="VICE cannot count machine code"):
        covered(backend="vice")
    Path("game.dbg").unlink()
    assert "flame graph" in refusal("run", "game.prg", "--flame", "a.txt", "--backend", "vice")


@pytest.mark.slow
def test_workers_give_the_results_of_one_process(assemble, tmp_path, monkeypatch):
    need_module("xdist")
    assemble(GAME.replace("txa", "lda $c000"))
    project = Project(tmp_path, monkeypatch)
    project.write(test_it_py="".join(f"def test_{n}(c64):\n    c64.run('game.prg')\n" for n in range(4)))

    def results(*options):
        run = project.pytest("--basic-lcov=a.info", "--basic-flame=a.txt", "--knockbridge-mistakes", *options)
        mistakes = [line for line in run.stdout.splitlines() if line.startswith("game.s:")]
        return run.returncode, mistakes, Path("a.info").read_text(), Path("a.txt").read_text()

    alone = results()
    assert alone[:2] == (1, ["game.s:11: reads $C000, which nothing has written"])
    assert "BRDA:14,0,0,8" in alone[2] and "main;work " in alone[3]
    assert results("-p", "xdist.plugin", "-n2") == alone


BANKS = """\
MEMORY {
    FIRST: start = $8000, size = $2000, fill = yes;
    SECOND: start = $18000, size = $2000, fill = yes;
}
SEGMENTS { CODE: load = FIRST; OTHER: load = SECOND; }
"""
TWO_BANKS = """\
        .word start, start
        .byte $c3, $c2, $cd, "80"
start:  lda #1
        sta $de00
first:  beq first
.segment "OTHER"
        .res 14
        lda $fb
        lda #0
        sta $d7ff
"""


@pytest.mark.parametrize("says_banks", [True, False])
def test_a_cartridges_banks_are_told_apart_if_the_symbols_say_them(build, says_banks):
    config = BANKS if says_banks else BANKS.replace("$18000", "$8000")
    build("cl65 -t none -C banks.cfg -g -Wl --dbgfile,game.dbg -o game.bin game.s", game_s=TWO_BANKS, banks_cfg=config)
    build("cartconv -t md -p -q -i game.bin -o game.crt")
    with C64() as c64:
        (coverage := Coverage()).watch(c64)
        (mistakes := Mistakes()).watch(c64)
        c64.run("game.crt")
    if says_banks:
        assert runs(coverage) == {3: 1, 4: 1, 5: 0, 8: 1, 9: 1, 10: 1}
        assert list(coverage.branches.values()) == [{(5, 0): [0, 0]}]
        assert [(mistake.kind, mistake.place) for mistake in mistakes.found] == [("unwritten read", "game.s:8")]
    else:
        assert coverage.percent == 0 and str(Path("game.s").absolute()) in coverage.unmeasured


def test_calls_from_the_test_and_stubs_are_counted(assemble):
    assemble(GAME)
    with C64() as c64:
        (coverage := Coverage()).watch(c64)
        c64.load("game.prg")
        cycles = sum(c64.call("work", a=a).cycles for a in (1, 20))
        assert coverage.routines["work"] == (2, cycles, cycles)
        with c64.stub("work"):
            c64.call("main")
    assert [runs(coverage)[line] for line in (4, 13, 16)] == [1, 3, 2]
    assert list(stacks(coverage)) == ["main", "work"]
