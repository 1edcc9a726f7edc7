"""Calls the KERNAL from machine code, and notes the registers, the flags and the status after each call.

Every scene runs twice: once with N, V, Z and carry clear before each call, and once with them set. A register that a
call does not name holds a mark, so what a routine keeps shows as well as what it changes.
"""

from knockbridge.disk import Image
from knockbridge.harness import C64, C128
from support.assembler import assemble

JUMP_TABLE = """CINT IOINIT RAMTAS RESTOR
    VECTOR SETMSG SECOND TKSA MEMTOP MEMBOT SCNKEY SETTMO ACPTR CIOUT UNTLK UNLSN LISTEN TALK READST SETLFS SETNAM OPEN
    CLOSE CHKIN CHKOUT CLRCHN CHRIN CHROUT LOAD SAVE SETTIM RDTIM STOP GETIN CLALL UDTIM SCREEN PLOT IOBASE"""
CALLS = {name: 0xFF81 + 3 * number for number, name in enumerate(JUMP_TABLE.split())}
CALLS |= {"CLOSE_ALL": 0xFF4A, "LKUPLA": 0xFF59, "LKUPSA": 0xFF5C, "SETBNK": 0xFF68, "GETCFG": 0xFF6B, "INDFET": 0xFF74}
MARKS = {"a": 0x11, "x": 0x22, "y": 0x33}
CODE, LOG, NAMES, BUFFER = 0x3000, 0x3A00, 0x3C00, 0x3D00
LOG_ENTRY_SIZE = 5
POINTER = 0xFB  # holds BUFFER
FLAGS = "NV--DIZC"

# A step is a call with its registers, `name TEXT` for a silent SETNAM, `key CODE` or `status 0`.
SCENES = {
    "settings": "SETMSG a=0; SETMSG a=128; SETTMO; READST; SETLFS; SETNAM; MEMTOP c=1; MEMBOT c=1; IOBASE; SCREEN;"
    "MEMTOP c=0 x=0 y=144; MEMBOT c=0 x=0 y=8; VECTOR c=1 x=0 y=61; VECTOR c=0 x=0 y=61; RESTOR",
    "clock and keys": "SETTIM a=1 x=2 y=3 i=1; RDTIM; SETTIM a=1 x=2 y=3; UDTIM i=1; STOP; SCNKEY i=1; GETIN; key 65;"
    "GETIN; key 200; GETIN i=1",
    "screen": "CHROUT a=147; CHROUT a=65; CHROUT a=0; CHROUT a=13 i=1; PLOT c=0 x=3 y=5; PLOT c=1; PLOT c=0 x=0 y=0;"
    "PLOT c=1; SETLFS a=1 x=3 y=0; name; OPEN; CHKIN x=1; CHRIN; GETIN; CLRCHN; CHKOUT x=1; CLRCHN; CLOSE a=1",
    "keyboard file": "SETLFS a=1 x=0 y=0; name; OPEN; OPEN; CHKIN x=1; CHKOUT x=1; CLOSE a=1; CLOSE a=1; CHKIN x=1;"
    "CHKOUT x=1; CLALL",
    "read": "SETLFS a=2 x=8 y=2; name NOTE; OPEN; CHKIN x=2; CHRIN; READST; GETIN; CHRIN; READST; CHRIN; GETIN;"
    "CLRCHN; CLOSE a=2",
    "write": "SETLFS a=2 x=8 y=2; name @0:NEW,S,W; OPEN; CHKOUT x=2; CHROUT a=65; CHROUT a=200; CHROUT a=0; CLRCHN;"
    "CLOSE a=2",
    "missing file": "SETLFS a=3 x=8 y=0; name GONE; OPEN; CHKIN x=3; CHRIN; READST; CLRCHN; CLOSE a=3",
    "two files": "SETLFS a=15 x=8 y=15; name; OPEN; SETLFS a=2 x=8 y=2; name NOTE; OPEN; CHKIN x=2; CLRCHN;"
    "CLOSE a=15 c=0; CLOSE a=2",
    "absent device": "SETLFS a=2 x=9 y=2; name NOTE; OPEN; CLOSE a=2; name; OPEN; CHKOUT x=2; CLOSE a=2; name NOTE;"
    "LOAD a=0 x=0 y=61; name NOTE; SAVE a=251 x=4 y=61",
    "load and save": "SETLFS a=1 x=8 y=0; name CODE; LOAD a=0 x=0 y=61; LOAD a=1 x=0 y=61; LOAD a=1 x=1 y=61;"
    "name @0:COPY; SAVE a=251 x=4 y=61; name GONE; LOAD a=0; name; LOAD a=0; SAVE a=251; SETLFS a=1 x=3 y=0; LOAD a=0;"
    "SAVE a=251",
    "bus": "LISTEN a=8; SECOND a=111; CIOUT a=73; CIOUT a=13; UNLSN; TALK a=8; TKSA a=111; ACPTR; ACPTR; UNTLK",
    "bus, absent device": "LISTEN a=9; SECOND a=111; UNLSN; status 0; LISTEN a=9; UNLSN; status 0; LISTEN a=9;"
    "SECOND a=111; CIOUT a=73; CIOUT a=13; UNLSN",
}
WITHOUT_A_DRIVE = {
    "empty bus": "LISTEN a=8; SECOND a=111; UNLSN; status 0; TALK a=8; UNTLK; SETLFS a=2 x=8 y=2; name NOTE; OPEN"
}
ON_THE_C128 = {
    "C128": "SETBNK a=0 x=0; GETCFG x=1; GETCFG x=15; INDFET a=251 x=0 y=0; SETLFS a=1 x=3 y=5; name; OPEN; LKUPLA a=1;"
    "LKUPLA a=2; LKUPSA y=101; LKUPSA y=7; CLOSE_ALL a=3"
}


def observe(machine, roms, backend=None):
    """One line for each call of each scene."""
    scenes = SCENES | (ON_THE_C128 if machine == "c128" else {})
    return [
        *_play(machine, scenes, disk=_disk(), roms=roms, backend=backend),
        *_play(machine, WITHOUT_A_DRIVE, roms=roms, backend=backend),
    ]


def _disk():
    disk = Image.blank("d64")
    disk.write("note", b"A\x00\xc8", kind="seq")
    disk.write("code", b"\x00\x3d\x01\x02\x03")
    return disk


def _play(machine, scenes, **arguments):
    with {"c64": C64, "c128": C128}[machine](**arguments) as commodore:
        for title, scene in scenes.items():
            steps = [step.strip() for step in scene.split(";")]
            calls = [step for step in steps if step[0].isupper()]
            results = [_run(commodore, steps, len(calls), flags) for flags in (0x00, 0xC3)]
            yield f"# {title}"
            yield from (f"{call:24}{clear}  {set_}" for call, clear, set_ in zip(calls, *results, strict=True))


def _run(commodore, steps, count, flags):
    c128 = isinstance(commodore, C128)
    commodore.poke(CODE, assemble(_source(steps, flags, c128), CODE))
    commodore.poke(NAMES, b"".join(step[5:].encode().ljust(16) for step in steps if step.startswith("name")))
    commodore.poke(BUFFER, bytes(4))
    commodore.poke(POINTER, BUFFER.to_bytes(2, "little"))
    commodore.type(f"{{clr}}sys{CODE}\r")
    log = [commodore.peek(LOG + offset) for offset in range(count * LOG_ENTRY_SIZE)]
    return [_describe(*log[at : at + LOG_ENTRY_SIZE]) for at in range(0, len(log), LOG_ENTRY_SIZE)]


def _describe(a, x, y, flags, status):
    letters = "".join(name if flags << bit & 0x80 else "." for bit, name in enumerate(FLAGS) if name not in "-D")
    return f"{a:02X} {x:02X} {y:02X} {letters} {status:02X}"


def _source(steps, flags, c128):
    key_count, key_buffer = (0xD0, 0x034A) if c128 else (0xC6, 0x0277)
    # The screen goes off, as a bad line can make a handshake fail, and the RETURN of the SYS comes up.
    lines = ["lda #$0b; sta $d011; lda #0; sta $a2; lda #20; pause: cmp $a2; bcs pause"]
    lines += ["lda #0; sta $90; sta $9d" + "; sta $c6; sta $c7" * c128]
    log, name = LOG, NAMES
    for step in steps:
        verb, *words = step.split()
        if verb == "name":
            lines.append(f"lda #{len(step[5:])}; ldx #{name & 255}; ldy #{name >> 8}; jsr $ffbd")
            name += 16
        elif verb == "key":
            lines.append(f"lda #{words[0]}; sta {key_buffer}; inc {key_count}")
        elif verb == "status":
            lines.append(f"lda #{words[0]}; sta $90")
        else:
            given = MARKS | {"c": flags & 1, "i": 0} | {word[0]: int(word[2:]) for word in words}
            lines.append(f"lda #{flags & 0xFE | given['c'] | given['i'] << 2}; pha")
            lines.append("lda #{a}; ldx #{x}; ldy #{y}; plp".format(**given))
            lines.append(f"jsr {CALLS[verb]}; php; sta {log}; stx {log + 1}; sty {log + 2}")
            lines.append(f"pla; sta {log + 3}; lda $90; sta {log + 4}")
            log += LOG_ENTRY_SIZE
    return "; ".join([*lines, "cli; jmp $ffe7"])
