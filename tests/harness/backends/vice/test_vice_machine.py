"""The Python API on a real VICE."""

from pathlib import Path

import pytest
from PIL import Image as Picture

from knockbridge.disk.errors import InputError
from knockbridge.emulator.systems.models import CYCLES_PER_FRAME
from knockbridge.emulator.video.render import render
from knockbridge.harness import C64, C128, BasicError, MachineHalted, TimeLimit, expect
from knockbridge.harness.screens.sprite_trail import SpriteTrail
from support import need_compiled_core, need_program


def test_typed_keys_reach_the_program_and_its_variables_can_be_read(vice):
    vice.run('10 input a$:dim n(2):n(2)=len(a$):print "got ";a$\n')
    vice.type("Hello!? 1+1\r")
    expect(vice).to_show("ello!? 1+1")
    assert (vice.variables["a$"], vice.variables["n"]) == ("Hello!? 1+1", [0, 0, 11])


def test_a_held_key_shows_in_the_kernals_scan_and_repeats(vice):
    down = 203 if isinstance(vice, C64) else 212
    vice.run(f'10 get k$:n=n-(k$=" "):k=peek({down}):goto 10\n')
    with vice.hold("space"):
        vice.advance(1)
        assert vice.variables["k"] == 60
    vice.advance(0.2)
    assert vice.variables["k"] > 63
    assert vice.variables["n"] > 3


def test_a_programs_own_scan_sees_a_key_only_in_its_row(vice):
    # SEI, then for rows 1 and 2: LDA #, STA $DC00, LDA $DC01, STA $FB or $FC; and JMP back.
    vice.poke(0x1300, bytes.fromhex("78 a9fd 8d00dc ad01dc 85fb a9fb 8d00dc ad01dc 85fc 4c0013"))
    vice.run("10 sys 4864\n")
    with vice.hold("e"):
        vice.advance(0.02)
        assert (vice.peek(0xFB), vice.peek(0xFC)) == (0xBF, 0xFF)
    assert (vice.peek(0xDC02), vice.peek(0xDC03)) == (0xFF, 0)


def test_the_joysticks_read_as_on_a_real_machine(vice):
    vice.run("10 a=peek(56320):b=peek(56321):goto 10\n")
    for push, port, expected in [("up+fire", 2, (110, 255)), ("left", 1, (127, 251)), (None, 2, (127, 255))]:
        with vice.hold(joystick=push, port=port):
            vice.advance(0.2)
            assert (vice.variables["a"], vice.variables["b"]) == expected


def test_stop_breaks_in_and_restore_clears_the_screen(vice):
    vice.run("10 goto 10\n", wait=False)
    vice.advance(0.2)
    vice.press("stop")
    expect(vice).to_show("break in 10")
    vice.press("stop+restore")
    assert vice.screen.text.strip() == "READY."


def test_peek_and_poke_see_what_basic_sees(vice):
    vice.poke(53280, 5)
    vice.poke(0x1300, 7)
    vice.poke(0xE000, 9)
    vice.run("10 a=peek(53280)and15:b=peek(4864):c=peek(57344)\n")
    assert [vice.variables[name] for name in "abc"] == [5, 7, vice.peek(0xE000)]
    assert vice.peek(0xE000, bank=0) == 9


def test_a_basic_error_fails_at_once_with_its_line(vice):
    with pytest.raises(BasicError, match="DIVISION BY ZERO") as caught:
        vice.run("10 a=1\n20 print a/0\n")
    assert caught.value.line == 20


@pytest.mark.parametrize("code", ["a92a 8dffd7", "a22a 8effd7"], ids=["sta", "stx"])
def test_the_exit_register_stops_the_machine(kind, code):
    with kind(backend="vice", roms="ours") as vice:
        vice.poke(0x1300, bytes.fromhex(code + "e6fb 60"))
        vice.poke(0xFB, 0)
        vice.run("10 sys 4864\n")
        assert (vice.exit_status, vice.peek(0xFB)) == (42, 0)


def test_a_jam_is_reported_and_a_reset_gets_over_it(vice):
    vice.poke(0x1300, 2)
    with pytest.raises(MachineHalted, match=r"jammed on opcode \$02 at \$1300"):
        vice.run("10 sys 4864\n")
    vice.reset()
    vice.run("10 print 6*7\n")
    expect(vice).to_show("42")


def test_leaving_c128_mode_is_reported(roms):
    need_program("x128")
    with C128(backend="vice", roms=roms) as vice, pytest.raises(MachineHalted, match="left C128 mode"):
        vice.run("10 go 64\n")


def test_time_is_emulated_time(vice):
    before = vice.cycles
    vice.advance(1)
    assert abs(vice.cycles - before - 50 * CYCLES_PER_FRAME) < 20
    with pytest.raises(TimeLimit, match="in line 10"):
        vice.run("10 goto 10\n", seconds=0.5)


def test_two_runs_agree_to_the_cycle_and_the_byte(kind, roms):
    def run():
        with kind(backend="vice", roms=roms) as vice:
            vice.run("10 input a$:print rnd(0);ti\n")
            vice.type("x\r")
            return vice.cycles, vice.screen, vice._backend.read_ram(0, 0x10000)

    assert run() == run()


def test_the_picture_is_that_of_our_own_machine(kind, tmp_path):
    need_compiled_core()
    program = '10 print "{clr}{red}top":poke 53280,7:poke 2023,160:poke 56295,1\n20 get k$:goto 20\n'
    pictures = []
    for backend in ("fast", "vice"):
        with kind(backend=backend, roms="ours") as machine:
            machine.run(program)
            machine.screenshot(tmp_path / "it.png")
            pictures += [Picture.open(tmp_path / "it.png").convert("RGB"), render(machine._backend.frame())]
    assert len({picture.convert("RGB").tobytes() for picture in pictures}) == 1


@pytest.mark.parametrize(
    ("kind_", "program"),
    [
        (C64, "10 v=53249:poke v+20,1:for i=1 to 3:y=99+i:poke v-1,i*30:poke v,y:for t=1 to 30:next t,i\n"),
        (C128, "10 sprite 1,1:for i=1 to 3:movspr 1,i*30,99+i:for t=1 to 30:next t,i\n"),
    ],
    ids=["x64sc", "x128"],
)
def test_a_sprites_trail_is_followed(kind_, program, roms):
    need_program("x128")
    with kind_(backend="vice", roms=roms) as vice:
        trail = SpriteTrail(vice._backend, 0)
        vice.run(program)
        assert trail.take()[-3:] == [(30, 100), (60, 101), (90, 102)]


def test_a_snapshot_goes_back_in_time_and_into_another_process(kind, roms, vice, tmp_path):
    vice.run("10 input a:s=s+a:print s:goto 10\n")
    vice.type("5\r")
    vice.snapshot().save(tmp_path / "five")
    vice.type("7\r")
    expected = vice.screen, vice.cycles
    with kind(backend="vice", roms=roms) as other:
        for machine in (vice, other):
            machine.restore(tmp_path / "five")
            assert machine.variables["s"] == 5
            machine.type("7\r")
            assert (machine.screen, machine.cycles) == expected


def test_snapshots_do_not_pass_between_vice_and_our_cores(kind):
    need_compiled_core()
    with kind(backend="vice", roms="ours") as vice, kind(roms="ours") as ours:
        for maker, taker in ((vice, ours), (ours, vice)):
            with pytest.raises(InputError, match="another backend"):
                taker.restore(maker.snapshot())


def test_a_snapshot_of_the_first_release_still_goes_on_and_leaves_nothing_behind(tmp_path):
    need_program("x64sc")
    with C64(backend="vice", roms="ours") as vice:
        if not vice._backend.version.startswith("3.7"):
            pytest.skip("VICE reads no snapshot of another version, and 3.7 made the sample")
        fresh = vice.snapshot()
        vice.restore(Path(__file__).with_name("version-1.snapshot"))  # 10 input a:print a*2:goto 10
        vice.snapshot().save(tmp_path / "again")
        vice.restore(fresh)
        vice.restore(tmp_path / "again")
        vice.type("21\r")
        expect(vice).to_show(" 42")
        with pytest.raises(BasicError, match="OVERFLOW"):
            vice.type("1e38\r")
        vice.reset()
        after_reset = vice.snapshot()._content.state
    assert (after_reset["firmware"], after_reset["is_c64c"]) == (fresh._content.state["firmware"], False)


def test_the_third_voice_can_be_read(vice):
    vice.run("10 s=54272:poke s+15,40:poke s+20,160:poke s+18,129:for i=0 to 9:n(i)=peek(s+27):next:e=peek(s+28)\n")
    assert len(set(vice.variables["n"])) > 5 and vice.variables["e"] == 0xAA


def test_a_programs_own_routine_beneath_the_error_handler_is_no_error(vice):
    rom_out, rom_in = ("78 a935 8501", "a937 8501 58") if isinstance(vice, C64) else ("a90e 8d00ff", "a900 8d00ff")
    handler = bytes([vice.peek(0x300), vice.peek(0x301)])
    vice.poke(int.from_bytes(handler, "little"), bytes.fromhex("e6fb 60"), bank=0)  # INC $FB, RTS
    vice.poke(0xFB, 0)
    vice.run(bytes.fromhex(f"0013 {rom_out} a20b 20{handler.hex()} {rom_in} 60"))
    assert vice.peek(0xFB) == 1
    with pytest.raises(BasicError):
        vice.run("10 print 1/0\n")


def test_x128_finds_the_roms_that_it_wants_since_3_8_in_its_data_folder():
    need_program("x128")
    with C128(backend="vice", roms="ours") as vice:
        found = {file.name: file.stat().st_size for file in (vice._backend._process.folder / "vice/C128").iterdir()}
    assert found == dict.fromkeys(["kernal64-901227-03.bin", "chargen-325181-01.bin", "chargen-325167-02.bin"], 0x2000)


@pytest.mark.parametrize(
    ("kind_", "video", "frame", "size", "text"),
    [
        (C64, "pal", 63 * 312, (384, 272), (32, 35)),
        (C64, "ntsc", 65 * 263, (384, 247), (32, 23)),
        (C64, "ntsc-old", 64 * 262, (384, 247), (32, 23)),
        (C128, "ntsc", 65 * 263, (384, 247), (32, 23)),
    ],
)
def test_vice_runs_the_video_standard(kind_, video, frame, size, text, tmp_path):
    need_program("x128")
    with kind_(backend="vice", roms="ours", video=video) as vice:
        vice.run('10 print "{clr}":poke 53280,1:poke 53281,0\n')
        vice.screenshot(tmp_path / "it.png")
        vice.poke(0xDD04, b"\xff\xff")
        vice.poke(0xDD0E, 0x11)
        counts = []
        for _ in range(2):
            vice.advance(0.001)
            counts.append(vice.peek(0xDD04) + 256 * vice.peek(0xDD05))
    with Picture.open(tmp_path / "it.png") as picture:
        assert (picture.size, picture.point(lambda color: color == 0).getbbox()[:2]) == (size, text)
    assert abs(counts[0] - counts[1] - frame) < 50


def test_vice_gets_the_cia_and_refuses_a_machine_that_it_lacks():
    need_program("x128")
    # A timer's NMI ends a row of INX, one cycle sooner on the 8521. Of two delays, that shows at one.
    start = "78 a940 8d1803 a9c0 8d1903 a981 8d0ddd a900 8d05dd 8d11d0 a5fb 8d04dd ad12d0 d0fb aa a919 8d0edd"
    code = bytes.fromhex(start).ljust(0x40, b"\xe8") + bytes.fromhex("8effd7")
    counts = {"6526": 0, "8521": 0}
    for cia in counts:
        with C64(backend="vice", roms="ours", cia=cia) as vice:
            for delay in (10, 11):
                vice.reset()
                vice.poke(0xFB, delay)
                vice.run(b"\x00\xc0" + code)
                counts[cia] += vice.exit_status
    assert counts["6526"] == counts["8521"] + 1
    with pytest.raises(InputError, match="VICE has no C128 with video='ntsc-old'"):
        C128(backend="vice", video="ntsc-old")


def test_a_snapshot_brings_its_settings_to_another_vice():
    need_program("x64sc")
    with C64(backend="vice", roms="ours", video="ntsc") as ntsc, C64(backend="vice", roms="ours") as other:
        other.restore(ntsc.snapshot())
        for machine in (ntsc, other):
            with pytest.raises(BasicError):
                machine.type("?1/0\r")
        assert (other.settings.video, other.cycles) == ("ntsc", ntsc.cycles)


def test_a_counter_in_a_key_location_is_no_poll_and_a_slow_scan_loses_no_key(roms):
    need_program("x64sc")
    with C64(backend="vice", roms=roms) as vice:
        vice.run(bytes.fromhex("00c0 78 a200 c6cb d0fc ca d0f9 c6cb d0fc ca d0f9 a901 85fb 58 60"))
        assert vice.peek(0xFB) == 1
        vice.run("10 poke 56325,255:input s$\n")
        vice.type("abb\r")
        assert vice.variables["s$"] == "abb"
