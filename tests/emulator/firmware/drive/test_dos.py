"""The small DOS in the drive's firmware, as BASIC meets it over the serial lines."""

import pytest

from knockbridge.disk.image.image import Image
from knockbridge.harness import C64, Failure
from support import need_program

LONG = bytes(range(1, 255)) * 3
# GOSUB 90 prints the status. GOSUB 95 prints channel 2's next N bytes, and ST.
SUBROUTINES = """
80 end
90 input#15,e,e$,t,s:print e;e$;t;s:return
95 for i=1 to n:get#2,a$:x=st:print asc(a$+chr$(0));:next:print "st";x:return
"""
OPENING = "print chr$(147);:open 15,8,15"
FINE = "0 OK 0 0"


@pytest.fixture
def disk(tmp_path):
    image = Image.blank("d64", "dos", "kb")
    image.write("notes", b"ABCD", "seq")
    image.write("first", b"\x00\xc0" + LONG)
    for number in range(8):
        image.write(f"filler {number}", b"\x00\xc0" + bytes([number]))
    image.write("sixteen letters!", b"\x00\xc0\x63")
    image.sectors[1, 1] = bytes([3, 10, 20, 30]).ljust(255, b"\x07") + b"\x08"
    image.sectors[1, 2] = b"\xa9\x2a\x8d\x00\x03\x60"  # LDA #42, STA $0300, RTS
    image.save(tmp_path / "dos.d64")
    return tmp_path / "dos.d64"


def printed(disk, statements, second_disk=None, **settings):
    """Its lines, with single spaces. The command channel is open as file 15."""
    lines = [f"{number} {line}" for number, line in enumerate([OPENING, *statements.splitlines()], 1)]
    program = disk.with_name("program.bas")
    program.write_text("\n".join(lines) + SUBROUTINES)
    with C64(disk, drive="1541", **settings) as c64:
        if second_disk:
            c64.insert(second_disk, drive=9)
        c64.run(program)
        return [" ".join(line.split()) for line in c64.screen.text.splitlines() if line.strip() not in ("", "READY.")]


def sys_load(name):
    return f'sys 57812"{name}",8,1:poke 780,0:sys 65493:print peek(783)and 1;peek(781)+256*peek(782)-49152'


CASES = {
    "the status is read once": ("gosub 90:gosub 90", ["73 CBM DOS V2.6 1541 0 0", FINE]),
    "a listener with a stale ST gets every byte": (
        "poke 780,8:sys 65460:poke 780,111:sys 65430:poke 144,64"
        "\nfor i=1 to 6:sys 65445:print chr$(peek(780));:next:sys 65451:print",
        ["73,CBM"],
    ),
    "a file is read to its end": (
        'open 2,8,2,"0:n?t*,s,r":n=4:gosub 95:n=1:gosub 95',
        ["65 66 67 68 ST 64", "199 ST 66"],
    ),
    "a load follows the links": (
        sys_load("first") + "\nfor i=0 to 761:w=w-(peek(49152+i)<>i+1-254*int(i/254)):next:print w",
        ["0 762", "0"],
    ),
    "a name is found in the second block": (sys_load("sixteen letters!") + ":print peek(49152)", ["0 1", "99"]),
    "a star is the first program, then the last one": (
        "\n".join(map(sys_load, ["*", "filler 3", "*"])) + ":print peek(49152)",
        ["0 762", "0 1", "0 1", "3"],
    ),
    "two files are open at once": (
        'open 3,8,3,"first":open 2,8,2,"notes":get#3,b$,b$:n=2:gosub 95:get#3,c$:print asc(b$);asc(c$)',
        ["65 66 ST 0", "192 1"],
    ),
    "a part of a name is not enough": ('open 2,8,2,"note":gosub 90', ["62 FILE NOT FOUND 0 0"]),
    "nor is a longer name": ('open 2,8,2,"notes?":gosub 90', ["62 FILE NOT FOUND 0 0"]),
    "the type must fit": ('open 2,8,2,"notes,p":gosub 90', ["64 FILE TYPE MISMATCH 0 0"]),
    "there is no drive 1": ('open 2,8,2,"1:notes":gosub 90', ["74 DRIVE NOT READY 0 0"]),
    "closing frees the buffer": ('for k=1 to 6:open 2,8,2,"notes":close 2:next:gosub 90', [FINE]),
    "an open file leaves its first block's header": (
        'open 2,8,2,"notes":print#15,"m-r"chr$(24)chr$(0)chr$(2):get#15,t$,s$:print asc(t$);len(s$)',
        ["17 0"],
    ),
    "memory is written and read": (
        'print#15,"m-w"chr$(254)chr$(4)chr$(3)"abc":print#15,"m-r"chr$(254)chr$(4)chr$(3):input#15,a$:print a$'
        '\nprint#15,"m-r"chr$(0)chr$(5):input#15,a$:print a$:gosub 90',
        ["AB", "C", FINE],
    ),
    "a user command runs code": (
        'print#15,"m-w"chr$(3)chr$(5)chr$(4)chr$(238)chr$(0)chr$(3)chr$(96):print#15,"u4":print#15,"ud"'
        '\nprint#15,"m-r"chr$(0)chr$(3):get#15,a$:print asc(a$)',
        ["2"],
    ),
    "a block is read": (
        'open 2,8,2,"#":print#15,"u1:2,0,1,1":n=3:gosub 95:print#15,"b-p";2;254:n=2:gosub 95'
        '\nprint#15,"block-read:2 0 1 1":n=3:gosub 95',
        ["3 10 20 ST 0", "7 8 ST 64", "10 20 30 ST 64"],
    ),
    "a block is written": (
        'open 2,8,2,"#":print#15,"b-p 2 0":print#2,"ab";:print#15,"u2 2 0 2 2":print#15,"u1 2 0 1 1"'
        '\nprint#15,"u1 2 0 2 2":n=2:gosub 95:print#15,"b-p 2 1":print#2,"xyz";:print#15,"b-w 2 0 2 3"'
        '\nprint#15,"u1 2 0 2 3":n=4:gosub 95',
        ["65 66 ST 0", "3 88 89 90 ST 0"],
    ),
    "a block is executed": (
        'open 2,8,2,"#2":print#15,"b-e 2 0 1 2":print#15,"m-r"chr$(0)chr$(3):get#15,a$:print asc(a$)',
        ["42"],
    ),
    "a new buffer tells its number": (
        'open 2,8,2,"#1":n=1:gosub 95:open 3,8,3,"#1":gosub 90',
        ["1 ST 0", "70 NO CHANNEL 0 0"],
    ),
    "a block must exist": ('open 2,8,2,"#":print#15,"u1 2 0 18 19":gosub 90', ["66 ILLEGAL TRACK OR SECTOR 18 19"]),
    "initializing closes the channels": (
        'open 2,8,2,"#":print#15,"i0":print#15,"b-p 2 0":gosub 90',
        ["70 NO CHANNEL 0 0"],
    ),
    "wrong commands are errors": (
        'print#15,"x":gosub 90:print#15,"i................................................":gosub 90',
        ["31 SYNTAX ERROR 0 0", "32 SYNTAX ERROR 0 0"],
    ),
    "UI restarts, but UI- does not": (
        'print#15,"ui-":print#15,"ui+":gosub 90:print#15,"ui":gosub 90',
        [FINE, "73 CBM DOS V2.6 1541 0 0"],
    ),
    "the device's number can be changed": (
        'print#15,"m-w"chr$(119)chr$(0)chr$(2)chr$(42)chr$(74):open 2,10,2,"notes":n=1:gosub 95',
        ["65 ST 0"],
    ),
    "sending leaves the computer's $A4 alone": ('poke 164,77:print#15,"ui+":print peek(164)', ["77"]),
    "another device is absent": ("poke 144,0:poke 780,9:sys 65457:poke 780,111:sys 65427:print st:sys 65454", ["-128"]),
}


@pytest.mark.parametrize("case", CASES)
def test_it_answers_as_the_original(disk, roms, compiled_core, case):
    statements, expected = CASES[case]
    assert printed(disk, statements, roms=roms) == expected


def test_two_drives_share_the_bus(disk, roms, compiled_core):
    other = Image.blank("d64")
    other.write("notes", b"XY", "seq")
    other.save(disk.with_name("other.d64"))
    statements = 'open 2,8,2,"notes":open 3,9,2,"notes":for k=1 to 2:get#2,a$:get#3,b$:print a$;b$:next'
    assert printed(disk, statements, disk.with_name("other.d64"), roms=roms) == ["AX", "BY"]


@pytest.mark.parametrize(
    ("statement", "request_named"),
    [
        ('load "$",8', 'opening "$"'),
        ('save "new",8', 'saving "NEW"'),
        ('open 2,8,2,"new,s,w"', 'opening "NEW,S,W"'),
        ('open 2,8,2,"notes,a"', 'opening "NOTES,A"'),
        ('open 2,8,2,"new,l,"+chr$(65)', 'opening "NEW,L,A"'),
        ('print#15,"s0:notes"', 'the command "S0:NOTES"'),
        ('print#15,"b-a 0 1 1"', 'the command "B-A 0 1 1"'),
    ],
)
def test_what_it_does_not_serve_stops_the_machine(disk, compiled_core, statement, request_named):
    with pytest.raises(Failure) as failure:
        printed(disk, statement + ":gosub 90", roms="ours")
    assert f"our 1541 firmware does not serve {request_named}" in str(failure.value)


@pytest.mark.slow
def test_it_answers_the_same_on_vice(disk):
    need_program("x64sc")
    cases = [
        "a file is read to its end",
        "a name is found in the second block",
        "a block is written",
        "another device is absent",
    ]
    statements = "\nclose 2\n".join(CASES[case][0] for case in cases)
    expected = [line for case in cases for line in CASES[case][1]]
    assert printed(disk, statements, roms="ours", backend="vice") == expected
