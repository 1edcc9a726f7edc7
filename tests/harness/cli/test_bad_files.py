"""Outputs that cannot be written, and inputs that would take over the terminal or never end."""

import os
import subprocess
from pathlib import Path

import pytest

from knockbridge.disk import Image
from knockbridge.harness import C64, BasicError, InputError
from support.commands import KNOCKBRIDGE, knockbridge
from support.processes import PATIENCE

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

RUN = ["run", "saves.bas", "--disk", "a.d64", "--write"]
SETS_THE_TITLE = "\x1b]0;x\x07"


@pytest.fixture(autouse=True)
def a_program_that_saves(in_an_empty_folder):
    Path("saves.bas").write_text('10 open 2,8,2,"out,s,w":print#2,"kept":close 2\n')
    Image.blank("d64").save("a.d64")


@pytest.fixture
def full_disk():
    if not Path("/dev/full").exists():
        pytest.skip("needs /dev/full")
    return "/dev/full"


@pytest.mark.parametrize("option", ["--png", "--gif", "--lcov"])
def test_a_full_disk_names_the_file_and_costs_no_save(option, full_disk):
    Path("out").symlink_to(full_disk)
    result = knockbridge(*RUN, option, "out")
    assert result.exit_code == 2
    assert result.stderr.startswith("knockbridge: out: ") and "No space left" in result.stderr
    assert Image.open("a.d64").read("out") == b"KEPT\r"


def test_a_picture_in_no_folder_costs_neither_the_save_nor_the_screen():
    result = knockbridge(*RUN, "--png", "saves.bas/a.png")
    assert (result.exit_code, result.stderr) == (2, "knockbridge: saves.bas/a.png: Not a directory\n")
    assert (Image.open("a.d64").read("out"), "READY." in result.stdout) == (b"KEPT\r", True)


def test_a_closed_pipe_costs_no_file():
    reading, writing = os.pipe()
    os.close(reading)
    subprocess.run([*KNOCKBRIDGE, *RUN, "--png", "a.png", "--lcov", "a.info"], stdout=writing, timeout=PATIENCE)
    os.close(writing)
    assert Image.open("a.d64").read("out") == b"KEPT\r"
    assert Path("a.png").exists() and "DA:1,1" in Path("a.info").read_text()


def test_a_full_standard_output_is_named(full_disk):
    with Path(full_disk).open("w") as full:
        ran = subprocess.run([*KNOCKBRIDGE, *RUN], stdout=full, stderr=subprocess.PIPE, text=True, timeout=PATIENCE)
    assert "knockbridge: standard output: No space left" in ran.stderr
    assert Image.open("a.d64").read("out") == b"KEPT\r"


@pytest.mark.parametrize(
    "words",
    [
        ["run", "line.bas", "--profile"],
        ["run", "NAME.bas", "--coverage"],
        ["run", "NAME.gone"],
        ["replay", "NAME.keys"],
        ["disk", "check", "NAME.d64"],
        ["disk", "put", "a.d64", "NAME.bas"],
    ],
    ids=" ".join,
)
def test_no_control_character_reaches_the_terminal(words):
    Path("line.bas").write_text(f"10 print 1/0:rem {SETS_THE_TITLE}\n")
    Path(f"{SETS_THE_TITLE}.bas").write_text("10 print 1/0\n")
    Path(f"{SETS_THE_TITLE}.keys").write_text("wait\n")
    Image.blank("d64").save(f"{SETS_THE_TITLE}.d64")
    output = knockbridge(*(word.replace("NAME", SETS_THE_TITLE) for word in words)).output
    assert "\\x1b]0;x\\x07" in output
    assert output.replace("\n", "").isprintable()


def test_none_is_in_an_exception_which_a_test_runner_would_print():
    Path("line.bas").write_text(f"10 print 1/0:rem {SETS_THE_TITLE}\n")
    with C64() as c64:
        for program, kind in (("line.bas", BasicError), (f"{SETS_THE_TITLE}.prg", InputError)):
            with pytest.raises(kind, match=r"\\x1b]0;x\\x07"):
                c64.run(program)


def call(*words):
    return subprocess.run([*KNOCKBRIDGE, *words], capture_output=True, text=True, timeout=PATIENCE / 4)


def test_a_pipe_or_a_folder_among_scripts_is_not_read():
    Path("tests/folder.keys").mkdir(parents=True)
    os.mkfifo("tests/pipe.keys")
    Path("tests/good.keys").write_text("wait\n")
    ran = call("replay", "tests")
    assert ran.returncode == 0
    assert ran.stderr.startswith("warning: tests/pipe.keys: left out, as it is not a plain file\n")


def test_an_included_pipe_is_refused():
    os.mkfifo("part.bas")
    Path("main.bas").write_text('include "part.bas"\n')
    assert call("run", "main.bas").stderr == "knockbridge: main.bas:1: part.bas is not a plain file\n"


def test_a_program_from_a_pipe_is_not_read_again_to_quote_its_line():
    os.mkfifo("it.bas")
    with subprocess.Popen(["sh", "-c", "echo '10 print 1/0' > it.bas"]):
        ran = call("run", "it.bas")
    assert (ran.returncode, ran.stderr.splitlines()[-1].strip()) == (1, "10 print 1/0")
