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
_IS_SERIAL_PORT = "at == BUS_VIA and clock + 4 > board.others_since and board.serial_port != UNSTEADY"
_PULL = "sp = (sp + 1) & 255\nvalue = ram[0x100 | sp]"


def _if(condition: str, then: str) -> str:
    return f"if {condition}:\n{indent(then, '    ')}"


def _push(byte: str) -> str:
    return f"store(repetition, ram, 0x100 | sp, ({byte}) & 255)\nsp = (sp - 1) & 255"


def _at_chip(cycles: int, access: str) -> str:
    """Open addresses, and the read before an index carries, are the exact CPU's."""
    unusual = _if("unlikely((at ^ base) >> 8 or at >= ROM or at & MIRRORED < BUS_VIA)", "break")
    return f"{unusual}\nboard.clock = clock + {cycles}\n{access}\nnext_look = 0"


def _reads(opcode: Any, operation: str) -> str:
    if opcode.mode in _IN_ZERO_PAGE:
        return f"value = ram[at]\n{operation}"
    return "\n".join([
        _if("(at | base) < RAM_SIZE", "value = ram[at]"),
        "el" + _if("at & base >= ROM", "value = rom[at & (ROM_SIZE - 1)]"),
        "el" + _if(_IS_SERIAL_PORT, "value = board.serial_port") if opcode.mode == "abs" else "",
        "else:\n" + indent(_at_chip(opcode.cycles, "value = board.read_chip(at)"), "    "),
        "clock += (at ^ base) >> 8 & 1" if opcode.crossing_costs else "",
        operation,
    ])  # fmt: skip


def _writes(opcode: Any, operation: str) -> str:
    if opcode.mode in _IN_ZERO_PAGE:
        return f"{operation}\n{_STORE}"
    at_chip = _at_chip(opcode.cycles, "board.write_chip(at, value)") if opcode.mode == "abs" else "break"
    return f"{operation}\n{_if('(at | base) < RAM_SIZE', _STORE)}\nelse:\n{indent(at_chip, '    ')}"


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
    if opcode.name == "BVC":
        taken += "\n" + _if("at == pc and pc & 255 < 254", "clock = wait_for_byte(clock, min(next_look, limit))")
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
    is_late = _if(
        f"unlikely(clock + {opcode.cycles} > limit)", f"is_done = clock + {opcode.cycles} > board.stop_time\nbreak"
    )
    return f"{is_late}\n{body}\nclock += {opcode.cycles}\n{going_on}"
