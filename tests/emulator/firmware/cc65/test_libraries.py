"""Small C programs for cc65's libraries, on both machines. Each test also holds on Commodore's ROMs."""

import subprocess
from pathlib import Path

import pytest

from knockbridge.disk import Image
from knockbridge.harness import C64, C128, expect
from support import need_program
from support.firmware.cc65 import compile_c

YELLOW = 7


@pytest.fixture(params=["c64", "c128"])
def target(request):
    return request.param


@pytest.fixture
def run(target, roms, tmp_path, compiled_core):
    """Builds and starts one of the programs beside this file, and gives the machine."""
    with {"c64": C64, "c128": C128}[target](roms=roms) as machine:

        def start(name, disk=None):
            machine.insert(disk or Image.blank("d64"))
            machine.run(compile_c(Path(__file__).with_name(name), target, tmp_path))
            return machine

        yield start


def test_conio_prints_at_places_and_reads_keys(run):
    machine = run("conio.c")
    machine.type("a1\r")
    screen = machine.screen
    assert [row.strip() for row in screen.rows[1:7]] == [
        *("conio reversed", "runs", "over", "at 5,3", "a=65 1=49", "waiting n")
    ]
    assert (screen.colors[43], screen.codes[43] >> 7, screen.codes[49] >> 7) == (YELLOW, 0, 1)


def test_an_interrupt_handler_is_called_each_jiffy_until_it_is_removed(run, target):
    rate = 60 if target == "c64" else 50  # the C128's jiffy comes from the raster
    expect(run("interrupt.c")).to_show(f"{rate} calls a second, 0 afterwards")


def test_files_are_written_read_listed_renamed_and_removed(run):
    assert "read one 1\nread two\nfiles: memo\nfiles:\nmissing 1\n" in run("files.c").screen.text


def test_the_joystick_is_read(run):
    machine = run("joystick.c")
    for push in ("up", "left", "fire"):
        machine.joystick(push)
    assert "installed 0\nup 1 left 0 fire 0\nup 0 left 1 fire 0\nup 0 left 0 fire 1\n" in machine.screen.text


def test_a_graphics_driver_is_loaded_and_draws(run, target):
    asked = subprocess.run([need_program("cl65"), "--print-target-path"], capture_output=True, text=True, check=True)
    disk = Image.blank("d64")
    disk.write("hi.tgi", Path(asked.stdout.strip(), target, f"drv/tgi/{target}-hi.tgi").read_bytes())
    expect(run("graphics.c", disk)).to_show("error 0, pixels 1 1 0")
