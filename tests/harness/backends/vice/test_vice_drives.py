"""Disks on a real VICE: over the serial bus to its own DOS, or with the original ROMs to a true drive."""

import pytest

from knockbridge.disk.image.image import Image
from knockbridge.harness import C64, C128, Unsupported, expect
from support import need_original_roms, need_program

WRITE = '10 open 2,{0},2,"note,s,w":print#2,"kept":close 2\n'
READ = '10 open 2,{0},2,"note,s,r":input#2,a$:close 2\n'


def disk_with(note, kind="d81", id="01"):
    image = Image.blank(kind, "notes", id)
    image.write("note", note + b"\r", "seq")
    return image


def test_a_program_saved_to_a_d81_loads_again(vice, roms):
    vice.insert(Image.blank("d81"))
    vice.run('10 print "from ";"disk"\n')
    vice.type('save"it",8\rnew\r{clr}')
    vice.run("it")
    expect(vice).to_show("from disk")
    assert vice.firmware.endswith("VICE's own DOS" if roms == "ours" else "a true 1581")


@pytest.mark.parametrize("format", ["d64", "d71", "d81"])
def test_what_a_program_writes_reaches_the_image_and_not_its_file(roms, format, tmp_path):
    need_program("x128")
    path = tmp_path / f"it.{format}"
    Image.blank(format).save(path)
    with C128(path, backend="vice", roms=roms) as vice:
        vice.run(WRITE.format(8))
        assert (vice.disk().read("note"), vice.disk().check()) == (b"KEPT\r", [])
        vice.run(READ.format(8))
        assert vice.variables["a$"] == "kept"
    assert Image.open(path).files() == []


def test_drive_9_has_its_own_disk_and_closing_fetches_it(vice):
    eight, nine = Image.blank("d81"), Image.blank("d81")
    vice.insert(eight)
    vice.insert(nine, drive=9)
    vice.run(WRITE.format(9))
    vice.close()
    assert (eight.files(), nine.read("note")) == ([], b"KEPT\r")


@pytest.mark.parametrize("formats", [("d81", "d81"), ("d64", "d64"), ("d64", "d81")], ids="-".join)
def test_a_disk_can_be_swapped_under_a_waiting_program(roms, formats):
    need_program("x128")
    with C128(disk_with(b"ONE", formats[0]), backend="vice", roms=roms) as vice:
        vice.run(READ.format(8) + "20 input k$:goto 10\n")
        assert vice.variables["a$"] == "one"
        vice.insert(disk_with(b"TWO", formats[1], "02"))
        vice.press("return")
        assert vice.variables["a$"] == "two"


def test_a_file_that_python_adds_is_found_and_stays_over_a_reset(vice):
    vice.insert(Image.blank("d81"))
    vice.disk().write("note", b"LATE\r", "seq")
    for _ in range(2):
        vice.run(READ.format(8))
        assert vice.variables["a$"] == "late"
        vice.reset()


def test_a_snapshot_keeps_the_disk_as_it_was(vice):
    vice.insert(Image.blank("d81"))
    before = vice.snapshot()
    vice.run(WRITE.format(8))
    after = vice.snapshot()
    vice.restore(before)
    assert vice.disk().files() == []
    vice.restore(after)
    vice.run(READ.format(8))
    assert vice.variables["a$"] == "kept"


def test_an_open_file_survives_a_look_at_the_disk_and_on_a_true_drive_a_snapshot(vice, roms):
    vice.insert(Image.blank("d81"))
    vice.run('10 open 2,8,2,"note,s,w":print#2,"a":input k$:print#2,"b":close 2\n')
    vice.disk()
    if roms == "ours" or isinstance(vice, C128):
        with pytest.raises(Unsupported, match="open on a drive"):
            vice.snapshot()
    else:
        vice.restore(vice.snapshot())
    vice.press("return")
    assert vice.disk().read("note") == b"A\rB\r"


def test_a_true_drive_runs_a_programs_own_code():
    need_program("x128")
    with C128(Image.blank("d81"), backend="vice", roms=need_original_roms()) as vice:
        # LDA #42, STA $0510, RTS, at $0500 in the drive.
        vice.run(
            '10 open 1,8,15:p$=chr$(0)+chr$(5):for i=1 to 6:read b:c$=c$+chr$(b):next:print#1,"m-w"p$chr$(6)c$\n'
            '20 print#1,"m-e"p$:print#1,"m-r"chr$(16)chr$(5):get#1,a$:a=asc(a$):data 169,42,141,16,5,96\n'
        )
        assert vice.variables["a"] == 42


def test_a_snapshot_keeps_a_programs_own_code_running_in_a_true_drive():
    need_program("x64sc")
    # In the drive: SEI, then for ever pull the clock line while the computer pulls the data line, and else let go.
    echo = bytes.fromhex("78 ad0018 2901 0a0a0a 8d0018 4c0105")
    program = (
        f"10 open 1,8,15:p$=chr$(0)+chr$(5):for i=1 to {len(echo)}:read b:c$=c$+chr$(b):next\n"
        f'20 print#1,"m-w"p$chr$(i-1)c$:print#1,"m-e"p$:data {",".join(map(str, echo))}\n'
        "30 input d:poke 56576,3+32*d:for i=1 to 50:next:c=peek(56576) and 64:goto 30\n"
    )
    with C64(Image.blank("d64"), backend="vice", roms=need_original_roms()) as vice:

        def clock_lines():
            return [(vice.type(f"{data}\r"), vice.variables["c"])[1] for data in (1, 0)]

        vice.run(program)
        snapshot = vice.snapshot()
        assert clock_lines() == [0, 64]
        vice.reset()
        vice.restore(snapshot)
        assert clock_lines() == [0, 64]


def test_a_snapshot_in_the_middle_of_a_load_is_kept_or_refused(vice, roms):
    image = Image.blank("d81")
    image.write("long", b"\x00\x30" + bytes(range(256)) * 12)
    vice.insert(image)
    vice.run('10 if a=0 then a=1:load"long",8,1\n20 print "loaded"\n', wait=False)
    while vice.peek(0x3111, bank=0) != 0x11:
        vice.advance(0.1)
    assert "loaded" not in vice.screen
    if roms == "ours" or isinstance(vice, C128):
        with pytest.raises(Unsupported, match="LOAD"):
            vice.snapshot()
    else:
        vice.restore(vice.snapshot())
    expect(vice).to_show("loaded")
    assert vice.peek(0x3BFE, bank=0) == 0xFE
    vice.snapshot()


def test_the_serial_port_reads_as_on_our_cores_right_after_a_disk_goes_in():
    need_program("x64sc")
    with C64(Image.blank("d64"), backend="vice", roms="ours") as vice, C64(Image.blank("d64"), roms="ours") as ours:
        assert vice.peek(0xDD00) == ours.peek(0xDD00)
