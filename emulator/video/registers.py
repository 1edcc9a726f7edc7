"""Where the VIC's registers say that things lie in its 16 KiB."""

from knockbridge.emulator.chips.vic.layout import MEMORY_POINTERS


def screen_address(registers: bytes) -> int:
    return (registers[MEMORY_POINTERS] & 0xF0) << 6


def font_address(registers: bytes) -> int:
    return (registers[MEMORY_POINTERS] & 0x0E) << 10
