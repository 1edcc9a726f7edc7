"""GINNY 64's recorded scripts, and its pace as a player feels it."""

import random
from collections import defaultdict

from knockbridge.disk.games import games_disk
from knockbridge.emulator.systems.models import CYCLES_PER_SECOND
from knockbridge.harness import C64
from knockbridge.harness.check.cells import agree
from knockbridge.harness.check.ginny import GAME
from knockbridge.reference.ginny.table.keys import deals_at_random
from knockbridge.reference.ginny.table.play import ARROWS
from knockbridge.reference.ginny.table.state import Phase
from support import ROOT

SCRIPTS = ROOT / "tests/scripts/ginny"
_IN_PLAY = (Phase.DRAW, Phase.DISCARD, Phase.DEFEND)


def delays(numbers, seed=1, disk=None, roms=None):
    """For each kind of key in some seeded games: the seconds from its going down to the finished screen."""
    seconds = defaultdict(list)
    for number in numbers:
        referee = GAME.referee(random.Random(f"{seed}/{number}"), number)
        with C64(disk or games_disk(), roms=roms) as c64:
            c64.run(GAME.program)
            while (given := referee.next_input()) and given.verb != "type":
                before = referee.table
                if deals_at_random(before, given.word):
                    start = c64.cycles
                    c64.press(given.word)
                    referee.follow(given, c64)
                    waited = (c64._driver.runner.idle_since - start) / CYCLES_PER_SECOND
                    seconds[_first_deal("random", referee.table)].append(waited)
                elif given.verb == "press":
                    referee.follow(given, c64)
                    kind = _kind(before, given.word, referee.table)
                    start, exactly = c64.cycles, kind in ("cursor", "aim", "your knock")
                    seconds[kind].append(_delay(c64, given.word, referee.expected(), exactly))
                    if kind == "your knock" and referee.table.game.pad.winner is None:
                        seconds["shuffle ahead"].append((c64.cycles - start) / CYCLES_PER_SECOND - seconds[kind][-1])
    return seconds


def _delay(c64, key, expected, exactly):
    """`exactly` looks after every frame. Otherwise the time runs on until the game asks for the next key."""
    start, runner, finished = c64.cycles, c64._driver.runner, []

    def look():
        if not finished and agree(expected, c64.screen):
            finished.append(c64.cycles)

    runner.observers = [look] if exactly else []
    c64.press(key)
    runner.observers = []
    assert agree(expected, c64.screen)
    return ((finished[0] if exactly else runner.idle_since) - start) / CYCLES_PER_SECOND


def _first_deal(deck, table):
    return f"{deck} deal and her turn" if table.play.ginnys_turn else f"{deck} deal"


def _kind(before, key, after):
    if before.help_page or after.help_page:
        return "help page"
    if after.refusal:
        return "refusal"
    if before.play is None or after.play is None or after.phase is Phase.ENDED:
        return _first_deal("stacked", after) if after.play and not before.play else "other"
    if key == "a" and not before.quitting and not before.play.is_carrying and before.phase in _IN_PLAY:
        return "arranging"
    if key in ARROWS and after.play != before.play:
        # After a refusal the cursor moves as soon, but the prompt has yet to come back.
        return "other" if before.refusal else "cursor" if before.play.aimed_at is None else "aim"
    if before.phase is Phase.HAND_OVER and after.phase is not Phase.HAND_OVER:
        return "tally" if after.phase is Phase.TALLY else "deal"
    if after.play.ginnys_turn is not before.play.ginnys_turn:
        if after.is_expert:
            return "expert's turn"
        return "her knock" if after.phase is Phase.DEFEND else "her turn"
    if before.phase is Phase.DISCARD and after.phase is Phase.HAND_OVER:
        return "your knock"
    return "draw or move" if after.play.slots != before.play.slots else "other"
