import pytest

from knockbridge.disk import Image, InputError
from knockbridge.disk.image.filesystem.bam import Bam
from knockbridge.disk.image.filesystem.directory import CLOSED, LOCKED, padded
from knockbridge.disk.image.filesystem.writer import Writer
from support.disk.access import REPORTS, blocks_of, relabel


@pytest.fixture
def image():
    image = Image.blank("d64")
    image.write("one", b"1" * 600)
    image.write("two", b"2" * 600)
    return image


@pytest.mark.parametrize(("kind", "blocks", "entries"), [("d64", 664, 144), ("d71", 1328, 144), ("d81", 3160, 296)])
def test_a_full_disk_or_directory_refuses_a_file_and_stays_as_it_was(kind, blocks, entries):
    full, crowded = Image.blank(kind), Image.blank(kind)
    full.write("all", bytes(254 * blocks))
    for number in range(entries):
        Writer.create(crowded.sectors, b"%d" % number, "prg").close(crowded.sectors)
    for image, cause in ((full, "the disk is full"), (crowded, "the directory is full")):
        before = image.to_bytes()
        with pytest.raises(InputError, match=cause):
            image.write("more", b"x")
        assert (image.to_bytes(), image.check()) == (before, [])


def test_a_replacement_that_does_not_fit_keeps_the_old_file(image):
    with pytest.raises(InputError, match="full"):
        image.write("one", bytes(254 * 662), replace=True)
    assert image.read("one") == b"1" * 600


def test_the_second_side_of_a_d71_is_used_once():
    image, big = Image.blank("d71", "pantry", "p1"), bytes(index % 251 for index in range(200_000))
    image.write("big", big)
    image.write("small", big[:1000])
    for each in (image, Image.open(REPORTS / "d71-second-side/disk.d71")):
        assert ([entry.blocks for entry in each.files()], each.blocks_free, each.check()) == ([788, 4], 536, [])
        assert each.read("big") == big


def test_the_links_say_how_long_a_file_is_and_not_the_directory():
    image = Image.open(REPORTS / "wrong-block-count/disk.d64")
    assert image.read("long") == (REPORTS / "wrong-block-count/file.bin").read_bytes()
    assert image.check() == ['"long" has 3 blocks, but the directory says 1']


@pytest.mark.parametrize("tracks", [35, 40, 42])
@pytest.mark.parametrize("error_bytes", [False, True])
def test_a_d64_keeps_its_tracks_and_error_bytes(image, tracks, error_bytes):
    sectors = 683 + 17 * (tracks - 35)
    rest = b"\xee" * (256 * (sectors - 683)) + (b"\1" * (sectors - 1) + b"\5") * error_bytes
    larger = Image.from_bytes(image.to_bytes() + rest)
    larger.write("three", b"333")
    assert (larger.read("one"), larger.check(), larger.blocks_free) == (b"1" * 600, [], 657)
    assert larger.to_bytes()[683 * 256 :] == rest


@pytest.mark.parametrize("offset", [0xC0, 0xAC], ids=["speeddos", "dolphindos"])
def test_tracks_36_to_40_are_used_where_the_map_has_them(image, offset):
    image.sectors.patch((18, 0), offset, b"\x11\xff\xff\x01" * 5)
    larger = Image.from_bytes(image.to_bytes() + bytes(85 * 256))
    larger.write("big", b"b" * 254 * 740)
    assert (larger.read("big"), larger.blocks_free, larger.check()) == (b"b" * 254 * 740, 3, [])


def test_a_name_in_capitals_is_the_one_that_the_machine_shows_so(image):
    image.write("ONE", b"new", replace=True)
    image.write("Mixed", b"")
    assert [entry.name for entry in image.files()] == [b"ONE", b"TWO", b"\xcdIXED"]
    assert image.read("ONE") == image.read("one") == image.read("o*") == b"new"


def test_a_name_that_was_written_in_ascii_is_found(image):
    relabel(image, "two", padded_name=padded(b"ascii"))
    assert image.read("ascii") == b"2" * 600


def test_each_twin_has_a_name_of_its_own(image):
    relabel(image, "two", padded_name=padded(b"ONE"))
    assert list(image.unique_names().values()) == ["one", "one#2"]
    assert [image.load_name(entry) for entry in image.files()] == [b"ONE", None]
    image.delete("one#2")
    assert ([image.read(entry) for entry in image.files()], image.check()) == ([b"1" * 600], [])


def test_a_locked_file_is_neither_deleted_nor_replaced(image):
    relabel(image, "two", flags=2 | CLOSED | LOCKED)
    for change in (lambda: image.delete("*"), lambda: image.write("two", b"", replace=True)):
        with pytest.raises(InputError, match='"two" is locked'):
            change()
    assert len(image.files()) == 2


def test_a_wrong_map_does_not_let_a_write_destroy_a_file(image):
    Bam(image.sectors).rebuild([])
    image.write("rest", bytes(254 * 658))
    assert (image.read("one"), image.check()) == (b"1" * 600, [])


def test_deleting_a_file_spares_the_blocks_that_it_shares(image):
    image.sectors.patch(blocks_of(image, "one")[-1], 0, bytes(image.find("two").first))
    image.delete("one")
    assert image.check() == []


def test_a_directory_that_runs_into_a_file_is_not_written_to(image):
    image.sectors.patch((18, 1), 0, bytes(blocks_of(image, "two")[-1]))
    with pytest.raises(InputError, match="the directory: it runs into a file at track 17"):
        image.write("three", b"3")


def test_a_boot_sector_is_no_damage_and_is_not_overwritten(image):
    image.sectors[1, 0] = b"CBM"
    image.write("rest", bytes(254 * 657))
    assert (image.sectors[1, 0][:3], image.blocks_free, image.check()) == (b"CBM", 0, [])


def test_separators_are_no_damage_and_no_program(image):
    image.delete("one")
    image.write("----", b"")
    Bam(image.sectors).free(image.find("----").first)
    relabel(image, "----", first=(18, 1), blocks=0)
    assert (image.check(), image.first_program().text) == ([], "two")


DAMAGE = {
    "loop back": lambda image: image.sectors.patch(blocks_of(image, "one")[2], 0, bytes(image.find("one").first)),
    "leads off the disk": lambda image: image.sectors.patch(image.find("one").first, 0, b"\x63\x00"),
    '"two" shares': lambda image: relabel(image, "two", first=image.find("one").first),
    "never closed": lambda image: relabel(image, "one", flags=2),
    "the map calls free": lambda image: Bam(image.sectors).free(image.find("one").first),
    "no file has them": lambda image: Bam(image.sectors).allocate((1, 1)),
    "counts 20 free blocks, but marks 21": lambda image: image.sectors.patch((18, 0), 4, b"\x14"),
    "the directory: the links loop": lambda image: image.sectors.patch((18, 1), 0, b"\x12\x01"),
    "not formatted": lambda image: image.sectors.patch((18, 0), 0, bytes(256)),
}


@pytest.mark.parametrize("report", DAMAGE)
def test_check_names_the_damage(image, report):
    DAMAGE[report](image)
    assert report in image.check()[0]


def test_check_names_a_read_error_in_a_file(image):
    errors = bytearray(b"\1" * 683)
    errors[image.sectors.format.index(image.find("two").first)] = 5
    assert Image.from_bytes(image.to_bytes() + errors).check() == ['"two" has read error 23 at track 17 sector 1']
