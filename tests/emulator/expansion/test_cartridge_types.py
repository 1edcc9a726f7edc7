"""Each type of cartridge, with programs that must find the same on our cores and on VICE."""

import pytest

from knockbridge.harness import C64, expect
from support import cartridges, need_translator
from support.cartridges import RESULTS, banked, crt, easyflash, flash_command, noting, put, starter, tagged

LOW_TAG, HIGH_TAG, ULTIMAX_TAG = 0x9000, 0xB000, 0xF000
RAM_TAGS = f"{put(LOW_TAG, 0xA1)}; {put(HIGH_TAG, 0xA2)}"


@pytest.fixture
def started(backend, tmp_path):
    def start(data):
        (tmp_path / "test.crt").write_bytes(data)
        machines.append(C64(cartridge=tmp_path / "test.crt", backend=backend, roms="ours"))
        expect(machines[-1]).to_exit(0, seconds=5)
        return machines[-1]

    machines = []
    yield start
    for machine in machines:
        machine.close()


def results(c64, count):
    return list(c64.read(RESULTS, count))


def test_8k_needs_both_of_the_ports_lines_and_a_write_goes_to_the_ram_beneath(started):
    source = noting(RAM_TAGS, LOW_TAG, put(1, 0x36), LOW_TAG, HIGH_TAG, put(1, 0x35), LOW_TAG)
    assert results(started(banked(cartridges.PLAIN, 1, source)), 4) == [0, 0xA1, 0xA2, 0xA1]


def test_16k_keeps_its_upper_half_with_hiram_alone(started):
    under_chips = f"{put(1, 0x34)}; {put(0xD000, 0xA3)}; {put(1, 0x31)}"
    source = noting(
        RAM_TAGS, LOW_TAG, HIGH_TAG, put(1, 0x36), LOW_TAG, HIGH_TAG, under_chips, HIGH_TAG, 0xD000, put(1, 0x37)
    )
    data = crt(cartridges.PLAIN, [(0, 0x8000, starter(source, 0x8000, 1) + tagged(2))], game=0)
    assert results(started(data), 6) == [1, 2, 0xA1, 2, 0xA2, 0xA3]


def test_ultimax_has_4k_of_ram_and_ignores_the_port(started):
    source = noting(put(1, 0x30), put(0x0FFF, 7), put(0x1000, 7), 0x0FFF, LOW_TAG, ULTIMAX_TAG, put(1, 0x37))
    c64 = started(crt(cartridges.PLAIN, [(0, 0x8000, tagged(1)), (0, 0xE000, starter(source, 0xE000, 2))], 1, 0))
    assert results(c64, 3) == [7, 1, 2]
    assert c64.peek(0x1000, bank=0) != 7


@pytest.mark.parametrize(
    ("hardware", "banks", "steps", "found"),
    [
        (cartridges.OCEAN, 16, [put(0xDE00, 0x85), LOW_TAG, HIGH_TAG, put(0xDE80, 0x93), LOW_TAG], [5, 5, 3]),
        (cartridges.OCEAN, 64, [RAM_TAGS, put(0xDE00, 0xBF), LOW_TAG, put(1, 0x36), HIGH_TAG], [63, 0xA2]),
        (cartridges.MAGIC_DESK, 8, [RAM_TAGS, put(0xDE00, 14), LOW_TAG, put(0xDE00, 0x80), LOW_TAG], [6, 0xA1]),
        (cartridges.MAGIC_DESK, 128, [put(0xDE00, 0x80), put(0xDE00, 100), LOW_TAG], [100]),
        (cartridges.GAME_SYSTEM, 64, [put(0xDE09, 1), LOW_TAG, put(0xDE3F, 0), LOW_TAG], [9, 63]),
        (cartridges.GMOD2, 64, [RAM_TAGS, put(0xDE00, 33), LOW_TAG, put(0xDE00, 0x40), LOW_TAG], [33, 0xA1]),
    ],
    ids=["ocean", "ocean-512", "magic-desk", "magic-desk-1024", "game-system", "gmod2"],
)
def test_switching_banks(started, hardware, banks, steps, found):
    assert results(started(banked(hardware, banks, noting(*steps))), len(found)) == found


def test_an_easyflash_has_four_modes_and_ram(started):
    steps = [put(0xDE00, 2), LOW_TAG, ULTIMAX_TAG, put(0xDE02, 7), RAM_TAGS, LOW_TAG, HIGH_TAG, put(0xDE02, 6), LOW_TAG]
    steps += [put(0xDE02, 4), LOW_TAG, put(0xDF10, 0x42), 0xDF10]
    assert results(started(easyflash(noting(*steps))), 7) == [2, 0x82, 2, 0x82, 2, 0xA1, 0x42]


def test_flash_identifies_itself_and_takes_a_byte_only_after_the_command(started):
    identify = [flash_command(0x8000, 0x90), 0x8000, 0x8001, put(0x8000, 0xF0)]
    program = [put(0x9800, 0x12), 0x9800, flash_command(0x8000, 0xA0), put(0x9800, 0x34), "nop; nop; nop", 0x9800]
    assert results(started(easyflash(noting(*identify, *program))), 4) == [0x01, 0xA4, 0xFF, 0x34]


def test_erasing_a_sector_takes_a_second_and_spares_the_others(started):
    erase = [put(0xDE00, 8), flash_command(0x8000, 0x80), flash_command(0x8000, 0x30)]
    toggled = "lda $8000; eor $8000; and #$40; sta 2; wait: lda $8000; cmp $8000; bne wait"
    look = [LOW_TAG, ULTIMAX_TAG, put(0xDE00, 15), LOW_TAG, put(0xDE00, 16), LOW_TAG, put(0xDE00, 7), LOW_TAG]
    c64 = started(easyflash(noting(*erase, toggled, 2, *look), banks=17))
    assert results(c64, 6) == [0x40, 0xFF, 0x88, 0xFF, 16, 7]
    assert 1_000_000 < c64.cycles < 1_100_000


def test_a_cartridge_without_a_flash_driver_gets_one_that_writes_and_reads_across_banks(started):
    copy = "ldx #0; next: " + "; ".join(f"lda {0xB800 + at},x; sta {0xC000 + at},x" for at in (0, 256, 512))
    point = "lda #3; jsr $df86; lda #$d0; ldx #$ff; ldy #$bf; jsr $df8c"
    write = "lda #$11; jsr $df95; lda #$22; jsr $df95; jsr $df89; sta 3"
    read = "ldx #1; ldy #0; lda #0; jsr $df8f; jsr $df92; sta 4; rol 6; jsr $df92; sta 5; rol 6"
    source = noting(
        put(0xDE02, 7), put(6, 0), f"{copy}; inx; bne next; jsr $c014", point, write, point, read, 3, 4, 5, 6
    )
    c64 = started(easyflash(source, driver=b"eapi"))
    assert results(c64, 4) == [4, 0x11, 0x22, 0b01]
    chips = {(chip.bank, chip.address): chip.data for chip in c64.cartridge().chips}
    assert (chips[3, 0xA000][-1], chips[4, 0x8000][0]) == (0x11, 0x22)


def test_a_gmod2s_eeprom_is_written_only_once_that_is_allowed(started):
    send, ready = cartridges.eeprom_bits, f"{put(0xDE00, 0)}; {put(0xDE00, 0x40)}; busy: bit $de00; bpl busy"
    steps = [cartridges.EEPROM_ROUTINES, send("101 0000000100 00000000 00000000"), send("100 1100000000")]
    steps += [
        send("101 0000000101 00010010 00110100"),
        ready,
        send("110 0000000100"),
        *["jsr get", 2] * 4,
        put(0xDE00, 0),
    ]
    c64 = started(banked(cartridges.GMOD2, 64, noting(*steps)))
    assert results(c64, 4) == [0xFF, 0xFF, 0x12, 0x34]
    assert c64.cartridge().eeprom == (b"\xff" * 10 + b"\x12\x34").ljust(2048, b"\xff")


def test_a_gmod2s_flash_is_written_with_both_top_bits_set(started):
    unlock = [put(0xDE00, 0xC2), put(0xF555, 0xAA), put(0xDE00, 0xC1), put(0xEAAA, 0x55), put(0xDE00, 0xC2)]
    steps = [*unlock, put(0xF555, 0xA0), put(0xDE00, 0xC5), put(0xE010, 0x42), put(0xDE00, 5), 0x8010]
    c64 = started(banked(cartridges.GMOD2, 64, noting(*steps)))
    assert results(c64, 1) == [0x42]
    assert c64.cartridge().chips[5].data[0x10] == 0x42


def test_code_in_switched_banks_is_translated_once(tmp_path):
    need_translator()
    rounds = "ldy #0; again: ldx #15; bank: stx $de00; jsr $9001; sta $0400,x; dex; bpl bank; iny; jmp again"
    (tmp_path / "test.crt").write_bytes(banked(cartridges.MAGIC_DESK, 16, f"{put(0xD011, 0)}; {rounds}"))
    with C64(cartridge=tmp_path / "test.crt", backend="fast") as c64:
        c64.advance(2)
        cpu = c64._backend.machine.cpu
        before = cpu.statistics
        c64.poke(RESULTS, bytes(16))
        c64.advance(0.3)
        assert results(c64, 16) == list(range(16))
        assert cpu.statistics["translated cycles"] - before["translated cycles"] > 200_000
        assert cpu.statistics["cache flushes"] == before["cache flushes"]
