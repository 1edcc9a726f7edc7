import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image as Picture

from knockbridge.disk import Image, build_text
from knockbridge.disk.basic.program import relink
from support import need_compiled_core
from support.commands import knockbridge, refusal

SAVES = '10 open 2,8,2,"out,s,w":print#2,"kept":close 2'

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


def run(text, *options):
    Path("it.bas").write_text(text)
    return knockbridge("run", "it.bas", *options)


def make_disk(**programs):
    image = Image.blank("d64")
    for name, text in programs.items():
        image.write(name, build_text(text).prg)
    image.save("disk.d64")
    return Path("disk.d64")


def test_it_types_the_keys_and_prints_the_screen():
    result = run('10 input "name";n$:print "hello, ";n$', "--keys", r"ada\r")
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.endswith("RUN\nNAME? ADA\nHELLO, ADA\n\nREADY.\n")


@pytest.mark.parametrize(
    ("keys", "codes"),
    [("aA", "65 193"), ("\r", "13"), (r"\r", "13"), ("\n", "13"), ("{return}{down}", "13 17"), ("\x11\x93", "17 147")],
)
def test_keys_are_petscii(keys, codes):
    result = run('10 get k$:if k$="" then 10\n20 print mid$(str$(asc(k$)),2)" ";:goto 10', "--keys", keys)
    assert result.stdout.splitlines()[-1] == codes


def test_json_is_one_object_with_the_screen_and_the_cycles():
    need_compiled_core()
    dump = json.loads(run('10 print "{clr}{wht}a"\n20 t=ti\n30 if ti<t+60 then 30', "--json").stdout)
    assert dump["codes"][0] == "01" + "20" * 39
    assert dump["colors"][0][0] == "1"
    assert dump["text"][:3] == ["A", "", "READY."]
    assert [len(dump[part]) for part in ("codes", "colors", "text")] == [25] * 3
    assert dump["cycles"] == pytest.approx(1_040_000, abs=60_000)
    assert dump["backend"] == "fast"


def test_json_stays_alone_on_standard_output():
    result = run("10 next", "--json", "--coverage")
    assert result.exit_code == 1
    assert "?NEXT WITHOUT FOR  ERROR IN 10" in json.loads(result.stdout)["text"]


def test_png_and_gif_show_the_run():
    need_compiled_core()
    run("10 for c=2 to 0 step -1:poke 53280,c:for i=1 to 300:next i,c", "--png", "a.png", "--gif", "a.gif")
    with Picture.open("a.png") as png, Picture.open("a.gif") as gif:
        borders = []
        for number in range(gif.n_frames):
            gif.seek(number)
            borders.append(gif.convert("RGB").getpixel((0, 0)))
        assert png.convert("RGB").getpixel((0, 0)) == borders[-1] == (0, 0, 0)
        assert (255, 255, 255) in borders


def test_a_basic_error_prints_the_screen_and_exits_1():
    result = run('10 print "before"\n20 print 1/0')
    assert result.exit_code == 1
    assert "BEFORE" in result.stdout
    assert result.stderr == "it.bas: ?DIVISION BY ZERO ERROR IN 20\n  it.bas:2: 20 print 1/0\n"


def test_the_keys_go_on_after_an_error():
    result = run("10 next", "--keys", r"print 6*7\r")
    assert (result.exit_code, " 42" in result.stdout) == (1, True)


def test_the_time_limit_prints_the_screen_and_exits_1():
    result = run('10 print "busy"\n20 t=ti\n30 if ti<t+90 then 30\n40 print "done"', "--seconds", 1)
    assert (result.exit_code, result.stdout.split()[-1]) == (1, "BUSY")
    assert "still busy in line 30 after 1 emulated seconds" in result.stderr


def test_the_limit_is_for_the_whole_run_but_waiting_does_not_count():
    need_compiled_core()
    echo = '10 get k$:if k$="" then 10\n20 print k$;:t=ti\n30 if k$="w" and ti<t+45 then 30\n40 goto 10'
    assert run(echo, "--seconds", 2, "--keys", "abcdefgh").stdout.endswith("ABCDEFGH\n")
    assert run(echo, "--seconds", 2, "--keys", "wwww").exit_code == 1


@pytest.mark.parametrize("seconds", [0.5, 300])
def test_a_program_that_animates_while_it_waits_is_waiting(seconds):
    need_compiled_core()
    assert run('10 print "{home}"ti:get k$:goto 10', "--seconds", seconds).exit_code == 0


def test_a_pause_that_a_key_could_cut_short_is_sat_out():
    need_compiled_core()
    assert "DONE" in run('10 for i=1 to 100:get k$:next:for i=1 to 3000:next:print "done"').stdout


@pytest.mark.parametrize(("keys", "ending"), [("{stop}", "BREAK IN 10\nREADY.\n"), ("{stop+restore}", "\nREADY.\n")])
def test_stop_reaches_a_program_that_never_asks(keys, ending):
    result = run("10 goto 10", "--keys", keys, "--seconds", 1)
    assert (result.exit_code, result.stdout.endswith(ending)) == (0, True)


def test_a_stray_jump_exits_1_with_advice():
    result = run("10 sys 42001", "--roms", "ours")
    assert result.exit_code == 1
    assert all(part in result.stderr for part in ("line 10", "$A411", "--roms"))


@pytest.mark.parametrize("status", [0, 255])
def test_machine_code_gives_the_exit_status(status):
    Path("a.prg").write_bytes(bytes([0, 0xC0, 0xA9, status]) + bytes.fromhex("8dffd7 4c05c0"))
    result = knockbridge("run", "a.prg", "--json")
    assert result.exit_code == json.loads(result.stdout)["exit_status"] == status


@pytest.mark.parametrize(
    ("address", "options", "start"),
    [
        *[(0x0801, [], 8), (0x1C01, [], 28), (0x4001, [], 28), (0x0401, [], 8)],
        *[(0x0801, ["--machine", "c128"], 28), (0x1C01, ["--machine", "c64"], 8)],
    ],
)
@pytest.mark.parametrize("on_disk", [False, True])
def test_the_load_address_picks_the_machine_and_the_program_is_relinked(address, options, start, on_disk):
    prg = relink(build_text('10 goto 30\n20 stop\n30 print "page"peek(44-2*(peek(65533)=255))').prg, address)
    Path("a.prg").write_bytes(prg)
    image = Image.blank("d81")
    image.write("a", prg)
    image.save("a.d81")
    assert f"PAGE {start}\n" in knockbridge("run", "a.d81" if on_disk else "a.prg", *options).stdout


def test_stale_links_are_mended():
    prg = bytearray(build_text('10 goto 30\n20 stop\n30 print "mended"').prg)
    prg[2:4] = b"\x01\x77"
    Path("a.prg").write_bytes(prg)
    assert "MENDED" in knockbridge("run", "a.prg").stdout


def test_a_name_picks_the_program_of_an_image():
    disk = make_disk(one="10 print 111", two="10 print 222")
    assert " 111" in knockbridge("run", disk).stdout
    assert " 222" in knockbridge("run", disk, "--name", "TWO").stdout
    assert " 222" in knockbridge("run", "two", "--disk", disk).stdout


@pytest.mark.parametrize("words", [["disk.d64"], ["it.bas", "--disk", "disk.d64"]])
def test_an_image_changes_only_with_write(words):
    Path("it.bas").write_text(SAVES)
    before = (disk := make_disk(saves=SAVES)).read_bytes()
    assert knockbridge("run", *words).exit_code == 0
    assert disk.read_bytes() == before
    assert knockbridge("run", *words, "--write").exit_code == 0
    assert Image.open(disk).read("out") == b"KEPT\r"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.prg", b"", "empty"),
        ("a.prg", b"\x01\x08", "too short"),
        ("a.prg", build_text('10 print "cut off here"').prg[:12], "cut off"),
        ("a.prg", b"\x00\xc0" + bytes(20_000), "too large"),
        ("a.prg", bytes(3_000_000), "too large"),
        ("a.bas", b"64000 print", "63999"),
        ("a.bas", b'10 print "{nothing}"', "unknown control code"),
        ("a.bas", b"".join(b"%d rem %s\n" % (line, b"x" * 60) for line in range(700)), "too large"),
        ("a.d64", b"", "empty"),
        ("a.d64", b"<!DOCTYPE html><html>", "web page"),
        ("a.d64", Image.blank("d64").to_bytes()[:-100], "cut short"),
        ("a.d64", Image.blank("d64").to_bytes(), "no program"),
        ("a.d81", bytes(3_000_000), "too large"),
        ("a.t64", b"C64S tape image file".ljust(200, b"\0"), "T64"),
        ("a.crt", b"C64 CARTRIDGE   " + bytes(8000), "cartridge"),
        ("a.prg", b"PK\x03\x04\x14\0", "unpack it"),
        ("a.d64", b"\x1f\x8b\x08\0", "unpack it"),
        ("a.d81", b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        ("a.prg", b"Not Found\n", "this is text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_gets_one_line_with_its_name_and_the_cause(name, content, cause):
    Path(name).write_bytes(content)
    line = refusal("run", name)
    assert name in line
    assert cause in line


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("missing.bas", "missing.bas"),
        (".", "directory"),
        ("it.bas --disk missing.d64", "missing.d64"),
        ("it.bas --name a", "--name"),
        ("it.bas --write", "--write"),
        ("it.bas --keys {nokey}", "--keys"),
        ("it.bas --seconds 0", "--seconds"),
        ("it.bas --seconds nan", "--seconds"),
        ("it.bas --machine vic20", "--machine"),
        ("it.bas --roms nowhere", "nowhere"),
        ("it.bas --png it.bas", "overwrite"),
        ("it.bas --disk disk.d64 --gif disk.d64", "overwrite"),
        ("disk.d64 --name other", "other"),
        ("disk.d64 --disk other.d64", "--disk9"),
        ("disk.d64 --disk9 ./disk.d64 --write", "both drives"),
    ],
)
def test_a_wrong_call_gets_one_line(words, named):
    Path("it.bas").write_text("10 end")
    make_disk(one="10 end")
    assert named in refusal("run", *words.split())


def test_drive_9_gets_its_own_image():
    before = make_disk(one="10 end").read_bytes()
    Image.blank("d81").save("nine.d81")
    assert run(SAVES.replace(",8,", ",9,"), "--disk", "disk.d64", "--disk9", "nine.d81", "--write").exit_code == 0
    assert Image.open("nine.d81").read("out") == b"KEPT\r"
    assert Path("disk.d64").read_bytes() == before


def test_a_program_that_parks_itself_still_runs_into_the_time_limit():
    need_compiled_core()
    assert run('10 print "done"\n20 goto 20', "--seconds", 20).exit_code == 1


def test_ctrl_c_has_a_status_of_its_own(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("knockbridge.harness.cli.commands.run.run_unattended", interrupt)
    assert run("10 end").exit_code == 130


def test_an_unknown_option_before_the_command_gets_one_line():
    assert "--json" in refusal("--json", "run", "it.bas")


def test_a_plain_run_loads_no_heavy_module():
    Path("it.bas").write_text("10 end")
    need_compiled_core()
    probe = "import sys, atexit; atexit.register(lambda: print(*sys.modules))\n"
    probe += "from knockbridge.harness.cli import main; main()"
    loaded = subprocess.run([sys.executable, "-c", probe, "run", "it.bas"], capture_output=True, text=True, check=True)
    heavy = {"PIL", "rich", "py65", "pygame", "pytest", "knockbridge.disk.image.image", "knockbridge.reference"}
    heavy |= {"knockbridge.emulator.video.frame", "knockbridge.harness.screens.store"}
    assert "click" in loaded.stdout.split()
    assert not heavy.intersection(loaded.stdout.split())


def test_a_wait_that_ended_on_a_guess_says_so():
    need_compiled_core()
    result = run('10 get a$: n = n + 1: if a$ = "" then 10')
    assert result.exit_code == 0
    assert "only a guess that the program was waiting" in result.stderr
