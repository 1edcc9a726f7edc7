"""Work on blocks of bytes and bits. Compiled modules get C's own routines under these names, from blocks.pxd."""

from typing import cast


def copy_block(target: bytearray, at: int, source: bytearray, start: int, count: int) -> None:
    target[at : at + count] = source[start : start + count]


def fill_block(target: bytearray, at: int, value: int, count: int) -> None:
    target[at : at + count] = bytes([value]) * count


def block_at(source: bytearray, start: int) -> bytearray:
    """The same bytes from there on, and no copy."""
    return cast(bytearray, memoryview(source)[start:])


def gather_block(target: bytearray, table: bytearray, codes: bytearray, mask: int, count: int) -> None:
    """For each code, the first of its eight bytes in the table."""
    target[:count] = bytes([table[8 * (code & mask)] for code in codes[:count]])


def gather_glyphs(target: bytearray, table: bytearray, codes: bytearray, mask: int, count: int) -> None:
    """For each code, all of its eight bytes. The count is a multiple of eight."""
    target[: 8 * count] = b"".join([table[8 * (code & mask) :][:8] for code in codes[:count]])


def is_blank_glyph(glyph: bytearray) -> bool:
    return not any(glyph[:8])


def zeros_below(bits: int) -> int:
    """The number of the lowest bit that is set, of 32."""
    return (bits & -bits).bit_length() - 1
