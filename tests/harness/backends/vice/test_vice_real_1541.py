"""Drive code on a real VICE, with no ROM of Commodore's."""

import pytest

from knockbridge.disk import Image, InputError
from knockbridge.disk.image.gcr.layout import HALF_TRACKS
from knockbridge.emulator.roms import drive_firmware
from knockbridge.harness import C64, MachineHalted, expect
from knockbridge.harness.driver.commodore import driver_of
from support import need_program
from support.disk.drive_code import overwriting_a_track, sending, writing_a_sector
from support.disk.tracks import full_of_noise, with_error_bytes

pytestmark = pytest.mark.slow
UNUSED_ROM = 0xC000 + drive_firmware().index(bytes(64)) + 32
READ = '10 open 2,8,2,"note,s,r":input#2,a$:close 2\n'


def disk_with(note, kind="d64", id="01"):
    image = Image.blank(kind, "notes", id)
    image.write("note", note + b"\r", "seq")
    return image


@pytest.fixture
def c64():
    need_program("x64sc")
    with C64(backend="vice", roms="ours", drive="1541") as machine:
        yield machine


def test_drive_code_runs_without_a_disk_and_alike_after_a_snapshot(kind):
    program = sending("lda #42; sta $0510; rts") + '9 print#1,"m-r"chr$(16)chr$(5):get#1,a$:a=asc(a$)\n'
    with kind(backend="vice", roms="ours", drive="1541") as vice:
        snapshot, results = vice.snapshot(), []
        for _ in range(2):
            vice.run(program.replace(',"i"', ""))
            results.append((vice.variables["a"], vice.cycles))
            vice.reset()
            vice.restore(snapshot)
        assert results[0] == results[1] and results[0][0] == 42
        assert vice.firmware == "our firmware and a true 1541-II"


def test_a_d64_can_be_swapped_for_a_g64_but_not_for_a_d81(c64):
    c64.insert(disk_with(b"ONE"))
    c64.run(READ + "20 input k$:goto 10\n")
    assert c64.variables["a$"] == "one"
    c64.insert(disk_with(b"TWO", "g64", "02"))
    with pytest.raises(InputError, match="drive 8 is a 1541"):
        c64.insert(Image.blank("d81"))
    c64.press("return")
    assert c64.variables["a$"] == "two"


def test_a_track_that_a_d64_cannot_hold_outlasts_a_snapshot_and_a_reset(c64, tmp_path):
    c64.insert(Image.blank("d64"))
    c64.run(overwriting_a_track(17, "txa"))
    c64.snapshot().save(tmp_path / "it")
    written = c64.disk().track(34)
    with pytest.raises(InputError, match="cannot hold track 17"):
        c64.disk().to_bytes()
    c64.reset()
    c64.run(writing_a_sector(19, 0))
    assert (c64.disk().track(34), c64.disk().sectors[19, 0]) == (written, bytes(range(256)))
    c64.restore(tmp_path / "it")
    assert (c64.disk().track(34), c64.disk().sectors[19, 0]) == (written, bytes(256))


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ('10 save "it",8\n', 'does not serve saving "IT"'),
        (sending(f"jmp {UNUSED_ROM}"), rf"jumped to \${UNUSED_ROM:04X}"),
        (sending("nop; byte 2"), r"drive 8 jammed at \$0501"),
    ],
    ids=["request", "jump", "jam"],
)
def test_a_drive_that_stops_says_why(c64, program, message):
    c64.insert(Image.blank("d64"))
    with pytest.raises(MachineHalted, match=f"(?s){message}.*--roms"):
        c64.run(program)
    c64.reset()
    c64.run(sending("rts"))
    expect(c64).to_show("done")


def test_vices_own_dos_refuses_each_way_of_sending_code(kind):
    commands = {
        '"m-e"chr$(0)chr$(5)': "M-E",
        '"b-e";2;0;1;0': "B-E",
        '"uc"': "U3",
        '"&it"': "&",
        '"m-w"chr$(1)chr$(0)chr$(1)chr$(224)': "a job",
    }
    with kind(Image.blank("d64"), backend="vice", roms="ours") as vice:
        vice.run('10 open 1,8,15,"i":print#1,"m-w"chr$(0)chr$(5)chr$(1)chr$(224):print#1,"ui+":close 1\n')
        snapshot = vice.snapshot()
        for command, name in commands.items():
            with pytest.raises(MachineHalted, match=rf"own code in drive 8 \({name}.*--drive 1541"):
                vice.run(f"10 open 1,8,15:print#1,{command}\n")
            vice.restore(snapshot)
        vice.insert(Image.blank("d81"))
        with pytest.raises(MachineHalted, match="the 1581's ROM"):
            vice.run('10 open 1,8,15,"u3"\n')


def test_vices_own_dos_reads_and_writes_a_g64(kind):
    with kind(disk_with(b"ONE", "g64"), backend="vice", roms="ours") as vice:
        vice.run(READ + '20 open 2,8,2,"copy,s,w":print#2,a$:close 2\n')
        assert (vice.disk().kind, vice.disk().read("copy"), vice.disk().check()) == ("g64", b"ONE\r", [])


def test_a_d64_has_the_tracks_that_vice_gives_it(c64):
    faults = {(track, 3): byte for track, byte in enumerate(range(2, 12), 1)}
    image = with_error_bytes(full_of_noise(40), faults)
    ours = [image.track(half_track) for half_track in HALF_TRACKS]
    c64.insert(image)
    if driver_of(c64).backend.version != "3.7.1":
        pytest.skip("the layout was measured on VICE 3.7.1")
    c64.advance(0.1)
    assert [
        c64.disk().track(half_track) for half_track in HALF_TRACKS
    ] == ours  # those that differed would be taken over
