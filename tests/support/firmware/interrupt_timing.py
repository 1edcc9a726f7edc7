"""Counts the cycles of the ways into and out of interrupt handlers, with the second CIA's timer and the screen off."""

from knockbridge.harness import C64, C128
from support.assembler import assemble

CODE, LOG = 0x3000, 0x3A00
INTERRUPT, BREAK = 0x04, 0x14  # the status that is pushed
REGISTERS = "pha; pha; pha"
REGISTERS_AND_BANK = "pha; pha; pha; lda #0; pha"

# For each: the setup, the vector that ends the measurement, the pushed status, what else is pushed, and the jump.
ENTRIES = {
    "IRQ to its vector": ("nop", 0x0314, INTERRUPT, "nop", "($fffe)"),
    "NMI to its vector": ("nop", 0x0318, INTERRUPT, "nop", "($fffa)"),
}
CASES = {
    "c64": ENTRIES
    | {"BRK to its vector": ("nop", 0x0316, BREAK, "nop", "($fffe)")}
    | {f"${step:X}": ("nop", None, INTERRUPT, REGISTERS, step) for step in (0xEA31, 0xEA34, 0xEA61, 0xEA7B, 0xEA7E)}
    | {f"${step:X}": ("nop", None, INTERRUPT, REGISTERS, step) for step in (0xEA81, 0xFE56, 0xFE72, 0xFEBC)}
    | {"$FE47": ("nop", None, INTERRUPT, "nop", 0xFE47)}
    | {"$EA31 with the cursor on": ("lda #0; sta $cc; lda #9; sta $cd", None, INTERRUPT, REGISTERS, 0xEA31)},
    "c128": ENTRIES | {"$FF33": ("nop", None, INTERRUPT, REGISTERS_AND_BANK, 0xFF33)},
}
NOTHING = ("nop", None, INTERRUPT, "nop", "end")


def observe(machine, roms, backend=None):
    """One line for each case."""
    with {"c64": C64, "c128": C128}[machine](roms=roms, backend=backend) as commodore:
        overhead = _cycles(commodore, *NOTHING)
        return [f"{title:32}{_cycles(commodore, *case) - overhead}" for title, case in CASES[machine].items()]


def _cycles(commodore, setup, vector, status, pushes, target):
    hook = f"lda #<end; sta {vector}; lda #>end; sta {vector + 1}" if vector else "nop"
    # The key of the SYS comes up, and the raster finishes its frame, before the timer starts.
    source = f"""lda #$0b; sta $d011; lda #0; sta $a2; lda #20; pause: cmp $a2; bcs pause;
        sei; tsx; stx {LOG + 1}; sta $a2; {setup}; {hook};
        lda #>end; pha; lda #<end; pha; lda #{status}; pha; {pushes};
        lda #255; sta $dd04; lda #0; sta $dd05; lda #$19; sta $dd0e; jmp {target}"""
    end = CODE + 0x100
    source = source.replace("<end", str(end & 255)).replace(">end", str(end >> 8)).replace("jmp end", f"jmp {end}")
    commodore.poke(CODE, assemble(source, CODE))
    commodore.poke(end, assemble(f"lda $dd04; sta {LOG}; ldx {LOG + 1}; txs; jsr $ff8a; cli; rts", end))
    commodore.type(f"{{clr}}sys{CODE}\r")
    indirect = 2 if str(target).startswith("(") else 0  # what JMP () takes more than JMP
    return 255 - commodore.peek(LOG) - indirect
