"""Our own fast loader, and a disk on which it loads a file."""

import subprocess

from knockbridge.disk.image.image import Image
from support import ROOT, need_program

SOURCE = ROOT / "tests/emulator/firmware/drive/two_bit_loader/computer.s"
ADDRESS = 0x4000


def build(folder):
    program, assembled = folder / "loader.prg", folder / "loader.o"
    subprocess.run([need_program("ca65"), "-o", assembled, SOURCE], check=True)
    subprocess.run(["ld65", "-t", "none", "-o", program, assembled], check=True)
    return program.read_bytes()


def disk(loader, cargo):
    image = Image.blank("d64")
    image.write("loader", loader)
    image.write("cargo", ADDRESS.to_bytes(2, "little") + cargo)
    return image
