"""Group code recording, in which four bits of data become five on the disk.

What is read from a track is handled as text of "0" and "1", because a sync mark may end at any bit.
"""

from functools import reduce
from operator import xor

BITS_PER_BYTE = 10
_CODES = (0x0A, 0x0B, 0x12, 0x13, 0x0E, 0x0F, 0x16, 0x17, 0x09, 0x19, 0x1A, 0x1B, 0x0D, 0x1D, 0x1E, 0x15)
# A hexadecimal digit is four bits and a digit of base 32 is five, so Python's conversions do the packing.
_HEX_TO_BASE_32 = str.maketrans("0123456789abcdef", "".join("0123456789abcdefghijklmnopqrstuv"[c] for c in _CODES))
_BYTES = {f"{_CODES[byte >> 4]:05b}{_CODES[byte & 15]:05b}": byte for byte in range(256)}


def encode(data: bytes) -> bytes:
    """Five bytes for every four."""
    return int(data.hex().translate(_HEX_TO_BASE_32), 32).to_bytes(len(data) * 5 // 4)


def decode(bits: str, start: int, count: int) -> tuple[bytes, bool]:
    """`count` bytes, and whether all their codes are valid. One that is not gives a zero."""
    codes = [bits[at : at + BITS_PER_BYTE] for at in range(start, start + count * BITS_PER_BYTE, BITS_PER_BYTE)]
    try:
        return bytes(map(_BYTES.__getitem__, codes)), True
    except KeyError:
        return bytes(_BYTES.get(code, 0) for code in codes), False


def checksum(data: bytes) -> int:
    """The exclusive or of all bytes, of which there must be a multiple of eight."""
    folded = reduce(xor, memoryview(data).cast("Q"))  # eight bytes at a time, for speed
    return reduce(xor, folded.to_bytes(8))


def to_bits(data: bytes) -> str:
    return f"{int.from_bytes(data):0{len(data) * 8}b}" if data else ""


def from_bits(bits: str) -> bytes:
    return int(bits, 2).to_bytes(len(bits) // 8)
