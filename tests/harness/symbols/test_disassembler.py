from pathlib import Path

from knockbridge.emulator.cpu.opcodes import OPCODES
from knockbridge.harness.symbols import Symbol, Symbols, disassemble

# Those that have several opcodes, or that ca65 spells in another way.
NOT_COMPARED = {"NOP", "JAM", "ANC", "SBX", "LXA"}


def listing(code, at, count, **options):
    return list(disassemble(lambda address: code[(address - at) & 0xFFFF], at, count, **options))


def test_ca65_turns_the_text_back_into_the_same_bytes(build):
    chosen = [byte for byte, opcode in enumerate(OPCODES) if opcode.name not in NOT_COMPARED and byte != 0xEB]
    code = b"".join(bytes([byte, 0xF0, 0x12])[: OPCODES[byte].length] for byte in chosen)
    text = "".join(f" {instruction.text}\n" for instruction in listing(code, 0x1000, len(chosen)))
    build("cl65 -t none --cpu 6502x -o all.bin all.s", all_s=f" .org $1000\n{text}")
    assert Path("all.bin").read_bytes() == code


def test_addresses_get_names_and_numbers_do_not():
    symbols = Symbols([Symbol("table", 0xC100), Symbol("three", 3)])
    instructions = listing(bytes.fromhex("a903 bd02c1 b103 d0f7 02"), 0xC000, 5, name_at=symbols.name_at)
    assert [each.text for each in instructions] == ["lda #$03", "lda table+2,x", "lda (three),y", "bne $c000", "jam"]
    assert str(instructions[1]) == "$C002  bd 02 c1  lda table+2,x"


def test_memory_wraps_round():
    assert [(each.address, each.text) for each in listing(b"\x10\x7f\x60", 0xFFFF, 2)] == [
        (0xFFFF, "bpl $0080"),
        (1, "rts"),
    ]
