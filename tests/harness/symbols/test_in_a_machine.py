from pathlib import Path

import pytest

from knockbridge.harness import C64, C128, InputError, replay

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


def write_program(name, address, labels):
    Path(f"{name}.prg").write_bytes(address.to_bytes(2, "little") + b"\x60\x03\x04\x05")
    Path(f"{name}.vs").write_text("".join(f"al C:{address + at:04x} .{label}\n" for at, label in enumerate(labels)))


@pytest.fixture
def c64():
    write_program("game", 0xC000, ["start", "lives"])
    with C64() as machine:
        machine.load("game.prg")
        yield machine


def test_names_from_beside_the_program_stand_for_addresses(c64):
    c64.poke("lives+1", 9)
    assert (c64.symbols["lives"], c64.peek("lives"), c64.read("lives", 3)) == (0xC001, 3, b"\x03\x09\x05")
    with pytest.raises(InputError, match="did you mean lives"):
        c64.peek("live")


def test_a_given_file_is_read_instead(c64):
    Path("other.txt").write_text("al C:c002 .lives\n")
    c64.load("game.prg", symbols="other.txt")
    assert c64.peek("lives") == 4


def test_symbols_stay_until_their_program_is_overwritten(c64):
    write_program("music", 0x1000, ["play"])
    write_program("sequel", 0x1002, ["begin"])
    c64.load("music.prg")
    assert list(c64.symbols) == ["start", "lives", "play"]
    c64.load("sequel.prg")
    assert list(c64.symbols) == ["start", "lives", "begin"]


def test_a_snapshot_brings_its_symbols(c64):
    with C64() as other:
        other.restore(c64.snapshot())
        assert other.peek("lives") == 3


def test_a_name_brings_its_bank():
    Path("banks.labels").write_text("table = $12000\n")
    with C128() as c128:
        c128.symbols = "banks.labels"
        c128.poke("table", 7)
        assert (c128.peek(0x2000, bank=1), c128.peek("table")) == (7, 7)
        assert c128.peek(0x2000) != 7


def test_a_script_names_its_symbols():
    write_program("game", 0xC000, ["start"])
    Path("more.txt").write_text("al C:c003 .last\nal C:0400 .corner\n")
    Path("a.keys").write_text('symbols more.txt\nload game.prg\npoke corner 26\nexpect "z" 0:0\n')
    replay("a.keys")
