from pathlib import Path

import pytest
from PIL import Image as Picture

from knockbridge.disk import Image
from knockbridge.harness import C64, C128, InputError, expect
from support import need_compiled_core

COUNTER = '10 open 2,8,2,"log,s,w"\n20 input n:t=t+n:print#2,t;:print "total";t;rnd(0):if n then 20\n30 close 2\n'
SAMPLE = Path(__file__).with_name("version-1.snapshot")  # COUNTER on a C64, after "5"


def finish(machine):
    machine.type("2\r0\r")
    return machine.screen, machine.cycles, machine.disk().read("log")


@pytest.mark.parametrize("kind", [C64, C128])
def test_a_snapshot_goes_on_the_same_way_here_and_from_its_file(kind, tmp_path):
    with kind() as machine:
        machine.insert()
        machine.run(COUNTER)
        machine.type("5\r")
        snapshot = machine.snapshot()
        snapshot.save(tmp_path / "a.snapshot")
        first = finish(machine)
        machine.restore(snapshot)
        assert finish(machine) == first
    with kind() as other:
        other.restore(tmp_path / "a.snapshot")
        assert finish(other) == first
    assert first[2] == b" 5  7  7 "


def test_a_snapshot_of_the_first_release_still_goes_on(c64):
    c64.restore(SAMPLE)
    assert finish(c64)[2] == b" 5  7  7 "


def test_a_snapshot_keeps_the_long_names_of_variables(c64, tmp_path):
    c64.run("high_score = 7\n")
    c64.snapshot().save(tmp_path / "a")
    c64.reset()
    c64.restore(tmp_path / "a")
    assert c64.variables["high_score"] == 7


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "not a knockbridge snapshot"),
        (lambda data: data[:900], "cut or damaged"),
        (lambda data: data[:900] + b"xx" + data[902:], "cut or damaged"),
        (lambda data: data.replace(b"snapshot 2", b"snapshot 99"), "later knockbridge"),
    ],
)
def test_a_bad_snapshot_is_refused_by_name(c64, tmp_path, damage, cause):
    path = tmp_path / "bad.snapshot"
    c64.snapshot().save(path)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(InputError, match=f"bad.snapshot: .*{cause}"):
        c64.restore(path)


def test_a_snapshot_of_the_other_machine_is_refused(c64, c128):
    with pytest.raises(InputError, match="of a C64, and this is a C128"):
        c128.restore(c64.snapshot())


def test_what_a_program_writes_can_be_read_and_leaves_the_file_alone(tmp_path):
    Image.blank("d64").save(path := tmp_path / "mine.d64")
    before = path.read_bytes()
    with C64(disk=path) as c64:
        c64.run('10 open 2,8,2,"scores,s,w":print#2,"ada":close 2\n')
        assert c64.disk().read("scores") == b"ADA\r"
    assert path.read_bytes() == before


def test_the_second_drive(c64):
    c64.insert(drive=9)
    c64.run('10 save "me",9\n')
    assert [entry.text for entry in c64.disk(9).files()] == ["me"]
    with pytest.raises(InputError, match="no disk in drive 8"):
        c64.disk()
    with pytest.raises(InputError, match="no drive 10"):
        c64.insert(drive=10)


def test_peek_and_poke_see_what_basic_sees_or_the_ram_beneath(c64):
    c64.poke(0xC000, b"\x01\x02")
    c64.poke(0xA000, 77)
    c64.run("10 a=peek(49153):r=peek(40960):poke 53280,5\n")
    assert (c64.variables["a"], c64.peek(53280) & 15) == (2, 5)
    assert c64.variables["r"] == c64.peek(0xA000) != c64.peek(0xA000, bank=0) == 77


def test_the_c128_has_a_second_bank(c128):
    c128.poke(0x8000, 9, bank=1)
    c128.run("10 bank 1:a=peek(32768)\n")
    assert c128.variables["a"] == 9


@pytest.mark.parametrize(("address", "bank"), [(65536, None), (-1, None), (0, 1)])
def test_an_address_that_the_machine_lacks_is_refused(c64, address, bank):
    with pytest.raises(ValueError, match=r"address|bank"):
        c64.peek(address, bank=bank)


def test_a_screenshot_has_the_machines_colours(c64, tmp_path):
    c64.run("10 poke 53280,1:poke 53281,0\n")
    c64.screenshot(tmp_path / "new" / "a.png")
    with Picture.open(tmp_path / "new" / "a.png") as picture:
        pixels = picture.convert("RGB")
    assert (pixels.size, pixels.getpixel((0, 0)), pixels.getpixel((340, 220))) == ((384, 272), (255,) * 3, (0,) * 3)


def test_the_screen_leaves_out_the_cursors_blink(c64):
    screens = set()
    for _ in range(8):
        c64.advance(0.1)
        screens.add(c64.screen)
    assert len(screens) == 1


def test_both_cores_give_the_same_screen_and_cycles():
    need_compiled_core()
    results = []
    for backend in ("fast", "py65"):
        with C64(backend=backend) as c64:
            c64.run('10 input n$:print "hello, "n$;ti\n')
            c64.type("a\r")
            expect(c64).to_show("hello, a")
            results.append((c64.screen, c64.cycles))
    assert results[0] == results[1]
