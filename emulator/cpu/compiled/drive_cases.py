"""Writes the `switch` of the drive's quick interpreter, in Cython. What each instruction computes comes from cases.py.

The locals are those of cases.py, but time is the drive's `clock`, and memory needs no map: it is `ram` or `rom`. As
there, a case that meets something unusual breaks out before it has had any effect.
"""

from typing import Any

from . import cases
from .cases import _IN_ZERO_PAGE, _WORD, _if, _leave_if, _lines

_POINTER = "(ram[at] | ram[(at + 1) & 255] << 8)"
# Unlike the computer, the drive has no processor port to avoid, and it tests `base` wherever it leaves zero page.
_ADDRESSES = cases._ADDRESSES | {
    "abs": f"at = base = {_WORD}",
    "izx": f"at = (code[1] + x) & 255\nat = base = {_POINTER}",
    "izy": f"at = code[1]\nbase = {_POINTER}\nat = (base + y) & 0xFFFF",
}
_ONLY_EXACT = (*cases._ONLY_EXACT, "CLI", "PLP", "RTI")
_STORE = "store(repetition, ram, at, value)"
# Only an instruction that uses the V flag looks for a byte from the disk, and one that sets it forgets those before.
_USES_OVERFLOW = ("BVC", "BVS", "PHP")
_SETS_OVERFLOW = ("CLV", "BIT", "ADC", "SBC", "RRA", "ISC", "ARR")
_FOLLOW_BYTE_SIGNAL = """\
board.clock = clock
board.follow_head()
overflow |= board.byte_signalled_at > self._overflow_known_at"""
_FORGET_BYTE_SIGNAL = "self._overflow_known_at = clock"
# The ports that loaders use all the time get a way of their own, with the register known to the compiler.
_PORTS = {
    "BUS_VIA": "read_bus_via(PORT_B)",
    "DISK_VIA + PORT_A": "read_disk_via(PORT_A)",
    "DISK_VIA": "read_disk_via(PORT_B)",
}
_NOTE_POLL = """\
is_steady = clock >= board.serial_port.others_since and not board.bus_via.keeps_time(PORT_B)
polled_at, polled_until = pc if is_steady else NOWHERE, clock + 4"""
_POLLS = ("BIT", "LDA", "LDX", "LDY", "LAX", "CMP", "CPX", "CPY", "AND")  # doing these twice is as doing them once
_PULL = "sp = (sp + 1) & 255\nvalue = ram[0x100 | sp]"


def _push(byte: str) -> str:
    return f"store(repetition, ram, 0x100 | sp, ({byte}) & 255)\nsp = (sp - 1) & 255"


def _at_chip(cycles: int, access: str) -> str:
    """Open addresses, and the read before an index carries, are the exact CPU's."""
    unusual = _leave_if("(at ^ base) >> 8 or at >= ROM or at & MIRRORED < BUS_VIA")
    return _lines(unusual, f"board.clock = clock + {cycles}", access, "may_have_moved = True")


def _elif(condition: str, then: str, otherwise: str = "") -> str:
    return "el" + _if(condition, then, otherwise)


def _read_port(port: str) -> str:
    read = f"board.clock = clock + 4\nvalue = board.{_PORTS[port]}\nmay_have_moved = True"
    return _elif(f"at == {port}", _lines(_NOTE_POLL, read) if port == "BUS_VIA" else read)


def _reads(opcode: Any, operation: str) -> str:
    if opcode.mode in _IN_ZERO_PAGE:
        return _lines("value = ram[at]", operation)
    lines = [_if("(at | base) < RAM_SIZE", "value = ram[at]")]
    if opcode.mode == "abs" and opcode.name in _POLLS:
        lines += map(_read_port, _PORTS)
    in_rom = "value = rom[at & (ROM_SIZE - 1)]"
    if opcode.name not in ("BIT", "NOP"):  # those two only skip over bytes
        in_rom = _lines(_leave_if("rom_flags[at & (ROM_SIZE - 1)] & UNKEPT_BYTE and pc < ROM"), in_rom)
    lines.append(_elif("at & base >= ROM", in_rom, _at_chip(opcode.cycles, "value = board.read_chip(at)")))
    return _lines(*lines, operation)


def _writes(opcode: Any, operation: str) -> str:
    if opcode.mode in _IN_ZERO_PAGE:
        return _lines(operation, _STORE)
    in_ram = "(at | base) < RAM_SIZE"
    if opcode.mode != "abs":
        return _lines(operation, _if(in_ram, _STORE, "break"))
    at_bus = _at_chip(opcode.cycles, "board.write_bus_via(PORT_B, value)")
    elsewhere = _at_chip(opcode.cycles, "board.write_chip(at, value)")
    return _lines(operation, _if(in_ram, _STORE), _elif("at == BUS_VIA", at_bus, elsewhere))


def _modifies(opcode: Any, operation: str) -> str:
    unusual = "" if opcode.mode in _IN_ZERO_PAGE else _leave_if("(at | base) >= RAM_SIZE")
    return _lines(unusual, "value = ram[at]", operation, _STORE)


def _jump(opcode: Any) -> str:
    strays = _leave_if("may_stray(pc, at, rom_flags)")
    if opcode.name == "RTS":
        target = "at = ((ram[0x100 | (sp + 1) & 255] | ram[0x100 | (sp + 2) & 255] << 8) + 1) & 0xFFFF"
        return _lines(target, strays, "sp = (sp + 2) & 255")
    if opcode.name == "JMP":
        return _lines(f"at = {_WORD}", strays)
    in_stack = _leave_if("0xFD < pc < 0x200")  # it may overwrite its own operand
    return _lines(f"at = {_WORD}", strays, in_stack, _push("(pc + 2) >> 8"), _push("pc + 2"))


def _branch(opcode: Any, operation: str) -> str:
    taken = ["at = (at + <signed char>code[1]) & 0xFFFF", "clock += 1 + ((at ^ (pc + 2)) >> 8 & 1)"]
    # A loop that waits for a byte, or for the serial lines, is counted off. Two cycles of this round are still due.
    if opcode.name == "BVC":
        until_byte = "clock += whole_rounds(min(board.head_due, limit) - clock - 2, 3)"
        taken.append(_if("at == pc and pc & 255 < 254", until_byte))
    elif opcode.name != "BVS":
        is_polling = "at == polled_at and clock == polled_until + 1"
        taken.append(_if(is_polling, "clock += whole_rounds(limit - clock - 6, 7)"))
    lines = [operation]
    if opcode.name in ("BVC", "BVS"):
        lines.append(_if("board.mechanism.is_turning", "repetition.disturb()"))
    return _lines(*lines, "at = pc + 2", _if("value", _lines(*taken)))


def _without_operand(opcode: Any, operation: str) -> str:
    if opcode.mode == "imm":
        return _lines("value = code[1]", operation)
    if opcode.name == "PLA":
        return _lines(_PULL, operation)
    if opcode.name in ("PHA", "PHP"):
        return _lines(operation, _push("value"))
    return operation


def drive_case(opcode: Any, operation: str, access: str) -> str:
    """`access` says whether the instruction READS, WRITES or MODIFIES its operand."""
    if opcode.name in _ONLY_EXACT or opcode.mode == "ind":
        return "break"
    going_on = f"pc += {opcode.length}\ncontinue"
    if opcode.name in ("JMP", "JSR", "RTS"):
        body, going_on = _jump(opcode), ""
    elif opcode.mode == "rel":
        body, going_on = _branch(opcode, operation), ""
    elif opcode.mode in _ADDRESSES:
        use = {"READS": _reads, "WRITES": _writes, "MODIFIES": _modifies}[access]
        body = _lines(_ADDRESSES[opcode.mode], use(opcode, operation))
    else:
        body = _without_operand(opcode, operation)
    if opcode.name in _USES_OVERFLOW:
        body = _lines(_FOLLOW_BYTE_SIGNAL, body)
    if opcode.name in _SETS_OVERFLOW:
        body = _lines(body, _FORGET_BYTE_SIGNAL)
    crossing = " + ((at ^ base) >> 8 & 1)" if opcode.crossing_costs and opcode.mode != "rel" else ""
    end = f"clock + {opcode.cycles}"
    is_late = _if(f"unlikely({end} > limit)", f"is_done = {end} > board.stop_time\nbreak")
    return _lines(is_late, body, f"clock += {opcode.cycles}{crossing}", going_on)
