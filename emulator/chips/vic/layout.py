"""The VIC's registers, and the record that it keeps of each raster line.

A record holds all that decides the line's pixels: the registers as the line began, each write to them with its cycle,
and the bytes that the VIC fetched. So a picture can be painted later, or never.
"""

# The registers, as offsets from $D000.
SPRITE_X = 0x00  # X and Y of each sprite in turn
SPRITE_Y = 0x01
SPRITE_X_HIGH = 0x10
VERTICAL_CONTROL = 0x11
RASTER = 0x12
PEN_X = 0x13
PEN_Y = 0x14
SPRITE_ENABLED = 0x15
HORIZONTAL_CONTROL = 0x16
SPRITE_TALL = 0x17
MEMORY_POINTERS = 0x18
INTERRUPT_FLAGS = 0x19
INTERRUPTS_ENABLED = 0x1A
SPRITE_BEHIND = 0x1B
SPRITE_MULTICOLOR = 0x1C
SPRITE_WIDE = 0x1D
SPRITE_COLLISIONS = 0x1E
BACKGROUND_COLLISIONS = 0x1F
BORDER_COLOR = 0x20
BACKGROUND_COLORS = 0x21  # four
SPRITE_SHARED_COLORS = 0x25  # two
SPRITE_COLORS = 0x27  # eight
REGISTER_COUNT = 0x2F
KEYBOARD_LINES = 0x2F  # these two are the C128's
SPEED = 0x30

# Both control registers
FINE_SCROLL = 0x07
FULL_SIZE = 0x08  # 25 rows, or 40 columns
# VERTICAL_CONTROL
DISPLAY_ON = 0x10
BITMAP = 0x20
EXTENDED_COLOR = 0x40
# HORIZONTAL_CONTROL
MULTICOLOR = 0x10
# INTERRUPT_FLAGS and INTERRUPTS_ENABLED
RASTER_FLAG = 1
BACKGROUND_FLAG = 2
SPRITE_FLAG = 4
PEN_FLAG = 8

COLUMNS = 40
# Pixels count from the line's first cycle, eight to a cycle.
PIXEL_OF_X_0 = 104
FIRST_PICTURE_PIXEL = 96
FIRST_TEXT_PIXEL = 128

# A record. The registers come first.
SHAPES = 48  # for each column: the eight pixels, the screen code, and colour RAM, of which the low half counts
CODES = SHAPES + COLUMNS
COLORS = CODES + COLUMNS
CODE_BEFORE = COLORS + COLUMNS  # of the line before's last column, which shows where the side border is open
COLOR_BEFORE = CODE_BEFORE + 1
BORDER = COLOR_BEFORE + 1
ARMED = BORDER + 1  # the sprites that show when their X is reached: as the line begins, and after the display cycle
ARMED_LATER = ARMED + 1
WRITE_COUNT = ARMED_LATER + 1
SHIFTING = WRITE_COUNT + 1  # not 0 if a sprite is showing as the line begins
SPRITE_DATA = 176  # three bytes for each sprite, fetched in this line
SHIFTERS = SPRITE_DATA + 24  # four for each sprite, as the line begins
WRITES = SHIFTERS + 32  # three for each write: the cycle, the register, the value
MOST_WRITES = 72
RECORD_SIZE = WRITES + 3 * MOST_WRITES

# The bits of BORDER: whether it is on as the line begins, and at which of its four edges it is switched.
BORDER_WAS_ON = 0x01
OPENS_FOR_40 = 0x02
OPENS_FOR_38 = 0x04
CLOSES_FOR_38 = 0x08
CLOSES_FOR_40 = 0x10
