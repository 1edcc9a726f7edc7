from pathlib import Path

import pytest
from PIL import Image as Picture

from support.commands import knockbridge, refusal


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game").mkdir()
    Path("game/hi.bas").write_text('10 input n$\n20 if n$="x" then 40\n30 print "hi "n$:end\n40 print "secret"\n')
    Path("game/hi.keys").write_text('run "hi.bas"\ntype "ada\\r"\nscreen greeting\n')


def test_a_screen_must_be_stored_and_then_stay_the_same():
    assert knockbridge("replay", "game/hi.keys").exit_code == 1
    assert "(1 screen, 1 stored)" in knockbridge("replay", "game/hi.keys", "--update").stdout
    assert knockbridge("replay", "game/hi.keys").exit_code == 0
    Path("game/hi.bas").write_text('10 input n$:print "ho "n$\n')
    result = knockbridge("replay", "game/hi.keys")
    assert result.exit_code == 1
    assert 'hi.keys:3: screen "greeting": row 8 differs\n  expected  HI ADA\n  actual    HO ADA\n' in result.stdout


def test_all_scripts_run_and_each_failure_keeps_its_own_trace():
    Path("more").mkdir()
    Path("more/hi.keys").write_text('wait "never" 0')
    Path("more/good.keys").write_text('expect "ready."')
    result = knockbridge("replay", ".")
    assert (result.exit_code, result.stdout.splitlines()[-1][:19]) == (1, "1 passed, 2 failed,")
    assert sorted(page.name for page in Path("failures").iterdir()) == ["hi-2.html", "hi.html"]


def test_a_folder_leaves_out_the_scripts_of_earlier_failures():
    Path("failures").mkdir()
    Path("failures/old.keys").write_text('wait "never" 0')
    assert knockbridge("replay", ".", "--update").exit_code == 0
    assert knockbridge("replay", "failures").exit_code == 1


def test_a_failure_is_reported_though_its_trace_cannot_be_written():
    result = knockbridge("replay", "game", "--traces", "game/hi.bas")
    assert (result.exit_code, "no trace" in result.stdout) == (1, True)


def test_a_script_is_filmed():
    knockbridge("replay", "game", "--update", "--gif", "a.gif")
    with Picture.open("a.gif") as gif:
        assert gif.n_frames > 2


def test_coverage_adds_up_over_commands():
    lcov = ["--lcov", "all.info", "--lcov-append", "--fail-under", 100]
    first = knockbridge("replay", "game", "--update", *lcov)
    assert (first.exit_code, "less than 100%" in first.stdout) == (1, True)
    assert knockbridge("run", "game/hi.bas", "--keys", "x\r", *lcov).exit_code == 0
    assert Path("all.info").read_text().split() == [
        *["SF:game/hi.bas", "DA:1,2", "DA:2,2", "DA:3,1", "DA:4,1", "LF:4", "LH:4", "end_of_record"]
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "bad.keys: the script has no steps"),
        (b"<html>", "bad.keys: this is a web page"),
        (b"\x01\x08\x0b\x08\x0a\x00\x80\x00\x00\x00", "bad.keys: this is not text"),
        (b"wait\n" * 2_100_000, "bad.keys: too large"),
        (b"version 2\nwait", "bad.keys:1: this knockbridge reads scripts of version 1"),
        (b'expect "ready"\nexpcet "x"', "bad.keys:2: there is no verb 'expcet'; did you mean expect?"),
        (b'\nrun "gone.bas"', "bad.keys:2: gone.bas: cannot read it"),
        (b"disk gone.d64", "bad.keys:1: gone.d64: cannot read it"),
        (b"disk new\nrun gone", 'bad.keys:2: the new disk: there is no file "gone"'),
        (b"press esc", "bad.keys:1: only the C128 has the key"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_script_gets_one_line_with_file_line_and_cause(content, words):
    Path("bad.keys").write_bytes(content)
    assert words in refusal("replay", "bad.keys")


def test_no_script_runs_if_one_is_unusable():
    Path("bad.keys").write_text("press nokey")
    assert "bad.keys:1" in refusal("replay", "game", "bad.keys", "--update")
    assert not Path("game/hi.screens").exists()


@pytest.mark.parametrize(
    ("words", "cause"), [("gone.keys", "cannot read"), ("empty", "no .keys"), ("game game --gif a.gif", "one script")]
)
def test_a_wrong_call_gets_one_line(words, cause):
    Path("empty").mkdir()
    assert cause in refusal("replay", *words.split())


def test_a_program_of_the_other_machine_gets_a_warning():
    Path("game/menu.keys").write_text('disk games\nrun "menu 128"')
    result = knockbridge("replay", "game/menu.keys")
    assert result.exit_code == 1
    assert result.stderr.startswith("warning: ")
    assert result.stderr.endswith('"menu 128": it was saved on a C128, and this is a C64\n')


def test_a_name_with_no_disk_step_says_so():
    Path("game/menu.keys").write_text('run "menu 128"')
    assert "no `disk` step" in refusal("replay", "game/menu.keys")


def test_a_trace_goes_when_its_script_passes_but_no_other_page_does():
    knockbridge("replay", "game")
    assert Path("failures/hi.html").exists()
    knockbridge("replay", "game", "--update")
    assert not Path("failures/hi.html").exists()
    Path("failures/hi.html").write_text("<title>mine</title>")
    knockbridge("replay", "game")
    assert Path("failures/hi.html").read_text() == "<title>mine</title>"
