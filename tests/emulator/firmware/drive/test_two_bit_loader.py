"""A fast loader of our own loads a file with no ROM of Commodore's, on every backend."""

import random

import pytest

from knockbridge.harness import C64, expect
from support import need_compiled_core, need_program
from support.firmware import two_bit_loader

TWO_TRACKS, TWO_BLOCKS = 6000, 300  # bytes


@pytest.fixture(scope="module")
def loader(tmp_path_factory):
    return two_bit_loader.build(tmp_path_factory.mktemp("loader"))


def loads_its_file(loader, folder, size, **settings):
    cargo = random.Random(size).randbytes(size)
    two_bit_loader.disk(loader, cargo).save(folder / "loader.d64")
    with C64(folder / "loader.d64", **settings) as c64:
        c64.run("loader")
        expect(c64).to_show("00, OK,00,00")
        return c64.read(two_bit_loader.ADDRESS, size) == cargo


@pytest.mark.parametrize("video", ["pal", "ntsc"])
@pytest.mark.parametrize("drive", ["auto", "1541"])
def test_it_loads_on_the_fast_core(loader, tmp_path, roms, drive, video):
    need_compiled_core()
    assert loads_its_file(loader, tmp_path, TWO_TRACKS, backend="fast", roms=roms, drive=drive, video=video)


@pytest.mark.slow
def test_it_loads_on_py65(loader, tmp_path):
    assert loads_its_file(loader, tmp_path, TWO_BLOCKS, backend="py65", roms="ours")


@pytest.mark.slow
def test_it_loads_on_vice(loader, tmp_path, roms):
    need_program("x64sc")
    assert loads_its_file(loader, tmp_path, TWO_TRACKS, backend="vice", roms=roms, drive="1541")
