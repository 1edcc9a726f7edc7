import subprocess
from pathlib import Path

import pytest

from knockbridge.disk import Image, build_text
from knockbridge.harness import C64, Coverage
from support import need_program
from support.commands import KNOCKBRIDGE, knockbridge, refusal

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

SKIPS = '100 goto 130\n110 print "<never>"\n120 stop\n130 end\n'


def runs_by_text(tracefile):
    runs = {}
    for record in Path(tracefile).read_text().splitlines():
        kind, _, value = record.partition(":")
        if kind == "SF":
            text = Path(value).read_text().splitlines()
        elif kind == "DA":
            line, count = map(int, value.split(","))
            runs[text[line - 1]] = count
    return runs


def check_with_genhtml(tracefile):
    ran = subprocess.run([need_program("genhtml"), "-o", "html", tracefile], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


@pytest.mark.parametrize(
    "program", ["a.prg", "a.d64", SKIPS, build_text(SKIPS).prg], ids=["prg", "disk", "text", "bytes"]
)
def test_a_program_without_a_source_gets_a_listing_that_genhtml_accepts(program):
    Path("a.prg").write_bytes(build_text(SKIPS).prg)
    image = Image.blank("d64")
    image.write("a/b", build_text(SKIPS).prg)
    image.save("a.d64")
    with C64() as c64:
        (coverage := Coverage()).watch(c64)
        c64.run(program)
    coverage.write_lcov("out/a.info")
    assert runs_by_text("out/a.info") == dict(zip(SKIPS.splitlines(), [1, 0, 0, 1], strict=True))
    assert coverage.table().splitlines()[1].endswith("  110-120")
    assert "(2 of 4 lines)" in check_with_genhtml("out/a.info")


def test_genhtml_shows_unmeasured_code_as_not_run():
    Path("a.prg").write_bytes(build_text("10 sys2061").prg + b"\x60")
    knockbridge("run", "a.prg", "--lcov", "a.info")
    assert runs_by_text("a.info") == {"10 sys2061": 1, "not measured: a.prg (machine code)": 0}
    assert "(1 of 2 lines)" in check_with_genhtml("a.info")


def test_counts_of_a_listing_add_up_also_with_those_of_the_first_release():
    Path("a.prg").write_bytes(build_text(SKIPS).prg)
    Path("a.info").write_text("SF:a.prg\nDA:100,1\nDA:110,0\nDA:120,5\nDA:130,1\nLF:4\nLH:3\nend_of_record\n")
    for _ in range(2):
        knockbridge("run", "a.prg", "--lcov", "a.info", "--lcov-append")
    assert list(runs_by_text("a.info").values()) == [3, 0, 5, 3]


def test_the_table_gives_a_numbered_listings_own_numbers():
    Path("a.bas").write_text("# out of order\n\n130 end\n120 stop\n100 goto 130\n110 print\n140 stop\n")
    assert "  110-120, 140\n" in knockbridge("run", "a.bas", "--coverage").stdout


def test_commands_that_append_at_once_lose_no_count():
    Path("a.bas").write_text("10 end\n")
    # A long file keeps each of them between reading and writing for a while.
    Path("other.bas").write_text("rem\n" * 20_000)
    Path("a.info").write_text("SF:other.bas\n" + "".join(f"DA:{line},1\n" for line in range(1, 20_001)))
    command = [*KNOCKBRIDGE, "run", "a.bas", "--lcov", "a.info", "--lcov-append"]
    commands = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(5)]
    assert [each.wait() for each in commands] == [0] * 5
    assert runs_by_text("a.info")["10 end"] == 5


def test_a_files_name_cannot_add_records():
    name = "a\nDA:99,5\n\x1b[2Jb.bas"
    Path(name).write_text(SKIPS)
    result = knockbridge("run", name, "--lcov", "a.info", "--coverage")
    assert "a\\nDA:99,5\\n\\x1b[2Jb.bas" in result.stdout
    assert runs_by_text("a.info") == dict(zip(SKIPS.splitlines(), [1, 0, 0, 1], strict=True))


def test_a_tracefile_never_replaces_a_source():
    Path("main.bas").write_text('include "part.bas"\n')
    Path("part.bas").write_text("print 1\n")
    Path("a.keys").write_text("run main.bas\n")
    assert knockbridge("run", "main.bas", "--lcov", "part.bas").exit_code == 2
    assert "would overwrite a script" in refusal("replay", "a.keys", "--lcov", "a.keys")
    assert Path("part.bas").read_text() == "print 1\n"
