import random

import pytest

from knockbridge.emulator.video.render import render
from knockbridge.emulator.video.sprites import Sprite, sprites
from support.frames import FONT, SCREEN, SOLID, frame, vic_after_a_frame


def collisions(*args, **kwargs):
    vic, _ = vic_after_a_frame(*args, **kwargs)
    return vic.read(0x1E), vic.read(0x1F)


def two_sprites(first, second):
    return {0x15: 0b101, 0x00: first[0], 0x01: first[1], 0x04: second[0], 0x05: second[1]}


def test_only_sprites_that_are_on_are_listed():
    registers = frame({0x15: 4, 0x04: 8, 0x05: 66, 0x10: 4, 0x1D: 4, 0x29: 0xF7}).rows[0]
    (sprite,) = sprites(registers)
    assert sprite == Sprite(2, x=264, y=66, color=7, wide=True)
    assert (sprite.column, sprite.row, sprite.width, sprite.height) == (30, 2, 48, 21)


@pytest.mark.parametrize(("second", "touching"), [((123, 120), 0b101), ((124, 120), 0), ((123, 121), 0)])
def test_one_pixel_of_overlap_is_a_collision(second, touching):
    assert collisions(two_sprites((100, 100), second)) == (touching, 0)


def test_sprites_collide_under_the_border():
    assert collisions(two_sprites((0, 10), (5, 10))) == (0b101, 0)


def test_transparent_pixels_do_not_collide():
    assert collisions(two_sprites((100, 100), (101, 100)), {13 * 64: b"\xaa" * 63}) == (0, 0)


@pytest.mark.parametrize(("first", "touching"), [((31, 57), 1), ((32, 57), 0), ((31, 58), 0)])
def test_a_sprite_collides_with_the_foreground(first, touching):
    assert collisions(two_sprites(first, (200, 200)), {SCREEN: bytes([SOLID])}) == (0, touching)


@pytest.mark.parametrize(("pixels", "touching"), [(0x55, 0), (0xAA, 1)])
def test_the_first_shared_colour_of_multicolour_text_is_background(pixels, touching):
    memory = {SCREEN: b"\2", FONT + 16: bytes([pixels]) * 8}
    assert collisions(two_sprites((24, 50), (200, 200)) | {0x16: 0x18}, memory, color=9) == (0, touching)


@pytest.mark.parametrize("seed", range(40))
def test_sprites_collide_where_their_priority_changes_the_picture(seed):
    chance = random.Random(seed)
    memory = bytes(1 << chance.randrange(8) if chance.random() < 0.06 else 0 for _ in range(0x4000))
    x, y, ink = chance.randrange(40, 200), chance.randrange(60, 160), chance.choice([1, 9])
    registers = two_sprites((x, y), (x + chance.randrange(8), y + chance.randrange(8)))
    registers |= {0x11: chance.choice([0x18, 0x38]) | chance.randrange(8), 0x16: chance.randrange(32) | 8}
    registers |= {number: chance.randrange(256) for number in (0x17, 0x18, 0x1C, 0x1D)}
    registers |= dict.fromkeys([0x25, 0x26, 0x27, 0x29], 15)  # no cell of this memory has that colour

    def scene(changes):
        return registers | changes, {0: memory}, ink

    def sprite_pixels(changes):
        return int.from_bytes(render(frame(*scene(changes))).point([index == 15 for index in range(256)]).tobytes())

    alone = {bit: sprite_pixels({0x15: bit}) for bit in (1, 4)}
    hidden = sum(bit for bit in alone if sprite_pixels({0x15: bit, 0x1B: bit}) != alone[bit])
    assert collisions(*scene({})) == (0b101 if alone[1] & alone[4] else 0, hidden)
