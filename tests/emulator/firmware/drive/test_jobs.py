"""The drive's job queue, motor and head."""

import random

import pytest

from knockbridge.disk.image.image import Image
from support.assembler import assemble
from support.firmware.drive_bench import (
    BUMP,
    DAMAGE,
    DISK_ID,
    DISK_PORT,
    EXECUTE,
    JUMP,
    OK,
    READ,
    SEEK,
    VERIFY,
    WRITE,
)

NO_HEADER, NO_SYNC, VERIFY_ERROR, OTHER_DISK, NO_DRIVE = 2, 3, 7, 11, 15
BAD_BLOCKS = {block: result for block, result in DAMAGE.items() if block[1] == 4}
MOTOR = 4
SECOND = 1_000_000
NOISE = random.Random(1).randbytes(256)


def test_a_reset_leaves_the_documented_settings(fresh):
    settings = {0x1C: 1, 0x22: 0, 0x39: 8, 0x3E: 0xFF, 0x47: 7, 0x6A: 5, 0x77: 0x28, 0x78: 0x48}
    chips = {0x1802: 0x1A, 0x180C: 1, 0x180E: 0x82, 0x1C02: 0x6F, 0x1C07: 0x3A, 0x1C0B: 0x41, 0x1C0E: 0xC0}
    assert {address: fresh.peek(address, 1)[0] for address in settings | chips} == settings | chips
    assert fresh.status == "73,CBM DOS V2.6 1541,00,00"


def test_a_seek_learns_the_id_and_the_track(bench):
    assert bench.job(SEEK, 7) == OK
    assert (bench.peek(0x12, 2), bench.peek(0x16, 3)) == (DISK_ID, DISK_ID + bytes([7]))
    assert (bench.head, bench.ram[0x22], bench.ram[0x42], bench.ram[0x43]) == (7, 7, 256 - 11, 21)


@pytest.mark.parametrize(("buffer", "block"), list(enumerate([(1, 20), (18, 0), (24, 18), (25, 17), (35, 16)])))
def test_each_buffer_reads_a_block_of_each_zone(bench, buffer, block):
    assert bench.job(READ, *block, buffer) == OK
    assert bench.buffer(buffer) == bench.disk.sectors[block]
    assert bench.peek(0x18, 2) == bytes(block)


def test_a_second_read_at_the_latest_finds_its_track_after_the_head_was_moved_unnoticed(bench):
    bench.poke(0x22, 20)
    assert OK in (bench.job(READ, 21, 3) for _ in range(2))
    assert bench.buffer(0) == bench.disk.sectors[21, 3]


@pytest.mark.parametrize(
    ("block", "result"), [*BAD_BLOCKS.items(), ((18, 19), NO_HEADER), ((0, 0), NO_HEADER), ((38, 0), NO_SYNC)]
)
def test_a_block_that_cannot_be_read_gives_its_cause(bench, block, result):
    assert bench.job(READ, *block) == result


def test_a_read_refuses_another_disk(bench):
    bench.drive.load_disk(Image.blank("d64", "other", "xy"))
    assert bench.job(READ, 18) == OTHER_DISK


def test_there_is_no_second_drive(bench):
    assert bench.job(READ + 1, 18) == NO_DRIVE


@pytest.mark.parametrize("block", [(2, 7), (33, 16)])
def test_a_write_changes_just_its_block_and_keeps_the_buffer(bench, block):
    expected = bench.disk.copy()
    expected.sectors[block] = NOISE
    bench.poke(0x0400, *NOISE)
    assert bench.job(WRITE, *block, buffer=1) == OK
    bench.drive.store_tracks()
    assert bench.disk.to_bytes() == expected.to_bytes()
    assert bench.buffer(1) == NOISE


@pytest.mark.parametrize("changed", [0, 100, 255])
def test_verifying_finds_one_changed_bit(bench, changed):
    bench.job(READ, 17, 2)
    assert bench.job(VERIFY, 17, 2) == OK
    bench.poke(0x0300 + changed, bench.ram[0x0300 + changed] ^ 1)
    assert bench.job(VERIFY, 17, 2) == VERIFY_ERROR


def test_a_bump_brings_the_head_to_track_1(bench):
    bench.job(SEEK, 35)
    assert bench.job(BUMP, 1) == OK
    bench.wait(2 * SECOND)
    assert (bench.head, bench.ram[0x22]) == (1, 1)


def test_the_motor_takes_a_second_to_start_and_runs_on_for_four(fresh):
    start = fresh.drive.board.clock
    fresh.job(SEEK, 18)
    done = fresh.drive.board.clock
    fresh.wait_until(lambda: not fresh.peek(DISK_PORT, 1)[0] & MOTOR)
    assert (round((done - start) / SECOND), round((fresh.drive.board.clock - done) / SECOND)) == (1, 4)


def test_a_swap_of_disks_is_noticed(bench):
    bench.poke(0x1C, 0)
    bench.wait(SECOND)
    assert bench.ram[0x1C] == 0
    bench.drive.load_disk(bench.disk, by_hand=True)
    bench.wait(SECOND)
    assert bench.ram[0x1C] == 1


def test_an_executed_job_starts_on_its_track_with_its_pointers(bench):
    source = "tsx; stx $0600; lda $1c00; and #$64; sta $0601; lda $1c0c; sta $0602; lda #$33; jmp $f969"
    assert bench.execute(source, 26, 5) == 0x33
    assert (bench.head, bench.peek(0x0600, 3)) == (26, bytes([0x3D, 0x24, 0xEE]))
    assert (bench.peek(0x30, 4), bench.ram[0x3F], bench.ram[0x43]) == (bytes([0, 5, 0x0A, 0]), 2, 18)


def test_a_job_that_leaves_by_the_mechanism_runs_again(bench):
    assert bench.execute("inc $0600; lda $0600; cmp #3; beq done; jmp $f99c; done: jmp $f418", 18) == OK
    assert bench.ram[0x0600] == 3


def test_a_watchdogs_jump_spares_the_zero_page(fresh):
    fresh.start("wait: jmp wait")
    fresh.wait(10_000)
    fresh.poke(0x0700, *assemble("inc $0600; stay: jmp stay", 0x0700))
    before = bytes([0, 0, 0, 0, JUMP, 0]) + NOISE[6:]
    fresh.poke(0, *before)
    fresh.wait_until(lambda: fresh.ram[0x0600])
    assert [address for address in range(256) if fresh.ram[address] != before[address]] == [0x30, 0x31, 0x49]


def changed_by(bench, work):
    """The addresses below the buffers that change."""
    before = bytes(bench.ram[:0x0300])
    work()
    return {address for address, value in enumerate(before) if bench.ram[address] != value}


def test_jobs_leave_the_loaders_their_ram_and_stack(bench):
    bench.start("wait: jmp wait")
    bench.wait(10_000)
    free = [0x1B, *range(0x6B, 0x7C), *range(0x7D, 0x0134), *range(0x0146, 0x0150), *range(0x0200, 0x02FE)]
    for address in free:
        bench.poke(address, NOISE[address % 256] | 1)
    bench.poke(0x0500, *assemble("jmp $f418", 0x0500))
    jobs = [(SEEK, 17, 0, 0), (READ, 17, 1, 0), (WRITE, 16, 2, 0), (EXECUTE, 20, 0, 2)]
    assert changed_by(bench, lambda: [bench.job(*job) for job in jobs]).isdisjoint(free)
    assert bench.peek(0, 3) == bytes([OK, 0, OK])
