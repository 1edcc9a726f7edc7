"""Typing, pressing and pushing as steps, each with its wait."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from knockbridge.disk.petscii import decode
from knockbridge.harness import debugging
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.driver.input import keys
from knockbridge.harness.driver.input.controls import joystick_lines


def type_text(driver: Driver, text: str, wait: bool) -> None:
    lines = re.findall(rb"[^\r]*\r|[^\r]+", keys.codes_for(text))
    for number, line in enumerate(lines, start=1):
        with driver.step(f'type "{decode(line)}"'):
            for count, code in enumerate(line, start=1):
                is_last = (number, count) == (len(lines), len(line))
                tap(driver, keys.for_code(code, driver.kind), wait or not is_last)


def press(driver: Driver, names: Sequence[str], wait: bool) -> None:
    keystrokes = [(name, keys.for_name(name, driver.kind)) for name in names]
    for number, (name, keystroke) in enumerate(keystrokes, start=1):
        with driver.step(f"press {name}"):
            tap(driver, keystroke, wait or number < len(names))


def tap(driver: Driver, keystroke: keys.Keystroke, wait: bool) -> None:
    driver.catch_up()
    driver.controls.tap(keystroke)
    _finish(driver, wait)


def push(driver: Driver, pushes: Sequence[str], port: int, wait: bool) -> None:
    for number, (name, lines) in enumerate([(name, joystick_lines(name)) for name in pushes], start=1):
        with driver.step(f"joy{'' if port == 2 else port} {name}"):
            driver.catch_up()
            driver.controls.push(_checked(port), lines)
            _finish(driver, wait or number < len(pushes))


def push_for_frames(driver: Driver, pushes: Sequence[str], port: int, frames: int) -> None:
    """Between two pushes the stick rests for a frame, or a game could not tell them from one."""
    controls = driver.controls
    for number, (name, lines) in enumerate([(name, joystick_lines(name)) for name in pushes]):
        with driver.step(f"joy{'' if port == 2 else port} {name} for {frames} frames"):
            held = controls.held_lines[_checked(port)]
            if number:
                debugging.running.run_whole_frames(driver, 1)
            controls.hold_joystick(port, held | lines)
            try:
                debugging.running.run_whole_frames(driver, frames)
            finally:
                controls.hold_joystick(port, held)


def _finish(driver: Driver, wait: bool) -> None:
    if wait:
        driver.settle()
    else:
        driver.raise_any_error()


@contextmanager
def hold(driver: Driver, names: Sequence[str], joystick: str | None, port: int) -> Iterator[None]:
    controls = driver.controls
    keys_before, lines_before = controls.held_keys, controls.held_lines[_checked(port)]
    keystrokes = [keys.for_name(name, driver.kind) for name in names]
    lines = joystick_lines(joystick) if joystick else 0
    try:
        with driver.step(" ".join(["hold", *names, *([f"joy {joystick}"] if joystick else [])])):
            driver.catch_up()
            controls.hold_joystick(port, lines_before | lines)
            for keystroke in keystrokes:
                controls.key_down(keystroke)
        yield
    finally:
        if not driver.is_closed:
            # A reset or a restore inside the block has let go of everything for good.
            controls.hold_joystick(port, controls.held_lines[port] & lines_before)
            controls.hold_keys(controls.held_keys & keys_before)


def _checked(port: int) -> int:
    if port not in (1, 2):
        raise ValueError(f"there is no control port {port}, only 1 and 2")
    return port
