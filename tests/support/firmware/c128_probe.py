"""Types into a bare C128 with two blank disks, and notes all that a program could learn of it afterwards.

The first, numbered steps are the program, which goes straight into memory. The rest are typed, or else RUN is.
Before them all, `@code lda #65; jmp $ffd2` assembles at 4864 ($1300).
"""

import random
import zlib
from dataclasses import replace
from functools import cache

from knockbridge.disk import Image, build_text
from knockbridge.disk.basic.program import relink
from knockbridge.disk.dos.drive import Drive
from knockbridge.disk.petscii import decode, screen_character
from knockbridge.emulator.machine import Halted, Machine
from knockbridge.emulator.roms import find_roms
from knockbridge.emulator.systems.models import C128, STATUS
from support.assembler import assemble
from support.firmware.typist import Typist

CODE = 0x1300
SCREEN, BITMAP_COLORS, BITMAP, BITMAP_END = 0x0400, 0x1C00, 0x2000, 0x3F40
SPRITE_SHAPES = slice(0x0E00, 0x1000)
RAM_SIZE = 0x20000
FONT = random.Random(0).randbytes(0x2000)
BURST_LOAD = b"U0\x1f"  # the original asks for it before each load, and our firmware has no fast bus
HAS_GRAPHICS_AREA, GRAPHICS_MODE, PIXEL_CURSOR = 0x76, 0xD8, slice(0x1131, 0x1135)
STEADY_VIC_REGISTERS = [*range(0x11), 0x15, 0x17, 0x1B, 0x1C, 0x1D, *range(0x20, 0x2F)]
BOOT_FRAMES = 200
PATIENCE = 100  # in frames: a program that is busy for so long may be waiting for the next keys


class RecordingDrive(Drive):
    """Keeps the names and commands that it is sent."""

    def __init__(self, number, log):
        super().__init__(Image.blank("d64", "test", "01"), number)
        self.number, self.log, self.secondary, self.text = number, log, 0, bytearray()

    def listen(self, secondary):
        super().listen(secondary)
        self.secondary = secondary

    def write(self, byte):
        self.text.append(byte)
        return super().write(byte)

    def unlisten(self):
        super().unlisten()
        if self.text and not self.text.startswith(BURST_LOAD) and (self.secondary >= 0xF0 or self.secondary & 15 == 15):
            self.log.append(f"{self.number},{self.secondary & 15} {decode(bytes(self.text))}")
        self.text = bytearray()


class Probe:
    def __init__(self, roms):
        # Either firmware gets the same font, for CHAR to draw. RAM starts empty, as neither clears all of it.
        found = find_roms("c128", roms)
        self.machine = Machine(replace(found, images=(*found.images[:-1], FONT)), "fast")
        self.memory = self.machine.board.memory
        memoryview(self.memory)[:RAM_SIZE] = bytes(RAM_SIZE)
        for _ in range(BOOT_FRAMES):
            self.machine.run_frames()
        self.typist = Typist(self.machine)
        self.typist.type("{clr}", BOOT_FRAMES)
        self.memory[STATUS] = 0  # the original has looked for a disk to boot
        self.booted = self.machine.save()

    def observe(self, lines, most_frames=6000):
        self.machine.restore(self.booted)
        log = []
        self.machine.serial.drives.update({number: RecordingDrive(number, log) for number in (8, 9)})
        if lines[0].startswith("@code "):
            code, lines = assemble(lines[0].removeprefix("@code "), CODE), lines[1:]
            memoryview(self.memory)[CODE:][: len(code)] = code
        stored = next((index for index, line in enumerate(lines) if not line[:1].isdigit()), len(lines))
        if stored:
            self.store("\n".join(lines[:stored]))
        self.typist.frames = 0
        try:
            *earlier, last = lines[stored:] or ["run"]
            for line in earlier:
                self.typist.type(line + "\r", PATIENCE)
            finished = self.typist.type(last + "\r", most_frames)
        except Halted as halt:
            return {"end": str(halt)}
        return {"end": "ready", **self.text(), **self.chips(), "drive": log} if finished else {"end": "busy"}

    def store(self, text):
        body = relink(build_text(text, "c128").prg, BITMAP_COLORS + 1)[2:]
        end = BITMAP_COLORS + 1 + len(body)
        memoryview(self.memory)[BITMAP_COLORS + 1 : end] = body
        memoryview(self.memory)[C128.program_end_pointer :][:2] = end.to_bytes(2, "little")

    def text(self):
        memory, cursor = self.memory, C128.cursor
        cells, colors = (
            bytearray(memory[SCREEN : SCREEN + 1000]),
            bytearray(self.color_ram(1)),
        )
        place = (memory[cursor.line_pointer] | memory[cursor.line_pointer + 1] << 8) - SCREEN + memory[cursor.column]
        if memory[cursor.blink_phase] & cursor.phase_bits and 0 <= place < 1000:
            cells[place], colors[place] = memory[cursor.hidden_code], memory[cursor.hidden_color]
        rows = [
            "".join(screen_character(cell & 127, False) for cell in cells[at : at + 40]) for at in range(0, 1000, 40)
        ]
        ink = bytes(color & 15 for cell, color in zip(cells, colors, strict=True) if cell != 0x20)
        return {
            "text": "|".join(row.rstrip() for row in rows).rstrip("|"),
            "cells": checksum(cells, ink),
            "cursor": place,
        }

    def color_ram(self, bank):
        board = self.machine.board
        start = board.colors + (0 if bank == board.color_bank else 0x400)
        return bytes(color & 15 for color in board.memory[start : start + 1000])

    def chips(self):
        board, memory = self.machine.board, self.memory
        seen = {
            "vic": bytes(
                board.vic.registers[number] & (15 if number >= 0x20 else 255) for number in STEADY_VIC_REGISTERS
            ).hex(),
            "sid": bytes(board.sid.registers[:25]).hex(),
            "shapes": checksum(memory[SPRITE_SHAPES]),
            "mode": memory[GRAPHICS_MODE],
        }
        if memory[HAS_GRAPHICS_AREA]:
            third_colors = self.color_ram(0)
            seen["bitmap"] = checksum(memory[BITMAP:BITMAP_END])
            seen["bitmap colors"] = checksum(memory[BITMAP_COLORS : BITMAP_COLORS + 1000], third_colors)
            seen["pixel cursor"] = bytes(memory[PIXEL_CURSOR]).hex()
        return seen


def checksum(*parts):
    return f"{zlib.crc32(b''.join(map(bytes, parts))):08x}"


@cache
def probe(roms="ours"):
    return Probe(roms)


def play(steps, roms):
    """The screen's rows after a transcript's steps, and a checksum of all that is seen."""
    seen = probe(roms).observe(steps)
    return seen.get("text", seen["end"]).split("|"), checksum(repr(seen).encode())
