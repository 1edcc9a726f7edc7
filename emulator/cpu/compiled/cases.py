"""Writes the compiled core's two `switch`es, in Cython: the quick interpreter's, and the exact CPU's `operate`.

The cases work on locals. `nz` holds the last result, from which N and Z follow; `left` counts down the cycles to the
horizon; `code` points at the instruction's bytes; `at` is the address that it works on. A case of the interpreter that
meets something unusual breaks out before it has had any effect, and the exact CPU does that instruction.
So does one that is short of time, and it says in `needed` and `reads` what it would take to go on.
This runs while the package is built, so it is given the opcode table and imports nothing of the package.
"""

from textwrap import indent
from typing import Any

_WORD = "(code[1] | code[2] << 8)"
_POINTER = "if unlikely((at + 1) & 255 < 3):  # the processor port\n    break\nbase = zero[at] | zero[at + 1] << 8"
_ADDRESSES = {
    "zp": "at = code[1]",
    "zpx": "at = (code[1] + x) & 255",
    "zpy": "at = (code[1] + y) & 255",
    "abs": f"at = {_WORD}",
    "abx": f"base = {_WORD}\nat = (base + x) & 0xFFFF",
    "aby": f"base = {_WORD}\nat = (base + y) & 0xFFFF",
    "izx": f"at = (code[1] + x) & 255\n{_POINTER}\nat = base",
    "izy": f"at = code[1]\n{_POINTER}\nat = (base + y) & 0xFFFF",
}
_INDEXED = ("abx", "aby", "izy")
_IN_ZERO_PAGE = ("zp", "zpx", "zpy")

_BEFORE_CALL = "registers.left, registers.masked, registers.base = left, masked, base"
_READ_SLOWLY = "value = read_slowly(registers, pc | opcode << 16, at)"
_WRITE_SLOWLY = "write_slowly(registers, pc | opcode << 16, at, value)"
_AFTER_CALL = "left = registers.left"
# An interrupt often returns to a loop that only waits for the next, which the core's main loop can skip.
_COME_BACK = "registers.budget -= left\nleft, registers.came_back, registers.stalls_alike = 0, True, 0"

HANDED_OVER = ("pc", "a", "x", "y", "nz", "carry", "overflow", "masked", "left")
PACK_STATUS = "status(nz, overflow, decimal, masked, carry)"
UNPACK_STATUS = """\
nz = (value & 0x80) << 1 | (~value & 2)
overflow, decimal, masked, carry = value & 0x40, value & 8, value & 4, value & 1"""


def _lines(*lines: str) -> str:
    return "\n".join(line for line in lines if line)


def _if(condition: str, then: str, otherwise: str = "") -> str:
    return _lines(f"if {condition}:", indent(then, "    "), otherwise and "else:", indent(otherwise, "    "))


def _leave_if(condition: str) -> str:
    return _if(f"unlikely({condition})", "break")


def last_writes(opcode: Any) -> int:
    """How many cycles at its end RDY does not hold up."""
    if opcode.name in _STORERS:
        return 1
    return 2 if opcode.mode in _ADDRESSES and opcode.name not in (*_READERS, "JMP", "JSR") else 0


def first_reads(opcode: Any) -> int:
    """How many cycles at its start are `reads` for `pass_stalls`."""
    if opcode.name in ("JSR", "ANE"):
        return 3 if opcode.name == "JSR" else 0  # ANE feels a stall
    # The read before an index carries may be a chip's, so it must be the last.
    is_indexed_change = opcode.mode in _INDEXED and last_writes(opcode) == 2
    return int(opcode.cycles) - (3 if is_indexed_change else last_writes(opcode))


def _need(opcode: Any, more: str = "") -> str:
    """The last of an instruction's tests. It may take `more` cycles than its opcode says."""
    cycles = f"{opcode.cycles} + {more}" if more else opcode.cycles
    needed = f"{cycles} - {last_writes(opcode)}"
    is_short = f"needed, reads = {needed}, {needed if opcode.mode == 'rel' else first_reads(opcode)}\nbreak"
    return _lines(_if(f"unlikely(left < {needed})", is_short), f"left -= {cycles}")


def _push(byte: str) -> str:
    return f"stack[sp] = <unsigned char>({byte})\nsp = (sp - 1) & 255"


def _stacked(depth: int) -> str:
    return f"stack[(sp + {depth}) & 255]"


def _compare(register: str) -> str:
    return f"carry = {register} >= value\nnz = ({register} - value) & 255"


def _decimal_or(routine: str, binary: str) -> str:
    in_decimal = f"""\
result = {routine}(a, value, carry)
a = result & 255
nz, overflow, carry = result >> 7 & 0x100 | ~result >> 8 & 2, result >> 8 & 0x40, result >> 8 & 1"""
    return _if("unlikely(decimal)", in_decimal, binary)


def _add(addend: str) -> str:
    return f"""\
result = a + {addend} + carry
overflow = (a ^ result) & ({addend} ^ result) & 0x80
carry = result >> 8
a = nz = result & 255"""


_ROTATE_AND = """\
a = nz = (a & value) >> 1 | carry << 7
carry, overflow = a >> 6 & 1, (a ^ a << 1) & 0x40"""

# These use `value`.
_READERS = {
    "LDA": "a = nz = value",
    "LDX": "x = nz = value",
    "LDY": "y = nz = value",
    "LAX": "a = x = nz = value",
    "LAS": "a = x = sp = nz = value & sp",
    "ORA": "a = nz = a | value",
    "AND": "a = nz = a & value",
    "EOR": "a = nz = a ^ value",
    "BIT": "overflow = value & 0x40\nnz = (a & value) | (value & 0x80) << 1",
    "CMP": _compare("a"),
    "CPX": _compare("x"),
    "CPY": _compare("y"),
    "ADC": _decimal_or("add_decimal", _add("value")),
    "SBC": _decimal_or("subtract_decimal", _add("(value ^ 255)")),
    "ARR": _decimal_or("rotate_and_decimal", _ROTATE_AND),
    "ANC": "a = nz = a & value\ncarry = a >> 7",
    "ALR": "carry = a & value & 1\na = nz = (a & value) >> 1",
    "ANE": "a = nz = (a | (ANE_CONSTANT_AFTER_STALL if was_stalled else ANE_CONSTANT)) & x & value",
    "LXA": "a = x = nz = (a | LXA_CONSTANT) & value",
    "SBX": f"x &= a\n{_compare('x')}\nx = nz",
    "NOP": "pass",
    "PLA": "a = nz = value",
    "PLP": UNPACK_STATUS,
    "RTI": UNPACK_STATUS,
}
# These change it.
_MODIFIERS = {
    "ASL": "carry = value >> 7\nvalue = nz = value << 1 & 255",
    "ROL": "value = value << 1 | carry\ncarry = value >> 8\nvalue = nz = value & 255",
    "LSR": "carry = value & 1\nvalue = nz = value >> 1",
    "ROR": "value |= carry << 8\ncarry = value & 1\nvalue = nz = value >> 1",
    "INC": "value = nz = (value + 1) & 255",
    "DEC": "value = nz = (value - 1) & 255",
}
# These make it.
_STORERS = {
    "STA": "value = a",
    "STX": "value = x",
    "STY": "value = y",
    "SAX": "value = a & x",
    "SHA": "value = a & x",
    "SHX": "value = x",
    "SHY": "value = y",
    "TAS": "value = sp = a & x",
    "PHA": "value = a",
    "PHP": f"value = {PACK_STATUS} | 0x30",
}
_BRANCHES = {
    "BPL": "not nz & 0x180",
    "BMI": "nz & 0x180",
    "BVC": "not overflow",
    "BVS": "overflow",
    "BCC": "not carry",
    "BCS": "carry",
    "BNE": "nz & 255",
    "BEQ": "not nz & 255",
}
_IMPLIED = {
    "TAX": "x = nz = a",
    "TAY": "y = nz = a",
    "TXA": "a = nz = x",
    "TYA": "a = nz = y",
    "TSX": "x = nz = sp",
    "TXS": "sp = x",
    "INX": "x = nz = (x + 1) & 255",
    "INY": "y = nz = (y + 1) & 255",
    "DEX": "x = nz = (x - 1) & 255",
    "DEY": "y = nz = (y - 1) & 255",
    "CLC": "carry = 0",
    "SEC": "carry = 1",
    "CLD": "decimal = 0",
    "SED": "decimal = 1",
    "CLV": "overflow = 0",
    "SEI": "masked = 4",
    "CLI": "masked = 0",
}
_OPERATIONS = _READERS | _MODIFIERS | _STORERS | _IMPLIED
_ONLY_EXACT = ("BRK", "JAM", "SHA", "SHX", "SHY", "TAS")


def operation_of(opcode: Any, combined: dict[str, tuple[str, str]]) -> str:
    if opcode.mode == "acc":
        return _lines("value = a", _MODIFIERS[opcode.name], "a = value")
    if opcode.mode == "rel":
        return f"value = 1 if {_BRANCHES[opcode.name]} else 0"
    return _lines(*(_OPERATIONS.get(name, "pass") for name in combined.get(opcode.name, [opcode.name])))


def _is_unusual(table: str, address: str, flags: str) -> str:
    """Also leaves the address's place in `source` or `target`."""
    place = "target" if table == "WRITE" else "source"
    return f"find(&{place}, pages + {table}, {address}) or flags[{place}] & {flags}"


def _with_operand(opcode: Any, operation: str, reads: bool, writes: bool) -> str:
    tests = [_is_unusual("READ", "at", "SLOW_READ")] * reads + [_is_unusual("WRITE", "at", "SLOW_WRITE")] * writes
    source, target = "memory[source]", "memory[target]"
    if opcode.mode in _IN_ZERO_PAGE:
        tests = ["zero_flags[at] & SLOW_READ"] * reads + ["zero_flags[at] & SLOW_WRITE"] * writes
        source = target = "zero[at]"
    if opcode.mode in _INDEXED:
        # Before the index carries, the CPU reads in the base's page. Where a write is plain, so is that read.
        tests.append(f"pages[{'WRITE' if writes else 'READ'} + (base >> 8)] < 0")
    slowly = _lines(_BEFORE_CALL, _READ_SLOWLY * reads, operation, _WRITE_SLOWLY * writes, _AFTER_CALL)
    plainly = _lines(f"value = {source}" * reads, operation, f"{target} = value" * writes)
    return _lines(
        _ADDRESSES[opcode.mode],
        _need(opcode, "<int>((base ^ at) >> 8 & 1)" * opcode.crossing_costs),
        _if(f"unlikely({' or '.join(tests)})", slowly, plainly),
    )


def _jump(opcode: Any) -> str:
    lines = [f"at = {_WORD}"]
    if opcode.mode == "ind":
        lines += [_leave_if(f"at & 255 == 255 or {_is_unusual('READ', 'at', 'PORT')}")]
        lines += ["at = memory[source] | memory[source + 1] << 8"]
    # Only code in ROM may go straight to ROM that is not kept for programs.
    marks = "TRAP | NOT_KEPT" if opcode.mode == "ind" else "TRAP | (NOT_KEPT if code < rom else 0)"
    lines += [_leave_if(_is_unusual("READ", "at", f"({marks})"))]
    if opcode.name == "JSR":
        lines += [_leave_if("stack <= code + 2 < stack + 258"), _need(opcode)]
        return _lines(*lines, _push("(pc + 2) >> 8"), _push("pc + 2"), "pc = at")
    return _lines(*lines, _need(opcode), "pc = at")


def _return(opcode: Any) -> str:
    return _lines(
        f"at = (({_stacked(1)} | {_stacked(2)} << 8) + 1) & 0xFFFF",
        _leave_if(_is_unusual("READ", "at", "(NO_RETURN if code < rom else 0)")),
        _need(opcode),
        "pc, sp = at, (sp + 2) & 255",
    )


def _branch(opcode: Any) -> str:
    target = "at = (pc + 2 + <signed char>code[1]) & 0xFFFF"
    taken = _lines(target, _need(opcode, "1 + <int>((at ^ (pc + 2)) >> 8 & 1)"), "pc = at")
    return _if(_BRANCHES[opcode.name], taken, _lines(_need(opcode), "pc += 2"))


def _without_operand(opcode: Any, operation: str) -> str:
    unmasks = _leave_if("registers.irq") if opcode.name in ("CLI", "PLP", "RTI") else ""
    pushes = opcode.name in ("PHA", "PHP")
    need = _need(opcode)
    if opcode.name == "RTI":
        returns = f"pc, sp = {_stacked(2)} | {_stacked(3)} << 8, (sp + 3) & 255"
        return _lines(unmasks, need, f"value = {_stacked(1)}", operation, returns, _COME_BACK)
    before = "sp = (sp + 1) & 255\nvalue = stack[sp]" if opcode.name in ("PLA", "PLP") else ""
    before = "value = code[1]" if opcode.mode == "imm" else before
    return _lines(unmasks, need, before, operation, _push("value") * pushes, f"pc += {opcode.length}")


def _quick_case(opcode: Any, combined: dict[str, tuple[str, str]]) -> str:
    if opcode.name in _ONLY_EXACT:
        return "break"
    if opcode.name in ("JMP", "JSR", "RTS"):
        return _return(opcode) if opcode.name == "RTS" else _jump(opcode)
    if opcode.mode == "rel":
        return _branch(opcode)
    operation = operation_of(opcode, combined)
    if opcode.mode not in _ADDRESSES:
        return _without_operand(opcode, operation)
    reads, writes = opcode.name not in _STORERS, opcode.name not in _READERS
    return _lines(_with_operand(opcode, operation, reads, writes), f"pc += {opcode.length}")


def switch(opcodes: tuple[Any, ...], bodies: list[str]) -> str:
    """Opcodes with the same body share a case."""
    numbers: dict[str, list[int]] = {}
    for number, body in enumerate(bodies):
        numbers.setdefault(body, []).append(number)
    cases: list[str] = []
    for body, shared in numbers.items():
        condition = " or ".join(f"opcode == {number:#04x}" for number in shared)
        cases += [f"{'elif' if cases else 'if'} {condition}:  # {opcodes[shared[0]].name}", indent(body, "    ")]
    return _lines(*cases)


def quick_switch(opcodes: tuple[Any, ...], combined: dict[str, tuple[str, str]]) -> str:
    return switch(opcodes, [_quick_case(opcode, combined) for opcode in opcodes])


def operate_switch(opcodes: tuple[Any, ...], combined: dict[str, tuple[str, str]]) -> str:
    return switch(opcodes, [operation_of(opcode, combined) for opcode in opcodes])
