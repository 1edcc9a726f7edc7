"""Whether a program gets anywhere while its screen stands still: by BASIC's variables, or by all of memory."""

import re
import zlib
from functools import lru_cache

from knockbridge.disk.basic.program import split_lines
from knockbridge.harness.backends.backend import Backend
from knockbridge.harness.programs.source import program_in_memory

# Patterns in tokenized BASIC. Each is compiled on its first use, which most runs never get to.
_NOT_CODE = rb'(?s)"[^"]*"?|\x8f.*| '  # strings, REM and spaces
_MACHINE_CODE = rb"[\x9e\xb7]"  # SYS, USR
_CLOCK = rb"(?<![A-Z0-9])TI|\xc2\(16[012]\)"  # TI, PEEK(162)
_GET = rb"\xa1([A-Z][^:]*)"
_BRANCH = rb"[\x82\x89\x8b\xec]"  # NEXT, GOTO, IF, LOOP
# RETURN (to a caller that may look at the key), WAIT, SYS, another kind of GET, USR, PEEK, JOY
_OTHER_INPUT = rb"[\x8e\x92\x9e\xa1\xb7\xc2\xcf]"

# What changes under any program: the jiffy clock, the stack, the cursor's blink, and the C128's timers.
_ALWAYS_CHANGING = {
    "c64": (range(0xA0, 0xA3), range(0xCD, 0xD0), range(0x100, 0x200)),
    "c128": (range(0xA0, 0xA3), range(0x100, 0x200), range(0xA1D, 0xA20), range(0xA26, 0xA2B), range(0xA36, 0xA37)),
}


class BasicLoop:
    """Where BASIC was, and what its variables held, at each of a series of looks."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._looks = 0
        self._line_numbers: set[int] = set()
        self._text_pointers: set[int] = set()
        self._variable_states: set[bytes] = set()

    def look(self) -> None:
        read, model = self._backend.read_ram, self._backend.model
        self._looks += 1
        zero_page = read(0, 0x100)
        self._line_numbers.add(_word(zero_page, model.line_number))
        self._text_pointers.add(_word(zero_page, model.text_pointer))
        start, end = _word(zero_page, model.variables_pointer), _word(zero_page, model.variables_pointer + 2)
        self._variable_states.add(read(model.variables_bank << 16 | start, end - start) if end > start else b"")

    @property
    def counts(self) -> bool:
        """Its variables were new at two looks of three."""
        return 3 * len(self._variable_states) >= 2 * (self._looks + 1)

    def code(self) -> bytes | None:
        """The lines that it was seen in. None if it is machine code that runs."""
        code = _code_of(_WholeProgram(program_in_memory(self._backend)), frozenset(self._line_numbers))
        return None if code and len(self._text_pointers) == 1 and re.search(_MACHINE_CODE, code) else code


def _word(memory: bytes, address: int) -> int:
    return memory[address] | memory[address + 1] << 8


class _WholeProgram(bytes):
    """As a cache's key. To hash all of a long program after each key would take longer than to compare it."""

    def __hash__(self) -> int:
        return len(self)


@lru_cache(maxsize=32)
def _code_of(prg: _WholeProgram, line_numbers: frozenset[int]) -> bytes | None:
    lines = _lines_by_number(prg)
    if not line_numbers <= lines.keys():
        return None
    return b":".join(_code_from(number, lines) for number in sorted(line_numbers))


def _code_from(number: int, lines: dict[int, bytes]) -> bytes:
    """A line that gets a key and runs on comes with the next, which is often too short to be seen."""
    code = re.sub(_NOT_CODE, b"", lines[number])
    if re.search(_GET, code) and not re.search(_BRANCH, code):
        following = min((later for later in lines if later > number), default=number)
        code += b":" + re.sub(_NOT_CODE, b"", lines[following])
    return code


@lru_cache(maxsize=4)
def _lines_by_number(prg: bytes) -> dict[int, bytes]:
    return dict(split_lines(prg)[0])


@lru_cache(maxsize=32)
def reads_the_clock(code: bytes) -> bool:
    return re.search(_CLOCK, code) is not None


def throws_keys_away(code: bytes) -> bool:
    """It gets keys into variables that it never looks at, and takes input in no other way."""
    names, rest = [name[:2] for names in re.findall(_GET, code) for name in names.split(b",")], re.sub(_GET, b"", code)
    return bool(names) and not re.search(_OTHER_INPUT, rest) and not any(name in rest for name in names)


def memory_checksum(backend: Backend) -> int:
    memory = bytearray(backend.read_ram(0, backend.model.variables_bank + 1 << 16))
    for part in _ALWAYS_CHANGING[backend.model.name]:
        memory[part.start : part.stop] = bytes(len(part))
    return zlib.crc32(memory)
