"""A program with its keys, or a script, as moves that any machine can make."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from knockbridge.disk.errors import InputError
from knockbridge.disk.petscii import decode
from knockbridge.harness.compare.lockstep import Move
from knockbridge.harness.debugging.running import finish_picture
from knockbridge.harness.driver.commodore import Commodore, driver_of
from knockbridge.harness.driver.input.keys import Keystroke
from knockbridge.harness.driver.input.steps import tap
from knockbridge.harness.driver.unattended import run_unattended
from knockbridge.harness.failures import BasicError
from knockbridge.harness.programs.finding import Found
from knockbridge.harness.screens.difference import Mask, parse_mask
from knockbridge.harness.scripts.calls import perform
from knockbridge.harness.scripts.replay import Script
from knockbridge.harness.scripts.syntax import Step, quote
from knockbridge.harness.scripts.verbs import Verbs

# Each firmware greets in its own words.
_CLEAR_GREETING = Move("clearing the screen", lambda machine: machine.press("clr"), compared=False)
_VERBS_THAT_COMPARE = ("screen", "picture")
_VERBS_THAT_WAIT = ("run", "type", "press", "joy", "joy1", "wait", "exit")


def of_program(found: Found, keystrokes: Sequence[Keystroke], seconds: float) -> Iterator[Move]:
    yield _CLEAR_GREETING
    yield Move(f"run {quote(found.label)}", partial(_run, found, seconds))
    for number, keystroke in enumerate(keystrokes, start=1):
        key = "{restore}" if keystroke.code is None else decode(bytes([keystroke.code]))
        yield Move(f"key {number} of {len(keystrokes)}, {quote(key)}", partial(_tap, keystroke))


def _run(found: Found, seconds: float, machine: Commodore) -> None:
    failure = run_unattended(machine, found, (), seconds)
    # An error message is on the screen, to be compared like any other text.
    if failure and not isinstance(failure, BasicError):
        raise failure


def _tap(keystroke: Keystroke, machine: Commodore) -> None:
    driver = driver_of(machine)
    with driver.step("key"):
        tap(driver, keystroke, wait=True)


def names_its_screens(script: Script) -> bool:
    return any(step.verb in _VERBS_THAT_COMPARE for step in script.steps())


def of_script(script: Script, every_step: bool) -> Iterator[Move]:
    """`screen`, `picture` and the script's end compare the machines with each other, not with what is stored."""
    yield _CLEAR_GREETING
    mask: list[Mask] = []
    last = _CLEAR_GREETING
    verbs = cache(partial(_verbs_for, script))
    for step in script.steps():
        if step.verb in ("run", "load"):
            yield Move("going back to the prompt", _reset_if_running, compared=False)
        description = " ".join([f"{step.place}:", step.verb, *map(quote, step.words)])
        if step.verb in _VERBS_THAT_COMPARE:
            mask = [parse_mask(word) for word in step.words[1:] if word.lower() != "mask"]
            is_picture = step.verb == "picture"
            last = Move(description, _finish_picture if is_picture else _stand_still, mask=mask, pictured=is_picture)
        else:
            last = Move(description, partial(_take, verbs, step), every_step and step.verb in _VERBS_THAT_WAIT)
        yield last
        if step.verb == "reset":
            yield _CLEAR_GREETING
    if not last.compared:
        yield Move(f"the last step of {script.path}", _stand_still, mask=mask)


def _reset_if_running(machine: Commodore) -> None:
    """Loading would do so itself, but leave the greeting."""
    if not driver_of(machine).at_prompt():
        machine.reset()
        _CLEAR_GREETING.make(machine)


def _stand_still(_: Commodore) -> None:
    pass


def _finish_picture(machine: Commodore) -> None:
    driver = driver_of(machine)
    with driver.step("picture"):
        driver.catch_up()
        finish_picture(driver)


def _verbs_for(script: Script, machine: Commodore) -> Verbs:
    verbs = Verbs(script.path, machine)
    driver_of(machine).cleanup.enter_context(script.listening(verbs, machine))
    return verbs


def _take(verbs: Callable[[Commodore], Verbs], step: Step, machine: Commodore) -> None:
    try:
        perform(verbs(machine), step.verb, *step.words)
    except InputError as error:
        raise type(error)(f"{step.place}: {error}") from None
