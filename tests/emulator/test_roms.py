"""Finding ROMs. Our own images stand in for Commodore's."""

import pytest

from knockbridge.disk.errors import InputError
from knockbridge.emulator.roms import c64_mode_roms, drive_roms, find_roms

OLD = ("basic", "kernal", "chargen")
NEW = ("basic-901226-01.bin", "kernal-901227-03.bin", "chargen-901225-01.bin")
C128 = ("basiclo-318018-04.bin", "basichi-318019-04.bin", "kernal-318020-05.bin", "chargen-390059-01.bin")


def lay_out(folder, names, machine="c64"):
    folder.mkdir(parents=True)
    for name, image in zip(names, find_roms(machine, "ours").images, strict=True):
        (folder / name).write_bytes(image)


@pytest.mark.parametrize(
    ("machine", "subfolder", "names"), [("c64", "C64", OLD), ("c64", "c64", NEW), ("c128", "C128", C128)]
)
def test_roms_are_found_by_vices_old_and_new_names(tmp_path, machine, subfolder, names):
    lay_out(tmp_path / subfolder, names, machine)
    for given in (tmp_path, tmp_path / subfolder):
        roms = find_roms(machine, given)
        assert (roms.images, roms.firmware) == (find_roms(machine, "ours").images, f"our firmware from {tmp_path}")


def test_the_option_beats_the_environment_which_beats_our_firmware(tmp_path, monkeypatch):
    lay_out(tmp_path / "C64", OLD)
    monkeypatch.delenv("KNOCKBRIDGE_ROMS", raising=False)
    assert find_roms("c64").firmware == "our firmware"
    monkeypatch.setenv("KNOCKBRIDGE_ROMS", str(tmp_path))
    (tmp_path / "C64" / "basic").write_bytes(bytes(0x2000))
    assert find_roms("c64").firmware == f"the ROMs in {tmp_path}"
    assert find_roms("c64", "ours").firmware == "our firmware"


def test_a_missing_folder_a_missing_rom_and_a_wrong_size_are_named(tmp_path):
    with pytest.raises(InputError, match="nowhere: no such folder"):
        find_roms("c64", tmp_path / "nowhere")
    lay_out(tmp_path / "C64", NEW)
    (tmp_path / "C64" / NEW[2]).write_bytes(b"short")
    with pytest.raises(InputError, match=f"{NEW[2]}: a chargen ROM has 4096 bytes, but this has 5"):
        find_roms("c64", tmp_path)
    (tmp_path / "C64" / NEW[1]).unlink()
    with pytest.raises(InputError, match=f"{NEW[1]}: this ROM is missing"):
        find_roms("c64", tmp_path)


def test_drive_roms_are_optional_but_checked(tmp_path):
    lay_out(tmp_path / "C64", OLD)
    roms, drives = find_roms("c64", tmp_path), tmp_path / "DRIVES"
    assert drive_roms(roms) == {}
    drives.mkdir()
    (drives / "d1541II").write_bytes(bytes(0x4000))
    (drives / "dos1581-318045-02.bin").write_bytes(bytes(0x8000))
    assert drive_roms(roms) == {"d64": drives / "d1541II", "d81": drives / "dos1581-318045-02.bin"}
    (drives / "dos1571").write_bytes(bytes(9))
    with pytest.raises(InputError, match="dos1571: a dos1571 ROM has 32768 bytes"):
        drive_roms(roms)


@pytest.mark.parametrize(
    "name", ["DRIVES/dos1541", "drives/dos1541-325302-01+901229-05.bin", "DRIVES/d1541II", "dos1541ii-251968-03.bin"]
)
def test_a_1541s_rom_is_found_by_any_of_its_names(tmp_path, name):
    lay_out(tmp_path / "C64", OLD)
    assert find_roms("c64", tmp_path).drive is None and find_roms("c64", "ours").drive is None
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(b"ROM!" * 0x1000)
    roms = find_roms("c64", tmp_path)
    assert (roms.drive, roms.images) == (b"ROM!" * 0x1000, find_roms("c64", "ours").images)


def test_our_c64_stands_in_for_a_c128s_missing_one(tmp_path):
    lay_out(tmp_path / "C128", C128, "c128")
    (tmp_path / "C128" / "basic64").write_bytes(bytes(0x2000))
    found = c64_mode_roms(find_roms("c128", tmp_path))
    assert found == {"basic64": tmp_path / "C128" / "basic64", "kernal64": find_roms("c64", "ours").files[1]}
