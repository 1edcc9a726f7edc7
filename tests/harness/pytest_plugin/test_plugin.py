from xml.etree import ElementTree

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
