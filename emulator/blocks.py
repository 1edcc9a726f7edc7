"""Copies and fills blocks of bytes. Compiled modules get C's own routines under these names, from blocks.pxd."""


def copy_block(target: bytearray, at: int, source: bytearray, start: int, count: int) -> None:
    target[at : at + count] = source[start : start + count]


def fill_block(target: bytearray, at: int, value: int, count: int) -> None:
    target[at : at + count] = bytes([value]) * count
