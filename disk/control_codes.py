"""The names that magazines and cross-development tools give to PETSCII codes, as in {clr} or {3 down}."""

import re
from functools import cache, lru_cache

# The first name of each code is the one that we write; petcat reads it too.
_NAMES = {
    0x00: "null",
    0x03: "stop,run/stop",
    0x05: "wht,white,wh",
    0x07: "$07,bell",
    0x08: "dish,lock,shift disable,disable shift,lock case,up/lo lock on",
    0x09: "ensh,unlock,shift enable,enable shift,unlock case,up/lo lock off,tab",
    0x0A: "$0a,line feed",
    0x0D: "return,enter,ret",
    0x0E: "swlc,lower case,lower,lo/up,text,switch to lower case",
    0x11: "down,dn,dwn,cd",
    0x12: "rvon,rvs,rvs on,rvrs on,reverse on,reverse,rev on,rev,rv,ron",
    0x13: "home,hm,hom",
    0x14: "del,delete",
    0x1B: "esc,escape",
    0x1C: "red,rd",
    0x1D: "rght,right,rt,rgt,cr",
    0x1E: "grn,green,gn",
    0x1F: "blu,blue,bl,dark blue,dblu",
    0x20: "space,spc,sp",
    0x22: "quote",
    0x2A: "asterisk",
    0x2B: "plus",
    0x2C: "comma",
    0x2D: "minus",
    0x2E: "period",
    0x2F: "slash",
    0x3A: "colon",
    0x3B: "semicolon",
    0x3D: "equals,equal",
    0x40: "at",
    0x5C: "pound,ep,lira,£",
    0x5E: "up arrow,arrow up,↑",
    0x5F: "left arrow,arrow left,back arrow,←",
    0x81: "orng,orange,org,orn,or",
    0x83: "$83,run",
    0x85: "f1",
    0x86: "f3",
    0x87: "f5",
    0x88: "f7",
    0x89: "f2",
    0x8A: "f4",
    0x8B: "f6",
    0x8C: "f8",
    0x8D: "sret",
    0x8E: "swuc,upper case,upper,up/gfx,graphics,switch to upper case",
    0x90: "blk,black,bk",
    0x91: "up,cu",
    0x92: "rvof,off,rvs off,rvrs off,reverse off,rev off,rvoff,ro,roff",
    0x93: "clr,clear,cls,sc,clr/home,clear screen",
    0x94: "inst,insert,ins,in",
    0x95: "brn,brown,br",
    0x96: "lred,light red,lt red,lig red,l red,pink,pnk,lr",
    0x97: "gry1,gray1,dark gray,dk gray,d gray,dgry,g1",
    0x98: "gry2,gray2,gray,gry,medium gray,med gray,mid gray,m gray,mgry,g2",
    0x99: "lgrn,light green,lt green,lig green,l green,lt grn,lg",
    0x9A: "lblu,light blue,lt blue,lig blue,l blue,lt blu,lb",
    0x9B: "gry3,gray3,light gray,lt gray,l gray,lgry,g3",
    0x9C: "pur,purple,pu",
    0x9D: "left,lft,cl",
    0x9E: "yel,yellow,yl",
    0x9F: "cyn,cyan,cy",
    0xA0: "$a0,ss",
    0xFF: "pi,π",
}

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_WITH_COMMODORE = dict(
    zip(
        _LETTERS + "+-£@*^12345678",
        bytes.fromhex("b0bfbcacb1bba5b4a2b5a1b6a7aab9afabb2aea3b8beb3bdb7ad a6dca8a4dfff 8195969798999a9b"),
        strict=True,
    )
)
_WITH_SHIFT = dict(zip("*" + _LETTERS + "+-^£@ ", [*range(0xC0, 0xDC), 0xDD, 0xFF, 0xA9, 0xBA, 0xA0], strict=True))
_WITH_SHIFT |= {"return": 0x8D, "ret": 0x8D, "clr": 0x93, "home": 0x93, "clrhome": 0x93}
_WITH_SHIFT |= {"inst": 0x94, "del": 0x94, "delete": 0x94, "f1": 0x89, "f3": 0x8A, "f5": 0x8B, "f7": 0x8C}
_WITH_SHIFT |= {"down": 0x91, "cursordown": 0x91, "right": 0x9D, "cursorright": 0x9D}
_WITH_CONTROL = dict(zip("@" + _LETTERS + ":£;^=", range(32), strict=True)) | {"[": 0x1B, "]": 0x1D}
_WITH_CONTROL |= dict(zip("1234567890", bytes.fromhex("90051c9f9c1e1f9e1292"), strict=True))
_MODIFIERS = (
    (r"commodore|comd|cmdr|cbm|c=|cm|c(?=[ -])", _WITH_COMMODORE),
    (r"shifted|shift|shft|sh|s(?=[ -])", _WITH_SHIFT),
    (r"control|ctrl|ctl|ct(?=[ -])", _WITH_CONTROL),
)
_KEY_NAMES = {"asterisk": "*", "plus": "+", "minus": "-", "at": "@", "pound": "£", "ep": "£", "\\": "£"}
_KEY_NAMES |= {"space": " ", "uparrow": "^", "arrowup": "^", "↑": "^"}
_COUNT_AFTER = r"(?P<name>.+?) *[*:] *(?P<count>[0-9]{1,3})"  # {down*3}
_COUNT_BEFORE = r"(?P<count>[0-9]{1,3})(?![0-9]) *\*? *(?P<name>.+)"  # {3 down}
_MOST_REPEATS = 255
_LONGEST_NAME = 200
_SEPARATORS = str.maketrans("", "", " ._/-")


def _squeezed(name: str) -> str:
    return name.translate(_SEPARATORS).replace("grey", "gray")


@cache
def _codes_by_name() -> dict[str, int]:
    return {_squeezed(name): code for code, names in _NAMES.items() for name in names.split(",")}


def name_of(code: int) -> str:
    """The name to write between braces."""
    if code in _NAMES:
        return _NAMES[code].partition(",")[0]
    for prefix, keys in (("CBM", _WITH_COMMODORE), ("SHIFT", _WITH_SHIFT)):
        for key, value in keys.items():
            if value == code:
                return f"{prefix}-{'POUND' if key == '£' else key.upper()}"
    return f"${code:02x}"


@lru_cache(maxsize=1024)
def codes_of(name: str) -> bytes | None:
    """The codes that the text between braces stands for, with its count applied; None if it is not known."""
    name = name.strip().lower()
    if len(name) > _LONGEST_NAME:
        return None
    if (code := _single(name)) is not None:
        return bytes([code])
    counted = re.fullmatch(_COUNT_AFTER, name) or re.fullmatch(_COUNT_BEFORE, name)
    if counted and int(counted["count"]) <= _MOST_REPEATS:
        for spelling in (counted["name"], counted["name"].removesuffix("s")):
            if (code := _single(spelling)) is not None:
                return bytes([code]) * int(counted["count"])
    if "," in name[1:-1]:
        parts = [codes_of(part) for part in name.split(",")]
        if None not in parts:
            return b"".join(part for part in parts if part)
    return None


def _single(name: str) -> int | None:
    is_short_chord = name[:2] in ("c ", "c-", "s ", "s-") and len(name) == 3  # [s C] is not {sc}
    if _squeezed(name) in _codes_by_name() and not is_short_chord:
        return _codes_by_name()[_squeezed(name)]
    if re.fullmatch(r"[0-9]{1,3}", name):
        return int(name) if int(name) < 256 else None
    if number := re.fullmatch(r"(?:\$|0x)([0-9a-f]{1,2})", name):
        return int(number[1], 16)
    if cursor := re.fullmatch(r"(?:cursor|crsr|cur)[ _-]?(\w+)", name):
        return _codes_by_name().get("left" if cursor[1] == "lf" else _squeezed(cursor[1]))
    if name[:1] == "<" and name[-1:] == ">":
        return _WITH_COMMODORE.get(name[1:-1])
    for prefix, keys in _MODIFIERS:
        if chord := re.fullmatch(rf"(?:{prefix})[ +-]?(.+)", name):
            key = chord[1] if len(chord[1]) == 1 else _squeezed(chord[1])
            if (code := keys.get(_KEY_NAMES.get(key, key))) is not None:
                return code
    return None
