"""The VIC runs behind the CPU, as far as it dares. A program that changes what is on show must not be able to tell."""

import random

import pytest

from knockbridge.emulator.cpu.exact import ExactCpu
from knockbridge.emulator.machine import Machine
from knockbridge.emulator.roms import find_roms
from knockbridge.emulator.settings import Settings
from knockbridge.emulator.timing import TIMINGS
from support import need_compiled_core
from support.scenes import FONT, SCREEN, SPRITE_POINTERS, SPRITE_SHAPE_COUNT, SPRITE_SHAPES, sparse_scene

CODE, HANDLER, NOTES = 0xC000, 0xCF00, 0x8000
VIC, COLOR_RAM = 0xD000, 0xD800
LDA, LDA_X, LDX, STA_X, STA_Y, EOR, INC = 0xAD, 0xBD, 0xA2, 0x9D, 0x99, 0x49, 0xEE
STX, BIT, NOP, DEX, INY, BNE, JMP, PHA, PLA, RTI = 0x8E, 0x24, 0xEA, 0xCA, 0xC8, 0xD0, 0x4C, 0x48, 0x68, 0x40


def with_address(opcode, address):
    return [opcode, address & 255, address >> 8]


def note(address, page):
    return [*with_address(LDA, address), *with_address(STA_Y, NOTES + 256 * page), INY]


def random_target(chance):
    """An address, and how many may be changed from there on."""
    register = VIC + chance.choice([*range(0x19), 0x1C, 0x1D, 0x20, 0x27])
    targets = [(SPRITE_POINTERS, 8), (SPRITE_SHAPES + 64 * chance.randrange(SPRITE_SHAPE_COUNT), 64), (FONT, 8)] * 3
    return chance.choice([*targets, (SCREEN + chance.randrange(900), 100), (COLOR_RAM, 200), (register, 1)])


def random_program(chance):
    """Loops that flip some bits and flip them back, with pauses, and notes of what the VIC then says."""
    code = []
    for _ in range(chance.randint(1, 4)):
        address, count = random_target(chance)
        flip = [*with_address(LDA_X, address - 1), EOR, chance.choice([1, 4, 255]), *with_address(STA_X, address - 1)]
        loop = [LDX, count, *flip, DEX, BNE, 256 - len(flip) - 3]
        pause = [LDX, chance.randrange(1, 60), PHA, PLA, DEX, BNE, 256 - 5]
        code += [*loop, *pause, *loop, *pause, *note(VIC + chance.choice([0x1E, 0x1F, 0x19, 0x12, 0x20]), 0)]
    return bytes(code + with_address(JMP, CODE))


def random_case(chance):
    memory, registers = sparse_scene(chance)
    registers[0x1A] = chance.choice([0, 2, 2, 4])
    if chance.random() < 0.5:
        memory[SCREEN : SCREEN + 1000] = bytes(1000)  # so that one character of the font is behind every sprite
        registers[0x11] &= ~0x20
    return memory, registers, random_program(chance)


def cases_of_a_sprite_over_blank_text(changes):
    """It is solid, and would interrupt if it hit the text. The changes come a cycle later in each case."""
    memory = bytearray(0x4000)
    memory[SPRITE_POINTERS], memory[SPRITE_SHAPES : SPRITE_SHAPES + 63] = SPRITE_SHAPES // 64, b"\xff" * 63
    registers = {0x00: 250, 0x01: 50, 0x11: 0x1B, 0x15: 1, 0x18: 0x18, 0x1A: 2}
    stores = [byte for address, value in changes for byte in (LDX, value, *with_address(STX, address), PHA, PLA)]
    for cycles in range(200):
        pause = [NOP] * (1650 + cycles // 2) + [BIT, 2] * (cycles % 2)
        yield memory, registers, bytes([*pause, *stores, INY, *with_address(JMP, CODE + len(pause) + len(stores))])


def start(machine, memory, registers, program):
    handler = [PHA, *note(VIC + 0x1E, 1), *note(VIC + 0x1F, 2), *with_address(INC, VIC + 0x19), PLA, RTI]
    machine.board.memory[machine.board.colors : machine.board.colors + 0x400] = memory[:0x400]
    machine.write_ram(0, memory)
    machine.write_ram(CODE, program)
    machine.write_ram(HANDLER, bytes(handler))
    machine.write_ram(0xFFFE, HANDLER.to_bytes(2, "little"))
    for address, value in ((0, 0x2F), (1, 0x35), *((VIC + register, value) for register, value in registers.items())):
        machine.poke(address, value)
    machine.cpu.pc, machine.cpu.p = CODE, 0


def state_of(machine, is_watched):
    state = machine.save()
    del state["looks_otherwise"]
    if not is_watched:
        del state["board"]["vic"]["records"]
    return state


def run_in_step(machine, time):
    """The VIC catches up after each instruction of the exact CPU."""
    board = machine.board
    while board.clock < time:
        board.stop_time = board.clock + 1
        ExactCpu.run(machine.cpu)
        board.catch_up()


def assert_same_lagging_and_in_step(cases, cycles, video="pal", is_watched=True):
    need_compiled_core()
    lagging, in_step = machines = [Machine(find_roms("c64", "ours"), "fast", Settings(video=video)) for _ in range(2)]
    fresh = lagging.save()
    for number, case in enumerate(cases):
        for machine in machines:
            machine.restore(fresh)
            start(machine, *case)
        lagging.board.watch_video(is_watched)
        lagging.run_to(cycles)
        run_in_step(in_step, cycles)
        assert state_of(lagging, is_watched) == state_of(in_step, is_watched), f"case {number}"


@pytest.mark.parametrize("is_watched", [True, False])
@pytest.mark.parametrize("video", TIMINGS)
def test_a_program_that_changes_what_is_on_show_finds_what_it_would_with_the_vic_in_step(video, is_watched):
    cases = (random_case(random.Random(f"{video}{is_watched}{seed}")) for seed in range(40))
    assert_same_lagging_and_in_step(cases, 3 * TIMINGS[video].cycles_per_frame, video, is_watched)


def test_text_that_appears_under_a_sprite_interrupts_on_time():
    cases = cases_of_a_sprite_over_blank_text([(FONT + row, 255) for row in (3, 4, 5, 6)])
    assert_same_lagging_and_in_step(cases, 80 * 63)


def test_a_sprite_that_gets_another_shape_shows_each_change_to_that_shape_on_time():
    shape = SPRITE_SHAPES + 64
    changes = [(SPRITE_POINTERS, shape // 64), *((shape + index, 255) for index in range(30))]
    cases = cases_of_a_sprite_over_blank_text(changes)
    assert_same_lagging_and_in_step(
        ((memory, registers | {0x1A: 0}, code) for memory, registers, code in cases), 80 * 63
    )
