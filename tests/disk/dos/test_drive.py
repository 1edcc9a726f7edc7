import json
import warnings
from pathlib import Path

import pytest

from knockbridge.disk import Image, InputError, build_text
from knockbridge.disk.dos.drive import Drive
from knockbridge.harness import C64, C128
from support import need_compiled_core, need_module
from support.commands import knockbridge
from support.disk.access import REPORTS, Bus, blocks_of, c1541


@pytest.mark.parametrize("case", ["ninth-file", "type-mode-suffix", "wrong-block-count"])
def test_a_fault_of_other_tools_is_not_ours(case, tmp_path):
    need_compiled_core()
    folder, image = REPORTS / case, tmp_path / "a.d64"
    given = folder / "disk.d64"
    (Image.open(given) if given.exists() else Image.blank("d64", "pantry", "p1")).save(image)
    shown = knockbridge("run", folder / "input.bas", "--disk", image, "--write").stdout
    assert shown.upper().endswith((folder / "expected.txt").read_text())
    if (listing := folder / "expected_dir.txt").exists():
        assert knockbridge("disk", "ls", image).stdout == listing.read_text().replace(" \n", "\n")


@pytest.mark.parametrize("kind", [C64, C128])
def test_drives_8_and_9_have_their_own_disks_and_status(kind):
    need_compiled_core()
    source, target = Image.blank("d71"), Image.blank("d81")
    source.write("notes", b"TEA\r", "seq")
    copy = """10 open 15,9,15:input#15,e,m$:open 2,8,2,"notes":open 3,9,2,"copy,s,w"
              20 input#2,a$:print#3,a$:close 2:close 3"""
    with kind(source) as machine:
        machine.insert(target, drive=9)
        machine.run(build_text(copy, kind.__name__.lower()).prg)
        assert (machine.variables["e"], machine.variables["m$"]) == (73, "copyright cbm dos v10 1581")
        assert (machine.disk(9).read("copy"), len(machine.disk(8).files())) == (b"TEA\r", 1)


def test_a_recorded_read_error_ends_the_file_there():
    image, errors = Image.blank("d64"), bytearray(b"\1" * 683)
    image.write("a", bytes(600))
    errors[image.sectors.format.index(blocks_of(image, "a")[1])] = 5
    bus = Bus(Drive(Image.from_bytes(image.to_bytes() + errors)))
    bus.open(2, b"A")
    assert (len(bus.receive(2)), bus.status()) == (254, "23,READ ERROR,17,10")


def test_a_file_that_loops_ends_with_an_error():
    image = Image.blank("d64")
    image.write("a", bytes(600))
    image.sectors.patch(blocks_of(image, "a")[2], 0, b"\x11\x00")
    bus = Bus(Drive(image))
    bus.open(0, b"A")
    assert (len(bus.receive(0)), bus.status()) == (3 * 254, "66,ILLEGAL TRACK OR SECTOR,17,00")


def test_a_full_disk_leaves_the_file_unclosed_until_it_is_validated():
    image = Image.blank("d64")
    image.write("big", bytes(254 * 660))
    bus = Bus(Drive(image))
    bus.open(2, b"A,S,W")
    bus.send(2, bytes(2000))
    assert (bus.status(), bus.send(2, b"X")) == ("72, DISK FULL,00,00", False)
    bus.close(2)
    bus.open(2, b"B,S,W")
    assert (bus.status(), image.check()) == ("67,ILLEGAL TRACK OR SECTOR,36,01", ['"a" was never closed'])
    assert (bus.command(b"V"), image.blocks_free, image.check()) == ("00, OK,00,00", 4, [])


@pytest.mark.parametrize("kind", ["d64", "d81"])
def test_other_tools_find_a_long_relative_file_sound(kind, tmp_path):
    bus = Bus(Drive(Image.blank(kind)))
    bus.open(2, b"R,L,\xc8")
    for record in (400, 1):
        bus.command(b"P\x02" + record.to_bytes(2, "little") + b"\x01")
        bus.send(2, b"RECORD %d" % record)
    bus.close(2)
    bus.drive.image.save(tmp_path / f"a.{kind}")
    c1541(tmp_path / f"a.{kind}", "-validate")
    assert need_module("d64.scripts.d64_fsck").check_image(tmp_path / f"a.{kind}") == 0
    assert bus.drive.image.read("r")[399 * 200 :].startswith(b"RECORD 400\0")
    assert (tmp_path / f"a.{kind}").read_bytes() == bus.drive.image.to_bytes()


def test_code_for_the_drive_is_refused_with_advice():
    with pytest.raises(InputError, match="needs the drive's processor"):
        Bus(Drive(Image.blank("d64"))).command(b"M-E\x00\x05")


@pytest.mark.parametrize("case", ["drive-renumber-by-memory-write", "1571-side-mode-command"])
def test_a_setting_takes_effect(case):
    need_compiled_core()
    disk = Image.open(next((REPORTS / case).glob("disk.*")))
    with C64(disk) as c64:
        c64.run(REPORTS / case / "input.bas")
        assert c64.screen.text.upper().rstrip() == (REPORTS / case / "expected.txt").read_text().rstrip()


def test_a_renumbered_drive_is_still_the_same_drive_to_the_harness():
    need_compiled_core()
    with C64() as c64:
        c64.insert(Image.blank("d81"), drive=9)
        c64.run('10 open 1,9,15,"u0>"+chr$(13):close 1:save"moved",13\n')
        moved = c64.snapshot()
        c64.reset()
        c64.type('open 1,9,15:close 1:print "status";st\n')
        assert "status 0" in c64.screen.text.lower()
        c64.restore(moved)
        c64.load("moved", drive=9)
        assert (c64.peek(0xBA), [entry.text for entry in c64.disk(9).files()]) == (13, ["moved"])


def test_two_drives_with_one_number_are_refused():
    need_compiled_core()
    with C64(Image.blank("d71")) as c64, pytest.raises(InputError, match="two drives have the device number 9"):
        c64.insert(Image.blank("d64"), drive=9)
        c64.run('10 open 1,8,15,"u0>"+chr$(9):open 2,9,15,"i"\n')


def test_the_back_of_a_disk_cannot_be_used_by_itself():
    bus = Bus(Drive(Image.blank("d71")))
    bus.command(b"U0>H1")
    with pytest.raises(InputError, match=r"U0>H1.*not emulated"):
        bus.command(b"N:BACK,02")


def warnings_of(statements, kind):
    need_compiled_core()
    with C64(Image.blank(kind)) as c64, warnings.catch_warnings(record=True) as given:
        warnings.simplefilter("always")
        c64.run(f"10 open 1,8,15:{statements}:get#1,a$\n")
    return [str(each.message) for each in given]


def test_reading_a_drive_at_a_vic_20s_speed_is_warned_of():
    (warning,) = warnings_of('print#1,"ui-"', "d64")
    assert "after UI- with the screen on" in warning


@pytest.mark.parametrize("cure", ["poke 53265,11", 'print#1,"ui+"', 'print#1,"uj"'])
def test_that_speed_does_no_harm_with_the_screen_blank_or_once_it_is_undone(cure):
    assert warnings_of(f'print#1,"ui-":{cure}', "d64") == []


def test_m_r_warns_of_a_byte_of_a_1581s_rom_that_it_does_not_know():
    assert warnings_of('print#1,"m-r"chr$(232)chr$(166)', "d81") == []
    (warning,) = warnings_of('print#1,"m-r"chr$(0)chr$(144)', "d81")
    assert "M-R gave 0 for $9000, since the ROM of a 1581 is not emulated" in warning


def test_m_r_shows_the_rom_from_its_first_byte_and_m_w_does_not_change_it():
    bus = Bus(Drive(Image.blank("d64"), read_rom=lambda address: address >> 8))
    bus.command(b"M-W\xff\x7f\x02\x01\x02")
    bus.send(15, b"M-R\xff\x7f\x02")
    assert bus.receive(15) == b"\x01\x80\r"


def test_an_empty_drive_is_not_ready():
    bus = Bus(Drive(None))
    bus.open(0, b"$")
    assert bus.status() == "74,DRIVE NOT READY,00,00"


def busy_drive():
    bus = Bus(Drive(Image.blank("d81")))
    bus.drive.image.write("old", b"ABCD", "seq")
    for channel, name in ((2, b"OLD"), (3, b"NEW,S,W"), (4, b"REL,L,\x0a"), (5, b"#")):
        bus.open(channel, name)
    bus.receive(2, most=2)
    bus.send(3, b"HALF")
    bus.send(4, b"ONE")
    return bus.drive


@pytest.mark.parametrize("stored", [False, True], ids=["fresh", "stored by 0.1"])
def test_a_saved_drive_goes_on_with_its_open_files(stored):
    text = Path(__file__).with_name("busy_drive.json").read_text() if stored else json.dumps(busy_drive().save_state())
    bus = Bus(Drive(None))
    bus.drive.restore_state(json.loads(text))
    bus.send(3, b" WAY")
    bus.close(3)
    bus.command(b"P\x04\x01\x00\x01")
    assert (bus.receive(2), bus.drive.image.read("new"), bus.receive(4)) == (b"CD", b"HALF WAY", b"ONE")
