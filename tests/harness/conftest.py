import subprocess
from pathlib import Path

import pytest

from support import need_program


@pytest.fixture
def build(in_an_empty_folder):
    """Writes sources, as `game_s="..."` for game.s, and runs a real tool's command line on them."""

    def run(command, **sources):
        for name, text in sources.items():
            Path(".".join(name.rsplit("_", 1))).write_text(text)
        program, *words = command.split()
        ran = subprocess.run([need_program(program), *words], capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout + ran.stderr

    return run
