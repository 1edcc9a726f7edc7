from pathlib import Path

import pytest

from knockbridge.harness import C64
from support import need_compiled_core, need_program
from support.assembler import assemble_with_labels


@pytest.fixture(params=["fast", "py65", "vice"])
def c64(request, in_an_empty_folder):
    if request.param == "fast":
        need_compiled_core()
    if request.param == "vice":
        need_program("x64sc")
    with C64(backend=request.param, time_limit=0.2) as machine:
        yield machine


@pytest.fixture
def program(in_an_empty_folder):
    """Writes game.prg and its labels."""

    def write(source, origin=0xC000):
        code, labels = assemble_with_labels(source, origin)
        Path("game.prg").write_bytes(origin.to_bytes(2, "little") + code)
        Path("game.vs").write_text("".join(f"al C:{address:04x} .{name}\n" for name, address in labels.items()))
        return "game.prg"

    return write
