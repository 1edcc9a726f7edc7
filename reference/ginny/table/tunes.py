"""The tunes that mark a gin, an undercut and the end of a game: rising if you won, falling if Ginny did."""

from knockbridge.reference.ginny.rules.scoring import Ending, Seat
from knockbridge.reference.ginny.table.state import Phase, Table

Tune = tuple[str, ...]

_HAND_TUNES = {
    (Ending.GIN, Seat.YOU): "C5 E5 G5 C6",
    (Ending.GIN, Seat.GINNY): "G4 D#4 C4 G3",
    (Ending.UNDERCUT, Seat.YOU): "G4 C5 G4 C5 E5",
    (Ending.UNDERCUT, Seat.GINNY): "D#4 D4 D#4 D4 C4",
}
_GAME_TUNES = {Seat.YOU: "G4 C5 E5 G5 E5 G5 C6 C6", Seat.GINNY: "G4 F4 D#4 D4 C4 B3 C4"}


def tune_between(before: Table, after: Table) -> Tune:
    """The notes that are played on the way from one table to the next. For most keys there are none."""
    if after.phase is before.phase or after.game is None or after.play is None:
        return ()
    if after.phase is Phase.TALLY and after.game.pad.winner is not None:
        return tuple(_GAME_TUNES[after.game.pad.winner].split())
    if after.phase is Phase.HAND_OVER and (score := after.play.score):
        return tuple(_HAND_TUNES.get((score.ending, score.winner), "").split())
    return ()
