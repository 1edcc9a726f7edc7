"""Translated code against the interpreter and py65, on programs that no assembler would write."""

import random
from pathlib import Path

import pytest

from knockbridge.emulator.cpu.core import REGISTERS
from knockbridge.emulator.cpu.exact import ExactCpu
from knockbridge.emulator.cpu.opcodes import OPCODES
from knockbridge.emulator.machine import Machine
from knockbridge.emulator.roms import RomSet
from knockbridge.emulator.systems.models import MODELS
from support import need_compiled_core, need_translator
from support.assembler import assemble

CODE = 0x1414
SWITCHES = {"c64": [0x0001], "c128": [0xFF00, 0xFF00, 0xFF01, 0xFF02, 0xFF03, 0xD501, 0xD506, 0xD507, 0xD509]}
CHIPS = [0xD011, 0xD012, 0xD019, 0xD01A, 0xD030, 0xD800, 0xDBF0, 0xDC00, 0xDC04, 0xDC0D, 0xD015, 0xD018, 0xD01E]
RARE = {"JAM", "BRK", "RTI", "RTS", "SED", "PLP"}
WEIGHTS = [0 if opcode.name == "JAM" else 1 if opcode.name in RARE else 6 for opcode in OPCODES]


def plain_machine(name, core):
    """Its ROMs hold only jumps back to the loop and a handler for a timer that runs out every 150 cycles."""
    images = {part: bytearray(b"\x4c\x14\x14" * size)[:size] for part, size in MODELS[name].rom_sizes.items()}
    images["kernal"][-0x20:-0x19] = b"\xee\x19\xd0\x2c\x0d\xdc\x40"  # INC $D019, BIT $DC0D, RTI
    images["kernal"][-6:] = b"\xe0\xff" * 3
    machine = Machine(RomSet(name, (), tuple(map(bytes, images.values())), Path()), core)
    for address, value in (
        (0xD018, 0x15),
        (0xD011, 0x1B),
        (0xD001, 45),
        (0xD007, 52),
        (0xDC04, 149),
        (0xDC05, 0),
        (0xDC0D, 0x81),
        (0xDC0E, 0x11),
    ):
        machine.poke(address, value)
    if name == "c128":
        for address, value in ((0xD501, 0x3F), (0xD502, 0x7F), (0xD503, 0x01), (0xD506, 0x04)):
            machine.poke(address, value)
    machine.board.clock = 2500  # shortly before the first bad line
    machine.board.resume()
    return machine


def random_loop(chance, machine):
    """Its stores land on chips, bank switches, the zero page and itself."""
    numbers = chance.choices(range(256), WEIGHTS, k=chance.randint(3, 40))
    starts = [CODE]
    for number in numbers:
        starts.append(starts[-1] + OPCODES[number].length)
    code = bytearray()
    for number, following in zip(numbers, starts[1:], strict=True):
        name, mode, length, *_ = OPCODES[number]
        operand = chance.choice(
            [
                chance.randrange(0x10000),
                chance.randrange(0x200),
                chance.randrange(CODE, starts[-1]),
                chance.choice([0x00, 0x01, 0xC5, 0xC6, 0xD0, 0xD4, 0xFF]),
                chance.choice(SWITCHES[machine]),
                chance.choice(CHIPS),
            ]
        )
        if mode == "rel" or name in ("JMP", "JSR"):
            operand = chance.choice(starts) - (following if mode == "rel" else 0)
        code += bytes([number, operand & 255, operand >> 8 & 255][:length])
    return code + bytes([0x4C, CODE & 255, CODE >> 8])


def run(machine, code, filling, run_core=None):
    board, cpu = machine.board, machine.cpu
    board.memory[2:0x200] = filling
    for bank in range(0, board.colors, 0x10000):
        board.memory[bank + CODE : bank + CODE + len(code)] = code
    history = []
    for turn in range(6):
        cpu.pc, cpu.p = CODE, turn % 2 * 4
        board.stop_time, machine.watcher.polls = board.clock + 400, 0
        stop = (run_core or cpu.run)()
        history.append((stop, board.clock, machine.watcher.polls, [getattr(cpu, name) for name in REGISTERS]))
    return history, machine.save()


def outcomes(name, cores):
    machines = [plain_machine(name, core) for core in cores]
    start = machines[0].save()

    def outcome(seed):
        chance = random.Random(seed)
        code, filling = random_loop(chance, name), chance.randbytes(0x1FE)
        for machine in machines:
            machine.restore(start)
        return [run(machine, code, filling) for machine in machines]

    return machines, outcome


@pytest.mark.parametrize("name", ["c64", "c128"])
def test_random_code_leaves_the_machine_as_the_interpreter_leaves_it(name):
    need_translator()
    (_, interpreting), outcome = outcomes(name, ["fast", "fast"])
    interpreting.cpu = type(interpreting.cpu)(interpreting.board, translate=False)
    for seed in range(1000):
        translated, interpreted = outcome(seed)
        assert translated == interpreted, f"seed {seed}"


@pytest.mark.parametrize("name", ["c64", "c128"])
def test_random_code_leaves_the_machine_as_py65_leaves_it(name):
    need_compiled_core()
    _, outcome = outcomes(name, ["fast", "py65"])
    for seed in range(200):
        fast, slow = outcome(seed)
        assert fast == slow, f"seed {seed}"


def running(name, source, frames=5):
    need_translator()
    machine = plain_machine(name, "fast")
    machine.write_ram(CODE, assemble(f"sei; {source}", CODE))
    machine.cpu.pc = CODE
    machine.run_frames(frames)
    return machine


def test_nearly_all_of_a_plain_loop_runs_as_translated_code():
    machine = running("c64", "loop: lda 8192,x; adc #3; sta 8448,x; inx; jmp loop")
    assert machine.cpu.statistics["translated cycles"] > 0.75 * machine.board.clock


def test_a_loop_round_an_undocumented_opcode_is_not_handed_to_and_fro():
    machine = running("c64", "loop: inx; byte 255 0 88; jmp loop")
    assert machine.cpu.statistics["translated cycles"] < 0.05 * machine.board.clock


def test_code_that_rewrites_its_operands_is_translated_only_a_few_times():
    machine = running("c64", f"loop: lda #0; sta 8192; inc {CODE + 2}; inc {CODE + 4}; jmp loop")
    assert machine.cpu.statistics["translated blocks"] < 30
    assert machine.cpu.statistics["translated cycles"] > 0.75 * machine.board.clock


def test_moving_the_c128s_stack_does_not_flush_the_translated_code():
    source = "loop: inx; txa; ora #32; and #63; sta 54537; ldy #50; push: pha; dey; bne push; jmp loop"
    machine = running("c128", source, frames=1)
    flushes = machine.cpu.statistics["cache flushes"]
    machine.run_frames(5)
    assert machine.cpu.statistics["cache flushes"] == flushes
    assert machine.board.memory[0x2000:0x4000].count(0x25) >= 50


@pytest.mark.parametrize("register", [0xD501, 0xD506])
def test_a_c128_whose_presets_or_common_ram_keep_changing_runs_as_on_py65_and_stops_flushing(register):
    need_translator()
    change = f"lda #0; sta 65280; inx; txa; and #3; ora #4; sta {register}"
    use = "sta 65281; lda 65280; sta 8192,x; lda #64; sta 65280; stx 12288"
    fast, slow = machines = [plain_machine("c128", core) for core in ("fast", "py65")]
    for machine in machines:
        for bank in (0, 0x10000):
            machine.write_ram(bank + CODE, assemble(f"sei; loop: {change}; {use}; jmp loop", CODE))
        machine.cpu.pc = CODE
        machine.run_frames(2)
    assert fast.save() == slow.save()
    assert fast.cpu.statistics["cache flushes"] < 20


@pytest.mark.parametrize(
    "wait",
    [
        "wait: jmp wait",
        "wait: lda 251; cmp 252; bne wait",
        "wait: lda 56320; and #16; bne wait",
        "lda #200; wait: cmp 53266; bne wait",
        "wait: ldx 53266; cpx #250; bcc wait",
        "wait: bit 53265; bpl wait",
    ],
)
def test_an_idle_loop_is_skipped_and_leaves_what_running_it_leaves(wait):
    need_compiled_core()
    results = []
    for core in ("fast", "py65"):
        machine = plain_machine("c64", core)
        for address, value in ((251, 1), (252, 2), (0xD015, 9), (0xDC05, 9)):
            machine.poke(address, value)
        machine.write_ram(CODE, assemble(f"cli; again: inc 253; {wait}; jmp again", CODE))
        machine.cpu.pc = CODE
        results.append([(machine.run_frames(1), machine.watcher.polls, machine.save()) for _ in range(3)])
        assert core == "py65" or machine.cpu.statistics["skipped cycles"] > 15_000
    assert results[0] == results[1]


@pytest.mark.parametrize("translate", [True, False])
@pytest.mark.parametrize(
    ("name", "sprites"), [("c64", 0x00), ("c64", 0x08), ("c64", 0x55), ("c64", 0xFF), ("c128", 0x91)]
)
def test_random_code_meets_the_vics_stalls_as_it_does_on_the_exact_cpu(name, sprites, translate):
    """With no interrupt near, the quick core takes the stalls by itself."""
    need_compiled_core()
    quick, exact = machines = [plain_machine(name, "fast") for _ in range(2)]
    quick.cpu = type(quick.cpu)(quick.board, translate=translate)
    for address, value in ((0xDC0D, 0x7F), (0xD015, sprites), *((0xD001 + 2 * number, 44) for number in range(8))):
        quick.poke(address, value)
    start = quick.save()
    for seed in range(250):
        chance = random.Random(seed)
        code, filling = random_loop(chance, name), chance.randbytes(0x1FE)
        for machine in machines:
            machine.restore(start)
        assert run(quick, code, filling) == run(exact, code, filling, lambda: ExactCpu.run(exact.cpu)), f"seed {seed}"


def test_a_jsr_that_reaches_into_the_stack_pushes_onto_its_own_operand():
    need_compiled_core()
    machine = plain_machine("c64", "fast")
    machine.write_ram(0xFE, assemble("jsr 17185", 0xFE))
    machine.write_ram(0x0121, assemble("wait: jmp wait", 0x0121))
    machine.cpu.pc, machine.cpu.sp, machine.cpu.p = 0xFE, 0, 4
    machine.run_to(machine.board.clock + 50)
    assert machine.cpu.pc == 0x0121


def test_what_is_known_of_one_wait_for_the_raster_is_not_taken_for_another_at_the_same_place():
    need_compiled_core()
    results = []
    for core in ("fast", "py65"):
        machine = plain_machine("c64", core)
        source = "sei; again: lda 253; adc #83; sta 253; wait: cmp 53266; bne wait; inc 254; jmp again"
        machine.write_ram(CODE, assemble(source, CODE))
        machine.poke(0xDC0D, 0x7F)
        machine.cpu.pc = CODE
        machine.run_frames(5)
        results.append(machine.save())
    assert results[0] == results[1]
