import random

import pytest

from knockbridge.emulator.chips import via as chip
from knockbridge.emulator.chips.via import Via
from knockbridge.emulator.systems import state
from knockbridge.emulator.timing import NEVER


def via_with(*writes):
    """All at time 0."""
    via = Via()
    for register, value in writes:
        via.write(register, value)
    return via


def readings(via, register, count):
    values = []
    for _ in range(count):
        via.tick()
        values.append(via.peek(register))
    return values


def test_timer_1_shows_ffff_for_a_cycle_and_starts_again():
    via = via_with((chip.TIMER_1_LOW, 2), (chip.TIMER_1_HIGH, 0))
    assert readings(via, chip.TIMER_1_LOW, 9) == [2, 1, 0, 255, 2, 1, 0, 255, 2]


def test_timer_2_counts_on_through_ffff():
    via = via_with((chip.TIMER_2_LOW, 2), (chip.TIMER_2_HIGH, 0))
    assert readings(via, chip.TIMER_2_LOW, 6) == [2, 1, 0, 255, 254, 253]


@pytest.mark.parametrize(("auxiliary", "times"), [(0, [12]), (chip.TIMER_1_REPEATS, [12, 24, 36])])
def test_timer_1_interrupts_once_or_in_every_period(auxiliary, times):
    enable = chip.ENABLED, chip.ANY | chip.TIMER_1
    via, seen = via_with((chip.AUXILIARY, auxiliary), enable, (chip.TIMER_1_LOW, 10), (chip.TIMER_1_HIGH, 0)), []
    for time in range(5, 45, 5):
        via.run_to(time)
        seen += [via.irq_since] if via.irq_since != NEVER else []
        via.read(chip.TIMER_1_LOW)
    assert seen == times


def test_an_edge_on_ca1_counts_only_in_the_chosen_direction_and_a_read_of_port_a_clears_it():
    via = via_with((chip.PERIPHERAL, 0), (chip.ENABLED, chip.ANY | chip.CA1))
    via.set_ca1(True, 5)
    assert via.peek(chip.FLAGS) == 0
    via.set_ca1(False, 7)
    via.read(chip.PORT_A_WITHOUT_HANDSHAKE)
    assert (via.peek(chip.FLAGS), via.irq_since) == (chip.ANY | chip.CA1, 7)
    via.read(chip.PORT_A)
    assert (via.peek(chip.FLAGS), via.irq_since) == (0, NEVER)


def test_a_port_reads_its_own_outputs_and_the_pins_of_its_inputs():
    via = via_with((chip.DIRECTION_B, 0x0F), (chip.PORT_B, 0xA5))
    via.pins_b = 0x3C
    assert via.read(chip.PORT_B) == 0x35


@pytest.mark.parametrize("seed", range(20))
def test_skipping_ahead_equals_ticking_and_no_interrupt_comes_before_its_time(seed):
    chance, quick, slow = random.Random(seed), Via(), Via()
    for _ in range(60):
        register, value = chance.randrange(16), chance.choice([0, 1, chance.randrange(256)])
        if chance.random() < 0.3:
            assert quick.read(register) == slow.read(register)
        else:
            quick.write(register, value)
            slow.write(register, value)
        time, foreseen, was_quiet = quick.time + chance.randrange(1, 300), quick.next_event(), quick.irq_since == NEVER
        quick.run_to(time)
        while slow.time < time:
            slow.tick()
        assert state.save(quick) == state.save(slow)
        assert not was_quiet or quick.irq_since >= foreseen
