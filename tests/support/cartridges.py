"""Cartridges of our own, as CRT files."""

import struct

from support.assembler import assemble

PLAIN, OCEAN, GAME_SYSTEM, MAGIC_DESK, EASYFLASH, GMOD2 = 0, 5, 15, 19, 32, 60
PROGRAM = 0x0800
RESULTS = 0x0400
_BANK = 0x2000


def crt(hardware, chips, exrom=0, game=1):
    """Each chip is a bank, an address and its bytes."""
    header = struct.pack(">16sIHHBB6x32s", b"C64 CARTRIDGE   ", 64, 0x100, hardware, exrom, game, b"TEST")
    packets = [
        struct.pack(">4sIHHHH", b"CHIP", 16 + len(data), 0, bank, at, len(data)) + data for bank, at, data in chips
    ]
    return header + b"".join(packets)


def tagged(tag):
    """A bank that is erased, but for its tag at the offset $1000 and a routine behind it that returns the tag."""
    return (b"\xff" * 0x1000 + bytes([tag, 0xA9, tag, 0x60])).ljust(_BANK, b"\xff")


def starter(source, origin, tag):
    """A bank that starts from $8000 or $E000, copies the program to RAM, and runs it. At its end it exits with 0."""
    program = assemble(f"{source}; lda #0; sta $d7ff; end: jmp end", PROGRAM)
    pages = "; ".join(f"lda {origin + 0x800 + at},x; sta {PROGRAM + at},x" for at in range(0, len(program), 256))
    start = f"sei; ldx #255; txs; lda #$37; sta 1; lda #$2f; sta 0; inx; copy: {pages}; inx; bne copy; jmp {PROGRAM}"
    bank, entry = bytearray(tagged(tag)), (origin + 9).to_bytes(2, "little")
    head = entry * 2 + b"\xc3\xc2\xcd80" + assemble(start, origin + 9)
    bank[: len(head)], bank[0x800 : 0x800 + len(program)], bank[-4:-2] = head, program, entry
    return bytes(bank)


def banked(hardware, banks, source):
    """Each bank's tag is its number."""
    first = starter(source, 0x8000, 0)
    return crt(hardware, [(bank, 0x8000, tagged(bank) if bank else first) for bank in range(banks)])


def easyflash(source, banks=4, driver=b""):
    """The tag of a bank of ROMH is $80 more than its number."""
    first = bytearray(starter(source, 0xE000, 0x80))
    first[0x1800 : 0x1800 + len(driver)] = driver
    chips = [(bank, 0x8000, tagged(bank)) for bank in range(banks)]
    chips += [(bank, 0xA000, tagged(0x80 + bank) if bank else bytes(first)) for bank in range(banks)]
    return crt(EASYFLASH, chips, exrom=1, game=0)


def put(address, value):
    return f"lda #{value}; sta {address}"


def noting(*steps):
    """The steps in turn. One that is an address is read, and its byte is noted from RESULTS on."""
    places = iter(range(RESULTS, PROGRAM))
    return "; ".join(f"lda {step}; sta {next(places)}" if isinstance(step, int) else step for step in steps)


def flash_command(base, command):
    return "; ".join([put(base + 0x555, 0xAA), put(base + 0x2AA, 0x55), put(base + 0x555, command)])


def counting_easyflash():
    """Each time it is switched on, it clears one more bit of a byte of its flash, and exits with what it found."""
    write = f"ldx $9800; {flash_command(0x8000, 0xA0)}; txa; lsr a; sta $9800; wait: cmp $9800; bne wait"
    return easyflash(f"{write}; txa; eor #255; sta $d7ff; stay: jmp stay")


def eeprom_bits(bits):
    """Selects a GMod2's EEPROM and sends them. It needs EEPROM_ROUTINES."""
    values = [0x40 | 0x10 * int(bit) for bit in bits.replace(" ", "")]
    return "; ".join([put(0xDE00, 0), put(0xDE00, 0x40), *(f"lda #{value}; jsr clock" for value in values)])


EEPROM_ROUTINES = (
    "jmp over; clock: sta $de00; ora #$20; sta $de00; and #$df; sta $de00; rts; "
    "get: ldx #8; more: lda #$40; jsr clock; lda $de00; asl a; rol 2; dex; bne more; rts; over: nop"
)
