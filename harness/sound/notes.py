"""Finds the notes in what was written to the SID."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from knockbridge.disk.errors import InputError
from knockbridge.emulator.chips.sid.layout import (
    BAND_PASS,
    CONTROL,
    FREQUENCY_HIGH,
    GATE,
    HIGH_PASS,
    LOW_PASS,
    NOISE,
    PULSE,
    ROUTING,
    SAWTOOTH,
    TEST,
    THIRD_VOICE_OFF,
    TRIANGLE,
    VOICE_SIZE,
    VOLUME,
    WAVEFORMS,
)
from knockbridge.harness.backends.backend import RegisterWrite
from knockbridge.harness.sound.write_log import Passage

_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_CONCERT_A, _CONCERT_A_NUMBER = 440.0, 57  # in semitones from C0
_WAVEFORMS = {TRIANGLE: "triangle", SAWTOOTH: "sawtooth", PULSE: "pulse", NOISE: "noise"}
_VIBRATO = 0.75  # semitones by which a note may waver
_SHORTEST_PITCH = 0.015  # seconds: less than a frame. For so long, a program is still setting the voice up.
_SLOWEST_POKE = 50_000  # cycles that BASIC may take from one byte of a frequency to the other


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
        return _name(round(_semitones(self.pitch, _CONCERT_A)) + _CONCERT_A_NUMBER)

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
    sid, first = passage.start.new_sid(), VOICE_SIZE * (voice - 1)
    oscillator, envelope = getattr(sid, f"oscillator_{voice}"), getattr(sid, f"envelope_{voice}")
    hertz = passage.start.settings.timing.cycles_per_second / (1 << 24)
    phrase: list[Note] = []
    since, is_open = passage.start.cycle, _is_open(sid.registers, voice)
    for cycle, register, value in [*_writes_for(passage, first), (passage.end, VOLUME, 0)]:
        if is_open and cycle > since:
            start, end = passage.seconds_to(since), passage.seconds_to(cycle)
            if envelope.level or envelope.attacking:
                waveform = "+".join(name for bit, name in _WAVEFORMS.items() if oscillator.control & bit)
                phrase.append(Note(voice, oscillator.frequency * hertz, start, end - start, waveform))
            elif phrase:  # it has died away under an open gate, and no new pitch is heard
                phrase[-1] = replace(phrase[-1], length=end - phrase[-1].start)
        envelope.run_to(cycle)
        sid.set_time(cycle)  # the oscillators need not catch up, as a note does not depend on their phases
        sid.write(register, value, cycle)
        since, is_open = cycle, _is_open(sid.registers, voice)
        if phrase and not is_open:
            yield phrase
            phrase = []


def _writes_for(passage: Passage, first: int) -> list[RegisterWrite]:
    """Those that bear on the voice. Both bytes of a frequency change at once, in the order that keeps it from 0."""
    writes: list[RegisterWrite] = []
    has_half_a_frequency = False
    for write in passage.writes:
        cycle, register, _ = write
        if not (first <= register < first + VOICE_SIZE or register in (ROUTING, VOLUME)):
            continue
        is_frequency = register <= first + FREQUENCY_HIGH
        if (
            is_frequency
            and has_half_a_frequency
            and writes[-1][1] != register
            and cycle - writes[-1][0] < _SLOWEST_POKE
        ):
            halves = [(cycle, *writes.pop()[1:]), write]
            writes += sorted(halves, key=lambda half: half[2] == 0)
            has_half_a_frequency = False
        else:
            writes.append(write)
            has_half_a_frequency = is_frequency
    return writes


def _is_open(registers: bytearray, voice: int) -> bool:
    """The gate is open, the voice oscillates, and it has a way to the output."""
    first = VOICE_SIZE * (voice - 1)
    low, high, _, _, control = registers[first : first + CONTROL + 1]
    if registers[ROUTING] >> (voice - 1) & 1:
        reaches_output = bool(registers[VOLUME] & (LOW_PASS | BAND_PASS | HIGH_PASS))
    else:
        reaches_output = not (voice == 3 and registers[VOLUME] & THIRD_VOICE_OFF)
    oscillates = bool(low | high) and bool(control & WAVEFORMS) and not control & TEST
    return bool(control & GATE) and oscillates and reaches_output and bool(registers[VOLUME] & 15)


def note_name(word: str) -> str:
    """As `Note.name` spells it: "bb3" is "A#3"."""
    if not (parts := re.fullmatch(r"([a-g])([#b]?)([0-9])", word.lower())):
        raise InputError(f"{word!r:.40} is not a note, such as A4, C#5 or Bb3")
    return _name(12 * int(parts[3]) + _NAMES.index(parts[1].upper()) + {"": 0, "#": 1, "b": -1}[parts[2]])


def _name(semitones: int) -> str:
    """Counted from C0."""
    octave, step = divmod(semitones, 12)
    return f"{_NAMES[step]}{octave}"


def _semitones(pitch: float, above: float) -> float:
    return 12 * math.log2(pitch / above)
