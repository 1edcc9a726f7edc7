"""Coverage never vouches for code that it did not measure."""

import os
from pathlib import Path

import pytest

from knockbridge.disk import Image, build_text
from knockbridge.harness import C64, Coverage
from support.commands import knockbridge

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

RETURNS_AT_ONCE = b"\x60\xee\x20\xd0\x60"  # and never reaches its INC
BEHIND_A_SYS = build_text("10 sys2061").prg + RETURNS_AT_ONCE
AT_49152 = b"\x00\xc0" + RETURNS_AT_ONCE


@pytest.fixture(autouse=True)
def programs(in_an_empty_folder):
    Path("game.prg").write_bytes(BEHIND_A_SYS)
    Path("bare.prg").write_bytes(AT_49152)
    Path("plain.bas").write_text("10 print 1\n")
    Path("loader.bas").write_text('10 if a=0 then a=1:load "code",8,1\n20 read b:poke 2,b:sys 49152\n30 data 0\n')
    image = Image.blank("d64")
    image.write("game", BEHIND_A_SYS)
    image.write("code", AT_49152)
    image.save("game.d64")


@pytest.mark.parametrize("words", ["game.prg", "game.d64", "bare.prg", "loader.bas --disk game.d64"])
@pytest.mark.parametrize("percent", [1, 100])
def test_no_share_of_machine_code_is_said_to_have_run(words, percent):
    result = knockbridge("run", *words.split(), "--fail-under", percent)
    assert result.exit_code == 1
    assert "machine code was not measured" in result.stdout
    assert "%" not in result.stdout


def test_the_basic_lines_can_be_judged_by_themselves():
    assert knockbridge("run", "loader.bas", "--disk", "game.d64", "--fail-under", 100, "--basic-only").exit_code == 0
    assert knockbridge("run", "bare.prg", "--fail-under", 100, "--basic-only").exit_code == 1


@pytest.mark.parametrize(
    ("text", "is_noted"),
    [
        ("10 sys 58692", False),
        ('10 print "{$9e}":data {$9e}1:rem {$9e}1', False),
        ("10 read a:poke 828,a:sys 828:data 96", True),
    ],
)
def test_the_roms_and_code_in_data_leave_the_figures_standing(text, is_noted):
    Path("it.bas").write_text(text)
    result = knockbridge("run", "it.bas", "--fail-under", 100)
    assert (result.exit_code, "not measured" in result.stdout) == (0, is_noted)


@pytest.mark.parametrize("program", ["game.prg", "bare.prg"])
def test_it_stays_unmeasured_beside_basic_and_through_other_processes(program):
    theirs, ours = Coverage(), Coverage()
    for coverage, file in ((theirs, program), (ours, "plain.bas")):
        with C64() as c64:
            coverage.watch(c64)
            c64.run(file)
    ours.add(theirs.counts)
    assert (ours.percent, ours.only(program).percent, ours.only("plain.bas").percent) == (0, 0, 100)
    assert list(ours.missing()) == ours.unmeasured == [str(Path(program).absolute())]


def test_a_tracefile_remembers_it():
    knockbridge("run", "game.prg", "--lcov", "all.info")
    assert "DA:1,0" in Path("all.info").read_text()
    for _ in range(2):
        result = knockbridge("run", "plain.bas", "--lcov", "all.info", "--lcov-append", "--fail-under", 10)
        assert (result.exit_code, result.stdout.count("not measured: game.prg")) == (1, 1)


@pytest.mark.parametrize("build", [str, lambda text: build_text(text).prg], ids=["text", "bytes"])
def test_two_programs_without_files_do_not_vouch_for_each_other(build):
    total = Coverage()
    for text in ("10 end\n20 a=1\n", "10 a=2\n20 end\n", "10 end\n20 a=1\n"):
        with C64() as c64:
            (coverage := Coverage()).watch(c64)
            c64.run(build(text))
        total.add(coverage)
    assert (total.percent, len(total.counts)) == (75, 2)


def test_counts_from_before_a_change_do_not_vouch_for_the_new_lines():
    Path("it.bas").write_text("10 a=1\n20 a=2\n")
    knockbridge("run", "it.bas", "--lcov", "all.info")
    os.utime("all.info", (0, 0))
    Path("it.bas").write_text("10 end\n20 a=2\n")
    result = knockbridge("run", "it.bas", "--lcov", "all.info", "--lcov-append", "--fail-under", 100)
    assert (result.exit_code, "it.bas has changed" in result.stderr) == (1, True)
