"""The routines and tables of the drive's ROM that drive code uses."""

import random

import pytest

from knockbridge.disk.image.gcr.coding import encode
from knockbridge.emulator.halts import Halted
from knockbridge.emulator.roms import drive_firmware, find_roms, kept_bytes
from support import need_original_roms
from support.firmware.drive_bench import BUS_PORT, DISK_ID, DISK_PORT, OK, READ, SEEK, DriveBench

DATA = random.Random(2).randbytes(256)
BLOCK = encode(b"\x07" + DATA + b"\x99\0\0")
INTO_PAGE_4 = "lda #4; sta $31"
LED = 8


def test_the_kept_bytes_are_the_originals():
    original, ours = find_roms("c64", need_original_roms()).drive, drive_firmware()
    assert [f"${at:04X}" for at in kept_bytes("1541") if original[at - 0xC000] != ours[at - 0xC000]] == []


def test_code_starts_with_the_same_registers(fresh):
    assert fresh.registers_after("stx $0600; tsx") == (0x45, 0x43, 0, 0x31)
    assert fresh.ram[0x0600] == 3


@pytest.mark.parametrize("routine", [0xD005, 0xD042, 0xC647, 0xC63D], ids=hex)
def test_initializing_reads_the_bam(fresh, routine):
    registers = fresh.call(routine)
    assert fresh.buffer(4) == fresh.disk.sectors[18, 0]
    assert (fresh.peek(0x12, 2), fresh.head, fresh.ram[0x22], fresh.ram[0x1C]) == (DISK_ID, 18, 18, 0)
    assert fresh.ram[0x02FA] + 256 * fresh.ram[0x02FC] == 664
    assert registers.zero or routine == 0xD042


def test_the_bam_is_read_again(bench):
    bench.call(0xD042)
    bench.poke(0x0700, 0)
    bench.call(0xD048)
    assert bench.buffer(4) == bench.disk.sectors[18, 0]


def test_initializing_without_a_disk_returns_with_z_clear(fresh):
    fresh.drive.load_disk(None)
    assert not fresh.call(0xC647).zero


def test_seeking_the_directory_learns_the_id(fresh):
    assert fresh.call(0xD00E)[:2] == (OK, 4)
    assert fresh.peek(0x12, 2) == DISK_ID


def test_seeking_takes_the_track_in_x(bench):
    bench.poke(0xF9, 3)
    assert bench.call(0xD038, a=3, x=16)[:2] == (OK, 3)
    assert (bench.head, bench.ram[0x0C]) == (16, 16)


@pytest.mark.parametrize(
    "source",
    [
        "jsr $d586",
        "lda #$80; jsr $d58c",
        "lda #$80; ldx #1; jsr $d590",
        "lda #$80; ldx #1; sta $024d; jsr $d593",
        "lda #$80; ldx #1; jsr $d57d; jsr $d599",
    ],
)
def test_reading_a_block_returns_its_result_and_keeps_y(bench, source):
    bench.poke(0xF9, 1)
    registers = bench.registers_after(f"lda #20; sta $80; lda #6; sta $81; lda #1; jsr $d6d3; ldy #77; {source}")
    assert (*registers[:3], registers.carry, registers.zero) == (OK, 1, 77, False, False)
    assert bench.buffer(1) == bench.disk.sectors[20, 6]


def test_writing_a_block(bench):
    bench.call(0xD042)
    bench.poke(0x0400, *DATA)
    bench.poke(0x08, 20, 6)
    bench.poke(0xF9, 1)
    assert bench.call(0xD58A).a == OK
    bench.drive.store_tracks()
    assert bench.disk.sectors[20, 6] == DATA


def test_a_block_that_cannot_be_read_ends_the_code_unless_it_asks_for_the_result(bench):
    bench.poke(0x08, 5, 4)
    bench.poke(0xF9, 1)
    assert bench.registers_after("lda #$ff; sta $0298; jsr $d586").a == 5
    assert bench.registers_after("ldx #1; jsr $d6a6").carry
    bench.run("jsr $d586; inc $0600; rts")
    assert (bench.status, bench.ram[0x0600]) == ("23,READ ERROR,05,04", 0)


@pytest.mark.parametrize(
    ("source", "status"),
    [
        ("lda #$62; jsr $c1c8", "62, FILE NOT FOUND,00,00"),
        ("lda #35; sta $80; lda #17; sta $81; lda #$66; jsr $e645", "66,ILLEGAL TRACK OR SECTOR,35,17"),
        ("lda #9; sta $08; sta $09; lda #8; ldx #1; jsr $e60a", "26, WRITE PROTECT ON,09,09"),
        ("lda #$73; jsr $e6c1", "73,CBM DOS V2.6 1541,00,00"),
        ("lda #$73; jsr $e6c1; jsr $e6bc", "00, OK,00,00"),
        ("lda #$73; jsr $e6c1; jmp $c194", "00, OK,00,00"),
        ("lda #1; sta $80; sta $81; lda #$29; jsr $e6c7", "29, DISK ID MISMATCH,01,01"),
        ("lda #$29; jsr $e6c1; jsr $c12c; jsr $c123; jmp $c194", "00, OK,00,00"),
        ("jmp $ebe7", "00, OK,00,00"),
    ],
)
def test_code_sets_the_status(bench, source, status):
    bench.run(f"{source}; rts")
    assert bench.status == status


@pytest.mark.parametrize(("jump", "kept"), [("($fffc)", 0), ("($fffa)", 1), ("$eb22", 1), ("$eb25", 1)])
def test_only_a_cold_start_clears_the_buffers(bench, jump, kept):
    bench.run(f"inc $0600; sei; lda #$7a; sta $1802; jmp {jump}")
    assert (bench.status, bench.ram[0x0600], bench.ram[0x77]) == ("73,CBM DOS V2.6 1541,00,00", kept, 0x28)


def test_code_marks_an_error(fresh):
    assert fresh.registers_after("jsr $c12c; ldx $026c; jsr $c123; ldy $026c")[1:3] == (0x50, 0)


def test_code_has_the_dos_carry_out_a_command(bench):
    bench.poke(0x0600, *b"M-W\x10\x06\x01*")
    bench.run("jsr $c1bd; ldx #7; stx $a3; copy: lda $05ff,x; sta $01ff,x; dex; bne copy; jmp $c146")
    assert bench.peek(0x0610, 1) == b"*"


@pytest.mark.parametrize(
    ("routine", "port", "before", "after"),
    [
        *((0xE99C, BUS_PORT, 0x0A, 0x08), (0xE9A5, BUS_PORT, 0x08, 0x0A), (0xE9AE, BUS_PORT, 0, 0x08)),
        *((0xE9B7, BUS_PORT, 0x0A, 0x02), (0xC100, DISK_PORT, 0, LED), (0xC118, DISK_PORT, 0, LED)),
    ],
)
def test_a_line_is_switched(fresh, routine, port, before, after):
    source = f"sei; lda #{before}; sta {port}; ldx #5; ldy #6; jsr {routine}; lda {port}; and #$0a"
    assert fresh.registers_after(source)[:3] == (after, 5, 6)


@pytest.mark.parametrize(
    ("routine", "cycles"), [(0xE99C, 16), (0xE9A5, 16), (0xE9AE, 16), (0xE9B7, 16), (0xE9C0, 16), (0xFEF3, 36)]
)
def test_the_routines_that_time_a_transfer_take_their_cycles(fresh, routine, cycles):
    store_call_and_load = 14
    source = f"sei; lda #$ff; sta $1804; sta $1805; lda $1804; sta $0600; jsr {routine}; lda $1804"
    timer_after = fresh.registers_after(source).a
    assert fresh.ram[0x0600] - timer_after == store_call_and_load + cycles


@pytest.mark.parametrize(("track", "sectors", "rate"), [(1, 21, 3), (17, 21, 3), (18, 19, 2), (30, 18, 1), (35, 17, 0)])
def test_the_zone_of_a_track(fresh, track, sectors, rate):
    assert fresh.call(0xF24B, a=track)[:3] == (sectors, rate, 0x3C)


def test_a_block_is_decoded(fresh):
    fresh.poke(0x0400, *BLOCK[:256])
    fresh.poke(0x01BA, *BLOCK[256:])
    fresh.registers_after(f"{INTO_PAGE_4}; jsr $f8e0")
    assert (fresh.buffer(1), fresh.ram[0x38], fresh.ram[0x3A], fresh.ram[0x31]) == (DATA, 7, 0x99, 4)


def test_a_block_is_encoded_and_restored(fresh):
    fresh.poke(0x0400, *DATA)
    fresh.registers_after(f"{INTO_PAGE_4}; lda #$99; sta $3a; jsr $f78f")
    assert fresh.peek(0x01BB, 69) + fresh.buffer(1) == BLOCK
    fresh.call(0xF5F2)
    assert fresh.buffer(1) == DATA


def test_groups_are_decoded_in_turn_and_across_the_buffers_end(fresh):
    fresh.poke(0x0400, *BLOCK[:256])
    fresh.poke(0x01BA, *BLOCK[256:])
    fresh.poke(0x4E, 0x01, 0xBA)
    assert fresh.registers_after(f"{INTO_PAGE_4}; ldy #250; jsr $f7e8").y == 255
    assert fresh.peek(0x52, 4) == DATA[199:203]
    assert fresh.call(0xF7E6).y == 0xBE
    assert fresh.peek(0x52, 4) == DATA[203:207]


def test_a_group_is_encoded(fresh):
    fresh.poke(0x52, *DATA[:4])
    assert fresh.registers_after(f"{INTO_PAGE_4}; lda #7; sta $34; jsr $f6d0").y == 12
    assert fresh.peek(0x0407, 5) == encode(DATA[:4])


def test_a_header_is_encoded_and_decoded(fresh):
    fresh.poke(0x16, 1, 2, 3, 4, 5)
    fresh.call(0xF934)
    assert fresh.peek(0x24, 10) == encode(bytes([8, 5, 4, 3, 2, 1, 0, 0]))
    fresh.poke(0x16, 0, 0, 0, 0, 0)
    fresh.call(0xF497)
    assert fresh.peek(0x16, 5) == bytes([1, 2, 3, 4, 5])


def test_a_buffers_checksum(fresh):
    fresh.poke(0x0400, 0x0F, 0x3C)
    fresh.poke(0x04FF, 0x81)
    assert fresh.registers_after(f"{INTO_PAGE_4}; ldx #9; jsr $f5e9")[:3] == (0xB2, 9, 0)


@pytest.mark.parametrize(
    "source",
    [
        "jmp $f4d1",
        "lda #0; jmp $f4ca",
        "jsr $f50a; jmp $f4d4",
        "jsr $f510; jsr $f556; jmp $f4d4",
        "lda #17; sta $18; lda #3; sta $19; jsr $f527; jsr $f556; jmp $f4d4",
    ],
)
def test_a_job_reads_its_sector_to_another_page(bench, source):
    assert bench.execute(f"{INTO_PAGE_4}; {source}", 17, 3) == OK
    assert bench.buffer(1) == bench.disk.sectors[17, 3]


def test_a_job_reads_the_raw_data_itself(bench):
    source = "jsr $f50a; wait: bvc wait; clv; lda $1c01; sta $0400,y; iny; bne wait; jmp $f505"
    assert bench.execute(source, 17, 3) == OK
    assert bench.buffer(1)[:255] == encode(b"\x07" + bench.disk.sectors[17, 3][:203])


def test_a_job_turns_itself_into_a_seek(bench):
    bench.poke(0x12, 0, 0)
    assert bench.execute(f"lda #{SEEK & 0x78}; sta $45; jmp $f3b1", 17) == OK
    assert bench.peek(0x12, 2) == DISK_ID


def test_the_end_of_a_job_restores_an_encoded_buffer(bench):
    bench.job(READ, 17, 2, buffer=1)
    source = f"{INTO_PAGE_4}; jsr $f78f; jmp $fd9e"
    assert bench.execute(source, 17, 2) == OK
    assert bench.buffer(1) == bench.disk.sectors[17, 2]


@pytest.mark.parametrize(("routine", "track", "result"), [("$f556", 38, 3), ("$f510", 17, 2), ("$f40b", 17, 2)])
def test_a_search_that_fails_ends_the_job(bench, routine, track, result):
    assert bench.execute(f"jsr {routine}; lda #$33; jmp $f969", track, 30) == result


def test_code_switches_the_motor(fresh):
    assert fresh.registers_after("lda #0; sta $3e; jsr $f97e; lda $1c00; and #4; ldx $20")[:2] == (4, 0xA0)
    fresh.wait(5_000_000)
    assert fresh.ram[0x20] == 0x20
    fresh.call(0xF98F)
    fresh.wait(5_000_000)
    assert fresh.peek(DISK_PORT, 1)[0] & 4 == 0


def test_code_runs_the_queue_without_the_interrupt(bench):
    bench.poke(0x08, 18, 0)
    bench.run(f"sei; lda #{READ}; sta $01; again: jsr $f2b0; lda $01; bmi again; sta $0600; cli; rts")
    assert (bench.ram[0x0600], bench.buffer(1)) == (OK, bench.disk.sectors[18, 0])


def test_the_controller_is_set_up_again(fresh):
    source = "sei; lda #0; sta $1c02; sta $1c07; jsr $f259; ldx $1c02; ldy $1c07"
    assert fresh.registers_after(source)[1:3] == (0x6F, 0x3A)


def test_the_look_at_atn_returns_while_the_bus_is_quiet(fresh):
    assert fresh.call(0xEA59, x=1, y=2)[1:3] == (1, 2)


def test_the_interrupts_end_pulls_the_registers(fresh):
    pushes = "tsx; inc $0101,x; php; lda #1; pha; asl a; pha; asl a; pha"
    source = f"jsr leave; jmp back; leave: {pushes}; jmp $fe7f; back: nop"
    assert fresh.registers_after(source)[:3] == (1, 2, 4)


def test_the_head_is_switched_to_reading(fresh):
    source = "sei; lda #$cc; sta $1c0c; dec $1c03; jsr $fe00; ldx $1c0c; ldy $1c03"
    assert fresh.registers_after(source)[:3] == (0, 0xEC, 0)


def test_a_jump_to_anything_else_stops_with_its_address(compiled_core):
    with pytest.raises(Halted, match=r"jumped to \$FAC7, where our 1541 firmware has no entry point"):
        DriveBench("ours").run("jmp $fac7")
