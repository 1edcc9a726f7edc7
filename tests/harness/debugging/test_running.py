from pathlib import Path

import pytest

from knockbridge.harness import C64, C128, Failure, InputError, TimeLimit, Unsupported, expect
from support import need_compiled_core
from support.assembler import assemble

FRAME = 63 * 312
# Once a frame, at raster line 100, it counts, and keeps count of the frames in which fire is down.
GAME = """start: sei; loop: lda #100; wait: cmp $d012; bne wait; work: jsr count; lda $dc00; and #16; bne rest;
    inc fired; rest: lda #100; same: cmp $d012; beq same; jmp loop;
    count: inc ticks; rts; ticks: byte 0; fired: byte 0"""
WITH_HANDLER = """start: sei; lda #$7f; sta $dc0d; lda $dc0d; lda #$1b; sta $d011; lda #LINE; sta $d012;
    lda #1; sta $d01a;
    lda #$40; sta $0314; lda #$c0; sta $0315; asl $d019; cli; idle: jmp idle; byte PADDING;
    handler: asl $d019; jsr delay; jmp $ea81; delay: ldx #40; again: dex; bne again; rts"""


def with_handler(line):
    return WITH_HANDLER.replace("LINE", str(line)).replace("PADDING", "0 " * 23)


def test_a_run_stops_before_an_instruction_and_steps_on(c64, program):
    c64.run(program(GAME), until="work")
    assert (c64.registers.pc, c64.registers.a, c64.raster.line, c64.peek("ticks")) == (0xC008, 100, 100, 0)
    start = c64.cycles
    c64.step()
    assert (c64.registers.pc, c64.cycles - start) == (c64.symbols["count"], 6)
    assert [(frame.kind, frame.name) for frame in c64.backtrace] == [("here", "count"), ("call", "work")]
    for ticks in (1, 2, 3):
        c64.run_until("work")
        assert c64.peek("ticks") == ticks


def test_an_idle_loop_is_not_skipped_past_a_breakpoint(c64, program):
    c64.run(program("start: sei; idle: jmp idle"), until="idle")
    start = c64.cycles
    c64.run_until("idle")
    assert c64.cycles - start < 50


def test_an_address_that_is_not_reached_fails(c64, program):
    with pytest.raises(TimeLimit, match=r"(?s)never was not reached.*at +.C000 stuck"):
        c64.run(program("stuck: jmp stuck; never: rts"), until="never")


def test_frames_are_whole_from_the_middle_of_one(c64, program):
    c64.run(program(GAME), until="rest")
    start = c64.cycles
    for count in (1, 1, 1, 1, 3):
        c64.frames(count)
    assert c64.peek("ticks") == 8
    assert 0 <= c64.cycles - start - 7 * FRAME < 7


def test_a_push_lasts_just_so_many_frames(c64, program):
    c64.run(program(GAME), until="rest")
    c64.joystick("fire", frames=3)
    c64.frames(2)
    assert c64.read("ticks", 2) == bytes([6, 3])


def test_a_watch_lists_each_store_once(c64, program):
    stores = "a: sta $fb; b: inc $fb; ldx #1; c: sta $fb,x; d: stx $d020; e: sty $d800; sta $fd; rts"
    c64.load(program(stores))
    with c64.watch(0xFB, 2) as writes, c64.watch(0xD020) as border, c64.watch(0xD800) as color:
        c64.call("a", a=7, y=2)
        assert [write[:3] for write in writes] == [(0xFB, 7, 0xC000), (0xFB, 8, 0xC002), (0xFC, 7, 0xC006)]
    assert [write[1:3] for write in border + color] == [(1, 0xC008), (2, 0xC00B)]
    assert writes[1].cycle - writes[0].cycle == 5
    c64.call("a")
    assert len(writes) == 3


def test_a_step_reports_its_store(c64, program):
    c64.run(program(GAME), until="count")
    with c64.watch("ticks") as writes:
        c64.step()
    assert ([write.value for write in writes], c64.registers.pc) == ([1], c64.symbols["count"] + 3)


def test_a_watch_sees_a_running_game(c64, program):
    c64.run(program(GAME), until="rest")
    with c64.watch("ticks") as writes:
        c64.frames(4)
    assert [(write.value, write.pc) for write in writes] == [(n, c64.symbols["count"]) for n in (2, 3, 4, 5)]


def test_a_stub_takes_hold_where_the_cpu_already_stands(c64, program):
    c64.run(program(GAME), until="count")
    with c64.stub("count") as calls, c64.measure("count") as cost:
        c64.frames(2)
    assert c64.peek("ticks") == 0
    assert len(calls) == cost.calls >= 2


@pytest.mark.parametrize(("line", "stolen"), [(20, (0, 0)), (50, (40, 43))])
def test_a_handler_is_measured_with_what_the_vic_steals(c64, program, line, stolen):
    c64.run(program(with_handler(line)), until="idle")
    assert c64.symbols["handler"] == 0xC040
    c64.frames(1)
    with c64.measure("handler") as handler, c64.measure("delay") as delay:
        c64.frames(3)
    assert handler.calls == delay.calls == 3
    own = 6 + 6 + (2 + 40 * 5 - 1 + 6) + 3 + 22
    assert own + stolen[0] <= handler.mean <= handler.worst <= own + stolen[1]
    assert 207 <= delay.worst <= 207 + stolen[1]


def test_a_loop_to_the_first_instruction_is_one_call_and_recursion_is_several(c64, program):
    c64.load(program("loops: dex; bne loops; rts; recurs: dex; beq done; jsr recurs; done: rts"))
    with c64.measure("loops") as loops, c64.measure("recurs") as recurs:
        c64.call("loops", x=3)
        c64.call("recurs", x=3)
    assert (loops.cycles, recurs.cycles) == ([20], [11, 27, 43])


def test_a_budget_cannot_pass_because_nothing_ran(program):
    with C64() as c64:
        c64.run(program(GAME), until="loop")
        with c64.measure("start") as never, c64.measure("work") as endless:
            c64.frames(2)
        assert never.calls == endless.calls == 0
        with pytest.raises(Failure, match="start has no cost, as it was never called"):
            _ = never.worst
        with pytest.raises(Failure, match="never returned"):
            _ = endless.mean


def test_a_backtrace_goes_through_an_interrupt(c64, program):
    c64.run(program(with_handler(20)), until="again")
    frames = [(frame.kind, frame.name) for frame in c64.backtrace]
    assert frames == [("here", "again in delay"), ("call", "handler+3"), ("interrupt", "idle")]


def test_what_sys_has_stacked_is_no_interrupt_of_a_program_beneath_basic(program):
    with C64() as c64:
        c64.run(program(f"start: lda #$36; sta 1; idle: jmp idle; byte {'234 ' * 0x2100}", 0x9F00), until="idle")
        assert [frame.kind for frame in c64.backtrace] == ["here"]


def test_breakpoints_outlast_a_restore_and_a_reset(program):
    with C64() as c64:
        c64.run(program(GAME), until="loop")
        start = c64.snapshot()
        with c64.stub("count") as calls:
            c64.restore(start)
            c64.frames(2)
            c64.run("game.prg", until="loop")
            c64.frames(2)
        assert (len(calls), c64.peek("ticks")) == (4, 0)


def test_a_cartridge_has_breakpoints_too(in_an_empty_folder):
    rom = (b"\x09\x80\x09\x80\xc3\xc2\xcd80" + assemble("lda #7; idle: jmp idle", 0x8009)).ljust(0x2000, b"\0")
    header = b"C64 CARTRIDGE   \0\0\0\x40\1\0\0\0\0\1".ljust(0x40, b"\0")
    Path("game.crt").write_bytes(header + b"CHIP\0\0\x20\x10\0\0\0\0\x80\0\x20\0" + rom)
    with C64() as c64:
        c64.run("game.crt", until=0x800B, seconds=1)
        assert (c64.registers.pc, c64.registers.a) == (0x800B, 7)


def test_to_hold_waits_and_names_the_last_writer(c64, program):
    c64.run(program(GAME), until="loop")
    expect(c64).to_hold("ticks", b"\x03\x00")
    with pytest.raises(Failure, match=r"(?s)expected +1 .*actual +8 .*by .C01F count .inc ticks"):
        expect(c64).to_hold("ticks", 1, seconds=0.1)
    with pytest.raises(Failure, match=r"(?s)nothing wrote there during the wait.*C012 work.10 .inc fired"):
        expect(c64).to_hold("fired", 1, seconds=0.05)
    with pytest.raises(InputError):
        expect(c64).to_hold("ticks", b"")


def test_probes_change_nothing_that_the_program_does(program):
    need_compiled_core()
    with C64() as plain, C64() as probed:
        for machine in (plain, probed):
            machine.run(program(with_handler(50)), wait=False)
        with probed.measure("handler"), probed.watch(0x100, 256), probed.watch(0xD019):
            probed.frames(50)
        plain.frames(50)
        assert (probed.cycles, probed.registers) == (plain.cycles, plain.registers)
        assert (probed.read(0, 0x400), probed.picture) == (plain.read(0, 0x400), plain.picture)


@pytest.mark.parametrize("kind", [C64, C128])
def test_a_transcript_has_what_scrolled_away(kind, roms):
    need_compiled_core()
    with kind(roms=roms) as machine:
        machine.run('10 print "old"\n')
        machine.run('10 print "{clr}{wht}";:for i=1 to 40:print "line";i:next:input a$:print a$\n')
        machine.type("ada\r")
        lines = [line.rstrip() for line in machine.transcript.splitlines()]
    assert lines == [*(f"LINE {i}" for i in range(1, 41)), "? ADA", "ADA", "", "READY."]


@pytest.mark.parametrize("c64", ["vice"], indirect=True)
def test_vice_says_that_it_has_no_transcript(c64):
    with pytest.raises(Unsupported):
        _ = c64.transcript


def test_a_charmap_gives_text_to_a_programs_own_font():
    with C64() as c64:
        c64.poke(0x400, bytes([64, 65, 66, 200, 70]))
        c64.charmap = {64: "GRÜ", 200: "N", 70: "!"}
        assert c64.screen.rows[0].startswith("GRÜN!")
        expect(c64).to_show("grün!", seconds=0)
        c64.charmap = None
        expect(c64).not_to_show("gr", seconds=0)
        with pytest.raises(InputError, match="0 to 255"):
            c64.charmap = {255: "AB"}
