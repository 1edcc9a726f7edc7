"""What must hold for any input at all. The property tests call these, and so can a fuzzer."""

from contextlib import suppress

from knockbridge.disk import Image, InputError, build_text, list_program
from knockbridge.disk.basic.build import program_of, ready_to_run
from knockbridge.disk.basic.text import decode_source
from knockbridge.disk.dos.drive import Drive
from knockbridge.disk.image.filesystem.directory import data_blocks
from support.disk.access import Bus


def read_as_listing(data, machine=None):
    try:
        program = build_text(decode_source(data, "in.bas"), machine, "in.bas")
    except InputError as error:
        assert str(error).startswith("in.bas") and "\n" not in str(error)
        return
    assert all(warning.startswith("in.bas") and "\n" not in warning for warning in program.warnings)
    read_as_program(program.prg)


def read_as_program(prg):
    try:
        program = program_of(prg, None, "in.prg")
        ready_to_run(program, "in.prg")
    except InputError as error:
        assert str(error).startswith("in.prg") and "\n" not in str(error)
        return
    assert build_text(list_program(prg)).prg == prg


def sound_image(kind):
    image = Image.blank(kind)
    for number in range(9):
        image.write(f"f{number}", bytes(range(100)) * number, ("prg", "seq")[number % 2])
    bus = Bus(Drive(image))
    bus.open(2, b"REL,L,\x64")
    bus.send(2, b"ONE")
    bus.close(2)
    return image


def damaged(image, patches):
    """`patches` are (which block that is in use, offset, value)."""
    image = image.copy()
    used = [block for block in image.sectors.format.blocks() if any(image.sectors[block])]
    for which, offset, value in patches:
        image.sectors.patch(used[which % len(used)], offset, bytes([value]))
    return image


def _readable_files(image):
    """But for those that run into the directory's track, which a write must change."""
    contents = {}
    for entry in image.files():
        with suppress(InputError):
            data = image.read(entry)
            if all(track != image.sectors.model.directory_track for track, _ in data_blocks(image.sectors, entry)):
                contents[entry] = data
    return contents


def use_as_image(image):
    """Anything may be refused, but only with an InputError, and adding a file harms no other."""
    assert all("\n" not in problem for problem in image.check())
    with suppress(InputError):
        for entry, name in image.unique_names().items():
            assert image.find(name) == entry
            image.load_name(entry)
        before = _readable_files(image)
        image.write("added", bytes(600))
        assert image.read("added") == bytes(600)
        assert {entry: image.read(entry) for entry in before} == before
        image.delete("*")


def use_in_drive(image, steps):
    """`steps` are (what to do, channel, bytes). Only code for the drive's own processor is refused."""
    bus = Bus(Drive(image))
    for action, channel, data in steps:
        try:
            (bus.open, bus.send, lambda at, _: bus.receive(at, 300), lambda at, _: bus.close(at))[action](channel, data)
        except InputError as error:
            assert "its own code" in str(error)
    Drive(None).restore_state(bus.drive.save_state())
