"""The sixteen colours, by Philip Timmermann's "Colodore" model of the PAL VIC-II."""

PALETTE = bytes.fromhex(
    "000000 ffffff 813338 75cec8 8e3c97 56ac4d 2e2c9b edf171 8e5029 553800 c46c71 4a4a4a 7b7b7b a9ff9f 706deb b2b2b2"
)
COLORS = [(PALETTE[at], PALETTE[at + 1], PALETTE[at + 2]) for at in range(0, len(PALETTE), 3)]

# The VDC's, by the bits red, green, blue and intensity. Monitors make brown of the dark yellow.
RGBI_PALETTE = bytes.fromhex(
    "000000 555555 0000aa 5555ff 00aa00 55ff55 00aaaa 55ffff aa0000 ff5555 aa00aa ff55ff aa5500 ffff55 aaaaaa ffffff"
)
RGBI_COLORS = [(RGBI_PALETTE[at], RGBI_PALETTE[at + 1], RGBI_PALETTE[at + 2]) for at in range(0, len(RGBI_PALETTE), 3)]
# What the key or the code for each of the VIC's colours gives in 80 columns.
RGBI_OF_COLOR = (0, 15, 8, 7, 11, 4, 2, 13, 10, 12, 9, 6, 1, 5, 3, 14)
