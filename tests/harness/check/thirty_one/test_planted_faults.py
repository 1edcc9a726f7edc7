"""The check must catch a wrong rule in the BASIC, within the ten games that it plays by default."""

import pytest

from knockbridge.harness.check.thirty_one import GAME
from support import need_compiled_core
from support.games.faults import Fault, disk_with, first_mismatch


def fault(file, right, wrong):
    return Fault(f"thirty_one/game/{file}.bas", right, wrong)


RULE_FAULTS = {
    "an ace is worth 10": fault("deck", "data 11, 2", "data 10, 2"),
    "a third card counts in any suit": fault("rules/hands", "if suit_3 = suit_1 then", "if suit_2 = suit_1 then"),
    "a tied knock wins": fault("rules/scoring", "worth(knocker) > rival", "worth(knocker) >= rival"),
    "a beaten knock costs 1": fault("rules/scoring", "stake(knocker) = knock_stake", "stake(knocker) = 1"),
    "a 31 costs the others 2": fault("constants", "thirty_one_stake = 1", "thirty_one_stake = 2"),
    "a knock outranks a 31": fault("rules/scoring", "if has_thirty_one then", "if has_thirty_one and knocker < 0 then"),
    "a dealt 31 must wait a turn": fault("play/hand", "until has_thirty_one or", "until has_thirty_one * rounds or"),
    "scores go below 0": fault("rules/scoring", " : if score(seat) < 0 then score(seat) = 0", ""),
    "the dealer stays": fault("play/game", "  dealer = left_of(dealer)\n", ""),
    "the deal goes to an empty seat": fault("play/game", "left_of(dealer)\n", "dealer + 1 and 3\n"),
    "the dealer plays first": fault("play/hand", "seat = left_of(dealer)", "seat = dealer"),
    "a second knock is allowed": fault("play/your_turn", " : lowest = draw_pile", ""),
    "the stalemate comes a card early": fault("play/hand", "if drawn > last_card", "if drawn >= last_card"),
    "an empty pile cuts a knock short": fault("play/hand", " then if knocker = nobody then", " then"),
    "the rating is one too high": fault("screen/pages", "if i = score(winner)", "if i = score(winner) + 1"),
    "a computer player peeks": fault("strategy", "if total >= goal then", "if int(deck(drawn) / 13) = new_suit then"),
    "skipping keeps the dealer": fault("play/game", "dealer = left_of(dealer) : ", ""),
}
POINTER_FAULTS = {
    "it shows the wrong slot": fault("play/computers_turn", 'kept " : place = choice', 'kept " : place = first'),
    "it shows the wrong pile": fault("play/computers_turn", "place = source :", "place = draw_pile :"),
}


def caught(planted, folder):
    need_compiled_core()
    mismatch = first_mismatch(GAME, disk_with(planted, GAME.program, folder), games=10)
    assert mismatch, "all ten games agreed"
    return mismatch


@pytest.mark.slow
@pytest.mark.parametrize("name", RULE_FAULTS)
def test_a_wrong_rule_is_caught(name, tmp_path):
    assert "differ" in caught(RULE_FAULTS[name], tmp_path).problem


@pytest.mark.parametrize("name", POINTER_FAULTS)
def test_a_wrong_move_of_the_pointer_is_caught_though_every_screen_is_right(name, tmp_path):
    assert caught(POINTER_FAULTS[name], tmp_path).problem.startswith("the pointer's way differs")


def test_the_trap_that_tidies_up_hides_no_error(tmp_path):
    planted = fault("rules/deal", "drawn = 3 * players :", "drawn = 1 / rounds :")
    assert "DIVISION BY ZERO" in caught(planted, tmp_path).problem
