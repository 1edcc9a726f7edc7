import re

import pytest

from knockbridge.harness import Failure, InputError, Region, expect, replay

PROGRAM = """10 print "{clr}{wht}game over":print "it's late":print "{CBM-A}{SHIFT-*}{SHIFT-A}{SHIFT-B}"
20 print "shifted{SHIFT-SPACE}gap":print "z{red}zz":print "^_"
"""


@pytest.fixture
def shown(c64):
    c64.run(PROGRAM)
    return expect(c64)


@pytest.mark.parametrize(
    "text",
    [
        *["it\u2019s late", "game\u00a0over", "game{space}over", "ga\u00adme", "{CBM-A}", "{cbm-a}{shift-*}♠", "|"],
        *["over\r\nit's", "over  \nit's", "over{return}it's", "shifted gap", "shifted{shift-space}gap", "↑←", "^_"],
        re.compile("it\u2019s l.te"),
    ],
    ids=ascii,
)
def test_text_is_read_as_in_a_listing(c64, shown, text):
    shown.to_show(text, seconds=0)
    with pytest.raises(Failure):
        shown.not_to_show(text, seconds=0)


@pytest.mark.parametrize(
    "text",
    [
        *["{wht}game over", "game{down}", "game\tover", "{nonsense}", "{game", "gäme", "over…", "\u200b", "x" * 1001],
        *["x" * 41 + "\ny", "x\n" * 26, re.compile("{wht}game"), re.compile(re.escape("{wht}")), re.compile("gäme")],
    ],
    ids=lambda text: ascii(text)[:30],
)
def test_what_no_screen_could_show_is_refused(shown, text):
    for check in (shown.to_show, shown.not_to_show):
        with pytest.raises(InputError):
            check(text, seconds=0)


def test_the_in_operator_refuses_it_too(c64):
    with pytest.raises(InputError, match="control code"):
        _ = "{wht}ready" in c64.screen


def test_text_that_is_wider_than_its_region_is_refused(shown):
    with pytest.raises(InputError, match="does not fit into row 0, columns 0 to 3"):
        shown.not_to_show("game over", within=Region(0, range(4)))


def test_a_named_code_is_what_the_character_set_of_the_screen_shows(c64, shown):
    shown.not_to_show("g{shift-a}me", seconds=0)
    c64.run('10 print "{clr}{swlc}gAme"\n')
    shown.to_show("g{shift-a}me", seconds=0)
    shown.not_to_show("g♠me", seconds=0)


def test_a_match_in_the_wrong_colour_does_not_hide_one_that_overlaps_it(shown):
    shown.to_show("zz", color="red", seconds=0)


def test_a_script_refuses_it_before_the_first_step(tmp_path):
    (tmp_path / "it.keys").write_text('run "missing.bas"\nabsent "{wht}game over"\n')
    with pytest.raises(InputError, match=r"it\.keys:2: .*\{wht\} is a control code"):
        replay(tmp_path / "it.keys")
