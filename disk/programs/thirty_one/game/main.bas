# THIRTY-ONE: you against three computer players, with a joystick in port 2.
# A reconstruction, from its manual, of Thirty-One by Dan Stephens (RUN's ReRUN, 1992).
#
# BASIC looks for an earlier line from the top of the program, and for a later one from where it is. So the busiest
# routines come first, or soon after their callers.

include "../memory.bas"
include "constants.bas"

  fast : bank 15   # twice the speed, with a blank screen until the title is drawn
  if peek(basic_start_page) = page_above_bitmap and peek(cards_are_made) = maker_mark then set_up
  drive = peek(last_device) : if drive < 8 then drive = 8
  # A missing file is looked for first, since at 2 MHz the error could not be seen.
  open 2, drive, 2, card_maker$ : t = ds : close 2
  if t >= first_disk_error then slow : print card_maker$ " is not on this disk" : end
  run (card_maker$), u(drive)

include "play/noting.bas"
include "screen/words.bas"
include "screen/cards.bas"
include "play/hand.bas"
include "play/computers_turn.bas"
include "strategy.bas"
include "rules/hands.bas"
include "play/your_turn.bas"
include "play/pointer.bas"
include "play/joystick.bas"
include "play/game.bas"
include "knocking.bas"
include "rules/deal.bas"
include "rules/scoring.bas"
include "screen/table.bas"
include "screen/showdown.bas"
include "screen/frames.bas"
include "screen/title.bas"
include "screen/pages.bas"
include "setup.bas"
include "deck.bas"
include "places.bas"
