import random

import pytest

from knockbridge.emulator.chips.vic.layout import WRITE_COUNT
from knockbridge.emulator.chips.vic.pixels.painter import Painter
from knockbridge.emulator.chips.vic.stalls import Stalls
from knockbridge.emulator.chips.vic.vic import Vic
from knockbridge.emulator.systems import state
from knockbridge.emulator.timing import NEVER, PAL, TIMINGS
from support.scenes import sparse_scene

CONTROL, RASTER, PEN_X, PEN_Y, SPRITES_ENABLED, FLAGS, ENABLED = 0x11, 0x12, 0x13, 0x14, 0x15, 0x19, 0x1A
PARTING = (0x20, 0x1B, 0x1C, 0x00)  # these reach the pixels 1, 6, 7 and 8 pixels into their cycle
LINE, FRAME = PAL.cycles_per_line, PAL.cycles_per_frame


def vic_with(registers, timing=PAL, memory=None):
    vic = Vic(timing, memory or bytearray(0x4000))
    for register, value in registers.items():
        vic.write(register, value)
    return vic


def read(vic, register, cycle):
    vic.run_to(cycle + 1)
    return vic.read(register)


def stalled_cycles(vic, first, last):
    return [cycle for cycle in range(first, last) if vic.run_to(cycle + 1) or vic.busy_cycles()]


def test_the_raster_counter_has_its_ninth_bit_in_the_control_register_and_is_reset_a_cycle_late():
    vic = vic_with({})
    cycles = (255 * LINE, 311 * LINE, FRAME, FRAME + 1)
    counts = [(read(vic, CONTROL, cycle) >> 7, read(vic, RASTER, cycle)) for cycle in cycles]
    assert counts == [(0, 255), (1, 55), (1, 55), (0, 0)]


def test_a_raster_interrupt_holds_until_it_is_acknowledged():
    vic = vic_with({RASTER: 100, ENABLED: 1})
    assert vic.next_event() == 100 * LINE
    vic.run_to(101 * LINE)
    assert vic.irq_since == 100 * LINE
    vic.write(FLAGS, 1)
    assert (vic.irq_since, vic.next_event()) == (NEVER, 100 * LINE + FRAME)


def test_a_bad_line_stalls_the_cpu_for_43_cycles():
    assert stalled_cycles(vic_with({CONTROL: 0x1B}), 0, 58 * LINE) == [*range(51 * LINE + 11, 51 * LINE + 54)]


@pytest.mark.parametrize(("sprites", "first", "count"), [(0x01, 54, 5), (0x80, 68, 5), (0x05, 54, 9), (0xFF, 54, 19)])
def test_sprites_stall_it_for_21_lines(sprites, first, count):
    vic = vic_with({SPRITES_ENABLED: sprites} | dict.fromkeys(range(1, 16, 2), 100))
    expected = [line * LINE + first + cycle for line in range(100, 121) for cycle in range(count)]
    assert stalled_cycles(vic, 0, 200 * LINE) == expected


def test_the_light_pen_latches_once_in_a_frame_and_cannot_be_written():
    vic = vic_with({PEN_X: 1, PEN_Y: 2})
    for line in (100, 150):
        vic.run_to(line * LINE + 23)
        vic.set_pen(True)
        vic.tick()
        vic.set_pen(False)
    assert (vic.read(PEN_X), vic.read(PEN_Y), vic.read(FLAGS) & 8) == (42, 100, 8)


@pytest.mark.parametrize("video", TIMINGS)
@pytest.mark.parametrize("seed", range(4))
def test_running_ahead_is_the_same_as_ticking_and_nothing_comes_before_it_is_announced(video, seed):
    chance = random.Random(f"{video}{seed}")
    memory = bytearray(chance.randbytes(0x4000))
    ticked, skipped = (Vic(TIMINGS[video], memory) for _ in range(2))
    while ticked.time < 2 * FRAME:
        time = ticked.time + chance.choice([1, 4, 30, 200, 700])
        event, stall, was_quiet = skipped.next_event(), Stalls(skipped).next_stall(), ticked.irq_since == NEVER
        while ticked.time < time:
            ticked.tick()
            ticked.find_collisions()
            assert ticked.time > stall or not ticked.busy_cycles()
        assert not was_quiet or ticked.irq_since >= event
        while skipped.time < time:
            skipped.run_to(min(time, max(skipped.next_event(), skipped.time) + 1))
        skipped.find_collisions()
        assert state.save(skipped) == state.save(ticked)
        register, value = chance.choice([*range(0x20), CONTROL, CONTROL, FLAGS, 0x1E, 0x1F]), chance.randrange(256)
        for vic in (ticked, skipped):
            vic.read(register) if register >= 0x1E else vic.write(register, value | 0x10 * (register == CONTROL))


@pytest.mark.parametrize("video", TIMINGS)
@pytest.mark.parametrize("seed", range(6))
def test_a_vic_that_nobody_watches_differs_only_in_its_records(video, seed):
    chance = random.Random(f"{video}{seed}")
    memory = bytearray(chance.randbytes(0x4000))
    watched, unwatched = (Vic(TIMINGS[video], memory) for _ in range(2))
    unwatched.is_watched = False
    while watched.time < 40 * FRAME:
        time = watched.time + chance.choice([1, 50, 130, 600, 4000]) + chance.randrange(65)
        register = chance.choice([CONTROL, CONTROL, RASTER, SPRITES_ENABLED, 0x16, 0x18, FLAGS, ENABLED, 0, 1])
        value = chance.choice([0, 0, 0, 3]) if register == SPRITES_ENABLED else chance.randrange(256)
        seen = []
        for vic in (watched, unwatched):
            vic.run_to(time)
            read = [vic.open_bus(), vic.read(0x1E), vic.read(0x1F), Stalls(vic).next_stall(), vic.stolen_cycles]
            seen.append((read, state.save(vic) | {"records": None}))
            vic.write(register, value)
        assert seen[0] == seen[1]


def scene(chance, video, count):
    """So many VICs that show the same random picture, with a few sprites."""
    memory = bytearray(chance.choices([0, 0, 0, 0x18, 0xFF], k=0x4000))
    values = chance.randbytes(0x2F)
    registers = dict(enumerate(values)) | {CONTROL: values[CONTROL] | 0x10, ENABLED: 0}
    registers[SPRITES_ENABLED] &= chance.choice([0, 0x11, 0xFF])
    vics = [Vic(TIMINGS[video], memory) for _ in range(count)]
    for vic in vics:
        for register, value in registers.items():
            vic.write(register, value)
    return vics


@pytest.mark.parametrize("video", TIMINGS)
@pytest.mark.parametrize("seed", range(12))
def test_going_from_stall_to_stall_is_the_same_as_ticking_whether_it_is_watched_or_not(video, seed):
    """This passes over plain lines and whole rows, foresees stalls, and finds collisions by the short way."""
    chance = random.Random(f"{video}{seed}")
    ticked, watched, unwatched = scene(chance, video, 3)
    unwatched.is_watched = False
    watched_stalls, unwatched_stalls = Stalls(watched), Stalls(unwatched)
    while ticked.time < 2 * FRAME:
        stall = min(watched_stalls.next_stall(), unwatched_stalls.next_stall(), ticked.time + 3000)
        time = stall + chance.choice([0] * 8 + [2, 1200])
        while ticked.time <= time or ticked.busy_cycles():
            ticked.tick()
            ticked.find_collisions()
        assert watched_stalls.ready_from(time) == unwatched_stalls.ready_from(time) == ticked.time - 1
        assert watched.open_bus() == unwatched.open_bus() == ticked.open_bus()
        assert watched.stolen_cycles == unwatched.stolen_cycles == ticked.stolen_cycles
        if chance.random() < 0.2:
            for register in (0x1E, 0x1F):
                assert watched.read(register) == unwatched.read(register) == ticked.read(register)
    watched.find_collisions()
    unwatched.find_collisions()
    assert state.save(watched) == state.save(ticked)
    assert state.save(unwatched) | {"records": None} == state.save(ticked) | {"records": None}


@pytest.mark.parametrize("video", TIMINGS)
def test_passing_over_the_lines_of_sprites_misses_no_collision(video):
    for seed in range(120):
        chance = random.Random(f"{video}{seed}")
        memory, registers = sparse_scene(chance)
        watched, unwatched = (vic_with(registers, TIMINGS[video], memory) for _ in range(2))
        unwatched.is_watched = False
        while watched.time < 3 * FRAME:
            time, seen = watched.time + chance.randrange(1, 1500), []
            for vic in (watched, unwatched):
                vic.run_to(time)
                seen.append((vic.read(0x1E), vic.read(0x1F), vic.stolen_cycles, state.save(vic) | {"records": None}))
            assert seen[0] == seen[1], f"seed {seed}"


@pytest.mark.parametrize("video", TIMINGS)
def test_a_collision_interrupts_in_the_same_cycle_however_the_vic_got_there_and_is_announced(video):
    for seed in range(12):
        chance = random.Random(f"{video}{seed}")
        memory, registers = sparse_scene(chance)
        registers[ENABLED] = chance.choice([2, 4, 6])
        ticked, announced, leaping = vics = [vic_with(registers, TIMINGS[video], memory) for _ in range(3)]
        leaping.is_watched = False
        while ticked.time < FRAME:
            time = ticked.time + chance.randrange(1, 900)
            while ticked.time < time:
                ticked.tick()
            while announced.time < time:
                event, was_quiet = announced.next_event(), announced.irq_since == NEVER
                announced.run_to(min(time, max(event, announced.time) + 1))
                assert not was_quiet or announced.irq_since >= event, f"seed {seed}"
            leaping.run_to(time)
            assert announced.irq_since == leaping.irq_since == ticked.irq_since, f"seed {seed}"
            for vic in vics:
                vic.read(0x1E), vic.read(0x1F), vic.write(FLAGS, 15)


@pytest.mark.parametrize("seed", range(12))
def test_sprites_that_are_shifted_by_pairs_or_whole_show_as_those_shifted_pixel_by_pixel(seed):
    """A write that changes nothing still parts a span, and short spans leave only the plain way."""
    (vic,) = scene(random.Random(seed), "pal", 1)
    vic.write(SPRITES_ENABLED, 0xFF)
    vic.run_to(2 * FRAME)
    for record in map(vic.record_of, range(0, 256, 3)):
        for first_cycle in range(12, 60, 16):
            writes = [(cycle, register) for cycle in range(first_cycle, first_cycle + 16) for register in PARTING]
            parted = bytearray(record) + b"".join(bytes([cycle, at, record[at]]) for cycle, at in writes)
            parted[WRITE_COUNT] = len(writes)
            assert Painter(PAL).paint(bytes(parted), 0xFF) == Painter(PAL).paint(record, 0xFF)
