"""Random pictures for the VIC, in which sprites come near each other and the foreground, and seldom touch."""

SCREEN, SPRITE_POINTERS, FONT, SPRITE_SHAPES = 0x0400, 0x07F8, 0x2000, 0x3000
SPRITE_SHAPE_COUNT = 8


def sparse_scene(chance):
    """The VIC's 16 KiB of memory, and the values of its registers."""
    memory = bytearray(0x4000)
    for _ in range(chance.choice([100, 1500])):
        memory[chance.randrange(FONT, len(memory) - 1)] = 1 << chance.randrange(8)
    for _ in range(100):
        memory[SPRITE_SHAPES + chance.randrange(64 * SPRITE_SHAPE_COUNT)] = 1 << chance.randrange(8)
    memory[:FONT] = chance.randbytes(FONT)
    memory[SPRITE_POINTERS : SPRITE_POINTERS + 8] = [
        SPRITE_SHAPES // 64 + chance.randrange(SPRITE_SHAPE_COUNT) for _ in range(8)
    ]

    registers = dict(enumerate(chance.randbytes(0x1E)))
    left, top, spread = chance.choice([0, 100, 250, 320]), chance.randrange(30, 230), chance.choice([12, 60])
    places = [left + chance.randrange(spread) for _ in range(8)]
    registers |= {2 * number: x & 255 for number, x in enumerate(places)}
    registers |= {2 * number + 1: (top + chance.randrange(spread)) & 255 for number in range(8)}
    registers[0x10] = sum(x >> 8 << number for number, x in enumerate(places))
    registers[0x11] |= 0x10  # the display is on
    return memory, registers | {0x18: SCREEN >> 6 | FONT >> 10, 0x1A: 0}
