"""The three lines at the foot of the screen: what just happened, what to do now, and the keys on offer."""

from knockbridge.harness.check.cells import COLUMNS, Block, Run, text
from knockbridge.harness.check.ginny import art
from knockbridge.reference.ginny.rules.matches import as_laid
from knockbridge.reference.ginny.rules.scoring import Ending, HandScore, Seat
from knockbridge.reference.ginny.table.play import after_discard
from knockbridge.reference.ginny.table.state import HELP_PAGES, Phase, Play, Refusal, Table

_REFUSALS = {
    Refusal.BAD_SEQUENCE: "a sequence is a number from 1 to 65535",
    Refusal.NOTHING_TO_REPEAT: "no sequence to repeat: type a number",
    Refusal.DRAW_FIRST: "take a card first: press u or s",
    Refusal.ALREADY_DRAWN: "you hold 11 cards: discard one",
    Refusal.PLAY_IS_OVER: "play is over: press space to count",
    Refusal.EMPTY_SLOT: "there is no card under the cursor",
    Refusal.JUST_TAKEN: "you just took that card: pick another",
    Refusal.NO_KNOCK: "can't knock: {} unmatched, 9 at most",
    Refusal.NO_GIN: "not gin: {} still unmatched",
    Refusal.NOT_KNOCKED: "you may lay off only after her knock",
    Refusal.NO_LAY_OFF_ON_GIN: "no laying off after gin",
    Refusal.NO_FIT: "that card does not fit that match",
    Refusal.SIXTH_CARD: "a match holds five cards at most",
}


def footer(table: Table) -> Block:
    prompt, keys = _offer(table)
    if table.refusal:
        count = after_discard(table.play).deadwood if table.play else 0
        prompt = _REFUSALS[table.refusal].format(count)
    band = text(f" {prompt}".ljust(COLUMNS), art.RED if table.refusal else art.BLACK, reverse=True)
    return (_line(_news(table)), band, _words(f" {keys}".ljust(COLUMNS)))


def _words(words: str) -> Run:
    return text(words, art.PANEL, reverse=True)


def _line(run: Run) -> Run:
    return _words(" ") + run + _words(" " * (COLUMNS - 1 - len(run)))


def _offer(table: Table) -> tuple[str, str]:
    if table.help_page:
        return f"instructions, page {table.help_page} of {HELP_PAGES}", "(any key) go on  (run/stop) leave"
    if table.quitting:
        return "do you want to quit?", "(y)es  (n)o"
    match table.phase:
        case Phase.ASK_DEALER:
            return "do you want to deal first?", "(y)es  (n)o  (r)andom  (h)elp"
        case Phase.ASK_RANDOM:
            return "do you want a random deal?", "(y)es  (n)o, stack the deck"
        case Phase.ASK_SEQUENCE:
            keys = "(return) alone repeats the last one" if table.sequence else "type 1 to 65535, then (return)"
            return f"sequence number? {table.digits}▂", keys
        case Phase.TALLY:
            return "another game?", "(y)es  (n)o"
    assert table.play and table.game
    if table.phase is Phase.HAND_OVER:
        return _result(table.play.score), "(return) next hand" if table.game.pad.winner is None else "(return) tally"
    return _offer_in_play(table.phase, table.play)


def _offer_in_play(phase: Phase, play: Play) -> tuple[str, str]:
    if play.moving is not None:
        return "move it where? use the cursor keys", "(return) put it there  (m) cancel"
    if play.aimed_at is not None:
        return "on which match? use the cursor keys", "(return) lay it off  (l) cancel"
    if phase is Phase.DRAW:
        return "your turn: take a card", "(u)pcard  (s)tock  (m)ove  (h)elp"
    if phase is Phase.DISCARD:
        return _advice(play), "(m)ove (d)iscard (k)nock (g)in (h)elp"
    if play.ginnys_spread and play.ginnys_spread.unmatched:
        return "make matches and lay off, then count", "(m)ove (l)ay off (space) count (h)elp"
    return "make what matches you can, then count", "(m)ove  (space) count  (h)elp"


def _advice(play: Play) -> str:
    if not play.hand.stock:
        return "last card: a discard voids the hand"
    if len(play.hand.other.discards) > 1 and not as_laid(play.slots).matches:
        return "move matches side by side, or discard"
    return "pick a discard with the cursor keys"


def _result(score: HandScore | None) -> str:
    if score is None:
        return "the stock is gone: the hand is void"
    who = "ginny scores" if score.winner is Seat.GINNY else "you score"
    bonus = "" if score.ending is Ending.KNOCK else "25+"
    own = "" if score.ending is Ending.GIN else f"-{score.winners_deadwood}"
    return f"{score.ending.name}! {who} {bonus}{score.losers_deadwood}{own} = {score.points}"


def _news(table: Table) -> Run:
    play = table.play
    if table.phase is Phase.ASK_DEALER and not table.help_page:
        return _words(f"(e)xpert ginny: {'on' if table.is_expert else 'off'}")
    if play is None or table.help_page or table.phase is Phase.TALLY:
        return Run()
    if play.knocker is Seat.YOU:
        if play.laid_off:
            return sum((_words(" ") + art.name(card) for card in play.laid_off), _words("ginny laid off"))
        deadwood = as_laid(play.slots).deadwood
        return _words(f"you knocked with {deadwood}" if deadwood else "you went gin")
    if play.laid_off:
        return _words("you laid off ") + art.name(play.laid_off[-1])
    turn = play.ginnys_turn
    if turn is None:
        return _words("ginny dealt, so you discard first")
    if turn.took is None:
        news = _words("ginny drew" if turn.drew else "ginny played first")
    else:
        news = _words("ginny took ") + art.name(turn.took)
    if knock := turn.move.knock:
        return news + _words(f" and knocked with {knock.deadwood}" if knock.deadwood else " and went gin")
    assert turn.move.discard is not None
    return news + _words(" and discarded ") + art.name(turn.move.discard)
