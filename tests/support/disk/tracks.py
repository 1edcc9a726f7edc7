"""Disks and tracks with something particular on them."""

import random

from knockbridge.disk import Image
from knockbridge.disk.image.gcr.coding import from_bits, to_bits


def full_of_noise(tracks=35):
    """A formatted D64 with random bytes in every sector off the directory's track."""
    image, chance = Image.from_bytes(Image.blank("d64").to_bytes() + bytes(17 * 256 * (tracks - 35))), random.Random(7)
    for block in image.sectors.format.blocks():
        if block[0] != 18:
            image.sectors[block] = chance.randbytes(256)
    return image


def with_error_bytes(image, by_block):
    return Image.from_bytes(image.to_bytes() + bytes(by_block.get(block, 1) for block in image.sectors.format.blocks()))


def turned(track, bits):
    """The same ring, begun so many bits later."""
    ring = to_bits(track)
    bits %= len(ring)
    return from_bits(ring[bits:] + ring[:bits])
