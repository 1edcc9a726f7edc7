"""What code in the drive writes, and `--write`."""

from pathlib import Path

import pytest

from knockbridge.disk import Image
from support import need_compiled_core, need_original_roms, need_program
from support.commands import knockbridge
from support.disk.drive_code import overwriting_a_track, writing_a_sector

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


@pytest.fixture(params=["fast", pytest.param("vice", marks=pytest.mark.slow)])
def run(request):
    """Runs a program on a new disk, and gives the result and the image afterwards."""
    need_compiled_core() if request.param == "fast" else need_program("x64sc")
    backend = ["--backend", request.param, "--roms", "ours", *["--drive", "1541"] * (request.param == "vice")]

    def run(program, kind, *flags):
        Path("it.bas").write_text(program)
        Image.blank(kind).save(f"it.{kind}")
        return knockbridge("run", "it.bas", "--disk", f"it.{kind}", *backend, *flags), Image.open(f"it.{kind}")

    return run


@pytest.mark.parametrize("kind", ["d64", "g64"])
def test_a_sector_is_kept_with_write_though_the_program_does_not_wait_for_the_drive(run, kind):
    result, image = run(writing_a_sector(19, 0).replace(":input#1,e", ""), kind, "--write")
    expected = Image.blank("d64")
    expected.sectors[19, 0] = bytes(range(256))
    assert (result.exit_code, image.kind, image.converted("d64").to_bytes()) == (0, kind, expected.to_bytes())


def test_nothing_is_kept_or_refused_without_write(run):
    result, image = run(overwriting_a_track(17, "txa"), "d64")
    assert (result.exit_code, image.to_bytes()) == (0, Image.blank("d64").to_bytes())


def test_a_track_of_another_format_is_refused_by_a_d64_and_kept_by_a_g64(run):
    result, image = run(overwriting_a_track(17, "txa"), "d64", "--write")
    assert (result.exit_code, image.to_bytes()) == (2, Image.blank("d64").to_bytes())
    assert "it.d64: nothing was written, as a D64 cannot hold track 17 " in result.stderr
    result, image = run(overwriting_a_track(17, "txa"), "g64", "--write")
    written = f"{int.from_bytes(bytes(range(0x92, 0x96))):b}"
    assert result.exit_code == 0 and written in f"{int.from_bytes(image.track(34)):b}"


def test_an_erased_track_is_kept_as_error_bytes_with_a_warning(run):
    result, image = run(overwriting_a_track(17, "lda #$55"), "d64", "--write")
    assert (result.exit_code, image.sectors.read_errors()) == (0, {(17, sector): 21 for sector in range(21)})
    assert "warning: it.d64: track 17 is saved with read error 21 in 21 sectors" in result.stderr


def test_the_originals_dos_gets_to_finish_formatting(run):
    real = ["--drive", "1541", "--roms", need_original_roms()]
    result, image = run('10 open 1,8,15,"n:fresh,ab"\n', "d64", "--write", *real)
    assert (result.exit_code, image.name, image.check(), image.sectors.read_errors()) == (0, "fresh", [], {})
