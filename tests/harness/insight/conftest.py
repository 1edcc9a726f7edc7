import pytest

CL65 = "cl65 -t c64 -C c64-asm.cfg -u __EXEHDR__ -g -Wl --dbgfile,game.dbg -o game.prg game.s"


@pytest.fixture
def assemble(build):
    """Makes game.prg and game.dbg. The program starts at the source's first instruction, by a line of SYS."""
    return lambda source: build(CL65, game_s=source)
