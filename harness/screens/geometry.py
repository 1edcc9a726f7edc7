"""The sizes of a text screen."""

ROWS, COLUMNS = 25, 40
WIDE_COLUMNS = 80
BLANK = 0x20  # the screen code of an empty cell
