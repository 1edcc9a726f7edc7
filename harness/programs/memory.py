"""Reads and writes a machine's memory for the host. PEEK and POKE check their arguments."""

from knockbridge.harness.backends.backend import Backend


def read_word(backend: Backend, address: int) -> int:
    """From the RAM of bank 0."""
    return int.from_bytes(backend.read_ram(address, 2), "little")


def peek(backend: Backend, address: int, bank: int | None) -> int:
    return backend.peek(_checked(address)) if bank is None else backend.read_ram(_in_bank(backend, address, bank))[0]


def read(backend: Backend, address: int, bank: int | None, count: int) -> bytes:
    if count < 0:
        raise ValueError(f"the count {count} is below 0")
    return bytes([peek(backend, address + offset, bank) for offset in range(count)])


def poke(backend: Backend, address: int, value: int | bytes, bank: int | None) -> None:
    if isinstance(value, int) and not 0 <= value <= 0xFF:
        raise ValueError(f"the value {value} is not between 0 and 255")
    for offset, byte in enumerate(bytes([value]) if isinstance(value, int) else value):
        if bank is None:
            backend.poke(_checked(address + offset), byte)
        else:
            backend.write_ram(_in_bank(backend, address + offset, bank), bytes([byte]))


def _in_bank(backend: Backend, address: int, bank: int) -> int:
    if not 0 <= bank <= backend.model.variables_bank:
        raise ValueError(f"the {backend.model.name.upper()} has no bank {bank} of RAM")
    return bank << 16 | _checked(address)


def _checked(address: int) -> int:
    if not 0 <= address <= 0xFFFF:
        raise ValueError(f"the address {address} is not between 0 and 65535")
    return address
