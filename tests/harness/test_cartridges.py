"""Cartridges as users meet them: `run`, `--write`, snapshots, scripts and resets."""

from pathlib import Path

import pytest

from knockbridge.harness import C64, C128, InputError, expect, replay
from support import cartridges, need_program
from support.cartridges import banked, counting_easyflash, eeprom_bits, put
from support.commands import knockbridge
from support.play.terminal import InTerminal

pytestmark = pytest.mark.usefixtures("in_an_empty_folder", "compiled_core")

START_UP = "jsr $ff84; jsr $ff87; jsr $ff8a; jsr $ff81; cli"
ECHO = banked(cartridges.MAGIC_DESK, 4, f"{START_UP}; {put(0xDE00, 3)}; key: jsr $ffe4; beq key; jsr $ffd2; jmp key")
TO_BASIC = banked(cartridges.PLAIN, 1, f"{START_UP}; jmp ($a000)")
# It exits with the EEPROM's first byte, inverted, and then stores $F0 there.
SAVES_TO_EEPROM = banked(
    cartridges.GMOD2,
    2,
    f"{cartridges.EEPROM_ROUTINES}; {eeprom_bits('110 0000000000')}; jsr get; {eeprom_bits('100 1100000000')}; "
    f"{eeprom_bits('101 0000000000 11110000 00000000')}; {put(0xDE00, 0)}; lda 2; eor #255; sta $d7ff; stay: jmp stay",
)


@pytest.fixture(params=["fast", pytest.param("vice", marks=pytest.mark.slow)])
def backend(request):
    if request.param == "vice":
        need_program("x64sc")
    return request.param


def written(name, data):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(data)
    return name


@pytest.mark.parametrize(
    ("data", "saved"), [(counting_easyflash(), 0x80), (SAVES_TO_EEPROM, 0x0F)], ids=["flash", "eeprom"]
)
def test_what_is_saved_reaches_the_file_only_with_write(backend, data, saved):
    run = ["run", written("game.crt", data), "--backend", backend, "--roms", "ours"]
    assert knockbridge(*run).exit_code == 0
    assert Path("game.crt").read_bytes() == data
    assert knockbridge(*run, "--write").exit_code == 0
    assert knockbridge("run", "game.crt").exit_code == saved
    assert [path.name for path in Path().iterdir()] == ["game.crt"]


@pytest.mark.slow
def test_vice_by_itself_still_runs_a_file_with_an_eeprom():
    knockbridge("run", written("game.crt", SAVES_TO_EEPROM), "--write")
    assert Path("game.crt").stat().st_size == len(SAVES_TO_EEPROM) + 16 + 2048
    need_program("x64sc")
    with C64(backend="vice", roms="ours") as c64:
        c64._backend._monitor.set_resource("CartridgeFile", Path("game.crt").resolve())
        c64.advance(0.1)
        assert c64.exit_status is not None


def test_a_cartridge_that_saved_nothing_is_left_as_it_is():
    before = Path(written("game.crt", ECHO)).stat()
    assert knockbridge("run", "game.crt", "--write", "--keys", "hello").stdout.strip() == "HELLO"
    assert Path("game.crt").stat().st_ino == before.st_ino


def test_flash_outlasts_a_reset_and_goes_back_with_a_snapshot(backend):
    with C64(cartridge=written("game.crt", counting_easyflash()), backend=backend, roms="ours") as c64:
        expect(c64).to_exit(0)
        snapshot = c64.snapshot()
        for _ in range(2):
            c64.reset()
            expect(c64).to_exit(0x80)
            c64.restore(snapshot)


def test_a_snapshot_needs_no_file_of_the_cartridge(backend):
    with C64(backend=backend, roms="ours") as c64:
        c64.run(written("game.crt", ECHO))
        c64.type("ab")
        c64.snapshot().save("game.snapshot")
    Path("game.crt").unlink()
    with C64(backend=backend, roms="ours") as c64:
        c64.restore("game.snapshot")
        c64.type("c")
        assert (c64.screen.text.strip(), c64.peek(0x9000)) == ("ABC", 3)


def test_the_machine_is_handed_over_at_power_on_and_input_waits_for_it():
    with C64(cartridge=written("game.crt", ECHO)) as c64:
        assert c64.cycles == 0
        c64.type("hi")
        assert c64.screen.text.strip() == "HI"
        with pytest.raises(InputError, match="does not come to READY"):
            c64.run("10 print\n")


def test_a_rebuilt_file_is_read_anew():
    for tag in (1, 2):
        with C64(cartridge=written("game.crt", banked(cartridges.PLAIN, 1, put(0xD7FF, tag)))) as c64:
            expect(c64).to_exit(tag)


def test_a_cartridge_that_was_run_keeps_the_disks_and_makes_way_for_the_next_program():
    with C64() as c64:
        c64.insert()
        c64.run(written("game.crt", ECHO))
        c64.run('10 save "x",8\n')
        assert (c64.settings.cartridge, [entry.text for entry in c64.disk().files()]) == (None, ["x"])


def test_basic_runs_beside_a_cartridge_and_its_errors_are_seen():
    Path("a.bas").write_text("10 print peek(56):print 1/0\n")
    result = knockbridge("run", "a.bas", "--cartridge", written("tool.crt", TO_BASIC))
    assert (result.exit_code, " 128\n" in result.stdout) == (1, True)
    assert "DIVISION BY ZERO" in result.stderr


@pytest.mark.parametrize("start", ['cartridge "Game.crt"', 'run "Game.crt"'])
def test_a_script_finds_its_cartridge_beside_itself(start):
    written("tests/Game.crt", ECHO)
    replay(written("tests/a.keys", f'{start}\ntype "ok"\nexpect "OK"\n'.encode()))


def test_what_cannot_be_plugged_in_is_refused():
    with pytest.raises(InputError, match="C64 mode"):
        C128(cartridge=written("game.crt", ECHO))
    with pytest.raises(InputError, match="beside an REU"):
        C64(cartridge=written("flash.crt", counting_easyflash()), reu=512)


def test_it_is_played_in_a_terminal_and_the_recording_replays(tmp_path):
    with InTerminal(tmp_path / written("game.crt", ECHO), "--terminal", "--record", tmp_path / "game.keys") as game:
        game.until_shown("Ctrl+C quit")
        game.send("played")
        game.until_shown("PLAYED")
        game.send("\x03")
        assert game.status() == 0
    assert '"game.crt"' in Path("game.keys").read_text(encoding="utf-8")
    replay("game.keys")
