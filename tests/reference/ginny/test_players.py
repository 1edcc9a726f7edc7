import dataclasses
import random
from functools import partial

import pytest

from knockbridge.reference import deal as dealing
from knockbridge.reference.ginny.players.ginny import EXPERT, GINNY
from knockbridge.reference.ginny.players.patient import PATIENT
from knockbridge.reference.ginny.players.simple import SIMPLE
from knockbridge.reference.ginny.players.strong import STRONG
from knockbridge.reference.ginny.players.turn import Move, play_turn
from knockbridge.reference.ginny.rules.cards import parse
from knockbridge.reference.ginny.rules.hand import View, deal
from knockbridge.reference.ginny.rules.scoring import Seat
from knockbridge.reference.ginny.tournament import play_round
from knockbridge.reference.tournament import Standing, rounds


def view(names, *, pile="", stock_left=20, turn=1, others_discards="KD", others_known=""):
    held, piled, shed, known = (
        tuple(map(parse, some.split())) for some in (names, pile, others_discards, others_known)
    )
    return View(frozenset(held), piled, stock_left, turn, None, shed, frozenset(known))


def ginnys_positions(ginny):
    for sequence in range(1, 60):
        hand = deal(dealing.shuffle(dealing.start(sequence))[0], Seat(sequence % 2))
        while not hand.is_void:
            if hand.mover is Seat.GINNY:
                yield hand
            hand, turn = play_turn(hand, ginny if hand.mover is Seat.GINNY else SIMPLE)
            if turn.move.knock:
                break


def with_hidden_cards_exchanged(hand, chance, keep):
    """Your unseen cards and the stock, below its top `keep` cards, shuffled together."""
    hidden = [*sorted(hand.other.cards - hand.other.taken), *hand.stock[keep:]]
    chance.shuffle(hidden)
    in_stock = len(hand.stock[keep:])
    other = hand.other._replace(cards=hand.other.taken.union(hidden[in_stock:]))
    return dataclasses.replace(hand, other=other, stock=(*hand.stock[:keep], *hidden[:in_stock]))


@pytest.mark.parametrize("ginny", [GINNY, EXPERT], ids=["normal", "expert"])
def test_changing_hidden_cards_changes_no_decision(ginny):
    chance, positions = random.Random(1), list(ginnys_positions(ginny))
    assert len(positions) > 300
    for hand in positions:
        _, turn = play_turn(hand, ginny)
        assert play_turn(with_hidden_cards_exchanged(hand, chance, keep=0), ginny)[1].took == turn.took
        # The top of the stock is no longer hidden once she has drawn it.
        assert play_turn(with_hidden_cards_exchanged(hand, chance, keep=1), ginny)[1] == turn


def test_ginny_takes_the_upcard_only_into_a_match():
    names = "2H 3H 9C 9D KS QD 7C 5S 4D JC"
    assert GINNY.takes_upcard(view(names, pile="9S"))
    assert not GINNY.takes_upcard(view(names, pile="AS"))


def test_ginny_knocks_early_and_at_the_end_but_waits_in_between():
    names = "2H 3H 4H 9C 9D 9S JS QS KS 5D KC"
    assert GINNY.move(view(names, turn=1)).knock.deadwood == 5
    assert GINNY.move(view(names, turn=6)).knock is None
    assert GINNY.move(view(names, turn=14, stock_left=2)).knock.deadwood == 5


def test_ginny_sees_a_gin_that_the_least_deadwood_hides():
    # The run of spades leaves 2 points, in two cards. The set of aces leaves 3, but in one.
    move = GINNY.move(view("AC AD AS 2C 2D 2H 2S 3S 6C 6H 6S", turn=9))
    assert (move.discard, move.knock.deadwood) == (parse("3S"), 0)


def test_ginny_does_not_feed_a_set_that_she_saw_you_take():
    names = "2H 3H 4H 6C 6D 6S AC 2D 8S KC QD"
    assert GINNY.move(view(names)).discard == parse("KC")
    assert GINNY.move(view(names, others_known="KH KS")).discard == parse("QD")


def test_the_simple_player_knocks_as_soon_as_it_may():
    move = SIMPLE.move(view("2H 3H 4H 9C 9D 9S JS QS KS 8D KC", turn=9))
    assert (move.discard, move.knock.deadwood) == (parse("KC"), 8)


def test_the_patient_player_knocks_in_its_first_four_turns_and_later_only_with_gin():
    names = "2H 3H 4H 9C 9D 9S JS QS KS 8D KC"
    assert PATIENT.move(view(names, turn=3)).knock.deadwood == 8
    assert PATIENT.move(view(names, turn=4)) == Move(parse("KC"))
    assert PATIENT.move(view(names.replace("8D", "5H"), turn=9)).knock.deadwood == 0


@pytest.mark.parametrize(
    ("names", "turns"), [("2H 3H 4H 5H 9C 9D 9S AS 2D 3C KC", 5), ("2H 3H 4H 9C 9D 9S JS QS KS 8D KC", 3)]
)
def test_the_strong_player_knocks_for_longer_with_three_cards_unmatched(names, turns):
    assert STRONG.move(view(names, turn=turns - 1)).knock
    assert not STRONG.move(view(names, turn=turns)).knock


def test_the_strong_player_keeps_higher_cards_that_one_draw_would_match():
    assert STRONG.move(view("JH QH KH TH 9C 9D 9S 4S 5S 3D AC", turn=9)).discard == parse("3D")


def test_the_expert_waits_for_gin_while_a_card_could_still_bring_it():
    names = "2H 3H 4H 9C 9D 9S JS QS KS 5D KC"
    assert EXPERT.move(view(names, turn=4, pile="AH 5H 9H")).knock is None
    assert EXPERT.move(view(names, turn=4, pile="AH 5H 9H TS")).knock.deadwood == 5


def standing_of(ginny, opponent, games):
    standing = Standing()
    for results in rounds(partial(play_round, opponent=opponent, ginny=ginny), games, seed=1):
        standing.add(results)
    return standing


@pytest.mark.slow
@pytest.mark.parametrize(("opponent", "share"), [(SIMPLE, 0.75), (STRONG, 0.52)], ids=["simple", "strong"])
def test_the_expert_wins_her_share(opponent, share):
    assert standing_of(EXPERT, opponent, games=300).won >= share * 300


def test_ginny_beats_the_simple_player_and_knocks_too():
    standing = standing_of(GINNY, SIMPLE, games=300)
    assert standing.won >= 0.75 * standing.games
    assert standing.knocks >= 0.1 * standing.hands
