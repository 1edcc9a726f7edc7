"""A computer player's answer to a knock, against a brute-force search that shares no code with it.

Here a card is (rank, suit), with ranks from 1.
"""

import random
from itertools import combinations

from knockbridge.reference.ginny.players.turn import defend
from knockbridge.reference.ginny.rules.matches import Spread


def number(card):
    return 4 * (card[0] - 1) + card[1]


def card_of(number):
    return number // 4 + 1, number % 4


def is_match(cards):
    ranks, suits = sorted(rank for rank, _ in cards), {suit for _, suit in cards}
    is_run = len(suits) == 1 and ranks == list(range(ranks[0], ranks[0] + len(cards)))
    return 3 <= len(cards) <= 5 and (is_run or ranks[0] == ranks[-1])


def least_count(cards, knockers_matches):
    """The first card is left over, or begins a match of its own, or goes on one of the knocker's with any others."""
    if not cards:
        return 0
    first, rest = cards[0], cards[1:]
    counts = [min(first[0], 10) + least_count(rest, knockers_matches)]
    related = [card for card in rest if card[0] == first[0] or card[1] == first[1]]
    for others in (some for size in range(5) for some in combinations(related, size)):
        left = [card for card in rest if card not in others]
        if is_match((first, *others)):
            counts.append(least_count(left, knockers_matches))
        counts += [
            least_count(left, [other for other in knockers_matches if other is not match])
            for match in knockers_matches
            if is_match((*match, first, *others))
        ]
    return min(counts)


def answer(cards, matches, knockers_unmatched=(0,)):
    knock = Spread(tuple(tuple(map(number, match)) for match in matches), knockers_unmatched)
    return defend(frozenset(map(number, cards)), knock)


def crowded_showdown(chance):
    """Up to three matches, and ten cards from the ranks around them."""
    low = chance.randint(1, 7)
    pool = [(rank, suit) for rank in range(low, low + 7) for suit in range(4)]
    matches = []
    for _ in range(3):
        (rank, suit), size = chance.choice(pool), chance.choice((3, 3, 3, 4, 5))
        run, same_rank = [(rank + step, suit) for step in range(size)], [(rank, (suit + n) % 4) for n in range(3)]
        match = chance.choice((run, run, same_rank))
        if set(match) <= set(pool):
            matches.append(sorted(match))
            pool = [card for card in pool if card not in match]
    return chance.sample(pool, 10), matches


def test_she_breaks_a_set_to_lay_off_one_card_and_make_a_run_with_another():
    clubs, diamonds, hearts, spades = range(4)
    knock = [[(6, spades), (7, spades), (8, spades)], [(9, diamonds), (10, diamonds), (11, diamonds)]]
    fives = [(5, clubs), (5, diamonds), (5, spades)]
    hand = [(7, hearts), (8, hearts), (9, hearts), *fives, (1, spades), (2, spades), (3, diamonds), (4, diamonds)]
    defence = answer(hand, knock)
    assert (defence.deadwood, defence.laid_off) == (8, (number((5, spades)),))


def test_the_count_is_the_least_that_brute_force_finds_and_the_cards_bear_it_out():
    chance, broke_a_match = random.Random(16), 0
    for _ in range(600):
        hand, matches = crowded_showdown(chance)
        defence = answer(hand, matches)
        assert defence.deadwood == least_count(hand, matches), (hand, matches)
        assert all(is_match(list(map(card_of, match))) for match in defence.spread.matches)
        assert sorted(sum(defence.spread.matches, defence.spread.unmatched)) == sorted(map(number, hand))
        assert set(defence.laid_off) <= set(defence.spread.unmatched)
        broke_a_match += defence.spread.deadwood > least_count(hand, [])
    assert broke_a_match >= 10


def test_nothing_is_laid_off_on_a_gin():
    chance = random.Random(17)
    for _ in range(50):
        hand, matches = crowded_showdown(chance)
        defence = answer(hand, matches, knockers_unmatched=())
        assert (defence.deadwood, defence.laid_off) == (least_count(hand, []), ())
