# 31 CARDS: makes the character shapes and the pointer for THIRTY-ONE, and runs it.
#
# Every shape takes the place of a character that looks like it, so the game's screens can still be read as text.

include "../memory.bas"

const first_sprite = $0e00
const upright = font, reversed = font + 8 * 128
const strips = 16

  fast   # twice the speed, with a blank screen until the game has drawn its title
  dim i, left_pixels, middle_pixels, right_pixels, to_middle, to_right, strip
  drive = peek(last_device) : if drive < 8 then drive = 8
  bank 15 : trap trouble
  color background, brown : color foreground, brown : color border, brown
  gosub copy_lettering
  gosub make_shapes
  gosub make_pointer
  poke cards_are_made, maker_mark
  open 2, drive, 2, game$ : i = ds : close 2
  if i < first_disk_error then run (game$), u(drive)
  slow : print "{clr}{wht}" game$ " is not on this disk"
  end

# RUN/STOP, or an error, must not leave the screen blank.
trouble:
  slow : print "{clr}{wht}" err$(er)
  end

# A bitmap is laid out like a character set, 40 characters to a row. So writing on it copies the ROM's letters.
copy_lettering:
  graphic 1
  letters$ = "@abcdefghijklmnopqrstuvwxyz[£]↑←"
  signs$ = " !" + chr$(34) + "#$%&'()*+,-./0123456789:;<=>?"
  char 1, 0, 0, letters$ + left$(signs$, 8) : char 1, 0, 1, mid$(signs$, 9)
  char 1, 8, 3, letters$, 1 : char 1, 0, 4, signs$, 1
  graphic 0
  return

# A strip is the addresses of three characters, by their screen codes, and then eight lines of pixels across them.
make_shapes:
  for strip = 1 to strips
    read i, to_middle, to_right : to_middle = to_middle - i : to_right = to_right - i
    for i = i to i + 7
      read left_pixels, middle_pixels, right_pixels
      poke i, left_pixels : poke i + to_middle, middle_pixels : poke i + to_right, right_pixels
    next
  next
  return

make_pointer:
  for i = first_sprite to first_sprite + 3 * (arrow_lines - 1) step 3
    read left_pixels, middle_pixels : poke i, left_pixels : poke i + 1, middle_pixels : poke i + 2, 0
  next
  for i = first_sprite + 3 * arrow_lines to first_sprite + 62 : poke i, 0 : next
  return

include "table.bas"
include "faces.bas"
include "arrow.bas"
