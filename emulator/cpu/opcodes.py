"""The NMOS 6502's instruction set. The compiled core is generated from it, and py65's gaps are filled from it."""

from typing import NamedTuple

# Eight opcodes a row. izx is (zp,X), izy is (zp),Y; no mode means implied.
_MATRIX = """
    BRK     ORA.izx JAM     SLO.izx NOP.zp  ORA.zp  ASL.zp  SLO.zp
    PHP     ORA.imm ASL.acc ANC.imm NOP.abs ORA.abs ASL.abs SLO.abs
    BPL.rel ORA.izy JAM     SLO.izy NOP.zpx ORA.zpx ASL.zpx SLO.zpx
    CLC     ORA.aby NOP     SLO.aby NOP.abx ORA.abx ASL.abx SLO.abx
    JSR.abs AND.izx JAM     RLA.izx BIT.zp  AND.zp  ROL.zp  RLA.zp
    PLP     AND.imm ROL.acc ANC.imm BIT.abs AND.abs ROL.abs RLA.abs
    BMI.rel AND.izy JAM     RLA.izy NOP.zpx AND.zpx ROL.zpx RLA.zpx
    SEC     AND.aby NOP     RLA.aby NOP.abx AND.abx ROL.abx RLA.abx
    RTI     EOR.izx JAM     SRE.izx NOP.zp  EOR.zp  LSR.zp  SRE.zp
    PHA     EOR.imm LSR.acc ALR.imm JMP.abs EOR.abs LSR.abs SRE.abs
    BVC.rel EOR.izy JAM     SRE.izy NOP.zpx EOR.zpx LSR.zpx SRE.zpx
    CLI     EOR.aby NOP     SRE.aby NOP.abx EOR.abx LSR.abx SRE.abx
    RTS     ADC.izx JAM     RRA.izx NOP.zp  ADC.zp  ROR.zp  RRA.zp
    PLA     ADC.imm ROR.acc ARR.imm JMP.ind ADC.abs ROR.abs RRA.abs
    BVS.rel ADC.izy JAM     RRA.izy NOP.zpx ADC.zpx ROR.zpx RRA.zpx
    SEI     ADC.aby NOP     RRA.aby NOP.abx ADC.abx ROR.abx RRA.abx
    NOP.imm STA.izx NOP.imm SAX.izx STY.zp  STA.zp  STX.zp  SAX.zp
    DEY     NOP.imm TXA     ANE.imm STY.abs STA.abs STX.abs SAX.abs
    BCC.rel STA.izy JAM     SHA.izy STY.zpx STA.zpx STX.zpy SAX.zpy
    TYA     STA.aby TXS     TAS.aby SHY.abx STA.abx SHX.aby SHA.aby
    LDY.imm LDA.izx LDX.imm LAX.izx LDY.zp  LDA.zp  LDX.zp  LAX.zp
    TAY     LDA.imm TAX     LXA.imm LDY.abs LDA.abs LDX.abs LAX.abs
    BCS.rel LDA.izy JAM     LAX.izy LDY.zpx LDA.zpx LDX.zpy LAX.zpy
    CLV     LDA.aby TSX     LAS.aby LDY.abx LDA.abx LDX.aby LAX.aby
    CPY.imm CMP.izx NOP.imm DCP.izx CPY.zp  CMP.zp  DEC.zp  DCP.zp
    INY     CMP.imm DEX     SBX.imm CPY.abs CMP.abs DEC.abs DCP.abs
    BNE.rel CMP.izy JAM     DCP.izy NOP.zpx CMP.zpx DEC.zpx DCP.zpx
    CLD     CMP.aby NOP     DCP.aby NOP.abx CMP.abx DEC.abx DCP.abx
    CPX.imm SBC.izx NOP.imm ISC.izx CPX.zp  SBC.zp  INC.zp  ISC.zp
    INX     SBC.imm NOP     SBC.imm CPX.abs SBC.abs INC.abs ISC.abs
    BEQ.rel SBC.izy JAM     ISC.izy NOP.zpx SBC.zpx INC.zpx ISC.zpx
    SED     SBC.aby NOP     ISC.aby NOP.abx SBC.abx INC.abx ISC.abx
"""

# Undocumented instructions that change memory as the first does, then use the result as the second does.
COMBINED = {
    "SLO": ("ASL", "ORA"),
    "RLA": ("ROL", "AND"),
    "SRE": ("LSR", "EOR"),
    "RRA": ("ROR", "ADC"),
    "DCP": ("DEC", "CMP"),
    "ISC": ("INC", "SBC"),
}
MODIFIES = {"ASL", "ROL", "LSR", "ROR", "DEC", "INC", *COMBINED}
UNSTABLE_STORES = {"SHA", "SHX", "SHY", "TAS"}  # the address's high byte leaks into what they store
STORES = {"STA", "STX", "STY", "SAX", *UNSTABLE_STORES}

# What ANE and LXA mix into the accumulator varies from chip to chip. These are VICE's choices.
ANE_CONSTANT = 0xEF
ANE_CONSTANT_AFTER_STALL = 0xEE
LXA_CONSTANT = 0xEE

# For each mode: the instruction's length, and its cycles when it only reads.
_MODES = {
    "imp": (1, 2),
    "acc": (1, 2),
    "imm": (2, 2),
    "rel": (2, 2),
    "zp": (2, 3),
    "zpx": (2, 4),
    "zpy": (2, 4),
    "izx": (2, 6),
    "izy": (2, 5),
    "abs": (3, 4),
    "abx": (3, 4),
    "aby": (3, 4),
    "ind": (3, 5),
}
_OWN_CYCLES = {"BRK": 7, "JSR.abs": 6, "RTS": 6, "RTI": 6, "JMP.abs": 3, "PHA": 3, "PHP": 3, "PLA": 4, "PLP": 4}


class Opcode(NamedTuple):
    name: str
    mode: str
    length: int
    cycles: int
    crossing_costs: bool  # one more cycle when the index carries into the next page


def _opcode(entry: str) -> Opcode:
    name, _, mode = entry.partition(".")
    length, cycles = _MODES[mode or "imp"]
    may_cross = mode in ("abx", "aby", "izy")
    modifies = name in MODIFIES and mode != "acc"
    writes = modifies or name in STORES
    cycles += (may_cross and writes) + 2 * modifies
    return Opcode(name, mode or "imp", length, _OWN_CYCLES.get(entry, cycles), may_cross and not writes)


OPCODES = tuple(_opcode(entry) for entry in _MATRIX.split())
