from pathlib import Path

import pytest

from knockbridge.disk import Image, build_program, build_text
from knockbridge.harness import C64, C128, Coverage, InputError
from support import need_compiled_core

BRANCHES = """# Each way to reach a line, or miss it.
for turn = 1 to 3
  if turn = 2 then
    twos = twos + 1
  else
    print "other"
  end if
  if turn = 9 then
    print "never"
  end if
  if turn = 3 then
    gosub last
  end if
next
end
data 1, 2
last:
  if turn then
    return
  end if
  print "not this either"
"""
RUNS = {2: 1, 3: 3, 4: 1, 6: 2, 8: 3, 9: 0, 11: 3, 12: 1, 14: 3, 15: 1, 18: 1, 19: 1, 21: 0}

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


def source(text, name="it.bas"):
    Path(name).write_text(text)
    return name


def measured(program, *sources, kind=C64, keys="", **options):
    coverage = Coverage(sources)
    with kind(**options) as machine:
        coverage.watch(machine)
        machine.run(program)
        machine.type(keys)
    return coverage


def runs(coverage, name="it.bas"):
    return {line: count for line, (count, _) in coverage.counts[str(Path(name).absolute())].items()}


@pytest.mark.parametrize("kind", [C64, C128])
def test_each_line_of_packed_source_is_counted_by_itself(kind, roms):
    coverage = measured(source(BRANCHES), kind=kind, roms=roms)
    assert runs(coverage) == RUNS
    assert coverage.missing() == {str(Path("it.bas").absolute()): [9, 21]}


LOOPS = """while n < 4
  n = n + 1
  if n = 1 then
    goto skip
  else if n = 2 then
    a = 1
    b = 1
  else if n = 9 then
    c = 1
  else
    if n = 3 then
      d = 1
    end if
  end if
  e = 1
  skip:
end while
end
data 1
never = 1
"""


@pytest.mark.parametrize("kind", [C64, C128])
def test_loops_and_chains_of_branches(kind, roms):
    counted = runs(measured(source(LOOPS), kind=kind, roms=roms))
    assert counted == {1: 5, 2: 4, 3: 4, 4: 1, 5: 3, 6: 1, 7: 1, 8: 2, 9: 0, 11: 2, 12: 1, 15: 3, 18: 1, 20: 0}


def test_a_listing_counts_by_the_files_lines_and_leaves_out_rem_and_data():
    text = '10 rem x:print\n\n20 for i=1 to 3:a=a+1\n30  next: goto 60\n40 data 1\n50 data ":":print\n60 :end\n'
    assert runs(measured(source(text))) == {3: 1, 4: 3, 6: 0, 7: 1}


def test_basic_7_blocks():
    text = "10 do:n=n+1\n20 if n=2 then begin\n30 a=1\n40 bend:else b=1\n50 loop until n=3\n"
    text += "60 do while 0\n70 c=1\n80 loop\n"
    counted = runs(measured(source(text), kind=C128))
    assert [counted[line] for line in (1, 2, 3, 5, 6, 7)] == [1, 3, 1, 3, 1, 0]


def test_a_program_that_graphic_moves_is_still_followed():
    need_compiled_core()
    filler = "".join(f'{line} print "{"x" * 60}"\n' for line in range(100, 300))
    counted = runs(
        measured(
            source(f"10 gosub 900:graphic 1\n20 gosub 900:graphic clr\n30 gosub 900:end\n{filler}900 return\n"),
            kind=C128,
        )
    )
    assert {line: count for line, count in counted.items() if count} == {1: 1, 2: 1, 3: 1, 204: 3}


def test_programs_on_a_disk_map_to_their_sources_as_one_loads_the_next():
    first, second = (
        source('10 load "b",8\n20 rem so that the second is shorter\n', "a.bas"),
        source("10 a=1\n20 end\n30 a=2\n", "b.bas"),
    )
    image = Image.blank("d64")
    for name in "ab":
        image.write(name, build_program(f"{name}.bas").prg)
    coverage = measured("a", first, second, disk=image)
    assert (runs(coverage, first), runs(coverage, second)) == ({1: 1}, {1: 1, 2: 1, 3: 0})


def test_a_program_without_source_counts_by_its_line_numbers():
    Path("a.prg").write_bytes(build_text("10 goto 30\n20 stop\n30 end").prg)
    assert measured("a.prg").missing() == {str(Path("a.prg").absolute()): [20]}


def test_a_source_that_never_runs_counts_against_the_total():
    coverage = measured(source("10 end\n"), source("10 a=1\n20 a=2\n30 a=3\n", "unused.bas"))
    assert coverage.percent == 25
    assert coverage.only("it.bas").percent == 100
    assert coverage.table().splitlines()[2].split() == ["unused.bas", "3", "0", "0%", "10-30"]


def test_runs_add_up_and_direct_mode_does_not_count():
    name = source("10 input a:if a then 30\n20 end\n30 print\n")
    coverage = measured(name, keys="0\rprint 1:print 2\r")
    coverage.add(measured(Path(name).absolute(), keys="1\r"))
    assert runs(coverage) == {1: 2, 2: 1, 3: 1}


def test_counting_goes_on_after_a_restore(c64):
    coverage = Coverage()
    coverage.watch(c64)
    c64.run(source("10 input a\n20 print a\n"))
    snapshot = c64.snapshot()
    c64.run("10 b=1\n20 b=2\n")
    c64.restore(snapshot)
    c64.type("1\r")
    assert runs(coverage) == {1: 1, 2: 1}


def test_the_profile_gives_each_line_its_cycles():
    need_compiled_core()
    coverage = measured(source("10 t=ti\n20 if ti<t+60 then 20\n30 t=ti\n40 if ti<t+30 then 40\n"))
    _, first, second, *_ = (row.split() for row in coverage.profile().splitlines())
    assert int(first[0].replace(",", "")) == pytest.approx(985_248, rel=0.03)
    assert (first[1], first[3:6], second[3]) in [
        (share, ["it.bas:2", "20", "if"], "it.bas:4") for share in ("66%", "67%")
    ]


def test_counting_does_not_change_the_run():
    results = []
    for coverage in (None, Coverage()):
        with C64() as c64:
            if coverage:
                coverage.watch(c64)
            c64.run(source(BRANCHES))
            results.append((c64.cycles, c64.screen))
    assert results[0] == results[1]


@pytest.mark.parametrize(("name", "cause"), [("gone.bas", "cannot read"), ("a.prg", "not its source")])
def test_a_source_must_be_one(name, cause):
    Path("a.prg").write_bytes(build_text("10 end").prg)
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        Coverage([name])
