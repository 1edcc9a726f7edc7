"""Writes the `switch` of the drive's quick interpreter, in Cython. What each instruction computes comes from cases.py.

The locals are those of cases.py, but time is the drive's `clock`, and memory needs no map: it is `ram` or `rom`. As
there, a case that meets something unusual breaks out before it has had any effect.
"""

from textwrap import indent
from typing import Any

_WORD = "(code[1] | code[2] << 8)"
_POINTER = "(ram[at] | ram[(at + 1) & 255] << 8)"
_ADDRESSES = {
    "zp": "at = code[1]",
    "zpx": "at = (code[1] + x) & 255",
    "zpy": "at = (code[1] + y) & 255",
    "abs": f"at = base = {_WORD}",
    "abx": f"base = {_WORD}\nat = (base + x) & 0xFFFF",
    "aby": f"base = {_WORD}\nat = (base + y) & 0xFFFF",
    "izx": f"at = (code[1] + x) & 255\nat = base = {_POINTER}",
    "izy": f"at = code[1]\nbase = {_POINTER}\nat = (base + y) & 0xFFFF",
}
_IN_ZERO_PAGE = ("zp", "zpx", "zpy")
_ONLY_EXACT = ("BRK", "JAM", "SHA", "SHX", "SHY", "TAS", "CLI", "PLP", "RTI")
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


def _if(condition: str, then: str) -> str:
    return f"if {condition}:\n{indent(then, '    ')}"


def _push(byte: str) -> str:
    return f"store(repetition, ram, 0x100 | sp, ({byte}) & 255)\nsp = (sp - 1) & 255"


def _at_chip(cycles: int, access: str) -> str:
    """Open addresses, and the read before an index carries, are the exact CPU's."""
    unusual = _if("unlikely((at ^ base) >> 8 or at >= ROM or at & MIRRORED < BUS_VIA)", "break")
    return f"{unusual}\nboard.clock = clock + {cycles}\n{access}\nmay_have_moved = True"


def _read_port(port: str) -> str:
    read = f"board.clock = clock + 4\nvalue = board.{_PORTS[port]}\nmay_have_moved = True"
    return "el" + _if(f"at == {port}", f"{_NOTE_POLL}\n{read}" if port == "BUS_VIA" else read)


def _reads(opcode: Any, operation: str) -> str:
    if opcode.mode in _IN_ZERO_PAGE:
        return f"value = ram[at]\n{operation}"
    lines = [_if("(at | base) < RAM_SIZE", "value = ram[at]")]
    lines += map(_read_port, _PORTS) if opcode.mode == "abs" and opcode.name in _POLLS else []
    is_unkept = _if("unlikely(rom_flags[at & (ROM_SIZE - 1)] & UNKEPT_BYTE and pc < ROM)", "break")
    in_rom = f"{is_unkept * (opcode.name not in ('BIT', 'NOP'))}\nvalue = rom[at & (ROM_SIZE - 1)]"
    lines += ["el" + _if("at & base >= ROM", in_rom)]
    lines += ["else:", indent(_at_chip(opcode.cycles, "value = board.read_chip(at)"), "    ")]
    return "\n".join([*lines, operation])


def _writes(opcode: Any, operation: str) -> str:
    if opcode.mode in _IN_ZERO_PAGE:
        return f"{operation}\n{_STORE}"
    at_chip = _at_chip(opcode.cycles, "board.write_chip(at, value)") if opcode.mode == "abs" else "break"
    lines = [operation, _if("(at | base) < RAM_SIZE", _STORE)]
    if opcode.mode == "abs":
        lines += ["el" + _if("at == BUS_VIA", _at_chip(opcode.cycles, "board.write_bus_via(PORT_B, value)"))]
    return "\n".join([*lines, "else:", indent(at_chip, "    ")])


def _modifies(opcode: Any, operation: str) -> str:
    unusual = "" if opcode.mode in _IN_ZERO_PAGE else _if("unlikely((at | base) >= RAM_SIZE)", "break")
    return f"{unusual}\nvalue = ram[at]\n{operation}\n{_STORE}"


def _jump(opcode: Any) -> str:
    if opcode.name == "RTS":
        target = "at = ((ram[0x100 | (sp + 1) & 255] | ram[0x100 | (sp + 2) & 255] << 8) + 1) & 0xFFFF"
        return f"{target}\n{_if('unlikely(may_stray(pc, at, rom_flags))', 'break')}\nsp = (sp + 2) & 255"
    checked = f"at = {_WORD}\n{_if('unlikely(may_stray(pc, at, rom_flags))', 'break')}"
    if opcode.name == "JMP":
        return checked
    in_stack = _if("unlikely(0xFD < pc < 0x200)", "break")  # it may overwrite its own operand
    return "\n".join([checked, in_stack, _push("(pc + 2) >> 8"), _push("pc + 2")])


def _branch(opcode: Any, operation: str) -> str:
    taken = "at = (at + <signed char>code[1]) & 0xFFFF\nclock += 1 + ((at ^ (pc + 2)) >> 8 & 1)"
    # A loop that waits for a byte, or for the serial lines, is counted off. Two cycles of this round are still due.
    if opcode.name == "BVC":
        until_byte = "clock += whole_rounds(min(board.head_due, limit) - clock - 2, 3)"
        taken += "\n" + _if("at == pc and pc & 255 < 254", until_byte)
    elif opcode.name != "BVS":
        is_polling = "at == polled_at and clock == polled_until + 1"
        taken += "\n" + _if(is_polling, "clock += whole_rounds(limit - clock - 6, 7)")
    follows_disk = _if("board.mechanism.is_turning", "repetition.disturb()") * (opcode.name in ("BVC", "BVS"))
    return f"{operation}\n{follows_disk}\nat = pc + 2\n{_if('value', taken)}"


def drive_case(opcode: Any, operation: str, access: str) -> str:
    """`access` says whether the instruction READS, WRITES or MODIFIES its operand."""
    if opcode.name in _ONLY_EXACT or opcode.mode == "ind":
        return "break"
    going_on = f"pc += {opcode.length}\ncontinue"
    if opcode.name in ("JMP", "JSR", "RTS") or opcode.mode == "rel":
        body, going_on = _branch(opcode, operation) if opcode.mode == "rel" else _jump(opcode), ""
    elif opcode.mode in _ADDRESSES:
        use = {"READS": _reads, "WRITES": _writes, "MODIFIES": _modifies}[access]
        body = f"{_ADDRESSES[opcode.mode]}\n{use(opcode, operation)}"
    else:
        before = "value = code[1]" if opcode.mode == "imm" else _PULL * (opcode.name == "PLA")
        body = f"{before}\n{operation}\n{_push('value') * (opcode.name in ('PHA', 'PHP'))}"
    if opcode.name in _USES_OVERFLOW:
        body = f"{_FOLLOW_BYTE_SIGNAL}\n{body}"
    if opcode.name in _SETS_OVERFLOW:
        body = f"{body}\n{_FORGET_BYTE_SIGNAL}"
    crossing = " + ((at ^ base) >> 8 & 1)" if opcode.crossing_costs and opcode.mode != "rel" else ""
    is_late = _if(
        f"unlikely(clock + {opcode.cycles} > limit)", f"is_done = clock + {opcode.cycles} > board.stop_time\nbreak"
    )
    return f"{is_late}\n{body}\nclock += {opcode.cycles}{crossing}\n{going_on}"
