import re

import pytest

from knockbridge.disk import InputError, build_program, build_text, list_program
from knockbridge.harness import C64, C128
from support import ROOT, need_compiled_core

CONTROL_FLOW = """
const limit = 2 * 3
include "parts/judge.bas"
main:
  number = 0 : result$ = ""
  while number < limit
    number = number + 1 : gosub judge
  end while
  if number = limit then result$ = result$ + "!" else result$ = "?"
  on 2 goto main, finish
finish:
  read first, word$ : total_score = first + $10
data limit + 1, "to go"
"""
JUDGE = f"""
goto main
judge:
  if number = 1 then
    result$ = result$ + "a"
  else if number and 1 then
    if number > 3 then result$ = result$ + "b" else result$ = result$ + "c"
  else
    padding$ = "{"x" * 150}"
    result$ = result$ + "-"
  end if
  return
"""


@pytest.fixture
def source(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts/judge.bas").write_text(JUDGE)
    (tmp_path / "main.bas").write_text(CONTROL_FLOW)
    return tmp_path / "main.bas"


@pytest.mark.parametrize("kind", [C64, C128])
def test_blocks_labels_constants_and_includes_run_as_written(kind, source):
    need_compiled_core()
    with kind() as machine:
        machine.run(source)
        assert [machine.variables[name] for name in ("result$", "total_score", "word$")] == ["a-c-b-!", 23, "to go"]


def test_the_map_leads_from_each_statement_to_its_file_and_line(source):
    program = build_program(source)
    (statement,) = [each for each in program.source_map if program.prg[2 + each.offset] == 0x8E]  # RETURN
    assert (statement.file, statement.line) == (str(source.parent / "parts/judge.bas"), 12)
    assert program.locate(statement.basic_line, statement.offset) == statement


def test_the_result_is_small_ordinary_basic():
    text = "# count\nconst top = 40 * 25\nagain:\n counter = counter + 1\n if counter < top then again\n print counter"
    assert list_program(build_text(text).prg) == "1 c=c+1:ifc<1000goto1\n2 printc\n"


def test_names_that_basic_would_confuse_stay_apart():
    names = [f"score{number}" for number in range(100)]
    variables = build_text("\n".join(f"{name} = 1" for name in names)).variables
    assert len({variables[name] for name in names}) == 100
    assert not {"ti", "st", "to", "or", "on", "if", "fn", "go"} & set(variables.values())


def test_the_example_in_the_manual_plays():
    need_compiled_core()
    example = re.search(r"```basic\n(.*?)```", (ROOT / "docs/basic-source.md").read_text(), re.DOTALL)[1]
    with C64() as c64:
        c64.run(build_text(example).prg)
        c64.type("0\r101\r")
        assert re.search(r"higher.*lower", c64.screen.text.lower(), re.DOTALL)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("start:\ngoto strat", "in.bas:2: unknown label strat; did you mean start?"),
        ("a:\nend\na:", "in.bas:3: the label a is already defined at in.bas:1"),
        ("const a = 1\nconst a = 2", "in.bas:2: the constant a is already defined"),
        ("const a = 1\na = 2", "in.bas:2: a is a constant"),
        ("end\nlen = 3", "in.bas:2: len is a keyword"),
        ("end\nif a then\nend", "in.bas:2: this if has no end if"),
        ("a = 1 : while a", "in.bas:1: a while must start its line"),
        ("print (1", "in.bas:1: the brackets do not match"),
        ('print "{clera}"', "in.bas:1: unknown control code"),
        ('include "nowhere.bas"', "in.bas:1: nowhere.bas: cannot read it"),
        ('include "in.bas"', "in.bas:1: in.bas includes itself"),
        ('include "a.bas" with n = 1 + 2', 'in.bas:1: expected: include "file" with name = value'),
    ],
)
def test_a_mistake_gets_file_line_and_cause(text, error):
    with pytest.raises(InputError, match=re.escape(error)):
        build_text(text, name="in.bas")


def test_a_variable_that_is_never_set_gets_a_warning():
    assert build_text("score = 1\nprint scroe", name="in.bas").warnings == ("in.bas:2: scroe is read but never set",)


def test_includes_may_nest_deeply_and_too_deep_is_called_that(tmp_path):
    for depth in range(120):
        (tmp_path / f"{depth}.bas").write_text(f'include "{depth + 1}.bas"')
    (tmp_path / "120.bas").write_text("print 1")
    assert build_program(tmp_path / "30.bas").prg == build_text("print 1").prg
    with pytest.raises(InputError, match="nested over 100 deep"):
        build_program(tmp_path / "0.bas")


@pytest.mark.parametrize("typed", ["print “a b # c”; 2 − 1 # “so”", 'print\u00a0"a\u00a0b # c"; 2 – 1'])
def test_what_a_word_processor_puts_in_is_read_as_in_a_listing(typed):
    assert build_text(typed).prg == build_text('print "a b # c"; 2 - 1').prg


def test_an_include_may_give_values_to_names_in_its_file(tmp_path):
    (tmp_path / "part.bas").write_text('print sign$ "sign$" times + times_2\ndata sign$ + "!", times')
    (tmp_path / "main.bas").write_text(
        'const mark$ = "b"\ntimes_2 = 1\n'
        'include "part.bas" with sign$ = "a, b", times = $10   # a comment\n'
        'include "part.bas" with Sign$ = mark$, times = 3'
    )
    first = 'print "a, b" "sign$" 16 + times_2\ndata "a, b!", 16'
    whole = f'times_2 = 1\n{first}\nprint "b" "sign$" 3 + times_2\ndata "b!", 3'
    assert build_program(tmp_path / "main.bas").prg == build_text(whole).prg


def test_an_included_files_name_keeps_its_dash(tmp_path):
    (tmp_path / "a–b.bas").write_text("print 1")
    (tmp_path / "main.bas").write_text("include “a–b.bas” # a comment", encoding="utf-8")
    assert build_program(tmp_path / "main.bas").prg == build_text("print 1").prg


def test_a_quotation_within_a_string_does_not_cut_it_in_silence():
    with pytest.raises(InputError, match="<text>:1: a string cannot hold a quote"):
        build_text('print "say “hi” now"')
    assert "curly quotes" in build_text('10 print "say “hi” now"').warnings[0]
