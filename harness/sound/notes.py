"""Finds the notes in what was written to the SID."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from knockbridge.harness.sound.passage import Passage

_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_CONCERT_A, _CONCERT_A_NUMBER = 440.0, 57  # in semitones from C0
_WAVEFORMS = {0x10: "triangle", 0x20: "sawtooth", 0x40: "pulse", 0x80: "noise"}
_GATE, _TEST, _ROUTING, _VOLUME = 0x01, 0x08, 0x17, 0x18
_VIBRATO = 0.75  # semitones by which a note may waver
_SHORTEST_PITCH = 0.015  # seconds: less than a frame. For so long, a program is still setting the voice up.
_SLOWEST_POKE = 0.05  # seconds that BASIC may take from one byte of a frequency to the other


@dataclass(frozen=True)
class Note:
    voice: int  # 1 to 3
    pitch: float  # Hz
    start: float  # seconds since listening began
    length: float  # seconds, without the release
    waveform: str  # "triangle", "sawtooth", "pulse", "noise", or several with "+"

    @property
    def name(self) -> str:
        """The nearest note of the equal-tempered scale, such as "A4" or "C#5"."""
        octave, step = divmod(round(_semitones(self.pitch, _CONCERT_A)) + _CONCERT_A_NUMBER, 12)
        return f"{_NAMES[step]}{octave}"

    def __repr__(self) -> str:
        return f"<{self.name} ({self.pitch:.1f} Hz), voice {self.voice}, at {self.start:.3f} s for {self.length:.3f} s>"


def notes_of(passage: Passage, voice: int, start: float) -> Iterator[Note]:
    """`start` is when the passage began."""
    for phrase in _phrases(passage, voice):
        note = phrase[0]
        for following in phrase[1:]:
            length = following.start + following.length - note.start
            if note.length < _SHORTEST_PITCH:
                note = replace(following, start=note.start, length=length)
            elif abs(_semitones(following.pitch, note.pitch)) < _VIBRATO:
                note = replace(note, length=length)
            else:
                yield replace(note, start=start + note.start)
                note = following
        if note.start == phrase[0].start or note.length >= _SHORTEST_PITCH:
            yield replace(note, start=start + note.start)


def _phrases(passage: Passage, voice: int) -> Iterator[list[Note]]:
    """For each time that the voice sounds without a break, what it does from one write to the next."""
    registers, first = bytearray(passage.onset.sid["registers"]), 7 * (voice - 1)
    hertz = passage.onset.settings.timing.cycles_per_second / (1 << 24)
    phrase: list[Note] = []
    since = 0.0
    for time, register, value in [*_writes_for(passage, first), (passage.seconds_to(passage.end), _VOLUME, 0)]:
        if time > since and _sounds(registers, voice):
            pitch = (registers[first] | registers[first + 1] << 8) * hertz
            waveform = "+".join(name for bit, name in _WAVEFORMS.items() if registers[first + 4] & bit)
            phrase.append(Note(voice, pitch, since, time - since, waveform))
        registers[register], since = value, time
        if phrase and not _sounds(registers, voice):
            yield phrase
            phrase = []


def _writes_for(passage: Passage, first: int) -> list[tuple[float, int, int]]:
    """Those that bear on the voice. Both bytes of a frequency change at once, in the order that keeps it from 0."""
    writes: list[tuple[float, int, int]] = []
    has_half_a_frequency = False
    for cycle, register, value in passage.writes:
        if not (first <= register <= first + 4 or register in (_ROUTING, _VOLUME)):
            continue
        time, is_frequency = passage.seconds_to(cycle), register <= first + 1
        if is_frequency and has_half_a_frequency and writes[-1][1] != register and time - writes[-1][0] < _SLOWEST_POKE:
            halves = [(time, *writes.pop()[1:]), (time, register, value)]
            writes += sorted(halves, key=lambda write: write[2] == 0)
            has_half_a_frequency = False
        else:
            writes.append((time, register, value))
            has_half_a_frequency = is_frequency
    return writes


def _sounds(registers: bytearray, voice: int) -> bool:
    low, high, _, _, control = registers[7 * (voice - 1) :][:5]
    if registers[_ROUTING] >> (voice - 1) & 1:
        reaches_output = bool(registers[_VOLUME] & 0x70)
    else:
        reaches_output = not (voice == 3 and registers[_VOLUME] & 0x80)
    oscillates = bool(low | high) and bool(control & 0xF0) and not control & _TEST
    return bool(control & _GATE) and oscillates and reaches_output and bool(registers[_VOLUME] & 15)


def _semitones(pitch: float, above: float) -> float:
    return 12 * math.log2(pitch / above)
