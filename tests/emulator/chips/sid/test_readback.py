"""What a program can read of the SID, against the data sheet, and against the same chip run cycle by cycle."""

import random

import pytest

from knockbridge.emulator.chips.sid.envelope import Envelope
from knockbridge.emulator.chips.sid.layout import ENVELOPE_3, OSCILLATOR_3
from knockbridge.emulator.chips.sid.sid import Sid
from knockbridge.emulator.systems.state import check, restore, save

SECOND_FREQUENCY_HIGH = 8
FREQUENCY_HIGH, WIDTH_HIGH, CONTROL, ATTACK_DECAY, SUSTAIN_RELEASE = 15, 17, 18, 19, 20
# The data sheet's table, in milliseconds at 1 MHz. A decay or a release takes three times as long.
ATTACKS = (2, 8, 16, 24, 38, 56, 68, 80, 100, 250, 500, 800, 1000, 3000, 5000, 8000)


def chip(*writes, is_8580=False):
    """The third oscillator starts from 0."""
    sid = Sid(is_8580)
    for register, value in ((CONTROL, 0x08), *writes):
        sid.write(register, value, 0)
    return sid


def outputs(sid, *times):
    return [sid.read(OSCILLATOR_3, time) for time in times]


def first_time_at(sid, level, start, stride):
    return next(time for time in range(start, start + 5000 * stride, stride) if sid.read(ENVELOPE_3, time) == level)


@pytest.mark.parametrize(
    ("control", "expected"), [(0x20, [1, 100, 255, 0]), (0x10, [2, 200, 1, 0]), (0x40, [0, 255, 255, 255])]
)
def test_the_waveforms_have_their_shapes(control, expected):
    sid = chip((FREQUENCY_HIGH, 0x80), (WIDTH_HIGH, 4), (CONTROL, control))
    assert outputs(sid, 2, 200, 510, 512) == expected


def test_the_8580_shows_its_ramps_a_cycle_later():
    writes = (FREQUENCY_HIGH, 0x80), (CONTROL, 0x20)
    assert outputs(chip(*writes), 3, 4, 5) == [1, 2, 2]
    assert outputs(chip(*writes, is_8580=True), 3, 4, 5) == [1, 1, 2]


def test_sync_gives_an_oscillator_the_period_of_its_source():
    sid = chip((SECOND_FREQUENCY_HIGH, 0x40), (FREQUENCY_HIGH, 0x17), (CONTROL, 0x22))
    first, second = (outputs(sid, *range(start, start + 1024)) for start in (2000, 3024))
    assert first == second and max(first) == 0x17 * 1023 >> 8


def test_the_noise_has_the_longest_period_that_23_bits_allow():
    sid, period = chip((FREQUENCY_HIGH, 0x80), (CONTROL, 0x80)), 32 * (2**23 - 1)
    first, halfway, again = (outputs(sid, *range(start, start + 9600, 32)) for start in (0, period // 47, period))
    assert first == again != halfway and len(set(first)) > 50


def test_noise_with_another_waveform_falls_silent_until_the_test_bit_revives_it():
    sid = chip((FREQUENCY_HIGH, 0x80), (CONTROL, 0x90))
    sid.write(CONTROL, 0x80, 5000)
    assert set(outputs(sid, *range(5000, 9000, 32))) == {0}
    sid.write(CONTROL, 0x88, 9000)
    sid.write(CONTROL, 0x80, 9010)
    assert len(set(outputs(sid, *range(9020, 20000, 32)))) > 50


@pytest.mark.parametrize("rate", range(16))
def test_the_envelope_takes_the_data_sheet_s_times(rate):
    """The sheet rounds: its 2 ms are 2.3 on a chip."""
    cycles, stride = 1000 * ATTACKS[rate], ATTACKS[rate]
    slack = 0.16 if rate == 0 else 0.025
    sid = chip((ATTACK_DECAY, rate * 17), (SUSTAIN_RELEASE, rate), (CONTROL, 1))
    peak = first_time_at(sid, 255, 0, stride)
    assert peak == pytest.approx(cycles, rel=slack)
    assert first_time_at(sid, 0, peak, stride) - peak == pytest.approx(3 * cycles, rel=slack + 0.02)

    sid = chip((ATTACK_DECAY, rate * 17), (SUSTAIN_RELEASE, 0xF0 | rate), (CONTROL, 1))
    sid.write(CONTROL, 0, 2 * cycles)
    assert first_time_at(sid, 0, 2 * cycles, stride) - 2 * cycles == pytest.approx(3 * cycles, rel=slack + 0.02)


def test_the_sustain_levels_are_evenly_spaced():
    levels = [chip((SUSTAIN_RELEASE, level << 4), (CONTROL, 1)).read(ENVELOPE_3, 10**6) for level in range(16)]
    assert levels == list(range(0, 256, 17))


def test_a_quicker_rate_waits_for_the_counter_to_come_round():
    sid = chip((SUSTAIN_RELEASE, 0xFF))
    sid.write(CONTROL, 1, 1000)
    assert first_time_at(sid, 1, 1000, 8) == pytest.approx(0x7FFF, abs=20)


def test_a_write_only_register_reads_as_the_last_byte_on_the_bus_for_a_while():
    sid = chip((0, 0x5A))
    assert [sid.read(3, 100), sid.peek(0x19, 101), sid.read(3, 102), sid.read(3, 10_000)] == [0x5A, 255, 0x5A, 0]


@pytest.mark.parametrize("seed", range(20))
def test_an_envelope_that_skips_ahead_equals_one_that_ticks(seed):
    chance, skipping, ticking = random.Random(seed), Envelope(), Envelope()
    for _ in range(60):
        gate, rates, cycles = chance.random() < 0.6, chance.getrandbits(16) & 0x11F1, int(2 ** chance.uniform(0, 15))
        for envelope in (skipping, ticking):
            envelope.set_gate(gate)
            envelope.attack_decay, envelope.sustain_release = divmod(rates, 256)
        skipping.run_to(skipping.time + cycles)
        for _ in range(cycles):
            ticking.tick()
        assert save(skipping) == save(ticking)


@pytest.mark.parametrize("seed", range(20))
def test_it_does_not_matter_when_the_chip_catches_up_or_is_saved(seed):
    chance, now = random.Random(seed), 0
    lazy, eager = Sid(seed % 2 == 1), Sid(seed % 2 == 1)
    for _ in range(150):
        register, value = chance.choice([*range(21), 4, 11, 18]), chance.getrandbits(8)
        if register % 7 == 4 and chance.random() < 0.8:
            value &= ~0x08
        lazy.write(register, value, now)
        eager.write(register, value, now)
        for _ in range(int(2 ** chance.uniform(0, 10))):
            now += 1
            eager.run_to(now)
        assert lazy.peek(OSCILLATOR_3, now) == eager.peek(OSCILLATOR_3, now)
        state, eager = save(eager), Sid(eager.is_8580)
        check(eager, state, "sid")
        restore(eager, state)
        eager.set_time(now)
    lazy.run_to(now)
    assert save(lazy) == save(eager)


@pytest.mark.parametrize(("is_8580", "mean"), [(False, 19.8), (True, 71.0)])
def test_pulse_with_triangle_is_about_as_strong_as_on_a_real_chip(is_8580, mean):
    """The means are those of the test bench's `oscsample` dumps. A plain triangle's is 127.5."""
    sid = chip((FREQUENCY_HIGH, 0x10), (CONTROL, 0x50), is_8580=is_8580)
    assert sum(outputs(sid, *range(4096))) / 4096 == pytest.approx(mean, rel=0.15)
