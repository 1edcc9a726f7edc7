"""The SID's sound, against the data sheet's figures."""

import numpy
import pytest

from knockbridge.emulator.chips.sid.sid import Sid
from knockbridge.emulator.chips.sid.synthesizer import SAMPLE_RATE, Synthesizer
from knockbridge.emulator.timing import NTSC, PAL
from support.sound.recordings import decibels, numbers, power_between, spectrum
from support.sound.tunes import ROUTING, VOLUME, cutoff, voice

LOW_PASS, BAND_PASS, HIGH_PASS = 0x10, 0x20, 0x40

pytestmark = pytest.mark.usefixtures("compiled_core")
both_models = pytest.mark.parametrize("is_8580", [False, True], ids=["6581", "8580"])


def steady(writes, is_8580=False, clock=PAL.cycles_per_second):
    """Half a second, once it has settled."""
    synthesizer = Synthesizer(Sid(is_8580), clock)
    synthesizer.play([(0, register, value) for register, value in [(VOLUME, 15), *writes]], clock // 5)
    return numbers(synthesizer.play([], clock // 5 + clock // 2))


def tone(control, number=1, **values):
    return voice(number, **{"pitch": 500, "envelope": 0x00F0, "control": control | 1} | values)


def level_at(samples, pitch):
    return decibels(power_between(samples, pitch - 12, pitch + 12))


def response(modes, pitch, is_8580, resonance=0):
    """In decibels, for a cutoff of about 900 Hz."""
    routed = [*cutoff(96 if is_8580 else 384), (ROUTING, resonance << 4 | 1), (VOLUME, modes | 15)]
    sound = tone(0x10, pitch=pitch)
    return level_at(steady(sound + routed, is_8580), pitch) - level_at(steady(sound, is_8580), pitch)


@pytest.mark.parametrize("clock", [PAL.cycles_per_second, NTSC.cycles_per_second, 1_000_000])
@pytest.mark.parametrize("frequency", [1097, 7382, 59056])  # the sheet's C2, A4 and A7
def test_the_pitch_is_the_register_times_the_clock_over_2_to_the_24(clock, frequency):
    samples = steady(voice(1, frequency=frequency, envelope=0x00F0, control=0x11), clock=clock)
    power = abs(numpy.fft.rfft(samples * numpy.hanning(len(samples)), 20 * SAMPLE_RATE))
    assert power.argmax() / 20 == pytest.approx(frequency * clock / 2**24, abs=0.06)
    assert len(samples) == pytest.approx(SAMPLE_RATE / 2, abs=1)


@pytest.mark.parametrize(
    ("control", "second", "third"), [(0x20, -6.0, -9.5), (0x40, None, -9.5), (0x10, None, -19.1)], ids=str
)
def test_each_waveform_has_its_harmonics(control, second, third):
    samples = steady(tone(control, width=0x800))
    levels = [level_at(samples, pitch) - level_at(samples, 500) for pitch in (1000, 1500)]
    assert levels[0] == pytest.approx(second, abs=0.2) if second else levels[0] < -50
    assert levels[1] == pytest.approx(third, abs=0.2)


def test_a_high_sawtooth_has_no_loud_aliases():
    frequencies, power = spectrum(steady(tone(0x20, pitch=3000)))
    between = power[(abs((frequencies + 1500) % 3000 - 1500) > 30) & (frequencies < 16000)]
    assert decibels(between.max() / power.max()) < -30


def test_ring_modulation_gives_the_sum_and_the_difference():
    samples = steady(tone(0x14) + voice(3, pitch=130))
    assert min(level_at(samples, 370), level_at(samples, 630)) > level_at(samples, 500) + 30


@both_models
@pytest.mark.parametrize(
    ("modes", "lower_pitch", "slope"),
    [(LOW_PASS, 1900, -12), (HIGH_PASS, 150, 12), (BAND_PASS, 1900, -6), (BAND_PASS, 150, 6)],
)
def test_the_filter_has_its_decibels_an_octave(is_8580, modes, lower_pitch, slope):
    higher, lower = (response(modes, pitch, is_8580) for pitch in (2 * lower_pitch, lower_pitch))
    assert higher - lower == pytest.approx(slope, abs=0.5)


@both_models
def test_resonance_lifts_the_cutoff_and_low_with_high_makes_a_notch(is_8580):
    assert response(LOW_PASS, 900, is_8580, resonance=15) > response(LOW_PASS, 900, is_8580) + 9
    assert response(LOW_PASS | HIGH_PASS, 900, is_8580) < -25 < -3 < response(LOW_PASS | HIGH_PASS, 150, is_8580)


def test_the_volume_is_linear():
    assert steady([*tone(0x10), (VOLUME, 5)]).std() == pytest.approx(steady(tone(0x10)).std() / 3, rel=0.01)


def test_the_third_voice_can_be_cut_off_unless_it_is_filtered():
    assert steady([*tone(0x10, number=3), (VOLUME, 0x8F)]).std() < 1
    assert steady([*tone(0x10, number=3), *cutoff(2000), (ROUTING, 4), (VOLUME, 0x9F)]).std() > 1000


def test_writes_to_the_volume_play_samples_loudly_on_the_6581_and_faintly_on_the_8580():
    square = [(cycle, VOLUME, 15 * (cycle // 500 % 2)) for cycle in range(0, 500_000, 500)]
    old, new = (numbers(Synthesizer(Sid(is_8580), 1_000_000).play(square, 500_000)) for is_8580 in (False, True))
    assert power_between(old, 990, 1010) > 0.75 * spectrum(old)[1].sum()
    assert old.std() > 5 * new.std() > 1000


def test_the_samples_do_not_depend_on_how_they_are_asked_for():
    writes = [(7 * at, *write) for at, write in enumerate([(VOLUME, 15), *tone(0x80), *tone(0x22, number=2)])]
    whole, in_pieces = (Synthesizer(Sid(False), PAL.cycles_per_second) for _ in range(2))
    pieces = [in_pieces.play(writes, 101), *(in_pieces.play([], until) for until in range(1100, 100_002, 999))]
    assert b"".join(pieces) == whole.play(writes, 100_001) and numbers(pieces[-1]).std() > 100
