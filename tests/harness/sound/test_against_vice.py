"""Our sound beside VICE's, and listening to VICE."""

from itertools import pairwise

import numpy
import pytest

from knockbridge.emulator.chips.sid.synthesizer import SAMPLE_RATE
from knockbridge.harness import C64, C128
from support import need_program
from support.assembler import assemble
from support.sound.recordings import decibels, power_between, record_on_vice, samples_of
from support.sound.tunes import TUNES, VOLUME, program

PAUSE = [[(register, 0) for register in range(VOLUME)]] + [[]] * 19
PIECE = 100 * 19656 * SAMPLE_RATE // 985_248  # samples in a tune of 80 frames and its pause
THIRDS_OF_OCTAVES = 100 * 2 ** (numpy.arange(22) / 3)  # up to 12.8 kHz
FLOOR = -35  # decibels below the whole, where a band no longer counts


def bands(samples):
    """The share of each band in each fifth of the time, in decibels."""
    edges = list(pairwise(THIRDS_OF_OCTAVES))
    parts = numpy.array_split(samples[: PIECE * 4 // 5], 5)
    power = numpy.array([[power_between(part, *band) for band in edges] for part in parts])
    return numpy.maximum(decibels(power / power.sum()), FLOOR)


def by_tune(samples):
    """Both recordings end with the program."""
    return dict(zip(TUNES, map(bands, numpy.split(samples[-PIECE * len(TUNES) :], len(TUNES))), strict=True))


@pytest.mark.slow
@pytest.mark.usefixtures("compiled_core")
@pytest.mark.parametrize("sid", ["6581", "8580"])
def test_tunes_have_the_spectra_of_vice_s_recordings(sid, tmp_path):
    medley = program([[(VOLUME, 15)], *PAUSE, *(frame for tune in TUNES.values() for frame in tune + PAUSE), []])
    with C64(sid=sid) as c64, c64.listen() as sound:
        c64.run(medley)
    sound.save(tmp_path / "ours.wav")
    ours, theirs = by_tune(samples_of(tmp_path / "ours.wav")), by_tune(record_on_vice(medley, sid, tmp_path))
    for name in TUNES:
        distances = {other: abs(ours[name] - theirs[other]).mean() for other in TUNES}
        limit = 2.5 if name == "pulse and triangle" else 1  # combined waveforms are approximated
        assert distances.pop(name) < limit and min(distances.values()) > 3, name


@pytest.mark.parametrize("kind", [C64, C128])
def test_vice_gives_the_same_writes_and_notes(kind):
    need_program("x64sc" if kind is C64 else "x128")
    text = (
        "10 s=54272:poke s+24,15:poke s+6,240:poke s+32+1,17:poke s+4,33:poke s+4,33\n"
        "20 for i=1 to 99:next:poke s+1,34:for i=1 to 99:next:poke s+4,32\n"
    )
    sounds = []
    for backend in (None, "vice"):
        with kind(backend=backend, roms="ours") as machine, machine.listen() as sound:
            machine.run(text)
            machine.poke(0xD418, 3)
        sounds.append(sound)
    ours, theirs = sounds
    assert [write[1:] for write in ours.writes] == [write[1:] for write in theirs.writes] != []
    assert [note.name for note in ours.notes()] == [note.name for note in theirs.notes()] == ["C4", "C5"]
    assert theirs.notes()[0].length == pytest.approx(ours.notes()[0].length, abs=0.01)


@pytest.mark.parametrize("backend", [None, "vice"])
@pytest.mark.parametrize(("sid", "read"), [("6581", 3), ("8580", 2)])
def test_a_program_can_tell_the_models_apart(backend, sid, read):
    if backend:
        need_program("x64sc")
    detect = "sei; off: lda $d012; bne off; lda #255; sta $d412; sta $d40e; sta $d40f; lda #32; sta $d412; lda $d41b"
    with C64(backend=backend, roms="ours", sid=sid) as c64:
        c64.poke(0xC000, assemble(f"{detect}; sta 251; cli; rts", 0xC000))
        c64.run("10 sys 49152\n")
        assert c64.peek(251) == read
