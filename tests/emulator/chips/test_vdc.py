import pytest

from knockbridge.emulator.chips import vdc
from knockbridge.emulator.timing import PAL

PAL_FRAME = {0: 127, 4: 38, 6: 25, 9: 7, 22: 0x78}


def chip_with(registers, kibibytes=64):
    chip = vdc.Vdc(kibibytes, PAL.cycles_per_second)
    put(chip, *registers.items())
    return chip


def put(chip, *writes):
    for register, value in writes:
        chip.write(0, register, 0)
        chip.write(1, value, 0)


def test_a_fill_repeats_the_last_byte_and_a_count_of_0_is_256():
    chip = chip_with({18: 1, 19: 0, 31: 7, 30: 0})
    assert chip.contents(0x100, 258) == b"\x07" * 257 + b"\x00"


def test_a_copy_moves_both_addresses_on():
    chip = chip_with({})
    put(chip, (31, 1), (31, 2), (31, 3), (24, vdc.COPIES), (18, 2), (19, 0), (30, 3))
    assert chip.contents(0x200, 3) == b"\x01\x02\x03"
    assert (chip.registers[19], chip.registers[33]) == (3, 3)


@pytest.mark.parametrize(
    ("kibibytes", "mode", "pages"),
    [
        (64, vdc.LARGE_CHIPS, [0, 1, 2, 3, 64, 128]),
        (64, 0, [0, 3, 4, 7, 0, 128]),
        (16, vdc.LARGE_CHIPS, [129, 129, 131, 131, 193, 129]),
        (16, 0, [129, 131, 133, 135, 129, 129]),
    ],
)
def test_pages_lie_as_the_test_bench_found_them_on_real_machines(kibibytes, mode, pages):
    chip = chip_with({vdc.FONT: vdc.LARGE_CHIPS}, kibibytes)
    for page in range(256):
        put(chip, (18, page), (19, 0), (31, page))
    put(chip, (vdc.FONT, mode))
    assert [chip.contents(page << 8, 1)[0] for page in (0, 1, 2, 3, 64, 128)] == pages


def test_it_is_busy_after_a_block():
    chip = chip_with(PAL_FRAME | {30: 240})
    assert [chip.peek(0, now) & vdc.READY for now in (150, 170)] == [0, vdc.READY]


def test_the_beam_is_outside_the_rows_for_112_of_312_lines():
    chip = chip_with(PAL_FRAME)
    lines = [chip.peek(0, round((line + 0.5) * 64e-6 * PAL.cycles_per_second)) & vdc.BLANKING for line in range(313)]
    assert lines == [0] * 200 + [vdc.BLANKING] * 112 + [0]


def test_unused_bits_and_registers_read_as_set():
    chip, seen = chip_with({}), []
    for register in (9, 28, 38):
        chip.write(0, register, 0)
        seen.append(chip.read(1, 0))
    assert seen == [0xE0, 0x0F, 0xFF]
