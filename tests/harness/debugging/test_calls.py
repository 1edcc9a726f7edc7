import pytest

from knockbridge.harness import C64, C128, Failure, InputError, MachineHalted, TimeLimit, Unsupported

ADD = "add: adc $c100; sta $c100; rts"
SLOW = "slow: ldy #50; inner: inc $c100,x; inc $c100,x; dey; bne inner; dex; bne slow; rts"


def test_a_call_takes_and_gives_registers_and_flags(c64, program):
    c64.load(program(ADD))
    c64.poke(0xC100, 0x7F)
    result = c64.call("add", a=0x80, x=5, y=6, carry=True)
    assert (result.a, result.x, result.y, result.cycles, result.pc) == (0, 5, 6, 14, 0xC006)
    assert (result.carry, result.zero, result.negative, result.overflow) == (True, True, False, False)
    assert c64.call("add", a=0x15, decimal=True, carry=True).a == 0x16


def test_the_cycles_leave_out_what_the_vic_steals(c64, program):
    c64.load(program(SLOW))
    start = c64.cycles
    assert c64.call("slow", x=5).cycles == 5 * (2 + 50 * 19 - 1 + 5) - 1 + 6 < c64.cycles - start - 100


def test_crossed_pages_cost_a_cycle(c64, program):
    c64.load(program("cross: lda $c0ff,x; lda ($fb),y; bcc over; nop; nop; over: rts", 0xC0F8))
    c64.poke(0xFB, b"\xff\xc0")
    assert [c64.call("cross", x=index, y=index).cycles for index in (0, 1)] == [19, 21]


def test_no_instruction_is_executed_twice(c64, program):
    c64.load(program("count: inc $c100; jsr other; inc $c100; rts; other: rts"))
    c64.poke(0xC100, 0)
    with c64.stub("other"):
        for _ in range(3):
            c64.call("count")
    assert c64.peek(0xC100) == 6


def test_the_machine_goes_on_where_it_was(c64, program):
    c64.load(program(ADD))
    before = c64.registers
    c64.call("add", a=1, x=2, y=3)
    assert c64.registers == before
    c64.type("?6*7\r")
    assert " 42" in c64.screen


def test_interrupts_are_held_off_even_after_cli(c64, program):
    c64.load(program(f"start: cli; {SLOW}"))
    c64.poke(0xDC05, 2)  # an interrupt every few hundred cycles
    c64.frames(2)
    jiffies = c64.read(0xA0, 3)
    c64.call("start", x=1)
    assert c64.read(0xA0, 3) == jiffies
    c64.call("start", x=1, interrupts=True)
    assert c64.read(0xA0, 3) != jiffies


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("bad: pha; out: rts", "pushed 1 more than it pulled at the RTS at .C001 out"),
        ("bad: pla; out: rts", "pulled 1 more than it pushed at the RTS at .C001 out"),
        ("bad: pla; pla; out: rts", "pulled 2 more than it pushed at the RTS at .C002 out"),
        ("bad: lda #$c1; pha; pha; out: rts", "uneven: the RTS at .C004 out .rts. went to .C1C2"),
        ("bad: php; rti", "ends as an interrupt's handler does"),
    ],
)
def test_an_uneven_stack_fails_and_says_where(c64, program, source, words):
    c64.load(program(f"{source}; good: lda #7; rts"))
    c64.poke(0xC1C2, 0)
    with pytest.raises(Failure, match=words):
        c64.call("bad")
    assert c64.call("good").a == 7


def test_a_routine_may_jump_by_rts_or_lift_its_return_address(c64, program):
    lifts = "lifts: pla; tax; pla; tay; jsr five; sta $fb; tya; pha; txa; pha; lda $fb; rts"
    c64.load(program(f"five: lda #5; rts; jumps: lda #$bf; pha; lda #$ff; pha; rts; {lifts}"))
    assert (c64.call("jumps").a, c64.call("lifts").a) == (5, 5)


def test_one_that_never_returns_says_where_it_is(c64, program):
    c64.load(program("outer: jsr inner; rts; inner: nop; stuck: jmp stuck"))
    with pytest.raises(TimeLimit, match=r"(?s)outer has not returned.*at +.C005 stuck in inner.*from +.C000 outer"):
        c64.call("outer", seconds=0.001)


def test_a_brk_fails_a_call_though_errors_are_allowed(c64, program):
    c64.load(program("bad: nop; brk"))
    c64.allow_errors = True
    with pytest.raises(MachineHalted, match=r"a BRK at \$C001"):
        c64.call("bad")


@pytest.mark.parametrize("origin", [0xA000, 0xE000])
def test_a_routine_beneath_a_rom_is_the_programs(c64, program, origin):
    c64.load(program("get: lda value; rts; value: byte 42", origin))
    assert (c64.call("get").a, c64.peek("value"), c64.peek(1)) == (42, 42, 0x37)


def test_the_c128_has_it_beneath_its_roms_too(program):
    with C128() as c128:
        c128.load(program("get: lda value; rts; value: byte 42", 0x5000))
        assert (c128.call("get").a, c128.peek("value"), c128.peek(0x5004) != 42) == (42, 42, True)


def test_a_call_may_end_in_the_kernal(program):
    with C64() as c64:
        c64.insert()
        c64.load(program("listen: lda #8; jmp $ffb1; say: jmp $ffd2"))
        c64.call("listen")
        c64.call("say", a=65)
        assert c64.transcript == "A"


@pytest.mark.parametrize("registers", [{"a": 256}, {"x": -1}, {"carrry": True}, {"y": "1"}])
def test_wrong_registers_are_refused(registers):
    with C64() as c64, pytest.raises(InputError, match=next(iter(registers))):
        c64.call(0xFFD2, **registers)


@pytest.mark.parametrize("c64", ["vice"], indirect=True)
@pytest.mark.slow
def test_vice_runs_a_long_call_but_does_not_guess_its_cycles(c64, program):
    c64.load(program(SLOW))
    result = c64.call("slow", x=12)
    assert (result.x, result.zero) == (0, True)
    with pytest.raises(Unsupported):
        _ = result.cycles


def test_a_stub_returns_at_once_and_lists_its_calls(c64, program):
    c64.load(program("twice: ldx #9; jsr dice; sta $fb; jsr dice; adc $fb; rts; dice: lda #1; rts"))
    with c64.stub("dice", a=4, carry=True) as calls:
        assert c64.call("twice").a == 9
        assert c64.call("dice").a == 4
    assert [(call.a, call.x) for call in calls] == [(0, 9), (4, 9), (0, 0)]
    assert c64.call("twice").a == 2


def test_a_function_may_stand_in(c64, program):
    c64.load(program("outer: jsr dice; rts; dice: lda #1; rts"))
    rolls = iter([3, 6])
    with c64.stub("dice", lambda: next(rolls)):
        assert [c64.call("outer").a for _ in range(2)] == [3, 6]
        with c64.stub("dice", lambda registers: {"x": registers.y + c64.peek("dice")}):
            assert c64.call("outer", y=1).x == 0xAA
    with c64.stub("dice", c64.frames), pytest.raises(InputError, match="not run the machine"):
        c64.call("outer")
    assert c64.call("outer").a == 1
