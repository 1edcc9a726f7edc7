import json
import re
import shlex

import pytest
from PIL import Image as Picture

from knockbridge.disk.basic.build import build_text
from knockbridge.disk.image.image import Image
from knockbridge.harness.cli.commands import check as command
from support import need_compiled_core
from support.commands import knockbridge, refusal
from support.games.faults import Fault, disk_with

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


def disk_holding(name, source):
    image = Image.blank("d64")
    image.write(name, build_text(source).prg)
    image.save("mine.d64")
    return "mine.d64"


def test_both_games_are_checked_and_the_summary_names_the_firmware():
    need_compiled_core()
    result = knockbridge("check", "--games", 2)
    screens = re.findall(r"^(?:ginny|thirty-one): (\d+) screens agreed with the reference, 0 mis", result.stdout, re.M)
    assert result.exit_code == 0 and len(screens) == 2
    assert result.stdout.count("fast with our firmware") == 2
    assert result.stdout.endswith(f"in all: {sum(map(int, screens)):,} screens agreed, 0 mismatches\n")


def test_json_is_one_object_and_the_words_go_to_stderr():
    need_compiled_core()
    result = knockbridge("check", "--game", "ginny", "--games", 2, "--seed", 3, "--json")
    figures = json.loads(result.stdout)
    assert list(figures) == ["games", "hands", "screens", "mismatches"]
    assert (figures["games"], figures["mismatches"]) == (2, 0) and figures["screens"] > 10 * figures["hands"] > 0
    assert "ginny 1/2" in result.stderr and "our firmware" in result.stderr


def test_a_mismatch_is_told_with_a_script_that_replays_it_and_a_picture(tmp_path):
    need_compiled_core()
    disk = disk_with(Fault("ginny/rules/scoring.bas", "dealer = winner", "dealer = 1 - winner"), "ginny 64", tmp_path)
    result = knockbridge("check", "--game", "ginny", "--games", 1, "--disk", disk)
    report = re.match(
        r'ginny, sequence (\d+), hand 2, after key "return": (row \d+ differs)\n  expected  .+\n  actual    .+\n'
        r"(?:row .+\n.+\n.+\n){2}and \d+ more\n"
        r"replay: knockbridge (replay failures.ginny-\1.keys)    picture: (failures.ginny-\1.png)\n",
        result.stdout,
    )
    assert result.exit_code == 1 and report, result.stdout
    assert Picture.open(report[4]).size == (384, 272)
    replayed = knockbridge(*shlex.split(report[3]))
    assert replayed.exit_code == 1 and report[2] in replayed.output

    knockbridge("disk", "games", "mended.d81")
    (tmp_path / "mended.d81").replace(disk)
    assert knockbridge(*shlex.split(report[3])).exit_code == 0


@pytest.mark.parametrize(
    ("source", "told"),
    [("10 print 1/0", "DIVISION BY ZERO"), ("10 end", "row 0 differs"), ("10 goto 10", "still busy")],
)
def test_a_program_that_is_not_the_game_is_a_mismatch(source, told):
    need_compiled_core()
    result = knockbridge("check", "--game", "GINNY", "--disk", disk_holding("ginny 64", source), "--json")
    assert result.exit_code == 1 and told in result.stderr and "at which it stopped" in result.stderr
    assert json.loads(result.stdout) == {"games": 5, "hands": 0, "screens": 0, "mismatches": 5}


def test_a_mismatch_is_told_even_if_its_files_cannot_be_written():
    disk = disk_holding("ginny 64", "10 end")
    result = knockbridge("check", "--game", "ginny", "--games", 1, "--disk", disk, "--failures", disk)
    assert result.exit_code == 1
    assert "row 0 differs" in result.stdout and "no script and no picture" in result.stdout


def test_a_disk_without_a_wanted_game_is_refused():
    assert "mine.d64: it holds no GINNY 64" in refusal("check", "--disk", disk_holding("other", "10 end"))
    assert "no THIRTY-ONE; --game ginny" in refusal("check", "--disk", disk_holding("ginny 64", "10 end"))
    assert "absent.d81" in refusal("check", "--disk", "absent.d81")


@pytest.mark.slow
def test_py65_plays_less_and_says_so(monkeypatch):
    monkeypatch.setattr(command, "_SECONDS_IF_SLOW", 1)
    result = knockbridge("check", "--game", "ginny", "--backend", "py65")
    assert result.exit_code == 0 and "py65 is slow" in result.stderr
    assert "1 screen agreed" in result.stdout and "part of a game" in result.stdout
    assert "py65 with our firmware" in result.stdout


def test_ctrl_c_does_not_lose_the_mismatches_found_so_far(monkeypatch, tmp_path):
    need_compiled_core()
    all_outcomes = command.outcomes

    def one_and_then_ctrl_c(*arguments):
        yield next(all_outcomes(*arguments))
        raise KeyboardInterrupt

    monkeypatch.setattr(command, "outcomes", one_and_then_ctrl_c)
    result = knockbridge("check", "--game", "ginny", "--disk", disk_holding("ginny 64", '10 print "hello"\n'))
    assert result.exit_code == 130
    assert "replay: knockbridge replay" in result.stdout
    assert list(tmp_path.glob("failures/*.keys"))
