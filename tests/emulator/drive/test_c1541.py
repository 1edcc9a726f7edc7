import random

import pytest

from knockbridge.disk import Image
from knockbridge.emulator.chips.serial_lines import ALL_LINES, ATTENTION, CLOCK, DATA
from knockbridge.emulator.cpu.core import make_core
from knockbridge.emulator.cpu.opcodes import OPCODES
from knockbridge.emulator.drive.hardware.board import RAM_SIZE, ROM_SIZE, DriveBoard
from knockbridge.emulator.drive.hardware.c1541 import C1541
from knockbridge.emulator.systems import state
from support.assembler import assemble

START, HANDLER = 0x0300, 0xFE00
SET_UP = "lda #$1a; sta $1802; lda #0; sta $1800; lda #$42; sta $1c00; lda #$6f; sta $1c02; lda #$ee; sta $1c0c"
MOTOR_ON = "lda #$46; sta $1c00"
TIMER_INTERRUPT = "lda #$40; sta $1c0b; lda #$c0; sta $1c0e; lda #3; sta $1c05; lda #$82; sta $180e; cli"


def drive_with(code, kind="quick"):
    """The plain one has the exact CPU for every instruction, and never sleeps or makes plans."""
    from knockbridge.emulator.drive.hardware.quick_c1541 import QuickC1541

    rom = bytearray(random.Random(0).randbytes(ROM_SIZE))
    handler = assemble("inc $ff; bit $1c04; bit $1801; rti", HANDLER)
    rom[HANDLER % ROM_SIZE : HANDLER % ROM_SIZE + len(handler)] = handler
    rom[-4:] = START.to_bytes(2, "little") + HANDLER.to_bytes(2, "little")
    board = DriveBoard(bytes(rom), 8)
    code = assemble(code, START) if isinstance(code, str) else code
    memoryview(board.memory)[START : START + len(code)] = code
    board.mechanism.set_track(36, Image.blank("d64").track(36))
    board.mechanism.has_disk, board.head.makes_plans = True, kind == "quick"
    board.resume()
    if kind == "quick":
        return QuickC1541(board, make_core("fast", board))
    return C1541(board, make_core(kind, board), may_sleep=False)


def whole_state(drive):
    drive.board.catch_up()
    drive.follow_byte_signal()
    return state.save(drive), bytes(drive.board.memory[:RAM_SIZE]), drive.board.serial_port.pulled


def run_alike(code, seed, cycles, plain="fast"):
    """Both get the same changes of the lines, and the quick one is also asked to catch up in between."""
    chance, quick, slow, time = random.Random(seed), drive_with(code), drive_with(code, plain), 0
    while time < cycles:
        for _ in range(chance.randrange(4)):
            time += chance.choice([3, 4, 7, 30, 900])
            quick.run_to(time)
            slow.run_to(time)
            assert quick.board.serial_port.pulled == slow.board.serial_port.pulled
        time += chance.randrange(4, chance.choice([30, 400]))
        lines = chance.randrange(64) & ALL_LINES
        quick.tell(lines, time)
        slow.catch_up(time - 2)
        slow.board.set_others(lines, time)
        if chance.random() < 0.1:
            quick.catch_up(time)
            slow.catch_up(time)
            assert whole_state(quick) == whole_state(slow)
    quick.catch_up(time)
    slow.catch_up(time)
    assert whole_state(quick) == whole_state(slow)
    return quick


def random_program(chance):
    """Any instruction that goes on to the next, at addresses of every kind, with short branches forward."""
    pages = [0, 1, 2, 6, 7, 7, 0x08, 0x17, 0x18, 0x18, 0x1C, 0x1C, 0x26, 0x38, 0x7F, 0xC0, 0xFF]
    code = bytearray(assemble(f"{SET_UP}; {MOTOR_ON}; {TIMER_INTERRUPT}", START))
    loop = START + len(code)
    while len(code) < 0x200:
        opcode = OPCODES[number := chance.randrange(256)]
        if opcode.mode == "rel":
            code += bytes([number, 1, 0xE8])
        elif opcode.name not in ("JAM", "JMP", "JSR", "RTS", "RTI", "BRK", "SHA", "SHX", "SHY", "TAS"):
            low = chance.choice([0, 1, chance.randrange(256)])
            code += bytes([number, low, chance.choice(pages)])[: opcode.length]
    return bytes(code) + assemble(f"jmp {loop}", 0)


@pytest.mark.parametrize("seed", range(60))
def test_the_quick_interpreter_equals_the_exact_cpu_on_random_code(seed):
    assert run_alike(random_program(random.Random(seed)), seed, 20_000).board.clock > 100


def test_py65_agrees_too():
    run_alike(random_program(random.Random(1)), 1, 6_000, plain="py65")


@pytest.mark.parametrize(
    "loop",
    [
        "wait: lda $1800; and #4; beq wait; inc $10; off: lda $1800; and #4; bne off; jmp wait",
        "wait: bit $1800; bpl wait; php; pla; sta $10; off: bit $1800; bmi off; jmp wait",
        "wait: jsr look; beq wait; inc $10; jmp wait; look: inc $11; dec $11; lda $1800; and #1; rts",
    ],
)
@pytest.mark.parametrize("beside", ["nop", MOTOR_ON, TIMER_INTERRUPT])
def test_sleeping_through_a_wait_changes_nothing(loop, beside):
    drive = run_alike(f"{SET_UP}; {beside}; {loop}", 0, 120_000)
    assert drive.slept_cycles > 0 and drive.board.memory[0x10] > 0


def test_reading_bytes_is_not_mistaken_for_a_wait():
    drive = run_alike(f"{SET_UP}; {MOTOR_ON}; wait: bvc wait; clv; lda $1c01; sta $0600,x; inx; jmp wait", 0, 60_000)
    assert drive.slept_cycles == 0 and any(drive.board.memory[0x600:0x700])


def test_the_data_line_answers_attention_until_the_cpu_does():
    drive = drive_with(f"{SET_UP}; wait: bit $1800; bpl wait; lda #$18; sta $1800; end: jmp end")
    drive.catch_up(100)
    assert drive.board.serial_port.pulled == 0
    drive.board.set_others(ATTENTION, 100)
    assert drive.board.serial_port.pulled == DATA
    drive.catch_up(130)
    assert drive.board.serial_port.pulled == CLOCK


def test_the_coils_move_the_head_by_half_tracks_as_far_as_its_stop():
    """Until the port is set up its lines float high, which pulls the head from half track 36 to 37."""
    stepping = "step: dex; txa; and #3; ora #4; sta $1c00; dey; bne step; end: jmp end"
    for steps, half_track in ((3, 34), (39, 2)):
        drive = drive_with(f"{SET_UP}; ldx #3; ldy #{steps}; {stepping}")
        drive.catch_up(2000)
        assert drive.board.mechanism.half_track == half_track
