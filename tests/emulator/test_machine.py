import gc
import os
import random
import signal
import sys
import threading
from functools import partial

import pytest

from knockbridge.emulator.cpu.core import default_core
from knockbridge.emulator.machine import Halted, Machine
from knockbridge.emulator.roms import entry_points, find_roms, kept_bytes
from support import need_compiled_core
from support.assembler import assemble
from support.states import leaves, with_value

on_both = pytest.mark.parametrize("name", ["c64", "c128"])
CODE = 0x1300


def booted(name, source="loop: jmp loop", core=None):
    machine = Machine(find_roms(name, "ours"), core or default_core())
    machine.run_frames(15)
    machine.write_ram(CODE, assemble(source, CODE))
    machine.cpu.pc, machine.cpu.interrupt_due = CODE, False
    return machine


@on_both
@pytest.mark.parametrize("wrong", [-1, 1 << 70, "7", None, [1], b"short"])
def test_a_state_with_any_wrong_field_is_refused_and_changes_nothing(name, wrong):
    machine = booted(name)
    state = machine.save()
    for path in leaves(state):
        with pytest.raises(ValueError, match=path[-1].replace("version", "version is unknown")):
            machine.restore(with_value(state, path, lambda _: wrong))
    assert machine.save() == state


@on_both
def test_any_state_that_is_accepted_runs_and_can_be_drawn(name):
    """Compiled code checks no bounds, so this would crash or hang."""
    need_compiled_core()
    machine, chance, accepted = booted(name), random.Random(name), 0
    start = state = machine.save()
    paths = list(leaves(state))

    def wild(value):
        return chance.randbytes(len(value)) if isinstance(value, bytes) else (1 << chance.randrange(58)) - 1 >> 1

    for turn in range(1500):
        changed = with_value(start if turn % 100 == 0 else state, chance.choice(paths), wild)
        try:
            machine.restore(changed)
        except ValueError:
            continue
        state, accepted = changed, accepted + 1
        try:
            machine.run_frames(1)
        except Halted:
            continue
        if turn % 20 == 0:
            assert len(machine.frame().pixels()) == 384 * 272
    assert accepted > 200


@pytest.mark.parametrize("core", ["fast", "py65"])
def test_ctrl_c_leaves_the_machine_where_an_undisturbed_run_passes(core, request):
    need_compiled_core()
    # A shell starts its background jobs with the signal ignored.
    request.addfinalizer(
        partial(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
    )
    source = "loop: inx; bne loop; iny; tya; adc 251; sta 251; jmp loop"
    interrupted, undisturbed = booted("c64", source, core), booted("c64", source, core)
    timer = threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        interrupted.run_frames(10**6 if core == "fast" else 10**3)
    undisturbed.run_to(interrupted.board.clock)
    assert interrupted.save() == undisturbed.save()


@pytest.mark.parametrize(("name", "ram_only"), [("c64", "lda #53; sta 1"), ("c128", "lda #62; sta 65280")])
def test_a_trap_on_a_roms_address_ignores_other_code_beneath(name, ram_only):
    machine, sprung = booted(name, f"sei; {ram_only}; jsr 45056; loop: jmp loop"), []
    machine.write_ram(45056, assemble("inc 251; rts", 45056))
    machine.write_ram(251, b"\0")
    machine.trap(45056, lambda: sprung.append("rom"))
    machine.trap(machine.cpu.pc + len(assemble(f"sei; {ram_only}; jsr 0", 0)), lambda: sprung.append("ram"))
    machine.run_frames(1)
    assert (machine.peek(251), set(sprung)) == (1, {"ram"})


def unoffered_address():
    memory = booted("c64").peek
    taken = entry_points("c64") | kept_bytes("c64")
    return next(address for address in range(0xE100, 0xFF00) if address not in taken and memory(address - 3) != 0x20)


def test_a_return_to_rom_that_our_firmware_does_not_offer_stops_the_machine():
    address = unoffered_address()
    machine = booted("c64", f"lda #{address - 1 >> 8}; pha; lda #{address - 1 & 255}; pha; rts")
    with pytest.raises(Halted, match=rf"a return to \${address:04X}"):
        machine.run_frames(1)


def test_the_first_read_of_a_rom_byte_that_we_do_not_keep_is_noted():
    address = unoffered_address()
    machine = booted("c64", f"lda {address}; lda {address + 1}; loop: jmp loop")
    machine.run_frames(1)
    assert machine.unkept_read == (CODE, address, None)


def test_a_picture_shows_what_the_host_has_just_poked_and_moves_nothing():
    machine = booted("c64")
    machine.poke(0xD020, 2)
    before = machine.save()
    assert machine.frame().pixels()[0] == 2
    assert machine.save() == before


def test_a_long_run_that_keeps_no_pictures_on_the_way_ends_as_one_that_does(compiled_core):
    machines = [Machine(find_roms("c64", "ours"), "fast") for _ in range(2)]
    for machine, may_break in zip(machines, (True, False), strict=True):
        machine.run_frames(20)
        machine.write_ram(0xC000, assemble("loop: inc 1024,x; inc 8192,x; inx; bne loop; inc 53280; jmp loop", 0xC000))
        machine.poke(0xD018, 0x18)
        machine.cpu.pc = 0xC000
        machine.run_frames(30, may_break=may_break)
    assert machines[0].frame() == machines[1].frame()
    assert machines[0].board.memory == machines[1].board.memory


@on_both
def test_a_machine_that_has_dropped_its_callbacks_is_freed_without_the_collector(name):
    need_compiled_core()
    machine = Machine(find_roms(name, "ours"), "fast")
    machine.run_frames(3)
    machine.drop_callbacks()
    memory = machine.board.memory
    gc.disable()
    try:
        del machine
        assert sys.getrefcount(memory) == 2  # this name, and the argument
    finally:
        gc.enable()
