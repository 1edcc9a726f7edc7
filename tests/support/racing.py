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
ORIGIN, STEPS, FINDING, EXIT, HANDLER, VECTORS = 0xE000, 0xE400, 0xFE00, 0xFF00, 0xFF10, 0xFFFA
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


def _filling_memory():
    pages = [(NOISE + at, (0x4000 + at, 0x6000 + at, 0xD800 + at % 0x400)) for at in range(0, 0x2000, 256)]
    # x64sc takes the colour of the FLI bug from the RAM beneath the program, so the program goes there too.
    pages += [(page, (page,)) for page in range(STEPS, FINDING, 256)]
    steps = ["sei; cld; ldx #255; txs; inx; ldy #0; lda #3; sta $dd02; lda #2; sta $dd00"]
    for page, targets in pages:
        steps += [f"copy{page}: lda {page},x", *(f"sta {target},x" for target in targets), f"inx; bne copy{page}"]
    steps += ["clear: tya", *(f"sta {page},x" for page in range(INTERRUPT_LOG, LOG_END, 256)), "inx; bne clear"]
    return "; ".join([*steps, f"jmp {FINDING}"])


def _finding_the_cycle(line_length):
    """Rounds of one cycle more than a line creep up to the cycle in which the counter changes. It ends on line 100."""
    return f"""lower: bit $d011; bpl lower; top: bit $d011; bmi top;
        lda #2; second: cmp $d012; bne second; {delay(16)};
        creep: {delay(line_length + 1 - 11)}; lda $d012; cmp $d012; beq creep;
        lda $d012; eor #255; sec; adc #100; tax; line: {delay(line_length - 5)}; dex; bne line;
        lda #255; sta $d019; lda $d01e; lda $d01f; jmp {STEPS}"""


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
        last_line = (timing.first_picture_line + timing.picture_height + 4) % timing.lines
        body = Race().do(*self.steps, "sei").wait_for_line(last_line).do(f"jmp {EXIT}")
        parts = {
            ORIGIN: _filling_memory(),
            STEPS: "; ".join(body.steps),
            FINDING: _finding_the_cycle(timing.cycles_per_line),
            EXIT: "lda #0; sta $d7ff; stay: jmp stay",
            HANDLER: _HANDLER,
            VECTORS: "byte " + " ".join(f"{vector & 255} {vector >> 8}" for vector in (HANDLER, ORIGIN, HANDLER)),
        }
        image = b""
        for origin, source in parts.items():
            assert len(image) <= origin - ORIGIN, "the program is too long"
            image = image.ljust(origin - ORIGIN, b"\0") + assemble(source, origin)
        return image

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
