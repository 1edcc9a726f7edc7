"""Programs that are their own KERNAL ROM, so that x64sc and our machine run them from the same cycle of a frame.

Such a program fills memory, finds the raster's exact cycle, runs its steps, and exits below the picture. What it reads
on the way goes to a log in RAM.
"""

import random
import subprocess
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from knockbridge.emulator.machine import Machine
from knockbridge.emulator.roms import RomSet
from knockbridge.emulator.settings import Settings
from support import need_program
from support.assembler import assemble

LOG, LOG_END = 0x0400, 0x1000
INTERRUPT_LOG = 0x0200  # of each interrupt: where it struck, and both CIAs' flags
NOISE = 0xA000  # the BASIC ROM: 8 KiB that go to $4000 and $6000, and the first KiB to colour RAM too
ORIGIN = 0xE000
EXIT = 0xFF00
_COMPARED = slice(INTERRUPT_LOG, LOG_END)
_VICE_MODELS = {"pal": "c64", "ntsc": "ntsc", "ntsc-old": "oldntsc"}
_VICE_CIAS = {"6526": "0", "8521": "1"}

# It masks its sources, so that a program goes on whatever they do. Y belongs to it.
_HANDLER = f"""handler: pha; txa; pha; tsx; lda $0104,x; sta {INTERRUPT_LOG},y; lda #0; sta $d01a; lda #127;
    sta $dc0d; sta $dd0d; lda $dc0d; ora $dd0d; sta {INTERRUPT_LOG + 256},y; iny; pla; tax; pla; rti"""


class Result(NamedTuple):
    log: bytes
    rows: list[bytes]


def delay(cycles):
    """Two or more, with no register changed but the flags."""
    odd = ["bit 2"] if cycles % 2 else []
    return "; ".join(odd + ["nop"] * ((cycles - 3 * len(odd)) // 2))


class Race:
    def __init__(self, seed=0, **settings):
        self.settings = Settings(**settings)
        self.noise = random.Random(seed).randbytes(0x2000)
        self.steps = []
        self._logged = 0

    def do(self, *statements):
        self.steps += statements
        return self

    def write(self, address, value):
        return self.do(f"lda #{value}", f"sta {address}")

    def log(self, statement="nop"):
        """Notes A after that statement."""
        self._logged += 1
        return self.do(statement, f"sta {LOG + self._logged}")

    def wait(self, cycles):
        """At least so many: the VIC may steal more."""
        if cycles < 12:
            return self.do(delay(max(cycles, 2)))
        label = f"wait{len(self.steps)}"
        return self.do(f"ldx #{min(cycles // 5, 255)}", f"{label}: dex", f"bne {label}", delay(cycles % 5 + 2))

    def wait_for_line(self, line):
        label, in_upper_half = f"line{len(self.steps)}", "bpl" if line > 255 else "bmi"
        return self.do(f"lda #{line & 255}; {label}: cmp $d012; bne {label}; bit $d011; {in_upper_half} {label}")

    def kernal(self):
        timing = self.settings.timing
        fill = [
            f"fill{at}: lda {NOISE + at},x; sta {0x4000 + at},x; sta {0x6000 + at},x" for at in range(0, 0x2000, 256)
        ]
        fill = [
            f"{step}; sta {0xD800 + 256 * (page % 4)},x; inx; bne fill{256 * page}" for page, step in enumerate(fill)
        ]
        clear = [f"sta {page},x" for page in range(INTERRUPT_LOG, LOG_END, 256)]
        # A round of one cycle more than a line creeps up to the cycle in which the counter changes.
        pause = delay(timing.cycles_per_line + 1 - 11)
        start = [
            "sei; cld; ldx #255; txs; inx; ldy #0; lda #3; sta $dd02; lda #2; sta $dd00",
            # x64sc takes the colour of the FLI bug from the RAM beneath the program, so the program goes there too.
            f"copy: {'; '.join(f'lda {page},x; sta {page},x' for page in range(0xE400, 0xF400, 256))}; inx; bne copy",
            f"more: {'; '.join(f'lda {page},x; sta {page},x' for page in range(0xF400, 0xFE00, 256))}; inx; bne more",
            f"{'; '.join(fill)}; lda #0; clear: {'; '.join(clear)}; inx; bne clear; jmp find",
        ]
        find = f"""find: bit $d011; bpl find; top: bit $d011; bmi top; lda #2; second: cmp $d012; bne second; {delay(16)};
            creep: {pause}; lda $d012; cmp $d012; beq creep;
            lda $d012; eor #255; sec; adc #100; tax;
            line: {delay(timing.cycles_per_line - 5)}; dex; bne line; lda #255; sta $d019; lda $d01e; lda $d01f; jmp steps"""
        last_line = (timing.first_picture_line + timing.picture_height + 4) % timing.lines
        ending = Race().do("steps: nop", *self.steps, "sei").wait_for_line(last_line).do(f"jmp {EXIT}")
        image = bytearray(0x2000)
        sources = {ORIGIN: "; ".join(start).replace("find", str(0xFE00)), 0xFE00: find.replace("steps", str(0xE400))}
        sources |= {0xE400: "; ".join(ending.steps), 0xFF10: _HANDLER, EXIT: "lda #0; sta $d7ff; stay: jmp stay"}
        for origin, source in sources.items():
            code = assemble(source, origin)
            assert not any(image[origin - ORIGIN :][: len(code)]) and (origin != 0xE400 or len(code) < 0x1A00)
            image[origin - ORIGIN : origin - ORIGIN + len(code)] = code
        image[-6:] = b"\x10\xff\x00\xe0\x10\xff"
        return bytes(image)

    def roms(self):
        return {"basic": self.noise, "kernal": self.kernal(), "chargen": self.noise[:0x1000]}

    def on_core(self, core):
        machine = Machine(RomSet("c64", (), tuple(self.roms().values()), Path()), core, self.settings)
        machine.run_frames(100)
        assert machine.board.has_exited
        return Result(bytes(machine.board.memory[_COMPARED]), _rows(machine.frame().pixels()))

    def on_vice(self, folder):
        """With a palette in which colour n is the grey 16 n."""
        command = [need_program("x64sc"), "-default", "-console", "+sound", "-warp", "-debugcart"]
        command += ["-model", _VICE_MODELS[self.settings.video], "-ciamodel", _VICE_CIAS[self.settings.cia]]
        for name, data in self.roms().items():
            (folder / name).write_bytes(data)
            command += [f"-{name}", name]
        (folder / "greys.vpl").write_text("".join(f"{n}0 {n}0 {n}0\n" for n in "0123456789abcdef"))
        (folder / "monitor").write_text(f'trace exec {EXIT:x}\ncommand 1 "bsave \\"ram\\" 0 0000 0fff"\n')
        command += ["-drive8type", "0", "-VICIIextpal", "-VICIIpalette", folder / "greys.vpl", "-VICIIfilter", "0"]
        command += ["-moncommands", "monitor", "-limitcycles", "2000000", "-exitscreenshot", "vice.png"]
        subprocess.run(command, cwd=folder, timeout=60, check=True, capture_output=True, stdin=subprocess.DEVNULL)
        picture = Image.open(folder / "vice.png").convert("L").point(lambda grey: (grey + 8) // 16)
        return Result((folder / "ram").read_bytes()[_COMPARED], _rows(picture.tobytes()))


def _rows(pixels):
    return [pixels[at : at + 384] for at in range(0, len(pixels), 384)]


def differences(ours, theirs):
    """Every byte of the logs and every row of the pictures that differ."""
    pairs = enumerate(zip(ours.log, theirs.log, strict=True), INTERRUPT_LOG)
    found = [f"${address:04x}: {our:02x}, not {their:02x}" for address, (our, their) in pairs if our != their]
    for number, (our, their) in enumerate(zip(ours.rows, theirs.rows, strict=True)):
        if columns := [x for x in range(384) if our[x] != their[x]]:
            found.append(f"row {number}: {len(columns)} pixels from {columns[0]} to {columns[-1]}")
    return found
