"""`knockbridge compare`, between our firmware and copies of it with a word changed."""

import pytest

from support import need_compiled_core, need_program
from support.commands import knockbridge


@pytest.fixture(autouse=True)
def compiled_core():
    need_compiled_core()


@pytest.fixture
def copy(tmp_path):
    knockbridge("firmware", tmp_path / "roms")
    return tmp_path / "roms"


@pytest.fixture
def altered(copy):
    """ROMs whose character set has another first byte, which `FONT_BYTE` reads into F."""
    font = copy / "C64" / "chargen"
    data = font.read_bytes()
    font.write_bytes(bytes([data[0] ^ 1]) + data[1:])
    return copy


FONT_BYTE = "1 poke56334,0:poke1,51:f=peek(53248)and1:poke1,55:poke56334,1\n"


@pytest.fixture
def program(tmp_path):
    def write(text):
        (tmp_path / "it.bas").write_text(FONT_BYTE + text)
        return tmp_path / "it.bas"

    return write


def test_equal_set_ups_agree_on_each_screen(program, copy):
    result = knockbridge("compare", program("10 input a$:print f;a$"), "--roms", copy, "--keys", r"hi\r")
    assert result.exit_code == 0
    assert result.output == f"4 screens agreed between fast with our firmware and fast with our firmware from {copy}\n"


def test_the_first_screen_that_differs_is_shown_side_by_side(program, altered):
    path = program('10 input a$:print "bit";f:input a$:print chr$(147)')
    result = knockbridge("compare", path, "--roms", altered, "--keys", r"a\rb\r")
    assert result.exit_code == 1
    assert result.output.startswith('2 screens agreed, then a difference after key 2 of 4, "{return}"')
    (marked,) = [line for line in result.output.splitlines() if "≠" in line]
    assert "BIT 0" in marked and "BIT 1" in marked
    assert "1 cell differs, in row 2, column 4" in result.output


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("10 poke 1500,1:poke 55772,f", "1 cell differs, in row 11, column 36: code $01 in "),
        ("10 poke 53280,f", "border: "),
        ("10 poke 53269,1:poke 53248,99+f:poke 53249,99", "sprites: 0 at "),
        ("10 poke 55295,f", "exit status: "),
    ],
)
def test_more_than_text_counts(program, altered, text, finding):
    result = knockbridge("compare", program(text), "--roms", altered)
    assert result.exit_code == 1
    assert finding in result.output


def test_a_region_can_be_masked(program, altered):
    assert knockbridge("compare", program("10 print f"), "--roms", altered, "--mask", "1:0-5").exit_code == 0


def test_a_basic_error_is_compared_like_other_text(program, copy):
    assert knockbridge("compare", program("10 print 1/0"), "--roms", copy).exit_code == 0


def test_a_program_that_never_waits_fails_though_the_screens_agree(program, copy):
    result = knockbridge("compare", program("10 goto 10"), "--roms", copy, "--seconds", 1)
    assert result.exit_code == 1
    assert "then a failure" in result.output and "still busy in line 10" in result.output


@pytest.mark.parametrize("row", [1, 30, 60])
def test_a_difference_that_scrolls_away_is_found(program, altered, row):
    path = program(f'10 for i=1 to 99:print "row";i;-f*(i={row}):next')
    result = knockbridge("compare", path, "--roms", altered)
    assert result.exit_code == 1
    assert "in text that scrolled by" in result.output
    assert f"ROW {row}  1" in next(line for line in result.output.splitlines() if "≠" in line)


def script_of(program, basic, steps):
    path = program(basic).with_suffix(".keys")
    path.write_text("run it.bas\n" + steps)
    return path


def test_a_script_without_screen_steps_is_compared_after_each_step(program, altered):
    script = script_of(program, "10 input a$:print f", 'type "x"\npress return\ntype "{clr}"\n')
    result = knockbridge("compare", script, "--roms", altered)
    assert result.exit_code == 1
    assert result.output.startswith(f"2 screens agreed, then a difference after {script}:3: press")


@pytest.mark.parametrize(
    ("steps", "options", "place"),
    [
        ('screen a mask 1\ntype "{clr}"\nscreen b\n', (), None),
        ('screen a mask 1\ntype "{clr}"\nscreen b\n', ("--every-step",), "it.keys:1"),
        ("screen a mask 1\nscreen b\n", (), "it.keys:3"),
        ('type "{clr}"\nscreen a\ntype "?f\\r"\n', (), "the last step"),
    ],
)
def test_screen_steps_say_when_to_compare_and_what_to_mask(program, altered, steps, options, place):
    result = knockbridge("compare", script_of(program, "10 print f", steps), "--roms", altered, *options)
    assert result.exit_code == bool(place)
    assert (place or "2 screens agreed between") in result.output.splitlines()[0]


def test_with_no_options_the_other_side_is_vice(program, monkeypatch):
    need_program("x128")
    monkeypatch.setenv("KNOCKBRIDGE_ROMS", "ours")
    path = program("")
    path.write_text("10 for i=1 to 40:print i,sqr(i):next")
    result = knockbridge("compare", path, "--machine", "c128")
    assert result.exit_code == 0
    assert result.output.endswith("screens agreed between fast with our firmware and vice with our firmware\n")


def test_a_second_run_does_not_bring_the_greetings_back(program, copy):
    for rom in (copy / "C64").iterdir():
        rom.write_bytes(rom.read_bytes().replace(b"64K RAM", b"64K RUM"))
    assert "RUM" in knockbridge("run", program(""), "--roms", copy).stdout
    script = script_of(program, "10 input a$", 'run "it.bas"\n')
    assert knockbridge("compare", script, "--roms", copy).exit_code == 0


def test_a_picture_step_compares_the_two_pictures(program, copy, tmp_path):
    program('10 print "{clr}@"')
    (script := tmp_path / "it.keys").write_text('run "it.bas"\npicture letter\n')
    assert knockbridge("compare", script, "--roms", copy).exit_code == 0
    font = copy / "C64" / "chargen"
    font.write_bytes(b"\xff" + font.read_bytes()[1:])
    result = knockbridge("compare", script, "--roms", copy)
    assert result.exit_code == 1
    assert "pixels differ" in result.output
