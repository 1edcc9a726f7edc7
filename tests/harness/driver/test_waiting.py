import pytest

from knockbridge.harness import C64, C128, Failure, expect

pytestmark = pytest.mark.usefixtures("compiled_core")
ASK = '10 get k$:if k$="" then 10\n'


def counting_in(address, prologue="78"):
    """About four seconds of loops whose innermost counter is at the address. Then it sets $FB."""
    counter = address.to_bytes(2, "little").hex()
    return bytes.fromhex(f"0013 {prologue} a020 a200 a930 8d{counter} ce{counter} d0fb ca d0f3 88 d0f0 a901 85fb 58 60")


def note_of(machine):
    with pytest.raises(Failure) as failure:
        expect(machine).to_show("nowhere", seconds=0)
    return next((line for line in str(failure.value).splitlines() if line.startswith("note: ")), None)


@pytest.mark.parametrize(
    ("kind", "address", "prologue"),
    [
        (C64, 0xCB, "78"),
        (C64, 0xC5, "78"),
        (C64, 0xC6, "78"),
        (C64, 0x277, "ea"),
        (C64, 0xCB, "ea"),
        (C128, 0xD4, "78"),
    ],
)
def test_a_routine_that_counts_in_a_key_location_is_not_waiting(kind, address, prologue):
    with kind() as machine:
        machine.poke(0xFB, 0)
        machine.run(counting_in(address, prologue))
        assert machine.peek(0xFB) == 1 and note_of(machine) is None


@pytest.mark.parametrize("work", ["e6cb", "a900 85cb e6fb a5fb 2908 85a2"], ids=["counter", "cleared, and the clock's"])
def test_a_game_that_has_taken_over_the_key_locations_still_waits_for_its_joystick(c64, work):
    c64.time_limit = 5
    frame = "ad12d0 c964 d0f9 ad12d0 c964 f0f9"
    c64.run(bytes.fromhex(f"00c0 78 {frame} {work} ad00dc 2910 f003 4c01c0 a907 8dffd7"))
    c64.joystick("fire")
    assert c64.exit_status == 7


def test_a_loop_that_pokes_the_last_key_is_waiting(c64):
    c64.time_limit = 5
    c64.run('10 n=n+1:poke 197,0:get k$:if k$="" then 10\n')
    c64.type("x")
    assert c64.variables["k$"] == "x"


def test_machine_code_that_looks_at_the_joystick_while_it_calculates_is_waited_for(c64):
    c64.poke(0xFB, bytes(2))
    c64.run(bytes.fromhex("00c0 ad00dc e6fb d0f9 e6fc d0f5 a907 8dffd7"))
    assert c64.exit_status == 7


@pytest.mark.parametrize(
    "flush",
    [
        *[f"t=ti\n30 get b$:if ti-t<{jiffies} then 30" for jiffies in (15, 120)],
        "t=ti\n30 get b$\n35 if ti<t+15 or b$>k$ then 30",
        "for i=1 to 600:get b$:next",
    ],
)
@pytest.mark.parametrize("kind", [C64, C128])
def test_no_key_is_lost_to_a_loop_that_empties_the_buffer_for_a_while(kind, flush):
    with kind() as machine:
        machine.run(f"{ASK}20 s$=s$+k$:{flush}\n40 goto 10\n")
        machine.type("abbca")
        assert machine.variables["s$"] == "abbca"


@pytest.mark.parametrize("ask", ["10 a=sin(n):get k$", "10 gosub 50"])
def test_a_loop_that_looks_at_its_key_in_another_line_is_not_taken_to_empty_the_buffer(c64, ask):
    c64.run(f"{ask}\n20 if k$ then end\n30 n=n+sin(1):goto 10\n50 a=sin(n):get k$:return\n")
    assert note_of(c64).endswith("kept changing its variables")


def test_no_key_is_lost_to_machine_code_that_empties_the_buffer_by_the_clock(c64):
    c64.poke(0xC000, bytes.fromhex("a5a2 18 690f 85fb 20e4ff a5a2 c5fb d0f7 60"))
    c64.run(f"{ASK}20 s$=s$+k$:sys 49152:goto 10\n")
    c64.type("abbca")
    assert c64.variables["s$"] == "abbca"


@pytest.mark.parametrize(
    ("program", "reason"),
    [
        ('10 n=n+1:get k$:if k$="" then 10\n', "kept changing its variables"),
        ('10 get k$:if k$="" and ti<1e6 then 10\n', "was watching the clock"),
        ('10 print "{home}"ti:get k$:if k$="" then 10\n', "kept changing the screen"),
        (bytes.fromhex("0013 e6fb d002 e6fc 20e4ff f0f5 60"), "kept changing memory"),
        (ASK, None),
        ("10 input a\n", None),
        ("10 wait 208,1\n", None),
        (bytes.fromhex("0013 20e4ff f0fb 60"), None),
    ],
    ids=range(8),
)
@pytest.mark.parametrize("kind", [C64, C128])
def test_the_next_failure_says_where_the_wait_was_a_guess(kind, program, reason, roms):
    with kind(roms=roms) as machine:
        machine.run(program.replace("208", "198") if kind is C64 and isinstance(program, str) else program)
        note = note_of(machine)
        assert note.startswith("note: at `run ") and note.endswith(reason) if reason else note is None
        assert note_of(machine) is None


def test_a_short_time_limit_does_not_fail_a_program_that_is_only_being_watched(c64):
    c64.run(bytes.fromhex("0013 e6fb d002 e6fc 20e4ff f0f5 60"), seconds=0.5)
    assert "only a guess" in note_of(c64)
