"""What a person did, frame by frame, and the screens at which they stopped to answer."""

import re
from dataclasses import dataclass
from itertools import zip_longest

from knockbridge.harness.driver.commodore import Commodore
from knockbridge.harness.screens.screen import Screen

_ECHO = 3  # the cells that a typed character may change

# Words, without digits or a last single letter: those are what differs from run to run.
_PHRASE = re.compile(r"[a-z][a-z']*(?:,? [a-z][a-z']*)*(?<=[a-z]{2})\??")
_SHORTEST_PHRASE, _LONGEST_PHRASE = 4, 30


@dataclass(frozen=True)
class Prompt:
    """A screen that had something new."""

    screen: Screen
    phrase: str | None  # text that the screen before it lacked
    changed_cells: int


@dataclass
class Move:
    """One step of a timed script."""

    frame: int
    verb: str
    words: tuple[str, ...]
    prompt: Prompt | None  # just before it
    polled: bool = False  # between this move and the next


class Log:
    def __init__(self, machine: Commodore, lead_in: int = 0) -> None:
        """Starts when the program does, which was loaded `lead_in` frames after READY."""
        self.lead_in = lead_in
        self._machine = machine
        self._last_seen = machine.screen
        self._has_prompt = False
        self.frames = 0
        self.moves: list[Move] = []

    def frame(self, polls: int) -> None:
        self.frames += 1
        if polls and self.moves:
            self.moves[-1].polled = True

    def step(self, verb: str, words: tuple[str, ...], asked: bool) -> None:
        """`asked`: the program was waiting for input."""
        prompt = self.prompt() if asked and words else None
        if prompt and self._has_prompt and prompt.changed_cells <= _ECHO:
            prompt = None
        self._has_prompt |= prompt is not None
        self.moves.append(Move(self.frames, verb, words, prompt))

    def prompt(self) -> Prompt:
        before, self._last_seen = self._last_seen, (screen := self._machine.screen)
        changed_cells = sum(old != new for old, new in zip_longest(before.codes, screen.codes))
        return Prompt(screen, _new_phrase(before, screen) if changed_cells > _ECHO else None, changed_cells)


def _new_phrase(before: Screen, now: Screen) -> str | None:
    """A question if there is one, or else the longest."""
    old = "".join(before.rows).lower()
    phrases = [phrase for phrase in _PHRASE.findall(now.text.lower()) if len(phrase) >= _SHORTEST_PHRASE]
    new = [phrase for phrase in phrases if phrase not in old]
    return max(reversed(new), key=lambda text: (text.endswith("?"), min(len(text), _LONGEST_PHRASE)), default=None)
