import random
import statistics
from itertools import pairwise

import pytest

from knockbridge.disk import Image
from knockbridge.emulator.drive.hardware.head import SYNC, Head
from knockbridge.emulator.drive.hardware.mechanism import SWAP_CYCLES, Mechanism
from knockbridge.emulator.systems import state

TRACK_18, ITS_DENSITY, REVOLUTION = 36, 2, 200_000


def head_over(track, density=ITS_DENSITY, makes_plans=True):
    mechanism = Mechanism()
    mechanism.set_track(TRACK_18, track)
    mechanism.resume()
    mechanism.has_disk = mechanism.is_turning = True
    head = Head(mechanism)
    head.density, head.makes_plans = density, makes_plans
    return head


def heard(head, cycles):
    """Each byte and each change of the sync detector, with its cycle, for one who only looks when told to."""
    events, end, sync = [], head.time + cycles, head.bits == SYNC
    while (time := max(head.next_event(), head.time + 1)) <= end:
        head.run_to(time)
        if (head.bits == SYNC) != sync:
            sync = not sync
            events.append((time, "sync" if sync else "data"))
        if head.has_new_byte:
            head.has_new_byte = False
            events.append((time, head.byte))
    return events


def bytes_in(events):
    return bytes(what for _, what in events if isinstance(what, int))


def formatted_track():
    return Image.blank("d64").track(TRACK_18)


def test_a_revolution_brings_every_sector_at_the_densitys_pace():
    track = formatted_track()
    events = heard(head_over(track), REVOLUTION)
    assert sum(what == "sync" for _, what in events) == 2 * 19
    header = track[track.index(b"\xff\x52") + 1 :][:10]
    assert header in bytes_in(events)
    times = [time for time, what in events if isinstance(what, int)]
    assert statistics.mode(later - earlier for earlier, later in pairwise(times)) == 28


def test_at_a_density_that_is_far_off_the_data_is_garbled():
    track = Image.blank("d64").track(2)
    data = track[track.index(b"\xff\x55") + 1 :][:300]
    assert data in bytes_in(heard(head_over(track, density=3), REVOLUTION))
    assert data not in bytes_in(heard(head_over(track[:4000], density=3), REVOLUTION))


def test_a_blank_track_reads_differently_each_time_and_has_no_sync():
    head = head_over(b"")
    first, second = heard(head, REVOLUTION), heard(head, REVOLUTION)
    assert bytes_in(first)[:100] != bytes_in(second)[:100]
    assert all(isinstance(what, int) for _, what in first + second)


def test_what_is_written_is_read_back():
    head, message = head_over(formatted_track()), b"\xff" * 5 + b"\x52\x55\x6b\x5b\xd6" * 40
    head.is_writing = True
    for byte in message + b"\x55\x55":
        head.to_write = byte
        head.run_to(head.next_event())
    head.is_writing = False
    assert head.mechanism.written[TRACK_18] == 1
    assert message[5:] in bytes_in(heard(head, REVOLUTION + 1000))


def test_nothing_is_read_while_the_disk_is_swapped():
    head = head_over(formatted_track())
    head.mechanism.swap_ends = SWAP_CYCLES
    head.run_to(SWAP_CYCLES - 20_000)
    assert min(time for time, what in heard(head, 40_000) if what == "sync") > SWAP_CYCLES


@pytest.mark.parametrize("seed", range(12))
def test_taking_whole_bytes_equals_taking_each_bit(seed):
    chance = random.Random(seed)
    track = bytearray(formatted_track()[: chance.choice([7142, 7000, 6600])])
    for _ in range(60):
        at = chance.randrange(len(track) - 4)
        track[at : at + 4] = chance.randbytes(4)
    quick, slow = head_over(bytes(track)), head_over(bytes(track), makes_plans=False)
    for _ in range(25):
        cycles, density = chance.randrange(1, 6000), chance.choice([2, 2, 1, 3, 0])
        end = quick.time + cycles
        if chance.random() < 0.5:
            assert heard(quick, cycles) == heard(slow, cycles)
        for head in (quick, slow):
            head.run_to(end)
            head.settle()
            head.density = density
        assert state.save(quick) == state.save(slow)
        assert (quick.mechanism.cell, quick.byte_ready_at) == (slow.mechanism.cell, slow.byte_ready_at)
