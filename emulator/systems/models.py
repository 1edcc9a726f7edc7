"""The documented locations of each machine that the outside needs. They hold for our firmware and the original."""

from typing import NamedTuple

from knockbridge.emulator.timing import PAL

# Of the default video standard. A machine's own are in its `timing`.
CYCLES_PER_SECOND = PAL.cycles_per_second
CYCLES_PER_FRAME = PAL.cycles_per_frame

STATUS = 0x90
MESSAGE_MODE = 0x9D  # bit 7 is set in direct mode
LAST_DEVICE = 0xBA
ERROR_VECTOR = 0x0300
STATEMENT_VECTOR = 0x0308


class Cursor(NamedTuple):
    line_pointer: int
    column: int
    blink_off: int
    blink_phase: int
    phase_bits: int  # set in `blink_phase` while the cursor shows
    hidden_code: int
    hidden_color: int


class Model(NamedTuple):
    name: str
    rom_sizes: dict[str, int]
    basic_start_pointer: int
    program_end_pointer: int
    program_limit_pointer: int
    variables_pointer: int  # the start of the arrays, and their end, follow it
    variables_bank: int
    line_number: int
    text_pointer: int
    chrget: int
    sys_jump: int  # in our firmware, the JMP in RAM that SYS goes through
    peek_reader: int  # and the instruction in RAM by which PEEK reads a ROM
    trap_line: int | None  # BASIC 7.0: the high byte is $FF when errors are not trapped
    kernal_start: int
    editor_page: int
    editor_wait: int  # where the editor loops until a key comes
    brk_handler: int  # where the KERNAL's BRK vector leads at first
    editor_print: int  # what prints the character in A on the screen
    key_count: int
    key_buffer: int
    key_states: tuple[int, ...]  # the key that is down, the one before, the shift keys, the buffer's first key
    columns_80: int | None  # bit 7 is set while the editor writes to the VDC
    cursor: Cursor


C64 = Model(
    name="c64",
    rom_sizes={"basic": 0x2000, "kernal": 0x2000, "chargen": 0x1000},
    basic_start_pointer=0x2B,
    program_end_pointer=0x2D,
    program_limit_pointer=0x37,
    variables_pointer=0x2D,
    variables_bank=0,
    line_number=0x39,
    text_pointer=0x7A,
    chrget=0x0073,
    sys_jump=0x0054,
    peek_reader=0x0069,
    trap_line=None,
    kernal_start=0xE000,
    editor_page=0x0288,
    editor_wait=0xE5CD,
    brk_handler=0xFE66,
    editor_print=0xE716,
    key_count=0xC6,
    key_buffer=0x0277,
    key_states=(0xCB, 0xC5, 0x028D, 0x028E, 0x0277),
    columns_80=None,
    cursor=Cursor(
        line_pointer=0xD1,
        column=0xD3,
        blink_off=0xCC,
        blink_phase=0xCF,
        phase_bits=0xFF,
        hidden_code=0xCE,
        hidden_color=0x0287,
    ),
)

C128 = Model(
    name="c128",
    rom_sizes={"basiclo": 0x4000, "basichi": 0x4000, "kernal": 0x4000, "chargen": 0x2000},
    basic_start_pointer=0x2D,
    program_end_pointer=0x1210,
    program_limit_pointer=0x1212,
    variables_pointer=0x2F,
    variables_bank=1,
    line_number=0x3B,
    text_pointer=0x3D,
    chrget=0x0380,
    sys_jump=0x0056,
    peek_reader=0x02A9,
    trap_line=0x120B,
    kernal_start=0xC000,
    editor_page=0x0A3B,
    editor_wait=0xC25E,
    brk_handler=0xB003,
    editor_print=0xC72D,
    key_count=0xD0,
    key_buffer=0x034A,
    key_states=(0xD4, 0xD5, 0xD3, 0x034A),
    columns_80=0xD7,
    cursor=Cursor(
        line_pointer=0xE0,
        column=0xEC,
        blink_off=0x0A27,
        blink_phase=0x0A26,
        phase_bits=0x80,
        hidden_code=0x0A29,
        hidden_color=0x0A2A,
    ),
)

MODELS = {model.name: model for model in (C64, C128)}
