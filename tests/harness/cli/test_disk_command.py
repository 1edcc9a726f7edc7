import json

import pytest

from knockbridge.disk import Image, build_text, games_disk
from knockbridge.disk.image.filesystem.directory import CLOSED, LOCKED, padded
from support import need_compiled_core
from support.commands import knockbridge, refusal
from support.disk.access import blocks_of, relabel

ODD_NAMES = [
    b"../../UP",
    b"/TMP/ROOT",
    b"..",
    b"A/B",
    b"\xd3\xb0\x12ART",
    b'Q"\r,:=',
    b"$",
    b"TWIN",
    b"TWIN",
    b"",
    b"A/B#2",
    b"A/B",
]


def disk(*arguments):
    result = knockbridge("disk", *arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def program(number):
    return build_text(f'10 print "number";{number}').prg


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def odd():
    """The names that `ls` gives for a disk of odd names."""
    image = Image.blank("d64")
    for number, name in enumerate(ODD_NAMES):
        image.write("new", program(number))
        relabel(image, "new", padded_name=padded(name))
    image.save("odd.d64")
    return [file["name"] for file in json.loads(disk("ls", "odd.d64", "--json"))["files"]]


@pytest.mark.parametrize(("kind", "marks", "free"), [("d64", "2a", 662), ("d71", "2a", 1326), ("D81", "3d", 3158)])
def test_files_go_in_and_come_out(kind, marks, free, folder):
    image = f"a.{kind}"
    (folder / "Hello.BAS").write_text('10 print "hi"')
    (folder / "notes.seq").write_bytes(b"10 as it is")
    disk("new", image, "--name", "MY DISK", "--id", "md")
    disk("put", image, "Hello.BAS", "notes.seq")
    assert disk("ls", image).splitlines() == [
        f'0 "my disk         " md {marks}',
        '1    "hello"            prg',
        '1    "notes"            seq',
        f"{free} blocks free.",
    ]
    disk("get", image, "HELLO", "out.prg")
    assert (folder / "out.prg").read_bytes() == build_text('10 print "hi"').prg
    assert disk("get", image, "notes", "-") == "10 as it is"
    disk("put", image, "notes.seq", "--name", "hello", "--replace")
    disk("rm", image, "notes")
    assert (disk("get", image, "*", "-"), disk("check", image)) == (
        "10 as it is",
        f"{image}: ok, 1 file, {free + 1} blocks free\n",
    )


def test_the_games_disk_can_be_built_again_but_not_over_other_files(folder):
    disk("games", "build/games.d81")
    assert (folder / "build/games.d81").read_bytes() == games_disk().to_bytes()
    (folder / "mine.prg").write_bytes(program(1))
    disk("put", "build/games.d81", "mine.prg", "--name", "GINNY 64", "--replace")
    disk("games", "build/games.d81")
    disk("put", "build/games.d81", "mine.prg")
    assert "exists already" in refusal("disk", "games", "build/games.d81")
    disk("games", "games.d64")
    assert Image.open("games.d64").read("*") == games_disk().read("ginny 64")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["new", "odd.d64"], "odd.d64: it exists already"),
        (["new", "a.img"], "a.img: the name of an image ends in"),
        (["new", "a.d64", "--name", "x" * 17], "a.d64: a disk's name has up to 16"),
        (["put", "odd.d64", "good.bas", "--name", "twin"], 'odd.d64: cannot write "twin": a file of that name exists'),
        (["put", "odd.d64", "good.bas", "--name", "x" * 17], "a name has 1 to 16 characters"),
        (["put", "odd.d64", "good.bas", "bad.bas"], "bad.bas:1: line number 64000 is over 63999"),
        (["put", "odd.d64", "good.bas", "odd.d64"], "the disk is full"),
        (["put", "odd.d64", "absent.prg"], "absent.prg: cannot read it"),
        (["put", "absent.d64", "good.bas"], "absent.d64: cannot read it"),
        (["rm", "odd.d64", "absent"], 'odd.d64: there is no file "absent"'),
        (["get", "odd.d64", "twin", "odd.d64"], "would overwrite its own image"),
    ],
)
def test_a_refused_command_changes_nothing(arguments, message, odd, folder):
    (folder / "good.bas").write_text("10 end")
    (folder / "bad.bas").write_text("64000 end")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert message in refusal("disk", *arguments)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_the_directory_marks_twins_and_locked_and_unclosed_files(odd):
    with Image.edit("odd.d64") as image:
        relabel(image, "a/b", flags=2 | CLOSED | LOCKED)
        relabel(image, "{SHIFT-S}*", flags=1)
    rows = disk("ls", "odd.d64").splitlines()
    assert rows[4:6] == ['1    "a/b"              prg<', '1    "S{CBM-A}{rvon}art"*seq']
    assert rows[8:10] == ['1    "twin"             prg', '1    "twin"             prg  #2']
    result = knockbridge("disk", "check", "odd.d64")
    assert (result.exit_code, result.stdout) == (1, 'odd.d64: "S{CBM-A}{rvon}art" was never closed\n')


def test_every_name_that_is_listed_can_be_fetched(odd, folder):
    for number, name in enumerate(odd):
        disk("get", "odd.d64", name, "out")
        assert (folder / "out").read_bytes() == program(number)


def test_every_name_that_is_listed_can_be_run(odd):
    need_compiled_core()
    for number, name in enumerate(odd):
        assert f"number {number}\n" in knockbridge("run", "odd.d64", "--name", name).stdout.lower()


def test_get_writes_only_inside_its_folder_and_replaces_nothing(odd, folder):
    out = folder / "a/b/out"
    out.mkdir(parents=True)
    (folder / "precious").write_text("precious")
    (out / "a_b.prg").symlink_to(folder / "precious")
    (out / "twin.prg").write_text("precious")
    before = set(folder.rglob("*"))
    disk("get", "odd.d64", "*", out)
    new = set(folder.rglob("*")) - before
    assert {path.parent for path in new} == {out}
    assert sorted(path.read_bytes() for path in new) == [program(number) for number in range(len(odd))]
    assert (folder / "precious").read_text() == (out / "twin.prg").read_text() == "precious"


def looping(where):
    image = Image.blank("d64")
    image.write("a", program(1))
    block = (18, 1) if where == "directory" else blocks_of(image, "a")[0]
    image.sectors.patch(block, 0, bytes(block))
    return image.to_bytes()


BAD_IMAGES = {
    "the file is empty": b"",
    "cut short": bytes(100_000),
    "too large": bytes(2_000_000),
    "web page": b"\n<!DOCTYPE html><html>".ljust(174_848),
    "not formatted": bytes(174_848),
    "the directory: the links loop": looping("directory"),
    '"a": the links loop': looping("file"),
}


@pytest.mark.parametrize("cause", BAD_IMAGES)
@pytest.mark.parametrize("command", ["disk get bad.d64 a out", "run bad.d64"])
def test_a_bad_image_gets_one_line_with_the_file_and_the_cause(command, cause, folder):
    (folder / "bad.d64").write_bytes(BAD_IMAGES[cause])
    message = refusal(*command.split())
    assert message.startswith("knockbridge: bad.d64: ") and cause in message


def test_a_d81_cut_to_the_size_of_a_d64_is_not_taken_for_one(folder):
    (folder / "cut.d81").write_bytes(Image.blank("d81").to_bytes()[:174_848])
    assert "wrong size for a D81" in refusal("disk", "ls", "cut.d81")


@pytest.mark.parametrize(("file", "kind"), [("longname.p00", "prg"), ("LONGNAME.S01", "seq"), ("renamed.prg", "prg")])
def test_a_pc64_file_is_put_without_its_header_and_under_its_own_name(tmp_path, file, kind):
    Image.blank("d64").save(path := tmp_path / "a.d64")
    (tmp_path / file).write_bytes(b"C64File\0" + b"A LONG NAME".ljust(18, b"\0") + b"\x00\xc0\x60")
    disk("put", path, tmp_path / file)
    (entry,) = (image := Image.open(path)).files()
    assert (entry.text, entry.kind, image.read(entry)) == ("a long name", kind, b"\x00\xc0\x60")


def test_a_pc64_file_of_the_wrong_kind_is_refused(tmp_path):
    Image.blank("d64").save(path := tmp_path / "a.d64")
    (tmp_path / "a.r00").write_bytes(b"C64File\0" + b"A".ljust(17, b"\0") + b"\x03abc")
    assert "a.r00: this holds a relative file" in refusal("disk", "put", path, tmp_path / "a.r00")
    assert "a.r00: this holds a rel file, not a program" in refusal("run", tmp_path / "a.r00")
