"""Which source lines of a program are machine code, and where their instructions and branches lie."""

from collections import defaultdict
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from knockbridge.disk.basic.program import load_address_of
from knockbridge.emulator.cpu.opcodes import OPCODES, Opcode
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.insight.coverage.listings import full_name
from knockbridge.harness.symbols.records import BANK_SIZE, Content, Meaning, Span, Symbol

_FIRST_IN_CARTRIDGE = 0x8000
# No macro is taken for code if it holds one of these, as data is full of them.
_UNLIKELY = {"BRK", "JAM", "ANE", "LXA", "LAS", "TAS", "SHA", "SHX", "SHY", "SLO", "RLA", "SRE", "RRA", "ISC"}


class Loaded(NamedTuple):
    """What a machine was given, and which banks it tells apart."""

    blocks: tuple[tuple[int, bytes], ...] = ()  # each with its address, and a cartridge's bank above that
    banks: frozenset[int] = frozenset()
    is_cartridge: bool = False

    def by_address(self) -> dict[int, int]:
        return {address: byte for start, data in self.blocks for address, byte in enumerate(data, start)}

    def start_of(self, span: Span) -> int:
        """As `by_address` has it."""
        return span.start % BANK_SIZE + (BANK_SIZE * (_bank_of(span) or 0) if self.is_cartridge else 0)


def loaded_on(driver: Driver) -> Loaded:
    prg = driver.program.prg if driver.program else b""
    if len(prg) > 2:
        banks = driver.backend.model.variables_bank + 1
        return Loaded(((load_address_of(prg), prg[2:]),), frozenset(range(banks) if banks > 1 else ()))
    chips = crt.chips if (crt := driver.backend.settings.cartridge) else []
    blocks = tuple((chip.bank * BANK_SIZE + chip.address, chip.data) for chip in chips)
    return Loaded(blocks, frozenset(chip.bank for chip in chips), is_cartridge=bool(chips))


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
    def __init__(self, spans: tuple[Span, ...], symbols: tuple[Symbol, ...], loaded: Loaded) -> None:
        self._loaded, self._bytes = loaded, loaded.by_address()
        self.pieces: list[Piece] = []  # those that are known to be code
        self.pieces_at: dict[int, list[Piece]] = defaultdict(list)  # with those that prove it only by running
        self.branches: list[tuple[Piece, int]] = []  # each with its address
        self.routine_starts = {symbol.value for symbol in symbols if symbol.meaning is Meaning.ROUTINE}

        own = [span for span in spans if not span.in_library]
        if loaded.is_cartridge and any(map(_bank_of, own)):  # then an address of 16 bits is in the first bank
            own = [
                span._replace(bank=_bank_of(span) or 0) if span.start >= _FIRST_IN_CARTRIDGE else span for span in own
            ]
        self._in_macros = {at: span.content for span in own if span.in_macro for at in self._addresses(span)}
        may_be_code = [span for span in own if span.content is not Content.DATA]
        code = {span for span in may_be_code if self._is_code(span)}
        overlaid = _overlaid(code, loaded)
        self.overlaid_files = {full_name(span.file) for span in overlaid}
        files = {file: full_name(file) for file in {span.file for span in own}}
        offsets: dict[tuple[str, int], int] = defaultdict(int)
        for span in sorted((span for span in may_be_code if span not in overlaid), key=lambda span: span.start):
            self._add(span, files[span.file], offsets[span.file, span.line], span in code)
            offsets[span.file, span.line] += span.end - span.start

    def has_code_in(self, addresses: range) -> bool:
        return any(piece.start in addresses for piece in self.pieces)

    def _addresses(self, span: Span) -> range:
        start = self._loaded.start_of(span)
        return range(start, start + span.end - span.start)

    def _add(self, span: Span, file: str, offset: int, is_code: bool) -> None:
        start = span.start % BANK_SIZE
        end, is_one = start + span.end - span.start, span.content is Content.INSTRUCTION
        piece = Piece(file, span.line, start, end, _bank_of(span), offset, is_one, span.in_macro)
        for address in range(start, end):
            self.pieces_at[address].append(piece)
        if not is_code:
            return
        self.pieces.append(piece)
        for address, opcode in self._instructions(span).items():
            if opcode.mode == "rel" and not span.in_macro:
                self.branches.append((piece, address % BANK_SIZE))
            elif opcode.name == "JSR":
                self.routine_starts.add(self._bytes[address + 1] | self._bytes[address + 2] << 8)

    def _is_code(self, span: Span) -> bool:
        """The call of a macro is code if its body is, or else if its bytes read as code."""
        if span.content is not Content.UNKNOWN:
            return True
        if not span.in_macro:
            body = {self._in_macros.get(address) for address in self._addresses(span)}
            if body == {Content.DATA} or Content.INSTRUCTION in body:
                return Content.INSTRUCTION in body
        instructions = self._instructions(span).values()
        return bool(instructions) and not any(opcode.name in _UNLIKELY for opcode in instructions)

    def _instructions(self, span: Span) -> dict[int, Opcode]:
        """None at all unless the program's bytes there are whole instructions: it may move them before they run."""
        addresses = self._addresses(span)
        found, address = {}, addresses.start
        while address in addresses and address in self._bytes:
            if self._in_macros.get(address) is Content.DATA:
                address += 1
            else:
                found[address] = OPCODES[self._bytes[address]]
                address += found[address].length
        return found if address == addresses.stop and address - 1 in self._bytes else {}


@lru_cache(maxsize=8)  # as each test of a suite runs the same program
def code_map(spans: tuple[Span, ...], symbols: tuple[Symbol, ...], loaded: Loaded) -> CodeMap:
    return CodeMap(spans, symbols, loaded)


def _bank_of(span: Span) -> int | None:
    return span.start // BANK_SIZE or span.bank


def _overlaid(code: set[Span], loaded: Loaded) -> set[Span]:
    """Those that share an address with other code, so that neither address nor bank tells which of them ran."""
    sharers: dict[int, list[Span]] = defaultdict(list)
    for span in code:
        for address in range(span.start, span.end):
            sharers[address % BANK_SIZE].append(span)
    overlaid = {
        one
        for spans in sharers.values()
        for one, other in permutations(spans, 2)
        if _exclude_each_other(one, other, loaded)
    }
    if loaded.is_cartridge and len(loaded.banks) > 1:
        windows = {address % BANK_SIZE for address in loaded.by_address()}
        overlaid |= {span for span in code if _bank_of(span) is None and span.start in windows}
    return overlaid


def _exclude_each_other(one: Span, other: Span, loaded: Loaded) -> bool:
    if _bank_of(one) != _bank_of(other):
        is_switched = not loaded.is_cartridge or one.start % BANK_SIZE >= _FIRST_IN_CARTRIDGE
        return not (is_switched and loaded.banks >= {_bank_of(one), _bank_of(other)})
    is_same_line = (one.start, one.end, one.file, one.line) == (other.start, other.end, other.file, other.line)
    are_instructions = all(span.content is Content.INSTRUCTION and not span.in_macro for span in (one, other))
    return one.segment != other.segment or (are_instructions and not is_same_line)
