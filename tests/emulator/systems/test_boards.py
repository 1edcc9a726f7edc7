"""The memory maps and the wiring, with ROMs that are each filled with a letter."""

import random

import pytest

from knockbridge.emulator.cpu.bus import READ, WRITE
from knockbridge.emulator.cpu.core import default_core, make_core
from knockbridge.emulator.settings import Settings
from knockbridge.emulator.systems.c64 import C64Board
from knockbridge.emulator.systems.c128 import C128Board
from support import need_compiled_core

RAM, BORDER = ord("r"), 0xD020


@pytest.fixture
def c64():
    board = C64Board(Settings(), b"b" * 0x2000, b"k" * 0x2000, b"c" * 0x1000)
    board.memory[0x200:0x10000] = b"r" * 0xFE00
    board.write(0, 0x2F)
    board.write(1, 0x37)
    return board


@pytest.fixture
def c128():
    board = C128Board(Settings(), b"l" * 0x4000, b"h" * 0x4000, b"k" * 0x4000, b"c" * 0x2000)
    board.memory[:0x20000] = b"0" * 0x10000 + b"1" * 0x10000
    return board


def seen(board, *addresses):
    return bytes(board.read(address) for address in addresses)


@pytest.mark.parametrize(
    ("lines", "expected"),
    list(enumerate([b"rrr", b"rcr", b"rck", b"bck", b"rrr", b"r\xf0r", b"r\xf0k", b"b\xf0k"])),
)
def test_the_processor_port_banks_the_c64(c64, lines, expected):
    c64.write(1, lines)
    assert seen(c64, 0xA000, BORDER, 0xE000) == expected


def test_a_write_to_rom_lands_in_the_ram_beneath(c64):
    c64.write(0xA123, 7)
    assert (c64.read(0xA123), c64.memory[0xA123]) == (ord("b"), 7)


def test_the_vic_sees_half_of_each_colour_and_the_ram_beneath_is_untouched(c64):
    c64.write(0xD805, 0xF3)
    assert (c64.video_colors()[5], c64.memory[0xD805]) == (3, RAM)


def test_a_key_and_both_joysticks_pull_the_first_cia_low(c64):
    c64.keyboard.keys[1], c64.keyboard.joystick_1, c64.keyboard.joystick_2 = 0x80, 0x01, 0x10
    c64.write(0xDC02, 0xFF)
    c64.write(0xDC00, 0xFD)
    assert seen(c64, 0xDC00, 0xDC01) == b"\xed\x7e"


@pytest.mark.parametrize(
    ("configuration", "expected"),
    [(0x00, b"0lh\xf0k"), (0x01, b"0lhck"), (0x0E, b"000\xf0k"), (0x3F, b"00000"), (0x7F, b"11111")],
)
def test_the_mmu_banks_the_c128(c128, configuration, expected):
    c128.write(0xFF00, configuration)
    assert seen(c128, 0x2000, 0x4000, 0x8000, BORDER, 0xE000) == expected
    assert c128.read(0xFF00) == configuration


def test_a_preset_selects_bank_1_and_common_ram_stays_in_bank_0(c128):
    c128.write(0xD506, 0x04)
    c128.write(0xD502, 0x7F)
    c128.write(0xFF02, 0)
    assert seen(c128, 0x03FF, 0x0400) == b"01"


def test_a_moved_zero_page_swaps_places_with_its_target(c128):
    c128.write(0xD507, 0x30)
    c128.write(0x0010, 1)
    c128.write(0x3010, 2)
    assert (c128.memory[0x3010], c128.memory[0x0010]) == (1, 2)


def test_the_c128_has_two_banks_of_colour(c128):
    c128.write(0, 0x07)
    for port, color in ((0, 5), (1, 9)):
        c128.write(1, port)
        c128.write(0xD800, color)
    shown = []
    for port in range(4):
        c128.write(1, port)
        shown.append((c128.read(0xD800) & 15, c128.video_colors()[0]))
    assert shown == [(5, 5), (9, 5), (5, 9), (9, 9)]


@pytest.mark.parametrize(("speed", "cycles"), [(0, 200), (1, 100)])
def test_at_2_mhz_a_cycle_takes_half_the_time(c128, speed, cycles):
    c128.memory[0x1000:0x1065] = b"\xea" * 100 + b"\x02"
    c128.clock, c128.stop_time = 100, 1000
    c128.write(0xD030, speed)
    cpu = make_core(default_core(), c128)
    cpu.pc = 0x1000
    cpu.run()
    assert c128.clock == 100 + cycles + (not speed)  # and the fetch of the JAM


def test_the_compiled_boards_are_extension_types():
    need_compiled_core()
    for board in (C64Board, C128Board):
        assert type(board.read_chip).__name__ != "function"
        assert "__dict__" not in dir(board)


def test_the_c128s_maps_after_many_changes_to_its_mmu_are_those_that_it_would_make_afresh(c128):
    def places():
        for configuration in (0x00, 0x3F, 0x40, 0x7F):
            c128.write(0xFF00, configuration)
            yield [c128.place(table, page << 8) for table in (READ, WRITE) for page in range(256)]
        c128.write(0xFF00, 0)

    chance = random.Random(0)
    for _ in range(40):
        list(places())
        for _ in range(30):
            c128.write(chance.choice([0xD506] * 20 + [0xD507, 0xD508, 0xD509, 0xD50A]), chance.randrange(256))
        mended = list(places())
        c128.resume()
        assert mended == list(places())
