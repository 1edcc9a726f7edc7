"""What assemblers and compilers say about their programs: names for addresses, and the source line of each byte."""

from knockbridge.harness.symbols.disassembler import Instruction, disassemble
from knockbridge.harness.symbols.reading import read_symbols, symbols_for
from knockbridge.harness.symbols.records import Span, Symbol
from knockbridge.harness.symbols.table import Place, Symbols

__all__ = ["Instruction", "Place", "Span", "Symbol", "Symbols", "disassemble", "read_symbols", "symbols_for"]
