import pickle

import pytest

from knockbridge.disk import build_text
from knockbridge.harness import C64, C128, BasicError, InputError, MachineHalted, TimeLimit, expect
from support import need_compiled_core


@pytest.mark.parametrize("kind", [C64, C128])
def test_a_basic_error_fails_at_once_with_its_line_and_source(tmp_path, kind, roms):
    source = tmp_path / "sums.bas"
    source.write_text('10 input n\n\n20 print "half";1/n\n')
    with kind(roms=roms) as machine:
        machine.run(source)
        with pytest.raises(BasicError) as error:
            machine.type("0\rmore")
        assert "MORE" not in machine.screen.text
    assert error.value.summary == f'?DIVISION BY ZERO ERROR IN 20\n  {source}:3: 20 print "half";1/n'
    assert error.value.line == 20


def test_an_error_in_packed_source_names_the_statements_own_line(c64, tmp_path):
    source = tmp_path / "packed.bas"
    source.write_text("first = 1\nsecond = 0\nprint first / second\nprint 4\n")
    with pytest.raises(BasicError, match=r"packed\.bas:3: print first / second"):
        c64.run(source)


def test_a_program_without_source_is_listed(c64):
    with pytest.raises(BasicError, match=r"IN 20\n  20 goto 99\n"):
        c64.run(build_text("10 rem\n20 goto 99").prg)


def test_an_error_ends_an_expectation_early(c64):
    c64.run("10 for i=1 to 100:next:return\n", wait=False)
    start = c64.cycles
    with pytest.raises(BasicError, match="RETURN WITHOUT GOSUB"):
        expect(c64).to_show("never", seconds=100)
    assert c64.cycles - start < 1_000_000


def test_an_error_in_direct_mode_has_no_line(c64):
    with pytest.raises(BasicError) as error:
        c64.type("oops\r")
    assert (error.value.summary, error.value.line) == ("?SYNTAX ERROR", None)


def test_errors_can_be_allowed_and_do_not_come_back_later(c64):
    c64.allow_errors = True
    c64.run("10 next\n", wait=False)
    c64.advance(0.3)
    c64.allow_errors = False
    expect(c64).to_show("next without for")


def test_a_trapped_error_is_the_programs_own_business(c128):
    c128.run('10 trap 30:print 1/0\n20 end\n30 print "caught":resume next\n')
    expect(c128).to_show("caught")


def test_printing_an_error_message_is_no_error(c64):
    c64.run('10 print "?syntax  error in 10":stop\n')
    expect(c64).to_show("break in 10")


@pytest.mark.parametrize("kind", [C64, C128])
def test_a_program_that_never_asks_runs_into_the_time_limit(kind):
    with kind(time_limit=0.5) as machine, pytest.raises(TimeLimit) as failure:
        machine.run("10 a=1\n20 goto 20\n")
    assert failure.value.summary.startswith("still busy in line 20 after 0.5 emulated seconds")
    assert "\n  20 goto 20\n" in failure.value.summary
    assert "wait=False" in failure.value.summary


@pytest.mark.parametrize(
    ("kind", "statement", "address"),
    [(C64, "sys 42001", "$A411"), (C64, "poke 49152,2:sys 49152", "$C000"), (C128, "poke 4864,2:sys 4864", "$1300")],
)
def test_a_stray_jump_or_a_jam_gives_the_address_and_the_line(kind, statement, address):
    with kind(roms="ours") as machine, pytest.raises(MachineHalted) as failure:
        machine.run(f"10 rem\n20 {statement}\n")
    cause, source, *_ = failure.value.summary.splitlines()
    assert cause.startswith("stopped in line 20: ")
    assert address in cause
    assert source == f"  20 {statement}"
    assert ("--roms" in failure.value.summary) == ("jammed" not in cause)  # no ROM mends a jam in RAM


def test_a_jam_in_machine_code_alone_names_no_line(c64):
    with pytest.raises(MachineHalted, match=r"^stopped: .*\$C001"):
        c64.run(bytes.fromhex("00c0 ea 02 00"))


def test_a_machine_that_jammed_or_exited_can_run_another_program(c64):
    with pytest.raises(MachineHalted):
        c64.run(bytes.fromhex("00c0 02 00"))
    c64.run("10 poke 55295,1\n")
    c64.run('10 print "alive"\n')
    expect(c64).to_show("alive")


def test_a_failure_passes_between_processes(c64):
    with pytest.raises(BasicError) as error:
        c64.run("10 next\n")
    copy = pickle.loads(pickle.dumps(error.value))
    assert (str(copy), copy.summary, copy.line) == (str(error.value), error.value.summary, 10)


@pytest.mark.parametrize("kind", [C64, C128])
def test_a_program_that_parks_itself_has_ended(kind):
    need_compiled_core()
    with kind(time_limit=20) as machine:
        machine.run('10 for i=1 to 5000:next:print "done"\n20 goto 20\n')
        assert "done" in machine.screen
        assert "undone" not in machine.screen


@pytest.mark.parametrize("text", ["10 goto 10", "10 a=1\n20 a=a+1:goto 20", "10 a=1\n20 goto 30\n30 goto 20"])
def test_any_other_endless_loop_is_a_hang(c64, text):
    need_compiled_core()
    with pytest.raises(TimeLimit):
        c64.run(f"{text}\n", seconds=20)


def test_a_listing_s_warnings_reach_the_caller(c64):
    with pytest.warns(UserWarning, match="line number 10 is used twice") as caught:
        c64.run("10 a=1\n10 a=2\n")
    assert caught[0].filename == __file__


def test_a_name_with_no_disk_in_the_drive_says_so(c64):
    with pytest.raises(InputError, match="no such file, and no disk"):
        c64.run("hello")


@pytest.mark.parametrize("kind", [C64, C128])
@pytest.mark.parametrize(
    ("statement", "advice"),
    [('load "x"', "tape"), ("open 2,2", "RS-232"), ('open 4,4:print#4,"x"', "printers"), ('load "x",9', "drive 9")],
)
def test_a_missing_device_is_explained(kind, statement, advice):
    with kind(roms="ours") as machine, pytest.raises(BasicError) as error:
        machine.run(f"10 {statement}\n")
    assert error.value.summary.splitlines()[-1].startswith(f"  {advice}")
