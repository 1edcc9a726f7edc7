"""Builds a C program with cc65."""

import shutil
import subprocess

from support import need_program


def compile_c(source, machine, folder, *options):
    """Returns the program's path. cl65 writes beside its source, so it gets a copy."""
    copy = shutil.copy(source, folder)
    program = folder / "program.prg"
    subprocess.run([need_program("cl65"), "-O", "-t", machine, "-o", program, *options, copy], check=True)
    return program
