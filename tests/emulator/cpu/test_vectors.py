import gzip
import json

import pytest

from knockbridge.emulator.cpu.bus import CHIPS, Bus
from knockbridge.emulator.cpu.core import make_core
from knockbridge.emulator.cpu.opcodes import OPCODES
from knockbridge.emulator.cpu.stops import JAMMED
from support import need_compiled_core, need_shared, need_translator

IGNORED_FLAGS = 0x30


@pytest.fixture(params=["fast", "py65"])
def core_name(request):
    if request.param == "fast":
        need_compiled_core()
    return request.param


def load(vectors):
    cases = json.loads(gzip.decompress(need_shared(f"cpu/{vectors}.json.gz").read_bytes()))
    assert len(cases) > 3000
    return cases


def set_up(bus, cpu, before):
    cpu.pc, cpu.sp, cpu.a, cpu.x, cpu.y, cpu.p = (before[name] for name in ("pc", "s", "a", "x", "y", "p"))
    cpu.p &= ~IGNORED_FLAGS
    for address, value in before["ram"]:
        bus.memory[address] = value


def assert_result(bus, cpu, case, other_cycles=0):
    after = case["final"]
    ram = [[address, bus.memory[address]] for address, _ in after["ram"]]
    got = {"pc": cpu.pc, "s": cpu.sp, "a": cpu.a, "x": cpu.x, "y": cpu.y, "p": cpu.p | IGNORED_FLAGS, "ram": ram}
    assert got == after | {"p": after["p"] | IGNORED_FLAGS}, case["name"]
    assert bus.clock - other_cycles == (case.get("cycle_count") or len(case["cycles"])), case["name"]


@pytest.mark.parametrize("vectors", ["documented", "undocumented"])
def test_every_vector_gives_its_registers_memory_and_cycles(core_name, vectors):
    bus = Bus()
    cpu = make_core(core_name, bus)
    for case in load(vectors):
        set_up(bus, cpu, case["initial"])
        bus.clock, bus.stop_time = 0, 1
        cpu.run()
        assert_result(bus, cpu, case)


class TracingBus(Bus):
    """All of its memory is a chip, which notes each access."""

    def __init__(self):
        super().__init__()
        self.cycles = []
        for page in range(256):
            self.set_page(page, CHIPS, CHIPS)

    def read_chip(self, address):
        self.cycles.append([self.clock, address, self.memory[address], "read"])
        return self.memory[address]

    def write_chip(self, address, value):
        self.cycles.append([self.clock, address, value, "write"])
        self.memory[address] = value


def test_every_documented_vector_makes_each_bus_cycle_in_its_turn(core_name):
    bus = TracingBus()
    cpu = make_core(core_name, bus)
    for case in load("documented"):
        set_up(bus, cpu, case["initial"])
        bus.clock, bus.stop_time, bus.cycles = 0, 1, []
        cpu.run()
        assert bus.cycles == [[number, *cycle] for number, cycle in enumerate(case["cycles"], 1)], case["name"]


@pytest.mark.parametrize("translates", [True, False])
def test_the_documented_vectors_also_hold_below_the_horizon(translates, monkeypatch):
    """Translation begins where a jump arrives, so each instruction stands between a JMP and a JAM."""
    need_translator()
    monkeypatch.setenv("KNOCKBRIDGE_INTERPRET", "" if translates else "1")
    bus, tried = Bus(), 0
    cpu = make_core("fast", bus)
    for case in load("documented"):
        start, end = case["initial"]["pc"], case["final"]["pc"]
        length = OPCODES[dict(case["initial"]["ram"])[start]].length
        # The vectors list the next opcode too, but an instruction that uses that byte cannot have a JAM there.
        used = {start + offset for offset in range(length)} | {cycle[0] for cycle in case["cycles"][length + 1 :]}
        if end in used or any(0x2FD <= address <= 0x303 for address in (end, *dict(case["final"]["ram"]))):
            continue
        case["final"]["ram"] = [cell for cell in case["final"]["ram"] if cell[0] != end]
        set_up(bus, cpu, case["initial"])
        bus.memory[0x300:0x303], bus.memory[end] = b"\x4c" + start.to_bytes(2, "little"), 0x02
        cpu.pc, bus.clock, bus.stop_time, bus.layout = 0x300, 0, 1000, tried
        assert cpu.run() == JAMMED
        assert_result(bus, cpu, case, other_cycles=3 + 1)
        tried += 1
    assert tried > 11_000


def test_a_jam_stops_the_core_on_its_opcode(core_name):
    bus = Bus()
    cpu = make_core(core_name, bus)
    cpu.pc = 0x1000
    bus.memory[0x1000:0x1002] = b"\xea\x02"
    bus.stop_time = 100
    assert (cpu.run(), cpu.pc) == (JAMMED, 0x1001)
