"""One machine-code loop on cc65's sim65, on our bare CPU, and on our whole C64 with its interrupts."""

import os
import re
import shutil
from pathlib import Path
from unittest import mock

import click

from benchmarks.speed.measure import cpu_seconds, run, table, with_spread
from knockbridge.emulator.cpu.bus import Bus
from knockbridge.emulator.cpu.core import make_core
from knockbridge.harness import C64

START, CRC, JAM = 0xC000, 0xFD, 0x02
SOURCE = Path(__file__).with_name("bare_loop.s")


def on_sim65(program):
    ran = run("sim65", "-c", program, statuses=range(256))
    return int(re.search(r"(\d+) cycles", ran.output)[1]) / ran.cpu, ran.status


def on_bare_cpu(code):
    bus = Bus()
    bus.memory[START - 4 : START + len(code)] = bytes([0x20, START & 255, START >> 8, JAM]) + code
    cpu = make_core("fast", bus)
    cpu.pc, bus.stop_time = START - 4, 1 << 40
    seconds = cpu_seconds(cpu.run)
    return bus.clock / seconds, bus.memory[CRC]


def on_whole_machine(code):
    with C64(backend="fast", roms="ours", time_limit=1000) as c64:
        c64.poke(START, code)
        before = c64.cycles
        seconds = cpu_seconds(lambda: c64.run(f"10 sys {START}\n"))
        return (c64.cycles - before) / seconds, c64.peek(CRC)


def interpreted(measure, code):
    with mock.patch.dict(os.environ, KNOCKBRIDGE_INTERPRET="1"):
        return measure(code)


def report(folder, rounds):
    if not shutil.which("sim65"):
        raise click.ClickException("cc65's sim65 must be on the PATH")
    run("ca65", SOURCE, "-o", folder / "loop.o")
    run("cl65", "-t", "sim6502", folder / "loop.o", "-o", folder / "loop.sim")
    run("ld65", "-t", "none", "-S", START, "-D", "__STACKSTART__=65535", folder / "loop.o", "-o", folder / "loop.bin")
    code = (folder / "loop.bin").read_bytes()
    contenders = {
        "sim65, a bare CPU": lambda: on_sim65(folder / "loop.sim"),
        "fast, bare CPU": lambda: on_bare_cpu(code),
        "fast, whole C64": lambda: on_whole_machine(code),
        "interpreter, bare CPU": lambda: interpreted(on_bare_cpu, code),
        "interpreter, whole C64": lambda: interpreted(on_whole_machine, code),
    }
    results = [{name: measure() for name, measure in contenders.items()} for _ in range(rounds)]
    if len({crc for result in results for _, crc in result.values()}) != 1:
        raise click.ClickException(f"the loop's results differ: {results}")
    yield "### A machine-code loop"
    rows = [[name, with_spread(result[name][0] / 1e6 for result in results)] for name in contenders]
    yield table(["", "Million cycles a CPU second"], rows)
