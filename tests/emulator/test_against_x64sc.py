"""Each program runs on x64sc and on our machine. All that it read, and every pixel of its picture, must be the same."""

import random

import pytest

from knockbridge.emulator.cpu.core import default_core
from support.racing import Race, differences

VIC, CIA_1, CIA_2 = 0xD000, 0xDC00, 0xDD00
CONTROL, RASTER, ENABLED, COLUMNS, TALL, POINTERS = 0xD011, 0xD012, 0xD015, 0xD016, 0xD017, 0xD018
FLAGS, INTERRUPTS = 0xD019, 0xD01A
VIDEOS = ["pal", "ntsc", "ntsc-old"]


def on_show(race, chance=None):
    """Switches on the display and eight sprites, and starts a timer to log the time by."""
    chance = chance or random.Random(1)
    for register in (*range(0x11), 0x17, 0x1B, 0x1C, 0x1D, *range(0x20, 0x2F)):
        race.write(VIC + register, chance.randrange(256))
    race.write(POINTERS, 0x18).write(COLUMNS, 0x08).write(CONTROL, 0x1B).write(ENABLED, 0xFF).write(CIA_2 + 15, 0x11)
    return race.wait_for_line(30)


def log_time(race):
    return race.log("lda $dd06")


def multiplexer(race):
    for line in range(40, 230, 38):
        race.wait_for_line(line)
        for sprite in range(8):
            race.write(VIC + 2 * sprite + 1, line + 8).write(0x47F8 + sprite, line + sprite)
        log_time(race).log("lda $d01e").log("lda $d01f")


def open_borders(race):
    race.write(ENABLED, 0x08).write(VIC + 7, 250).write(VIC + 6, 5).wait_for_line(249).write(CONTROL, 0x13)
    for _ in range(70):
        race.do("dec $d016", "inc $d016").wait(50)


def flexible_line_distance(race):
    for line in range(81, 120, 3):
        race.wait_for_line(line).write(CONTROL, 0x18 | (line + 5) & 7)


def flexible_line_interpretation(race):
    race.write(ENABLED, 0).write(CONTROL, 0x3B).wait_for_line(98).wait(50)
    for line in range(100, 140):
        race.write(POINTERS, line << 4 & 0xF0).write(CONTROL, 0x38 | line & 7).do("nop; nop; nop; nop; bit 2")


def dma_delay(race):
    race.write(ENABLED, 0).write(CONTROL, 0x1C).wait_for_line(0x32).write(CONTROL, 0x1F).wait_for_line(0x34).wait(9)
    log_time(race.write(CONTROL, 0x1C))


def font_changed_under_the_beam(race):
    race.wait_for_line(60)
    for turn in range(300):
        race.do(f"inc {0x6000 + 8 * race.noise[0x400 + 40 + turn // 4] + turn // 9 % 8}")


def open_bus(race):
    race.wait_for_line(97)
    for turn in range(150):
        race.log("lda $de00" if turn % 3 else "lda $d800")


def light_pen(race):
    race.write(CIA_1 + 3, 0x10).write(CIA_1 + 1, 0x10).wait_for_line(20).wait_for_line(77).write(CIA_1 + 1, 0)
    race.log("lda $d013").log("lda $d014").log("lda $d019")


def interrupts_after_cli_and_branches(race):
    for cycles in range(2, 40):
        race.do("sei").write(CIA_1 + 4, cycles).write(CIA_1 + 5, 0).write(CIA_1 + 13, 0x81).write(CIA_1 + 14, 0x19)
        race.do(f"nop; cli; sei; cli; clc; bcc next{cycles}; next{cycles}: nop; inc 2; php; sei; plp; nop; nop").wait(
            20
        )


def nmi_taking_over_a_brk(race):
    for cycles in range(2, 20):
        race.write(CIA_2 + 4, cycles).write(CIA_2 + 5, 0).write(CIA_2 + 13, 0x81).write(CIA_2 + 14, 0x19)
        log_time(race.do("nop; nop; brk; nop").wait(20))


def unstable_opcodes_under_dma(race):
    race.do("sty 3")
    for turn in range(200):
        race.do("lda #255; ldx #255; ldy #7; byte 158 0 48").log("lda $3007").log("lda #0; byte 139 255").wait(turn % 3)


def toggling_timers(race):
    for register, value in {4: 20, 5: 0, 6: 2, 7: 0, 15: 0x57, 14: 0x17}.items():
        race.write(CIA_1 + register, value)
    for _ in range(100):
        race.log("lda $dc01").wait(3)


def processor_port(race):
    for direction, data in ((0xFF, 0xFF), (0x07, 0x07), (0xE8, 0x80), (0x2F, 0x37), (0x00, 0x00)):
        race.write(1, data | 7).write(0, direction).log("lda 1").log("lda 0")


def collision_interrupts(race):
    for _ in range(40):
        race.do("cli").log("lda $d01e").log("lda $d01f").write(FLAGS, 15).write(INTERRUPTS, 6).wait(300)


SCENES = [
    *(multiplexer, open_borders, flexible_line_distance, flexible_line_interpretation, dma_delay),
    *(font_changed_under_the_beam, open_bus, light_pen, toggling_timers, collision_interrupts),
    *(interrupts_after_cli_and_branches, nmi_taking_over_a_brk, unstable_opcodes_under_dma, processor_port),
]


def assert_same(race, folder):
    assert differences(race.on_core(default_core()), race.on_vice(folder)) == []


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("video", ["pal", *(pytest.param(video, marks=pytest.mark.slow) for video in VIDEOS[1:])])
def test_a_scene(scene, video, tmp_path):
    race = on_show(Race(video=video))
    scene(race)
    assert_same(race, tmp_path)


def poking_the_vic(seed, video):
    chance = random.Random(f"{video}{seed}")
    race = on_show(Race(seed, video=video), chance).do("cli")
    registers = [*range(0x13), *range(0x15, 0x1E), *range(0x20, 0x2F), *[0x11, 0x16, 0x17, 0x18] * 3]
    for _ in range(420):
        race.wait(chance.choice([2, 3, 5, 30, 100]) + chance.randrange(8))
        register, value = chance.choice(registers), chance.randrange(256)
        if chance.random() < 0.25:
            race.log(f"lda {chance.choice([CONTROL, RASTER, FLAGS, 0xD01E, 0xD01F, 0xDE00, 0xDD06])}")
        else:
            race.write(VIC + register, value | 0x10 if register == 0x11 else value)
    return race


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 5))])
@pytest.mark.parametrize("video", VIDEOS)
def test_the_vic_poked_at_random_cycles(seed, video, tmp_path):
    assert_same(poking_the_vic(seed, video), tmp_path)


@pytest.mark.parametrize(
    "registers",
    [
        pytest.param([0x11, 0x16, 0x16, 0x18], id="modes and scrolling"),
        pytest.param([0x00, 0x02, 0x06, 0x0E, 0x10, 0x1B, 0x1C, 0x1D], id="sprites as they show"),
        pytest.param([0x01, 0x03, 0x05, 0x0F, 0x15, 0x17], id="sprites as they are fetched"),
    ],
)
def test_a_few_registers_written_several_times_in_each_line(registers, tmp_path):
    chance = random.Random(str(registers))
    race = on_show(Race(), chance)
    for _ in range(380):
        register, value = chance.choice(registers), chance.randrange(256)
        race.wait(chance.randrange(12, 30)).write(VIC + register, value & 0xE0 | 0x1B if register == 0x11 else value)
    assert_same(race, tmp_path)


def poking_the_cias(seed, cia):
    chance = random.Random(f"{cia}{seed}")
    race = on_show(Race(seed, cia=cia), chance).do("cli")
    for _ in range(500):
        chip, register = chance.choice([CIA_1, CIA_2]), chance.choice([1, 4, 4, 5, 6, 6, 7, 13, 13, 14, 14, 15, 15])
        if register == 1 or chance.random() < 0.45:
            race.log(f"lda {chip + register}")
        else:
            value = {5: 0, 7: 0, 4: chance.randrange(40), 6: chance.randrange(12)}.get(register, chance.randrange(256))
            # x64sc loses count of PB6's and PB7's toggles when a timer's mode changes, so `toggling_timers` has those.
            race.write(chip + register, value & {14: 0x3B, 15: 0xFB}.get(register, 0xFF))
        if chance.random() < 0.3:
            race.wait(chance.randrange(2, 7))
    return race


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 5))])
@pytest.mark.parametrize("cia", ["6526", "8521"])
def test_the_cias_poked_at_random_cycles(seed, cia, tmp_path):
    assert_same(poking_the_cias(seed, cia), tmp_path)
