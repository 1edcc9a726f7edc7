"""What a debugger tells of the CPU."""

from dataclasses import dataclass
from typing import NamedTuple

FLAGS = {"negative": 0x80, "overflow": 0x40, "decimal": 0x08, "interrupt_disable": 0x04, "zero": 0x02, "carry": 0x01}
UNKEPT_BITS = 0x30  # of the status register: only its copies on the stack have them


def _flag(name: str) -> property:
    return property(lambda registers: bool(registers.p & FLAGS[name]))


@dataclass(slots=True, repr=False)
class Registers:
    """A copy of the CPU's registers. `p` holds the flags, which also have names."""

    pc: int
    a: int
    x: int
    y: int
    sp: int
    p: int

    negative = _flag("negative")
    overflow = _flag("overflow")
    decimal = _flag("decimal")
    interrupt_disable = _flag("interrupt_disable")
    zero = _flag("zero")
    carry = _flag("carry")

    def __repr__(self) -> str:
        flags = "".join(letter if self.p & 0x80 >> bit else "." for bit, letter in enumerate("NV..DIZC"))
        return f"PC=${self.pc:04X} A=${self.a:02X} X=${self.x:02X} Y=${self.y:02X} SP=${self.sp:02X} {flags}"


class Raster(NamedTuple):
    """Where the beam is. Both count from 0."""

    line: int
    cycle: int


class Store(NamedTuple):
    address: int
    value: int
    pc: int  # of the storing instruction
    cycle: int


class Return(NamedTuple):
    """An RTS or RTI that has been executed."""

    instruction: int | None  # its address, where the backend can tell
    target: int
    sp: int  # afterwards
    cycle: int  # the first after it
    from_interrupt: bool
