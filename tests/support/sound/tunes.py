"""Tunes of our own, as the writes of each frame, and a program that plays one."""

from support.assembler import assemble

FREQUENCY, WIDTH, CONTROL, ATTACK_DECAY, SUSTAIN_RELEASE = 0, 2, 4, 5, 6
CUTOFF, ROUTING, VOLUME = 21, 23, 24
_NEXT_FRAME, _END = 0x80, 0xC0
_SYS_2061 = b"\x01\x08\x0b\x08\x0a\x00\x9e2061\x00\x00\x00"
_PLAYER = (
    "sei; start: lda #<tune; sta $fb; lda #>tune; sta $fc; ldy #0;"
    "frame: bit $d011; bmi frame; wait: bit $d011; bpl wait;"
    "next: jsr fetch; tax; bmi pause; jsr fetch; sta $d400,x; jmp next;"
    f"pause: cpx #{_END}; bne frame; ENDING;"
    "fetch: lda ($fb),y; iny; bne fetched; inc $fc; fetched: rts"
)


def program(frames, repeats=False):
    """It exits when the tune has ended, unless it `repeats`."""
    source = _PLAYER.replace("ENDING", "jmp start" if repeats else "lda #0; sta $d7ff; halt: jmp halt")
    code = assemble(source.replace("<tune", "0").replace(">tune", "9"), 0x080D)
    tune = b"".join(bytes([*(byte for write in frame for byte in write), _NEXT_FRAME]) for frame in frames)
    return (_SYS_2061 + code).ljust(0x101, b"\0") + tune[:-1] + bytes([_END])


def voice(number, **values):
    """Writes for a voice, with the control register last. `pitch` is in Hz."""
    first, writes = 7 * (number - 1), []
    if "pitch" in values:
        values["frequency"] = round(values["pitch"] * (1 << 24) / 985_248)
    for name, register in (("frequency", FREQUENCY), ("width", WIDTH), ("envelope", ATTACK_DECAY)):
        if name in values:
            pair = values[name].to_bytes(2, "big" if name == "envelope" else "little")
            writes += [(first + register, pair[0]), (first + register + 1, pair[1])]
    return writes + ([(first + CONTROL, values["control"])] if "control" in values else [])


def cutoff(value):
    return [(CUTOFF, value & 7), (CUTOFF + 1, value >> 3)]


def melody(number, semitones, waveform, frames=10, **settings):
    """The semitones count from A4."""
    tune = []
    for step in semitones:
        tune.append(voice(number, pitch=440 * 2 ** (step / 12), control=waveform | 1, **settings))
        tune += [[]] * (frames - 4) + [voice(number, control=waveform), [], []]
    return tune


def together(*parts):
    return [[write for part in parts for frame in part[at : at + 1] for write in frame] for at in range(len(parts[0]))]


_STEPS = (0, 3, 7, 10, 12, 7, 5, 2)
_BASS = (-24, -17, -19, -22)
_LOUD = [[(VOLUME, 15)]]

TUNES = {
    "three voices": together(
        melody(1, _STEPS, 0x40, width=0x500, envelope=0x1988),
        melody(2, _BASS, 0x20, frames=20, envelope=0x28A9),
        melody(3, [step + 7 for step in reversed(_STEPS)], 0x10, envelope=0x0A69),
        _LOUD,
    ),
    "drums": together(melody(1, (0, 24, 12, 30, -6, 24, 18, 36), 0x80, envelope=0x0858), _LOUD),
    "sync": together(melody(2, _STEPS, 0x22, envelope=0x09C8), [voice(1, pitch=147)], _LOUD),
    "ring modulation": together(melody(1, _STEPS, 0x14, envelope=0x09C8), [voice(3, pitch=311)], _LOUD),
    "pulse and triangle": together(melody(1, _STEPS, 0x50, width=0x400, envelope=0x09C8), _LOUD),
    "filter sweep": together(
        melody(1, _BASS, 0x20, frames=20, envelope=0x0988),
        [cutoff(300 + 12 * frame) for frame in range(80)],
        [[(ROUTING, 0x81), (VOLUME, 0x1F)]],
    ),
}
