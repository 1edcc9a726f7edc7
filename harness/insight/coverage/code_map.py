"""Which source lines of a program are machine code, and where their instructions and branches lie."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from knockbridge.disk.basic.program import load_address_of
from knockbridge.emulator.cpu.opcodes import OPCODES, Opcode
from knockbridge.harness.insight.coverage.listings import full_name
from knockbridge.harness.symbols.records import BANK_SIZE, Content, Meaning, Span, Symbol

# No macro is taken for code if it holds one of these, as data is full of them.
_UNLIKELY = {"BRK", "JAM", "ANE", "LXA", "LAS", "TAS", "SHA", "SHX", "SHY", "SLO", "RLA", "SRE", "RRA", "ISC"}


class Piece(NamedTuple):
    """The code that a source line made in one place."""

    file: str
    line: int
    start: int
    end: int
    bank: int | None
    offset: int  # the bytes of the line's earlier pieces, by which its branches are told apart
    is_one_instruction: bool
    in_macro: bool  # then its branches count for the line that calls the macro


class CodeMap:
    def __init__(self, spans: tuple[Span, ...], symbols: tuple[Symbol, ...], prg: bytes) -> None:
        self._bytes = dict(enumerate(prg[2:], load_address_of(prg))) if len(prg) > 2 else {}
        self.pieces: list[Piece] = []  # those that are known to be code
        self.pieces_at: dict[int, list[Piece]] = defaultdict(list)  # with those that prove it only by running
        self.branches: list[tuple[Piece, int]] = []  # each with its address
        self.routine_starts = {symbol.value for symbol in symbols if symbol.meaning is Meaning.ROUTINE}

        own = [span for span in spans if not span.in_library]
        self._in_macros = {at: span.content for span in own if span.in_macro for at in range(span.start, span.end)}
        may_be_code = [span for span in own if span.content is not Content.DATA]
        code = {span for span in may_be_code if self._is_code(span)}
        overlaid = _overlaid(code)
        self.overlaid_files = {full_name(span.file) for span in overlaid}
        files = {file: full_name(file) for file in {span.file for span in own}}
        offsets: dict[tuple[str, int], int] = defaultdict(int)
        for span in sorted((span for span in may_be_code if span not in overlaid), key=lambda span: span.start):
            self._add(span, files[span.file], offsets[span.file, span.line], span in code)
            offsets[span.file, span.line] += span.end - span.start

    def has_code_in(self, addresses: range) -> bool:
        return any(piece.start in addresses for piece in self.pieces)

    def _add(self, span: Span, file: str, offset: int, is_code: bool) -> None:
        bank, start = divmod(span.start, BANK_SIZE)
        end, is_one = start + span.end - span.start, span.content is Content.INSTRUCTION
        piece = Piece(file, span.line, start, end, bank or span.bank, offset, is_one, span.in_macro)
        for address in range(start, end):
            self.pieces_at[address].append(piece)
        if not is_code:
            return
        self.pieces.append(piece)
        for address, opcode in self._instructions(span).items():
            if opcode.mode == "rel" and not span.in_macro:
                self.branches.append((piece, address))
            elif opcode.name == "JSR":
                self.routine_starts.add(self._bytes[address + 1] | self._bytes[address + 2] << 8)

    def _is_code(self, span: Span) -> bool:
        """The call of a macro is code if its body is, or else if its bytes read as code."""
        if span.content is not Content.UNKNOWN:
            return True
        if not span.in_macro:
            body = {self._in_macros.get(address) for address in range(span.start, span.end)}
            if body == {Content.DATA} or Content.INSTRUCTION in body:
                return Content.INSTRUCTION in body
        instructions = self._instructions(span).values()
        return bool(instructions) and not any(opcode.name in _UNLIKELY for opcode in instructions)

    def _instructions(self, span: Span) -> dict[int, Opcode]:
        """None at all unless the program's bytes there are whole instructions: it may move them before they run."""
        found, address = {}, span.start
        while address < span.end and address in self._bytes:
            if self._in_macros.get(address) is Content.DATA:
                address += 1
            else:
                found[address] = OPCODES[self._bytes[address]]
                address += found[address].length
        return found if address == span.end and address - 1 in self._bytes else {}


@lru_cache(maxsize=8)  # as each test of a suite runs the same program
def code_map(spans: tuple[Span, ...], symbols: tuple[Symbol, ...], prg: bytes) -> CodeMap:
    return CodeMap(spans, symbols, prg)


def _overlaid(code: set[Span]) -> set[Span]:
    """Those that share an address with other code, so that the address does not tell which of them ran."""
    sharers: dict[int, list[Span]] = defaultdict(list)
    for span in code:
        for address in range(span.start, span.end):
            sharers[address].append(span)
    return {span for spans in sharers.values() if len(spans) > 1 for span in _rivals(spans)}


def _rivals(spans: list[Span]) -> Iterator[Span]:
    for span in spans:
        if any(other != span and _exclude_each_other(span, other) for other in spans):
            yield span


def _exclude_each_other(one: Span, other: Span) -> bool:
    if {one.bank, other.bank} == {0, 1}:  # the C128's two banks of RAM
        return False
    are_instructions = all(span.content is Content.INSTRUCTION and not span.in_macro for span in (one, other))
    return (one.segment, one.bank) != (other.segment, other.bank) or (are_instructions and one[:4] != other[:4])
