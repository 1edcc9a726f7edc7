"""Tries an installed knockbridge on what differs between systems. It needs pytest beside it, and no checkout.

cibuildwheel runs this on each wheel: `python tests/project/smoke.py`. With `--one-job` it uses no process pool.
"""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from PIL import Image as Picture

from knockbridge.disk import Image
from knockbridge.harness import C64, C128, expect

COMMAND = [sys.executable, "-m", "knockbridge.harness"]
FOLDER = "Größe 64"  # with a space, and not ASCII


def call(*command):
    ran = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=600)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def the_compiled_core_agrees_with_py65():
    for kind in (C64, C128):
        results = {}
        for backend in ("fast", "py65"):
            with kind(backend=backend) as machine:
                machine.run('10 for i=1 to 5:a=a+sqr(i):next:print "sum";int(a*1000)\n')
                expect(machine).to_show("sum 8382")
                results[backend] = machine.cycles, machine.screen
        assert results["fast"] == results["py65"]


def the_1541_runs_a_programs_code():
    # It has the job queue read track 18, sector 0 into $0300, and waits for that.
    code = bytes.fromhex("a912 8506 a900 8507 a980 8500 58 a500 30fc 60")
    text = "".join(f"chr$({byte})" for byte in (0, 5, len(code), *code))
    with C64(Image.blank("d64", "smoke", "01")) as c64:
        c64.run(f'''10 open 1,8,15:print#1,"m-w"{text}:print#1,"m-e"chr$(0)chr$(5)
                    20 print#1,"m-r"chr$(144)chr$(3)chr$(5):input#1,n$''')
        assert c64.variables["n$"] == "smoke"


def a_run_saves_and_leaves_its_picture_and_coverage():
    Path(FOLDER).mkdir()
    source, disk, png, lcov = (f"{FOLDER}/it.{suffix}" for suffix in ("bas", "d64", "png", "info"))
    Path(source).write_bytes(b'10 print "{cbm-a}":open 2,8,2,"out,s,w":print#2,"kept":close 2\r\n')
    call(*COMMAND, "disk", "new", disk)
    call(*COMMAND, "run", source, "--disk", disk, "--write", "--png", png, "--lcov", lcov, "--fail-under", "100")
    assert Image.open(disk).read("out") == b"KEPT\r"
    assert Path(lcov).read_text(encoding="utf-8").startswith(f"SF:{source}\nDA:1,1\n")
    with Picture.open(png) as picture:
        assert picture.size == (384, 272)


def writers_take_turns():
    Image.blank("d64").save("shared.d64")
    Path("file.seq").write_bytes(b"data")
    with Image.edit("shared.d64") as image:
        writers = [subprocess.Popen([*COMMAND, "disk", "put", "shared.d64", "file.seq", "--name", n]) for n in "abc"]
        try:
            writers[0].wait(12)  # longer than Windows waits for a lock by itself
        except subprocess.TimeoutExpired:
            image.write("first", b"data")
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert sorted(entry.text for entry in Image.open("shared.d64").files()) == ["a", "b", "c", "first"]


def a_pattern_means_the_disks_files_and_a_reader_does_not_fail_a_writer():
    with Path("shared.d64").open("rb"):
        remover = subprocess.Popen([*COMMAND, "disk", "rm", "shared.d64", "f*"])  # the host has file.seq
        with suppress(subprocess.TimeoutExpired):
            remover.wait(3)
    assert remover.wait() == 0
    call(*COMMAND, "disk", "put", "shared.d64", "*.seq" if sys.platform == "win32" else "file.seq")
    assert sorted(entry.text for entry in Image.open("shared.d64").files()) == ["a", "b", "c", "file"]


def the_games_agree_with_their_rules():
    jobs = "1" if "--one-job" in sys.argv else "2"
    checked = json.loads(call(*COMMAND, "check", "--game", "thirty-one", "--games", "2", "--jobs", jobs, "--json"))
    assert checked["screens"] > 0 == checked["mismatches"]


def pytest_finds_the_plugin():
    Path("test_it.py").write_text("def test_it(c64):\n    assert c64.backend == 'fast'\n")
    assert "1 passed" in call(sys.executable, "-m", "pytest", "-q", "test_it.py")


def main():
    start = Path.cwd()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        try:
            for trial in (
                the_compiled_core_agrees_with_py65,
                the_1541_runs_a_programs_code,
                a_run_saves_and_leaves_its_picture_and_coverage,
                writers_take_turns,
                a_pattern_means_the_disks_files_and_a_reader_does_not_fail_a_writer,
                the_games_agree_with_their_rules,
                pytest_finds_the_plugin,
            ):
                trial()
                print("ok:", trial.__name__.replace("_", " "), flush=True)
        finally:
            os.chdir(start)  # Windows cannot remove the working folder


if __name__ == "__main__":
    main()
