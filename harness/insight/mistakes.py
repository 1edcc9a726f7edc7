"""Mistakes in machine code that a real machine hides, each with its source line."""

import re
from functools import lru_cache, partial
from typing import NamedTuple

from knockbridge.disk.basic.program import Program
from knockbridge.disk.errors import one_line
from knockbridge.emulator.cpu.bus import Bus
from knockbridge.emulator.cpu.opcodes import OPCODES
from knockbridge.emulator.tracers import mistake_finder as found
from knockbridge.emulator.tracers.mistake_finder import MistakeFinder
from knockbridge.emulator.tracers.places import locate, system_code
from knockbridge.harness.driver.commodore import Commodore, driver_of
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.insight.coverage.code_map import Loaded, loaded_on
from knockbridge.harness.insight.coverage.tables import shown
from knockbridge.harness.symbols import Symbols
from knockbridge.harness.symbols.records import BANK_SIZE, Content, Span
from knockbridge.harness.symbols.sources import line_of, source_line, source_lines

# The RAM that neither the KERNAL nor BASIC sets up.
_UNWRITTEN = {
    "c64": [range(0x0803, 0x10000)],
    "c128": [range(0x1300, 0x1C00), range(0x1C03, 0xFF00), range(0x10400, 0x1FF00)],
}
_UNWRITTEN_AT_POWER_ON = [range(0x0002, 0x0100), range(0x0200, 0x10000)]  # a cartridge starts before any of that

_KINDS = {
    found.UNWRITTEN_READ: ("unwritten read", "reads {}, which nothing has written"),
    found.STACK_OVERFLOW: ("stack overflow", "the stack overflows, and wraps round from $0100 to $01FF"),
    found.STACK_UNDERFLOW: ("stack underflow", "the stack underflows, and wraps round from $01FF to $0100"),
    found.INTO_DATA: ("into data", "runs into data at {}"),
    found.INTO_UNWRITTEN: ("into unwritten RAM", "runs into {}, which nothing has written"),
}
_CODE = (Content.INSTRUCTION, Content.CODE)
_SKIPPING = ("BIT", "NOP", "CMP", "CPX", "CPY")
_INCLUDES_A_FILE = re.compile(r"(?i)[.!](incbin|bi|bin|binary|import)\b")
_UNSURE_NOTE = "after a snapshot, or on a machine that was watched late, reads of unwritten RAM are not found"


class Mistake(NamedTuple):
    kind: str  # such as "unwritten read"
    place: str  # such as "game.s:12", or an address where there is no source line
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class Mistakes:
    """`found` lists them in their order, each kind once for each source line. `notes` say what could not be checked."""

    def __init__(self) -> None:
        self.found: list[Mistake] = []
        self.notes: list[str] = []

    def watch(self, machine: Commodore) -> None:
        """Checks all that the machine runs from now on. Call this before it loads anything."""
        self.attach(driver_of(machine))

    def attach(self, driver: Driver) -> None:
        """`watch` for the harness's own use."""
        _Watch(driver, self)

    def add(self, mistake: Mistake) -> None:
        if all((known.kind, known.place) != (mistake.kind, mistake.place) for known in self.found):
            self.found.append(mistake)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def report(self) -> str:
        count = f"{len(self.found) or 'no'} mistake{'s' * (len(self.found) != 1)} found"
        return "\n".join([*map(str, self.found), count, *(f"note: {note}" for note in self.notes)])


class _Watch:
    def __init__(self, driver: Driver, mistakes: Mistakes) -> None:
        self._driver, self._mistakes = driver, mistakes
        self._symbols = Symbols()
        self._program: Program | None = None
        driver.backend.add_tracer(self._new_finder)
        driver.program_observers.append(self._follow_program)
        driver.step_observers.append(lambda _: self._after_step())
        driver.cleanup.callback(self._collect)

    def _new_finder(self, bus: Bus) -> MistakeFinder:
        model = self._driver.backend.model
        unwritten = _UNWRITTEN_AT_POWER_ON if self._driver.backend.settings.cartridge else _UNWRITTEN[model.name]
        self._finder = MistakeFinder(bus, system_code(bus, model), unwritten)
        self._locate = partial(locate, bus, model, self._finder.pages)
        self._take_program()
        return self._finder

    def _after_step(self) -> None:
        if not self._finder.knows_writers:
            self._mistakes.note(_UNSURE_NOTE)
        self._follow_program()

    def _follow_program(self) -> None:
        self._collect()
        if self._driver.program is not self._program or self._driver.symbols is not self._symbols:
            self._take_program()

    def _take_program(self) -> None:
        self._program, self._symbols = self._driver.program, self._driver.symbols
        memoryview(self._finder.contents)[:] = _contents(self._symbols.spans, loaded_on(self._driver))
        memoryview(self._finder.noted)[:] = bytes(len(self._finder.noted))

    def _collect(self) -> None:
        for bit, culprit, reached in self._finder.take():
            kind, message = _KINDS[bit]
            address, bank = self._locate(culprit)
            span = self._line_at(address, bank)
            message = message.format(self._describe(reached, with_line=bit == found.INTO_DATA))
            if span and (text := source_line(span.file, span.line).strip()):
                message += f"\n  {one_line(text.expandtabs(1))}"
            self._mistakes.add(Mistake(kind, _line(span) if span else self._describe(culprit), message))

    def _line_at(self, address: int, bank: int | None) -> Span | None:
        """Where several banks have a line there, that of this one."""
        in_bank = [span for span in self._symbols.lines_at(address, bank) if bank and span.start // BANK_SIZE == bank]
        return self._symbols.line_at(address, bank) or next(iter(in_bank), None)

    def _describe(self, place: int, with_line: bool = False) -> str:
        address, bank = self._locate(place)
        number = f"${address:04X}" + (f" in bank {bank}" if bank else "")
        span = self._line_at(address, bank) if with_line else None
        details = [self._symbols.name_at(address, bank), span and _line(span)]
        return f"{number} ({one_line(', '.join(filter(None, details)))})" if any(details) else number


def _line(span: Span) -> str:
    return one_line(f"{shown(span.file)}:{span.line}")


@lru_cache(maxsize=8)  # as each test of a suite runs the same program
def _contents(spans: tuple[Span, ...], loaded: Loaded) -> bytes:
    """What the source says of each address, in any bank. An included file may be code, such as a tune's player."""
    contents = bytearray(BANK_SIZE)
    values = loaded.by_address()
    code = {at % BANK_SIZE for span in spans if span.content in _CODE for at in range(span.start, span.end)}
    data = [span for span in spans if span.content is Content.DATA and not span.in_library]
    texts = {file: source_lines(file) for file in {span.file for span in data}}
    for span in data:
        if _INCLUDES_A_FILE.search(line_of(texts[span.file], span.line)):
            continue
        opcode = OPCODES[values.get(loaded.start_of(span), 0)]
        skips = (
            span.end - span.start == 1
            and span.end % BANK_SIZE in code
            and opcode.name in _SKIPPING
            and opcode.length > 1
        )
        for address in {at % BANK_SIZE for at in range(span.start, span.end)} - code:
            contents[address] = found.SKIP if skips else found.DATA
    return bytes(contents)
