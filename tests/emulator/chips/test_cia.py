import random

import pytest

from knockbridge.emulator.chips.cia.cia import Cia
from knockbridge.emulator.systems import state
from knockbridge.emulator.timing import NEVER, PAL

PORT_B, TIMER_A, TIMER_B, TENTHS, SECONDS, MINUTES, HOURS, SERIAL = 1, 4, 6, 8, 9, 10, 11, 12
INTERRUPTS, CONTROL_A, CONTROL_B = 13, 14, 15
START, DRIVES_PORT, ONE_SHOT, COUNTS_TIMER_A, SENDS, FIFTY_HERTZ, SETS_ALARM = 1, 2, 8, 0x40, 0x40, 0x80, 0x80
SECOND = PAL.cycles_per_second


def cia_with(*writes, is_8521=False):
    """The last write is at time 100."""
    cia = Cia(PAL, is_8521)
    for index, (register, value) in enumerate(writes, 1 - len(writes)):
        cia.run_to(100 + 4 * index)
        cia.write(register, value)
    return cia


def latch(timer, value):
    return (timer, value & 255), (timer + 1, value >> 8)


def read(cia, register, time):
    cia.run_to(time)
    return cia.read(register)


def test_a_timer_starts_two_cycles_late_and_never_shows_zero():
    cia = cia_with(*latch(TIMER_A, 3), (CONTROL_A, START))
    assert [read(cia, TIMER_A, time) for time in range(101, 111)] == [3, 3, 2, 1, 3, 3, 2, 1, 3, 3]


@pytest.mark.parametrize(("is_8521", "cycle"), [(False, 202), (True, 201)])
def test_the_old_chip_interrupts_a_cycle_later_than_the_new(is_8521, cycle):
    cia = cia_with(*latch(TIMER_A, 100), (INTERRUPTS, 0x81), (CONTROL_A, START), is_8521=is_8521)
    cia.run_to(250)
    assert cia.irq_since == cycle


def test_masking_an_interrupt_does_not_release_the_line_but_reading_the_flags_does():
    cia = cia_with(*latch(TIMER_A, 100), (INTERRUPTS, 0x81), (CONTROL_A, START))
    cia.run_to(250)
    cia.write(INTERRUPTS, 0x7F)
    assert cia.irq_since != NEVER
    assert (read(cia, INTERRUPTS, 260), cia.irq_since, read(cia, INTERRUPTS, 270)) == (0x81, NEVER, 0)


def test_a_one_shot_timer_stops_with_its_latch_loaded():
    cia = cia_with(*latch(TIMER_A, 50), (CONTROL_A, START | ONE_SHOT))
    assert [read(cia, register, 1000) for register in (TIMER_A, CONTROL_A, INTERRUPTS)] == [50, ONE_SHOT, 1]


def test_timer_b_can_count_the_underflows_of_timer_a():
    cia = cia_with(*latch(TIMER_A, 9), *latch(TIMER_B, 200), (CONTROL_B, START | COUNTS_TIMER_A), (CONTROL_A, START))
    assert read(cia, TIMER_B, 1105) == 100


def test_a_timer_can_pulse_a_line_of_port_b():
    cia = cia_with(*latch(TIMER_A, 3), (CONTROL_A, START | DRIVES_PORT))
    assert [time for time in range(101, 115) if read(cia, PORT_B, time) & 0x40] == [105, 109, 113]


def test_the_shift_register_raises_its_flag_after_eight_bits():
    cia = cia_with(*latch(TIMER_A, 99), (CONTROL_A, START | SENDS), (SERIAL, 0x55))
    assert [read(cia, INTERRUPTS, time) & 8 for time in (1550, 1650)] == [0, 8]


def test_the_clock_passes_noon_in_bcd_and_shows_what_it_did_when_the_hours_were_read():
    cia = cia_with((CONTROL_A, FIFTY_HERTZ), (HOURS, 0x11), (MINUTES, 0x59), (SECONDS, 0x58), (TENTHS, 0))
    assert read(cia, HOURS, 12 * SECOND + 1000) == 0x92
    later = 20 * SECOND + 1000
    assert [read(cia, register, later) for register in (MINUTES, SECONDS, TENTHS, SECONDS)] == [0, 0x10, 0, 0x18]


def test_the_alarm_interrupts():
    alarm = (CONTROL_B, SETS_ALARM), (SECONDS, 2), (HOURS, 1), (CONTROL_B, 0)
    cia = cia_with((CONTROL_A, FIFTY_HERTZ), *alarm, (INTERRUPTS, 0x84), (TENTHS, 0))
    assert [read(cia, INTERRUPTS, seconds * SECOND) for seconds in (1, 3)] == [0, 0x84]


def test_setting_the_time_to_the_alarm_raises_its_flag():
    assert read(cia_with((HOURS, 0)), INTERRUPTS, 200) == 4


def test_a_port_reads_its_outputs_unless_something_pulls_them_low():
    cia = cia_with((2, 0x0F), (0, 0x05))
    cia.pins_a = 0x7E
    assert cia.read(0) == 0x74


@pytest.mark.parametrize("seed", range(30))
def test_running_ahead_is_the_same_as_ticking_and_no_interrupt_comes_before_the_next_event(seed):
    chance = random.Random(seed)
    ticked, skipped = (Cia(PAL, is_8521=bool(seed & 1)) for _ in range(2))
    for _ in range(120):
        time, due, was_quiet = ticked.time + chance.choice([1, 2, 5, 40, 700]), skipped.next_event(), ticked.irq_since
        skipped.run_to(time)
        while ticked.time < time:
            ticked.tick()
        assert state.save(skipped) == state.save(ticked)
        assert was_quiet != NEVER or ticked.irq_since >= due
        register = chance.choice([4, 5, 6, 7, 8, 12, 13, 13, 14, 14, 15, 15])
        value = chance.choice([0, 0, 0, 1]) if register in (5, 7) else chance.randrange(256)
        value = value & 0xD7 | 1 if register >= CONTROL_A and chance.random() < 0.7 else value
        reads = register == INTERRUPTS and chance.random() < 0.6
        for cia in (ticked, skipped):
            cia.read(register) if reads else cia.write(register, value)
