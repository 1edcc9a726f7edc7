"""Gets a program into the machine, and says what to type to start it."""

from knockbridge.disk.basic.program import Program, relink
from knockbridge.disk.errors import InputError
from knockbridge.emulator.systems.models import LAST_DEVICE
from knockbridge.harness.backends.backend import Backend
from knockbridge.harness.programs.memory import read_word

_END_OF_LOAD = 0xAE
_STACK, _VECTORS = range(0x100, 0x200), range(0x300, 0x334)
_SYS = b"\x9e"
_FIRST_STATEMENT = slice(4, 6)


def put_in_memory(backend: Backend, program: Program, name: str, drive: int) -> None:
    """Leaves memory and its pointers as LOAD would."""
    model = backend.model
    start = read_word(backend, model.basic_start_pointer) if program.is_basic else program.load_address
    limit = read_word(backend, model.program_limit_pointer) if program.is_basic else 0x10000
    end = start + len(program.addresses)
    # Machine code behind a one-line SYS may reach under the ROMs.
    if end > max(limit, 0xFFFF if _SYS in program.prg[2:][_FIRST_STATEMENT] else 0):
        raise InputError(f"{name}: too large for memory: {end - start} bytes, where {limit - start} fit")
    pointer = (end & 0xFFFF).to_bytes(2, "little")
    backend.write_ram(_END_OF_LOAD, pointer)
    if backend.disk(drive):
        backend.write_ram(LAST_DEVICE, bytes([drive]))  # programs look there for the drive that they came from
    backend.write_ram(start, (relink(program.prg, start) if program.is_basic else program.prg)[2:])
    if program.is_basic or _covers_basic(backend, program):
        # On the C64 the variables and arrays begin, and end, at the program's end.
        backend.write_ram(model.program_end_pointer, pointer * (1 if model.variables_bank else 3))


def load_command(name: bytes, drive: int, program: Program) -> bytes:
    return b'LOAD"%s",%d%s\r' % (name, drive, b"" if program.is_basic else b",1")


def starts_by_itself(program: Program) -> bool:
    """Whether LOAD would go on into it, as it overwrites the stack or a vector."""
    return not program.is_basic and any(overlap(program.addresses, part) for part in (_STACK, _VECTORS))


def overlap(one: range, other: range) -> bool:
    return max(one.start, other.start) < min(one.stop, other.stop)


def start_command(backend: Backend, program: Program) -> bytes:
    return b"RUN\r" if program.is_basic or _covers_basic(backend, program) else b"SYS%d\r" % program.load_address


def _covers_basic(backend: Backend, program: Program) -> bool:
    """Assemblers often start a byte early, with the zero that lies in front of a line of SYS."""
    ahead = read_word(backend, backend.model.basic_start_pointer) - program.load_address
    return ahead > 0 and _SYS in program.prg[2 + ahead :][_FIRST_STATEMENT]
