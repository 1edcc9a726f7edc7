import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from knockbridge.harness import C64, C128

HELLO = '10 input n$\n20 if n$="x" then 40\n30 print "hello, "n$;ti:end\n40 print "secret"\n'


def test_the_fixtures_give_machines_at_their_prompt(c64, c128):
    assert (type(c64), type(c128)) == (C64, C128)
    assert c64.screen.text.split()[-1] == c128.screen.text.split()[-1] == "READY."


def test_screens_of_tests_and_scripts_are_stored_on_request_and_then_compared(project):
    project.write(
        tests__hello_bas=HELLO,
        tests__greet_keys='run hello.bas\ntype "bob\\r"\nscreen bob mask 8:10-39',
        failures__old_keys="wait never 0",
        tests__test_it_py="""
from knockbridge.harness import Region, expect

def test_greets(c64):
    c64.run("hello.bas")
    c64.type("ada\\r")
    expect(c64).to_match_screen("ada", mask=[Region(8, range(10, 40))])
""",
    )
    assert "2 passed" in project.pytest("--update-screens").stdout
    assert sorted(path.name for path in project.folder.glob("tests/*.screens/*")) == ["ada.screen", "bob.screen"]
    project.write(tests__hello_bas=HELLO.replace(";ti", ";12345"))
    assert "2 passed" in project.pytest().stdout
    project.write(tests__hello_bas=HELLO.replace("hello,", "hullo,"))
    result = project.pytest()
    assert "2 failed" in result.stdout
    assert 'tests/greet.keys:3: screen "bob": row 8 differs' in result.stdout


def test_a_failure_shows_the_tests_line_keeps_a_trace_and_leaves_junit_valid(project):
    project.write(
        bad_keys="press nokey",
        test_it_py="""
import pytest
from knockbridge.harness import C64, expect

@pytest.mark.parametrize("font", [21, 23], ids=["../<up>", "low\\0"])
def test_every_code(c64, font):
    c64.poke(53272, font)
    c64.poke(1024, bytes(range(256)))
    expect(c64).to_show("]]><&", seconds=0)

def test_by_hand():
    with C64() as c64:
        c64.type("a")
        first_cell = c64.peek(1024)
    assert first_cell == 0, "\\x00\\x1b"

def test_passes(c64):
    c64.wait()
""",
    )
    result = project.pytest("--junitxml", "junit.xml")
    assert "4 failed, 1 passed" in result.stdout
    assert '>       expect(c64).to_show("]]>' in result.stdout
    assert "expect.py" not in result.stdout
    assert "bad.keys:1: there is no key 'nokey'" in result.stdout
    pages = list((project.folder / "failures").iterdir())
    assert len(pages) == 3
    failures = [failure.text for failure in ElementTree.parse(project.folder / "junit.xml").iter("failure")]
    assert all(any(page.name in failure for failure in failures) for page in pages)
    assert any("@ABCDEFGHIJKLMNOPQRSTUVWXYZ[£]↑← !\"#$%&'" in failure for failure in failures)


def test_the_options_reach_every_machine(project, tmp_path):
    from support.commands import knockbridge

    knockbridge("firmware", tmp_path / "roms")
    project.write(
        test_it_py="""
from knockbridge.harness import C64

def test_it(c64):
    with C64() as by_hand, C64(roms="ours") as named:
        assert c64.backend == by_hand.backend == "py65"
        assert "roms" in c64.firmware and named.firmware == "our firmware"
"""
    )
    result = project.pytest(
        "--knockbridge-backend", "py65", "--knockbridge-roms=../roms", "--knockbridge-gifs", "films"
    )
    assert "1 passed" in result.stdout
    assert len(list(project.folder.glob("films/*.gif"))) == 3


def test_too_little_coverage_fails_the_run(project):
    project.write(hello_bas=HELLO, unused_bas="10 end", greet_keys='run hello.bas\ntype "bob\\r"')
    result = project.pytest("--basic-fail-under", 61, "--basic-source", "unused.bas", "--basic-profile")
    assert (result.returncode, "1 passed" in result.stdout) == (1, True)
    assert ["total", "5", "3", "60%"] in [line.split() for line in result.stdout.splitlines()]
    assert "hello.bas:1  10 input n$" in result.stdout


def test_a_run_that_does_not_use_it_loads_no_emulator(project):
    project.write(
        test_it_py="""
import sys

def test_it():
    assert "knockbridge.harness.pytest_plugin" in sys.modules
    assert not {"knockbridge.emulator", "knockbridge.disk", "PIL", "click"}.intersection(sys.modules)
"""
    )
    assert "1 passed" in project.pytest().stdout


def test_each_failure_of_a_test_keeps_its_own_trace_until_the_next_run(project):
    if not hasattr(pytest, "Subtests"):
        pytest.skip("needs pytest 9, which has subtests")
    text = """
from knockbridge.harness import expect

def test_it(c64, subtests):
    for word in WORDS:
        with subtests.test(word):
            expect(c64).to_show(word, seconds=0)
"""

    def traces_after(*words):
        project.write(test_it_py=text.replace("WORDS", repr(words)))
        project.pytest()
        pages = [page.read_text(encoding="utf-8") for page in project.folder.glob("failures/*")]
        return sorted(re.search(r'"failure": "[^,]*?(apple|pear|plum)', page)[1] for page in pages)

    assert traces_after("apple", "ready", "pear") == ["apple", "pear"]
    assert traces_after("plum") == ["plum"]
    assert traces_after("ready") == []


def test_machine_code_in_one_test_fails_the_coverage_of_all(project):
    project.write(
        test_it_py="""
def test_basic(c64):
    c64.run("10 end\\n")

def test_machine_code(c64):
    c64.run(bytes([0x00, 0xC0, 0x60]))
"""
    )
    result = project.pytest("--basic-fail-under", 100)
    assert (result.returncode, "2 passed" in result.stdout, "not measured" in result.stdout) == (1, True, True)
    assert project.pytest("--basic-fail-under", 100, "--basic-only").returncode == 0


@pytest.mark.slow
def test_beside_an_old_pytest_it_stands_aside_with_one_line(project, tmp_path, monkeypatch):
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", tmp_path / "old"]
    subprocess.run([*pip, "pytest==7.2.1", "pluggy==1.0.0"], check=True, capture_output=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "old"))
    project.write(test_other_py="def test_it(): pass", test_ours_py="def test_it(c64): pass")
    result = project.pytest("-q", "test_other.py")
    assert (result.returncode, "1 passed" in result.stdout) == (0, True)
    (line,) = result.stderr.splitlines()
    assert line.startswith("knockbridge: its plugin is off, as pytest 7.2.1 with pluggy 1.0.0 is too old")
    assert project.pytest("test_ours.py").returncode == 1
    assert project.pytest("test_other.py", "--basic-fail-under", 100).returncode == 4


def test_a_plain_assert_that_fails_after_a_guessed_wait_says_so(project):
    project.write(
        test_it_py="""
def test_it(c64):
    c64.run('10 for i=1 to 999:get k$:if k$="" then next\\n20 n=1\\n')
    assert "n" in c64.variables
"""
    )
    assert "it was only a guess that the program was waiting" in project.pytest().stdout
