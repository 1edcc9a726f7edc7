# The instructions. The caller draws its own screen again afterwards.

const help_pages = 3
const page_length = 18
const instruction_lines = help_pages * page_length

show_instructions:
  for page = 0 to help_pages - 1
    gosub start_page
    for line = 1 to page_length : t$ = instruction$(page * page_length + line) : gosub sheet_line : next
    gosub sheet_bottom
    print blank$;
    prompt$ = "instructions, page" + str$(page + 1) + " of" + str$(help_pages)
    keys$ = "(any key) go on  (run/stop) leave"
    gosub show_offer
    gosub read_key : if key = key_stop then return
  next
  return

read_instructions:
  for line = 1 to instruction_lines : read instruction$(line) : next
  return

  data "{red}gin rummy"
  data "put your ten cards into matches:"
  data "three or four of a rank, or a run"
  data "of three to five in one suit. aces"
  data "are low."
  data ""
  data "{red}your turn"
  data "take the (u)pcard or the top of the"
  data "(s)tock. it lands at the cursor."
  data "then move the cursor to a card and"
  data "(d)iscard it, but not the upcard"
  data "that you just took."
  data ""
  data "{red}ending a hand"
  data "instead of d, press k to (k)nock if"
  data "the discard leaves 9 or less"
  data "unmatched, or g for (g)in if it"
  data "leaves none. a wrong call is free."

  data "{red}only matches that you lay out count"
  data "to (m)ove a card, press m on it,"
  data "move the cursor and press return."
  data "two cards trade places. a match gets"
  data "a pale border. (a)rrange does it all"
  data ""
  data "{red}the five rules"
  data "1 a match lies within one row."
  data "2 no other card may split it."
  data "3 a run goes up from left to right."
  data "4 in doubt, the left match counts."
  data "5 empty places do not matter."
  data ""
  data "{red}laying off"
  data "after ginny's knock, press l on a"
  data "card, move the cursor to one of her"
  data "matches and press return. she lays"
  data "off on yours, too. never after gin."

  data "{red}unmatched cards"
  data "aces count 1, face cards 10, and the"
  data "rest their pips."
  data ""
  data "{red}a hand"
  data "knock     the difference."
  data "gin       25 and the other's count."
  data "undercut  if the knocker does not"
  data "          have less, the other gets"
  data "          25 and the difference."
  data "void      the stock ran out."
  data "the winner deals the next hand."
  data ""
  data "{red}the game"
  data "the first to 100 points wins, and"
  data "gets 100 more. then each hand won"
  data "adds 25. a shutout doubles it all."
  data ""
