"""Writes a log as a script, in either form: short, where each input waits for the program, or timed to the frame."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from knockbridge.disk.files import write_file
from knockbridge.harness.play.recording.log import Move, Prompt
from knockbridge.harness.screens.screen import Screen
from knockbridge.harness.screens.store import store
from knockbridge.harness.scripts.syntax import VERSION, quote

MOST_SCREENS = 12
_LONGEST_LINE = 60
_JOY_VERBS = {"stick": "joy", "stick1": "joy1"}
_TYPED = {"return": "\r"}


@dataclass(frozen=True)
class Playthrough:
    """All that was played."""

    setup: list[str]  # the lines before the program starts
    lead_in: int
    program: str
    moves: list[Move]
    frames: int
    last_prompt: Prompt | None  # None if the machine halted
    exit_status: int | None


@dataclass
class Draft:
    lines: list[str]
    screens: dict[str, Screen] = field(default_factory=dict)

    @property
    def text(self) -> bytes:
        return "".join(f"{line}\n" for line in self.lines).encode()

    def mask_rows(self, name: str, rows: list[int]) -> None:
        self.lines[self.lines.index(f"screen {name}")] += f" mask {' '.join(map(str, rows))}"

    def write(self, path: Path) -> None:
        folder = screens_of(path)
        for stale in folder.glob("[0-9][0-9].screen"):
            stale.unlink()
        for name, screen in self.screens.items():
            store(screen, folder / f"{name}.screen")
        write_file(path, self.text)


def screens_of(script: Path) -> Path:
    return script.with_suffix(".screens")


def timed(played: Playthrough) -> Draft:
    note = "# Each input keeps its time. This replays exactly on the fast and py65 backends, with the same ROMs."
    start = [f"frames {played.lead_in}"] * (played.lead_in > 0) + [f"start {quote(played.program)}"]
    draft, stored = Draft([f"version {VERSION}", note, *played.setup, *start]), _stored(played)
    now = 0
    for move in [*played.moves, Move(played.frames, "", (), played.last_prompt)]:
        if move.frame > now:
            draft.lines.append(f"frames {move.frame - now}")
        now = move.frame
        _check(draft, move.prompt, "expect", stored)
        if move.verb:
            draft.lines.append(" ".join([move.verb, *map(_word, move.words)]))
    return _ended(draft, played)


def short(played: Playthrough, with_keys_typed_ahead: bool) -> Draft:
    draft, stored = Draft([f"version {VERSION}", *played.setup, f"run {quote(played.program)}"]), _stored(played)
    line: list[str] = []  # a verb, and the words that it has gathered

    def end_line() -> None:
        if line:
            words = [quote("".join(line[1:]))] if line[0] == "type" else map(_word, line[1:])
            draft.lines.append(" ".join([line[0], *words]))
            line.clear()

    for prompt, verb, word in _inputs(played.moves, with_keys_typed_ahead):
        checks = prompt and (prompt.phrase or id(prompt) in stored)
        follows_return = line[-1:] == ["\r"] and word != "\r"
        if checks or follows_return or line[:1] != [verb] or len(" ".join(line)) > _LONGEST_LINE:
            end_line()
        _check(draft, prompt, "wait", stored)
        line += [word] if line else [verb, word]
    end_line()
    _check(draft, played.last_prompt, "wait", stored)
    return _ended(draft, played)


def _inputs(moves: list[Move], with_keys_typed_ahead: bool) -> Iterator[tuple[Prompt | None, str, str]]:
    """Each press or push that the program can have noticed, as a verb and a word."""
    pushed: set[str] = set()
    for move in moves:
        if move.verb in _JOY_VERBS:
            pushes = move.words[0].split("+") if move.words else []
            if move.polled and not pushed.issuperset(pushes):
                yield move.prompt, _JOY_VERBS[move.verb], "+".join(push for push in pushes if push not in pushed)
            pushed = set(pushes) if move.polled else pushed.intersection(pushes)
        elif move.words and (move.prompt or move.polled or with_keys_typed_ahead):
            key = _TYPED.get(move.words[0], move.words[0])
            yield move.prompt, "type" if len(key) == 1 or move.verb == "queue" else "press", key


def _stored(played: Playthrough) -> set[int]:
    """The identities of the prompts whose screens are kept: the first, the last, and those with most that was new."""
    prompts = [prompt for prompt in (*(move.prompt for move in played.moves), played.last_prompt) if prompt]
    between = sorted(prompts[1:-1], key=lambda prompt: -prompt.changed_cells)[: MOST_SCREENS - 2]
    return set(map(id, (*prompts[:1], *between, *prompts[-1:])))


def _check(draft: Draft, prompt: Prompt | None, verb: str, stored: set[int]) -> None:
    if prompt and prompt.phrase:
        draft.lines.append(f"{verb} {quote(prompt.phrase)}")
    if prompt and id(prompt) in stored:
        name = f"{len(draft.screens) + 1:02}"
        draft.screens[name] = prompt.screen
        draft.lines.append(f"screen {name}")


def _ended(draft: Draft, played: Playthrough) -> Draft:
    if played.exit_status is not None:
        draft.lines.append(f"exit {played.exit_status}")
    return draft


def _word(word: str) -> str:
    return word if re.fullmatch(r"[a-z0-9+]+", word) else quote(word)
