"""The REU, with programs that must find the same on our cores and on VICE."""

import random

import pytest

from knockbridge.harness import C64, C128, InputError, expect
from support import need_program
from support.assembler import assemble
from support.cartridges import noting, put

STASH, FETCH, SWAP, VERIFY = 0x90, 0x91, 0x92, 0x93
START, RESULTS = 0x2000, 0x0400
REGISTERS = range(0xDF00, 0xDF0B)


def transfer(command, address, place, length):
    values = address.to_bytes(2, "little") + place.to_bytes(3, "little") + length.to_bytes(2, "little")
    return "; ".join([*(put(0xDF02 + at, value) for at, value in enumerate(values)), put(0xDF01, command)])


def found_by(backend, steps, size=512):
    code = assemble(f"sei; {noting(*steps)}; lda #0; sta $d7ff; end: jmp end", START)
    with C64(reu=size, backend=backend, roms="ours") as c64:
        c64.poke(0xC000, bytes(range(1, 9)) + bytes(504))
        c64.run(START.to_bytes(2, "little") + code, wait=False)
        expect(c64).to_exit(0, seconds=5)
        return list(c64.read(RESULTS, sum(isinstance(step, int) for step in steps)))


def test_stash_swap_and_fetch(backend):
    steps = [transfer(STASH, 0xC000, 0x7FFFF, 2), *REGISTERS, transfer(SWAP, 0xC004, 0, 1), 0xC004]
    steps += [transfer(FETCH, 0xC100, 0x7FFFF, 2), 0xC100, 0xC101]
    assert found_by(backend, steps) == [0x50, 0x10, 2, 0xC0, 1, 0, 0xF8, 1, 0, 0x1F, 0x3F, 2, 1, 5]


def test_verify_stops_at_a_difference_and_can_interrupt(backend):
    handler = f"jmp on; irq: lda $df00; sta 2; jmp $ea81; on: {put(0x314, (START + 4) & 255)}; {put(0x315, START >> 8)}"
    steps = [handler, put(0xDC0D, 0x7F), "bit $dc0d", transfer(STASH, 0xC000, 0, 8), "bit $df00", put(0xC002, 0)]
    steps += [put(0xDF09, 0xA0), "cli", transfer(VERIFY, 0xC000, 0, 8), "nop; nop", 2, 0xDF00, 0xDF02, 0xDF07]
    assert found_by(backend, steps) == [0xB0, 0x10, 3, 5]


def test_a_transfer_can_wait_for_a_write_to_ff00(backend):
    steps = [transfer(STASH, 0xC000, 0, 1), transfer(FETCH - 0x10, 0xD020, 0, 1), put(1, 0x34), put(0xD020, 9), 0xD020]
    assert found_by(backend, [*steps, "sta $ff00", 0xD020, put(1, 0x37)]) == [9, 1]


@pytest.mark.parametrize(("command", "cycles"), [(STASH, 100), (FETCH, 100), (SWAP, 200)])
def test_each_access_takes_a_cycle_from_the_cpu(backend, command, cycles):
    steps = ["wait: lda $d012; cmp #252; bne wait"]
    for given in (command & 0x7F, command):
        steps += [put(0xDC04, 255), put(0xDC05, 0), put(0xDC0E, 0x11), transfer(given, 0xC000, 0, 100)]
        steps += [put(0xDC0E, 0), 0xDC04]
    without, with_transfer = found_by(backend, steps)
    assert (without - with_transfer) % 256 == cycles


@pytest.mark.slow
@pytest.mark.parametrize("size", [128, 512, 2048])
def test_random_transfers_leave_the_registers_as_on_vice(size, compiled_core):
    need_program("x64sc")
    chance, steps = random.Random(size), []
    for _ in range(40):
        place = chance.choice([0, 1, 3, 7, 15, 31]) << 16 | chance.choice([0, 0xFFFE])
        command = chance.choice([STASH, FETCH, SWAP, VERIFY]) | chance.choice([0, 0, 0x20])
        length = chance.randrange(1, 5)
        steps += [put(0xDF0A, 0), transfer(STASH, 0xC000, place, 8), put(0xDF0A, chance.choice([0, 0, 0x40, 0x80]))]
        steps += [put(0xC000 + chance.randrange(4), chance.randrange(256)), transfer(command, 0xC000, place, length)]
        steps += [*REGISTERS, put(chance.choice(REGISTERS[2:9]), 1), *REGISTERS[2:9], *range(0xC000, 0xC004)]
    assert found_by("fast", steps, size) == found_by("vice", steps, size)


def test_a_snapshot_holds_its_memory_and_the_setting(tmp_path):
    with C64(reu="128") as c64:
        c64.poke(0xC000, b"kept")
        c64.poke(0xDF02, bytes([0, 0xC0, 0, 0, 1, 4, 0]))
        c64.poke(0xDF01, STASH | 0x20)
        c64.poke(0xC000, b"lost")
        c64.snapshot().save(tmp_path / "reu.snapshot")
    with C64() as c64:
        c64.restore(tmp_path / "reu.snapshot")
        c64.poke(0xDF01, FETCH)
        assert (c64.settings.reu, c64.read(0xC000, 4)) == (128, b"kept")


@pytest.mark.parametrize("size", [0, 100, 32768, "large", True])
def test_a_size_that_does_not_exist_is_refused(size):
    with pytest.raises(InputError, match="choose from 128, 256, 512"):
        C64(reu=size)


BASIC = """
10 bank 0:poke 20000,1:poke 20001,2:poke 53280,3:stash 2,20000,256,1:stash 1,53280,258,1
20 bank 1:poke 20000,4:swap 1,20000,256,1:a=peek(20000):fast:fetch 3,20000,256,1:slow
30 print a;peek(20000);peek(20001);peek(20002):bank 15:print peek(54534);peek(57089)
40 trap 50:stash 1,1,1,16:fetch 1,1,1:end
50 print err$(er):resume next
"""


def test_basic_7_moves_memory_of_the_present_bank(roms, compiled_core):
    with C128(reu=512, roms=roms) as c128:
        c128.run(BASIC)
        assert " 1  4  2  3\n 4  21\nILLEGAL QUANTITY\nSYNTAX" in c128.screen.text
