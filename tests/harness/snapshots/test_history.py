"""Whatever a machine did before a restore or a reset has no bearing on what comes after."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knockbridge.harness import C64, Failure, expect

pytestmark = pytest.mark.usefixtures("compiled_core")
SLOW_STICK = "10 if (peek(56320) and 16)=0 then n=n+1:print n\n20 for i=1 to 60:next:goto 10\n"
PROGRAMS = [
    SLOW_STICK,
    '10 get k$:n=n+len(k$):print "{home}"ti;n;peek(56320):for i=1 to 40:next:goto 10\n',
    '5 poke 56325,255\n10 get k$:if k$="" then 10\n20 print k$;:for i=1 to 99:next:print "go":goto 10\n',
    "5 poke 56333,127\n" + SLOW_STICK,
    "10 input a:print 1/a\n",
]


def hold(c64):
    c64._driver.controls.hold_joystick(2, 16)


STEPS = {
    "fire": lambda c64: c64.joystick("fire"),
    "fire at once": lambda c64: c64.joystick("fire", wait=False),
    "type": lambda c64: c64.type("00\r"),
    "press at once": lambda c64: c64.press("0", wait=False),
    "advance": lambda c64: c64.advance(0.13),
    "wait": lambda c64: c64.wait(),
    "expect": lambda c64: expect(c64).to_show("go", seconds=0.5),
    "hold": hold,
    **{f"run {number}": lambda c64, text=text: c64.run(text) for number, text in enumerate(PROGRAMS)},
}
steps = st.lists(st.sampled_from(list(STEPS)), max_size=4)


def take(c64, names):
    """All that a test could see."""
    seen = []
    for name in names:
        problem = None
        try:
            STEPS[name](c64)
        except Failure as failure:
            problem = str(failure).partition("last steps:")[0]
        seen.append((problem, c64.cycles, c64.screen, dict(c64.variables)))
    return seen


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(program=st.sampled_from(PROGRAMS), opening=steps, past=steps, future=steps)
def test_a_restored_machine_goes_on_as_the_one_that_never_stopped(tmp_path_factory, program, opening, past, future):
    path = tmp_path_factory.getbasetemp() / "history.snapshot"
    with C64(time_limit=5) as c64:
        c64.run(program)
        take(c64, [name for name in opening if name != "hold"])
        c64.snapshot().save(path)
        expected = take(c64, future)
        take(c64, past)
        c64.restore(path)
        assert take(c64, future) == expected


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(past=steps, future=steps)
def test_a_machine_that_was_reset_goes_on_as_a_new_one(past, future):
    with C64(time_limit=5) as used, C64(time_limit=5) as new:
        take(used, past)
        used.reset()
        assert take(used, future) == take(new, future)


def test_the_same_push_after_the_same_snapshot_counts_once_each_time(c64):
    c64.run(SLOW_STICK)
    snapshot = c64.snapshot()
    for _ in range(3):
        c64.restore(snapshot)
        c64.joystick("fire")
        assert c64.variables["n"] == 1
