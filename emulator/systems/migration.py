"""Reads the machine of a version 1 snapshot, whose chips knew nothing finer than an instruction.

Registers, memory and the time carry over. What that machine did not have is set as it would be at rest: timers that run
are under way, and the VIC has run through one frame with the stored registers.
"""

from typing import Any

from knockbridge.emulator.chips.cia.cia import FLAGS, INTERRUPTING
from knockbridge.emulator.chips.cia.timer import START
from knockbridge.emulator.chips.sid.sid import Sid
from knockbridge.emulator.chips.vdc import Vdc
from knockbridge.emulator.chips.vic import layout
from knockbridge.emulator.systems import state
from knockbridge.emulator.systems.board import LATEST_CLOCK, Board
from knockbridge.emulator.systems.c128 import C128Board
from knockbridge.emulator.systems.state import State
from knockbridge.emulator.timing import NEVER, PAL

# How that machine counted: in CPU cycles, with a fixed price for each bad line.
_BAD_LINES, _BAD_LINE_START, _BAD_LINE_CYCLES = 25, 12, 43
_BAD_LINE_PERIOD = 8 * PAL.cycles_per_line
_TIMER_SOURCES = {"timer_a": 0x20, "timer_b": 0x60}


def from_version_1(old: State, fresh: Board) -> State:
    """`fresh` is a board to work on. Raises ValueError."""
    try:
        return _migrate(old, fresh)
    except (AttributeError, IndexError, KeyError, OverflowError, TypeError) as error:
        raise ValueError(f"the machine has a wrong or missing field: {error}") from None


def _migrate(old: State, board: Board) -> State:
    was, new = old["board"], state.save(board)
    state.check_bytes(old["ram"], board.rom_start, "ram")
    state.check_bytes(was["vic"]["registers"], 64, "vic.registers")
    time = _time(was)
    new |= {name: was[name] for name in ("nmi_line", "keyboard", "color_bank", "mmu") if name in new}
    if isinstance(board, C128Board):
        new["vdc"] |= _vdc(was["vdc"], board.vdc)
    new |= {"double_speed": was["double_speed"], "nmi_since": time if was["nmi"] else NEVER}
    new |= {"has_exited": was["exit_status"] >= 0, "exit_status": max(was["exit_status"], 0)}
    new["port"] |= {"direction": was["port_direction"], "data": was["port_data"]}
    new["sid"] = _sid(was["sid"], board.sid, time)
    for name in ("cia_1", "cia_2"):
        new[name] |= _cia(was[name], new[name], time)
    state.check(board, new, "board")
    memoryview(board.memory)[: board.rom_start] = old["ram"]
    state.restore(board, new)
    board.resume()
    _run_cias(board, was, time)
    _run_vic(board, was["vic"]["registers"], time)
    board.clock = time
    board.sid.set_time(time)
    board.catch_up()
    cpu = old["cpu"] | {"interrupt_due": False, "at_breakpoint": False}
    return {"ram": old["ram"], "cpu": cpu, "board": state.save(board), "serial": old["serial"]}


def _time(was: State) -> int:
    origin, cycles = _number(was["time_origin"]), _number(was["clock"]) - _number(was["clock_origin"])
    control = was["vic"]["registers"][layout.VERTICAL_CONTROL]
    if was["double_speed"] or not control & layout.DISPLAY_ON:
        return _number(origin + (cycles // 2 if was["double_speed"] else cycles))
    first_bad_line = (0x30 + (control & layout.FINE_SCROLL)) * PAL.cycles_per_line + _BAD_LINE_START

    frames, into_frame = divmod(origin, PAL.cycles_per_frame)
    whole, into_period = divmod(max(0, into_frame - first_bad_line), _BAD_LINE_PERIOD)
    stolen = min(whole * _BAD_LINE_CYCLES + min(into_period, _BAD_LINE_CYCLES), _BAD_LINES * _BAD_LINE_CYCLES)
    cycles += origin - frames * _BAD_LINES * _BAD_LINE_CYCLES - stolen

    frames, into_frame = divmod(cycles, PAL.cycles_per_frame - _BAD_LINES * _BAD_LINE_CYCLES)
    between = _BAD_LINE_PERIOD - _BAD_LINE_CYCLES
    passed = min(_BAD_LINES, (max(0, into_frame - first_bad_line) + between - 1) // between)
    return _number(max(origin, cycles + (frames * _BAD_LINES + passed) * _BAD_LINE_CYCLES))


def _number(value: Any) -> int:
    if not isinstance(value, int) or not 0 <= value <= LATEST_CLOCK:
        raise ValueError("the machine's clock is out of range")
    return value


def _cia(was: State, new: State, time: int) -> State:
    changed = {name: was[name] for name in ("data_a", "data_b", "direction_a", "direction_b", "flags", "enabled")}
    if was["flags"] & was["enabled"] & FLAGS:
        changed |= {"flags": was["flags"] | INTERRUPTING, "irq_since": max(time - 2, 0)}
    for name, sources in _TIMER_SOURCES.items():
        control = was[name]["control"]
        counts = control & (START | sources) == START
        changed[name] = new[name] | was[name] | {"last_control": control, "armed": counts, "decrements": counts}
        if counts and not was[name]["count"]:
            changed[name]["decrements"] = False
    clock = was["clock"]
    times = {name: int.from_bytes(clock[name], "little") for name in ("time", "alarm", "shown")}
    changed["clock"] = clock | times
    changed["serial_port"] = new["serial_port"] | {"data": was["serial_data"], "edges_left": was["serial_edges"]}
    return changed


def _sid(was: State, sid: Sid, time: int) -> State:
    state.check_bytes(was["registers"], 32, "sid.registers")
    sid.set_time(time)
    sid.assume(was["registers"])
    new = state.save(sid)
    new["oscillator_3"] |= {"phase": was["phase"], "last_phase": was["phase"], "noise": was["noise"]}
    return new | {"bus_value": was["last_written"]}


def _vdc(was: State, chip: Vdc) -> State:
    """It had 16 KiB in the order of their addresses, whatever its registers said."""
    state.check_bytes(was["registers"], len(chip.registers), "vdc.registers")
    state.check_bytes(was["memory"], 0x4000, "vdc.memory")
    chip.registers[:] = was["registers"]
    for address in range(0, 0x10000, 256):
        memoryview(chip.memory)[chip.place(address) :][:256] = was["memory"][address & 0x3FFF :][:256]
    return {"registers": was["registers"], "memory": bytes(chip.memory), "selected": was["selected"]}


def _run_cias(board: Board, was: State, time: int) -> None:
    """They were left where they had last been looked at. One that lags by minutes had nothing to count for."""
    most_lag = 120 * PAL.cycles_per_second
    for cia, name in ((board.cia_1, "cia_1"), (board.cia_2, "cia_2")):
        cia.time = min(max(_number(was[name]["time"]), time - most_lag), time)
        cia.run_to(time)


def _run_vic(board: Board, registers: bytes, time: int) -> None:
    vic = board.vic
    vic.set_time(max(time - 2 * PAL.cycles_per_frame, 0))
    for register, value in enumerate(registers):
        vic.write(register, value)
    vic.run_to(time)
    vic.find_collisions()
    vic.flags = registers[layout.INTERRUPT_FLAGS] & 15
    vic.collisions.with_sprites = registers[layout.SPRITE_COLLISIONS]
    vic.collisions.with_background = registers[layout.BACKGROUND_COLLISIONS]
    vic.irq_since = max(time - 2, 0) if vic.flags & registers[layout.INTERRUPTS_ENABLED] else NEVER
