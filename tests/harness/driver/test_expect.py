import re

import pytest

from knockbridge.harness import Failure, InputError, Region, expect

MENU = '10 print "{clr}{wht}score: 120{down}{red}{rvs on}play now{rvs off} {grn}quit":poke 53280,0\n20 wait 198,1\n'


@pytest.fixture
def menu(c64):
    c64.run(MENU)
    return expect(c64)


def summary(check, *arguments, **options):
    with pytest.raises(Failure) as failure:
        check(*arguments, seconds=0.1, **options)
    return failure.value.summary.splitlines()[1:]


def test_text_is_found_in_either_case_and_costs_no_time(c64, menu):
    before = c64.cycles
    menu.to_show("Score: 120")
    assert c64.cycles == before


def test_it_waits_just_until_the_text_comes_and_until_it_goes(c64):
    c64.run('10 t=ti\n20 if ti<t+30 then 20\n30 print "late"\n40 if ti<t+60 then 40\n50 print "{clr}"\n', wait=False)
    start = c64.cycles
    expect(c64).to_show("late")
    assert 0.5 < (c64.cycles - start) / 985_248 < 0.65
    expect(c64).not_to_show("late")
    assert 1 < (c64.cycles - start) / 985_248 < 1.15


def test_it_gives_up_after_the_emulated_seconds(c64, menu):
    start = c64.cycles
    with pytest.raises(Failure, match=r'waited 0\.5 emulated seconds for "never"'):
        menu.to_show("never", seconds=0.5)
    assert (c64.cycles - start) / 985_248 == pytest.approx(0.5, abs=0.03)


def test_a_failure_gives_expected_actual_the_steps_and_the_screen(c64, menu):
    with pytest.raises(AssertionError) as failure:
        menu.to_show("score: 121", seconds=0.1)
    message = str(failure.value)
    assert '  expected  "score: 121"\n  actual    "SCORE: 120" in row 0\n' in message
    assert 'last steps:\n  run "<text>"\n  expect "score: 121"\n' in message
    assert str(c64.screen) in message


def test_patterns_know_the_ends_of_rows(menu):
    menu.to_show(re.compile(r"^score: \d+$"))
    menu.not_to_show(re.compile(r"^\d+$"))
    assert summary(menu.to_show, re.compile(r"score: \d{4}"))[0] == r"  expected  /score: \d{4}/"


def test_plain_text_is_not_a_pattern(menu):
    menu.not_to_show("score: 1.0")


def test_a_region_confines_the_search(menu):
    menu.to_show("120", within=Region(0, range(7, 10)))
    menu.not_to_show("120", within=Region(0, range(8, 40)))
    assert summary(menu.to_show, "quit", within=Region(0)) == [
        '  expected  "quit" in row 0',
        '  actual    "PLAY NOW QUIT" in row 1',
    ]


def test_all_of_the_text_has_the_colour(menu):
    menu.to_show("score: 120", color="white")
    menu.to_show("play now", color=2)
    menu.not_to_show("quit", color="red")
    assert summary(menu.to_show, "now quit", color="red")[1].endswith("in row 1, in green and red")


def test_reverse_tells_the_chosen_entry_of_a_menu(menu):
    menu.to_show("play now", reverse=True)
    menu.to_show("quit", reverse=False)
    assert summary(menu.to_show, "quit", reverse=True)[1].endswith("not in reverse")


def test_text_that_stays_is_quoted(menu):
    assert summary(menu.not_to_show, "quit") == ['  expected  no "quit"', '  actual    "PLAY NOW QUIT" in row 1']


def test_border_and_background(menu):
    menu.to_have_border("black")
    menu.to_have_background(6)
    assert summary(menu.to_have_border, "Light-Gray")[1] == "  actual    border in black"


def test_text_may_run_on_into_the_next_row_or_span_lines(c64):
    c64.run('10 print "{clr}"spc(37)"wrapped":print "one":print "two"\n')
    expect(c64).to_show("wrapped")
    expect(c64).to_show("one\ntwo")


@pytest.mark.parametrize("wrong", [{"text": ""}, {"text": "a", "color": "mauve"}, {"text": "a", "color": 16}], ids=str)
def test_a_check_that_could_not_fail_or_not_pass_is_refused(menu, wrong):
    with pytest.raises(InputError):
        menu.not_to_show(**wrong)


@pytest.mark.parametrize("wrong", [(25,), (0, 80), (range(3, 3),), (-1,)])
def test_a_region_off_the_screen_is_refused(wrong):
    with pytest.raises(InputError, match="the screen's"):
        Region(*wrong)


def test_a_column_that_only_the_wide_screen_has_is_refused_on_the_narrow_one(c64):
    with pytest.raises(InputError, match="the screen's columns are 0 to 39"):
        expect(c64).not_to_show("x", within=Region(0, 40))


def test_machine_code_ends_the_run_with_a_status(c64):
    c64.run(bytes.fromhex("00c0 a907 8dffd7 4c05c0"))
    assert c64.exit_status == 7
    expect(c64).to_exit(7)
    assert summary(expect(c64).to_exit, 0) == ["  expected  exit status 0", "  actual    exit status 7"]


def test_a_program_that_ends_without_a_status_has_not_exited(c64):
    c64.run("10 end\n")
    assert summary(expect(c64).to_exit)[1] == "  actual    no exit"
