from functools import reduce

import pytest

from knockbridge.reference.thirty_one.play import Action
from knockbridge.reference.thirty_one.pointer import YOU, Button, NamePlate, Push, Slot
from knockbridge.reference.thirty_one.table import Scene, Table, press, push

EAST_DEALS = "3 return"  # so the first turn is yours


def after(keys, table=Table(sequence=500)):  # noqa: B008
    return reduce(press, keys.split(), table)


@pytest.mark.parametrize(
    ("keys", "sequence"),
    [("x", 500), ("0", 500), ("4 7", 47), ("4 7 del 1", 41), ("6 5 5 3 5", 65535), ("6 5 5 3 6", 6), ("4 del 2", 2)],
)
def test_the_keyboard_sets_the_sequence_number(keys, sequence):
    assert after(keys).sequence == sequence


def test_digits_do_nothing_at_the_table():
    assert after(f"{EAST_DEALS} 7").sequence == 3


def test_the_joystick_alone_starts_a_game():
    assert push(Table(sequence=3), Push.FIRE).scene is Scene.TURN


def test_the_pointer_hops_once_a_push_and_stops_at_the_ends():
    assert after(f"{EAST_DEALS} right").trail == (Action.TAKE_DISCARD,)
    assert after(f"{EAST_DEALS} right right").trail == ()
    assert after(f"{EAST_DEALS} right down").pointer is Action.TAKE_DISCARD


def test_the_pointer_jumps_to_your_hand_after_a_draw():
    table = after(f"{EAST_DEALS} return")
    assert (table.scene, table.pointer) == (Scene.SWAP, Slot(YOU, 1))
    assert after("up left", table).pointer is Action.TAKE_DISCARD


def test_the_pointer_acts_out_the_last_turns_after_your_knock():
    table = after(f"{EAST_DEALS} left return")
    assert [place.seat for place in table.trail if isinstance(place, NamePlate)] == [1, 2, 3]
    assert (table.trail[0], table.pointer, table.scene) == (NamePlate(1), Button.GO_ON, Scene.SHOWDOWN)


def test_once_you_are_out_you_may_watch_skip_or_start_again():
    table = after(EAST_DEALS)
    while table.game.scores[YOU]:
        table = after("left return", table)
    assert table.targets == (Button.GO_ON, Button.SKIP, Button.NEW_GAME)
    assert after("down return", table).scene is Scene.TITLE
    while table.scene is Scene.SHOWDOWN:
        table = after("return", table)
    assert table.scene is Scene.RATING
    assert table.game.winner not in (YOU, None)


def test_the_titles_menu_sets_the_pace_and_quits():
    assert [after("down down" + " return" * fires).pace for fires in range(3)] == ["calm", "brisk", "calm"]
    assert after("down return return").scene is Scene.TITLE
    assert after("down down down down down return").scene is Scene.ENDED
