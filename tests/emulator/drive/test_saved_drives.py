"""Snapshots, and pictures that look ahead, while a real drive is at work."""

from functools import reduce
from operator import getitem

import pytest

from knockbridge.disk import Image, InputError, build_text
from knockbridge.harness import C64
from support import need_original_roms
from support.disk.drive_code import writing_a_sector
from support.states import leaves, with_value


def loading(**settings):
    disk = Image.blank("d64")
    disk.write("long", b"\x00\x40" + bytes(range(256)) * 6)
    c64 = C64(disk, drive="1541", **settings)
    c64.type('load"long",8,1\n', wait=False)
    return c64


def writing(**settings):
    c64 = C64(Image.blank("d64"), **settings)
    c64.run(build_text(writing_a_sector(3, 4) + '100 print#1,"m-e"chr$(0)chr$(5);:goto 100\n').prg, wait=False)
    return c64


def whole_state(c64):
    return c64._driver.backend.save()


def differences(*machines):
    first, second = (
        {path: reduce(getitem, path, state) for path in leaves(state)} for state in map(whole_state, machines)
    )
    return [path for path in first | second if first.get(path) != second.get(path)]


@pytest.mark.parametrize("start", [loading, writing])
def test_a_snapshot_in_the_middle_resumes_exactly(start, roms, tmp_path):
    with start(roms=roms) as undisturbed, start(roms=roms) as c64, C64(roms=roms) as resumed:
        for _ in range(12):
            for each in (undisturbed, c64):
                each.frames(17)
                each.step()
            c64.snapshot().save(tmp_path / "now.snapshot")
            resumed.restore(tmp_path / "now.snapshot")
            for each in (undisturbed, c64, resumed):
                each.frames(3)
            assert not differences(resumed, c64)
        assert not differences(undisturbed, c64)
        assert whole_state(c64)["real_drives"]["drives"]["8"]["hardware"]["board"]["mechanism"]["is_turning"]


def test_a_picture_that_looks_ahead_leaves_the_drive_and_the_disk_alone():
    with writing() as plain, writing() as pictured:
        for _ in range(150):
            for each in (plain, pictured):
                each.frames(1)
                each.poke(0x0400, 1)
            assert pictured.picture
        assert not differences(pictured, plain)
        assert pictured.disk().sectors[3, 4] == bytes(range(256))


def test_the_two_cores_keep_step_through_a_load():
    with loading() as fast, C64(backend="py65") as py65:
        fast.frames(70)
        py65.restore(fast.snapshot())
        for each in (fast, py65):
            each.frames(2)
        assert not differences(py65, fast)


def test_each_damaged_field_of_a_drive_is_refused_and_changes_nothing():
    with loading() as c64:
        c64.frames(50)
        backend, good = c64._driver.backend, whole_state(c64)
        for path in leaves(good["real_drives"]):
            for wrong in (-1, 1 << 70, "x"):
                with pytest.raises(InputError, match=r"damaged|another ROM"):
                    backend.restore(good | {"real_drives": with_value(good["real_drives"], path, lambda _, w=wrong: w)})
        assert whole_state(c64) == good


def test_commodores_rom_is_only_named_in_a_snapshot(tmp_path):
    roms = need_original_roms()
    (tmp_path / "C64").symlink_to(roms / "C64")
    with loading(roms=roms) as c64, C64(roms=tmp_path) as other:
        assert isinstance(whole_state(c64)["real_drives"]["drives"]["8"]["rom"], int)
        with pytest.raises(InputError, match="another ROM for the 1541"):
            other.restore(c64.snapshot())
