"""Numbered listings. The .prg files are what the original ROMs stored when the lines were typed."""

import random
from pathlib import Path

import pytest

from knockbridge.disk import InputError, build_program, build_text
from knockbridge.disk.basic.program import split_lines
from knockbridge.disk.basic.tokens import DIALECTS
from knockbridge.harness import C64, C128
from support import need_compiled_core
from support.disk.access import REPORTS

PAIRS = [(path, path.with_suffix(".prg")) for path in sorted((Path(__file__).parent / "listings").glob("*.bas"))]
PAIRS += [(path, path.with_name("expected.prg")) for path in sorted(REPORTS.glob("*/input.bas"))]
PLAIN = '10 print"{clr}tea £"\n20 for i=1 to 3:next\n'


def built(tmp_path, data, machine=None):
    (tmp_path / "in.bas").write_bytes(data)
    return build_program(tmp_path / "in.bas", machine)


def body(line, machine=None):
    return split_lines(build_text(line, machine).prg)[0][0].body


@pytest.mark.parametrize(("source", "prg"), PAIRS, ids=[f"{path.parent.name}/{path.stem}" for path, _ in PAIRS])
def test_a_listing_gives_the_bytes_that_the_machine_stores(source, prg):
    assert build_program(source).prg == prg.read_bytes()


STYLES = {
    "capitals": PLAIN.upper().encode(),
    "crlf": PLAIN.replace("\n", "\r\n").encode(),
    "bare cr": PLAIN.replace("\n", "\r").encode(),
    "no last newline": PLAIN.rstrip().encode(),
    "latin-1": PLAIN.encode("latin-1"),
    "utf-16": PLAIN.encode("utf-16"),
    "utf-16 without a mark": PLAIN.encode("utf-16-le"),
    "raw petscii": b'10 PRINT"\x93TEA \\"\r20 FOR I=1 TO 3:NEXT\r',
    "blank lines and comments": ("# tea\n\n" + PLAIN.replace("\n", "\n \n# more\n")).encode(),
    "indented": ("  " + PLAIN.replace("\n", " \t\n\t").replace("20 ", "20    ")).encode(),
    "out of order": "".join(reversed(PLAIN.splitlines(keepends=True))).encode(),
    "question mark and abbreviations": '10 ?"{clr}tea £"\n20 fO i=1 to 3:nE'.encode(),
    "ahoy": PLAIN.upper().replace("{CLR}", "[CLEAR]").replace("£", '[1"[EP]"]').encode(),
    "curly quotes": PLAIN.replace('"{', "“{").replace('£"', "£”").encode(),
    "copied from the screen": f"list\n\n{PLAIN}ready.\n".encode(),
    "end-of-file padding": PLAIN.encode() + b"\x1a\0\0",
    "tokenized already": build_text(PLAIN).prg,
}


@pytest.mark.parametrize("style", STYLES)
def test_a_style_of_saving_changes_nothing_and_needs_no_warning(style, tmp_path):
    program = built(tmp_path, STYLES[style])
    assert (program.prg, program.warnings) == (build_text(PLAIN).prg, ())


def test_brackets_stay_brackets_where_they_only_name_keys():
    assert body('10 PRINT"[RETURN] OR [F1]"') == b'\x99"[RETURN] OR [F1]"'


@pytest.mark.parametrize("header", [";==1c01==", "start tok128 x.prg", "#RetroDevStudio.MetaData:7169,BASIC V7.0"])
def test_a_header_chooses_basic_7(header):
    assert build_text(f"{header}\n10 fast").prg == b"\x01\x1c\x08\x1c\x0a\x00\xfe\x25\0\0\0"


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("10 a\n20 b\n10 c", "in.bas:3: line number 10 is used twice; this replaces the one on line 1"),
        ("10 a\n20 b\n10", "in.bas:3: line number 10 is used twice; this deletes the one on line 1"),
        ("10 end\n20 Print", "in.bas:2: Print is not in the case of the other keywords"),
        ("10 end\n20 end\n30 PRINT", "in.bas:3: keywords are in both cases"),
        ("10 goTo 10", "in.bas:1: the machine reads goTo as short for GOTO"),
        ("10 print X", "in.bas:1: outside quotes the machine would drop a shifted X"),
        ('10 print"[down] moves"', "in.bas:1: names in brackets are taken as control codes"),
        ("1 0 print", "in.bas:1: the machine reads 1 0 as line number 10"),
        ("10 end\n20 scnclr", "in.bas:2: SCNCLR is BASIC 7.0"),
        ("10 rem café", "in.bas:1: PETSCII has no character 'é'"),
        ("my game\n10 end", "in.bas:1: no line number: taken as a title"),
    ],
)
def test_a_doubtful_spelling_gets_file_line_and_cause(text, warning):
    assert build_text(text, name="in.bas").warnings[0].startswith(warning)


@pytest.mark.parametrize(
    ("data", "error"),
    [
        (b'10 end\n20 print"{clera}"', "in.bas:2: unknown control code '{clera}'"),
        (b'10 PRINT"[CLEAR][DWON]"', r"in.bas:1: unknown control code \[DWON\]"),
        ('10 print"ü"'.encode(), "in.bas:1: PETSCII has no character"),
        (b"10 end\n\n64000 end", "in.bas:3: line number 64000 is over 63999"),
        (b"9" * 3999, "in.bas:1: line number 9+ is over 63999"),
        (b'10 print"a\nb"\n20 end', "in.bas:2: no line number before"),
        (b"10 rem" + b"x" * 250, "in.bas:1: line 10 is too long"),
        (b"10 end\n20 rem a\0b\n", "in.bas:2: code 0 would end the line"),
        (b"# nothing\n", "in.bas: there is no BASIC"),
        (b"".join(b"%d rem%s\n" % (n, b"x" * 200) for n in range(200)), "in.bas: the program is too large for memory"),
        (b"\n" * 40_000 + b"1 end", "in.bas: too large"),
        (b"1 end\n" * 200_000, "in.bas: too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_listing_that_cannot_be_right_is_refused(data, error, tmp_path):
    with pytest.raises(InputError, match=error):
        built(tmp_path, data)


def test_a_program_too_large_for_a_c64_fits_a_c128():
    text = "".join(f"{number} rem{'x' * 200}\n" for number in range(200))
    assert len(build_text(text, "c128").prg) == 2 + 200 * 206 + 2


def random_line(chance, words):
    """Keywords, their abbreviations and their fragments, run together."""
    pieces = []
    while len("".join(pieces)) < 28:
        word = chance.choice(words)
        cut = chance.randrange(1, len(word)) if len(word) > 1 else 0
        short = word[:cut] + word[cut].upper() if cut and word[: cut + 1].isalpha() else word
        is_known = any(other.startswith(short.lower()) and len(other) > len(short) for other in words)
        pieces.append(chance.choice([word, short if is_known else word, word[:cut], *' :"?1$(,', "data", "rem"]))
    return "a=" + "".join(pieces).rstrip()[:34]


@pytest.mark.parametrize("kind", [C64, C128])
def test_random_lines_are_stored_as_when_they_are_typed(kind, roms):
    need_compiled_core()
    dialect, chance = DIALECTS[kind.__name__.lower()], random.Random(1)
    lines = [f"{number} {random_line(chance, list(dialect.tokens))}" for number in range(1, 61)]
    lines = [line for line in lines if not build_text(line, dialect.machine).warnings]
    assert len(lines) > 40
    with kind(roms=roms) as machine:
        machine.type("\r".join([*lines, ""]))
        memory = bytes(machine.peek(dialect.start + at, bank=0) for at in range(50 * len(lines)))
    typed = split_lines(dialect.start.to_bytes(2, "little") + memory)[0]
    assert [(line, body(line, dialect.machine)) for line in lines] == [
        (line, stored.body) for line, stored in zip(lines, typed, strict=True)
    ]


def test_a_repeated_letter_is_read_as_that_many_letters():
    assert build_text('10 print "{Q*3}{q*2}"').prg == build_text('10 print "QQQqq"').prg
