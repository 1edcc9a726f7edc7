# Where each place is, what the rail says about it, and where the joystick leads from it.

const swap_hint$ = "fire: swap this one. up: don't swap"

# Their data come next after the cards'.
read_places:
  for place = 0 to last_place : read column(place), row(place), tip_x(place), tip_y(place) : next
  for i = 1 to 9
    read place : read hint$(place), neighbour(place, 1), neighbour(place, 2), neighbour(place, 3), neighbour(place, 4)
  next
  for seat = you to last_seat : read name$(seat) : next
  for place = play_button to quit_button : read hint$(place) : next
  return

# Column and row, and the pointer's tip in the VIC's coordinates, in which the screen starts at 24, 50.
  data 2, 17, 102, 190                                          # the knock button
  data 15, 8, 156, 128, 21, 8, 204, 142                         # the piles
  data 14, 16, 148, 206, 18, 16, 180, 206, 22, 16, 212, 206     # your cards
  data 1, 7, 44, 134, 5, 7, 76, 134, 9, 7, 108, 134             # west's
  data 14, 1, 148, 86, 18, 1, 180, 86, 22, 1, 212, 86           # north's
  data 27, 7, 252, 134, 31, 7, 284, 134, 35, 7, 316, 134        # east's
  data 2, 17, 112, 190, 2, 20, 112, 214, 27, 17, 320, 192       # after a showdown
  data 21, 11, 306, 139, 21, 13, 306, 155, 21, 15, 306, 171     # the title's menu
  data 21, 17, 306, 187, 21, 19, 306, 203
  data 28, 20, 308, 214                                         # back from a page
  data 27, 19, 292, 205, 1, 13, 84, 157, 27, 1, 292, 61, 27, 13, 292, 157 # the plates

  # A place, its hint unless that depends on the moment, and the places that lie up, right, down and left.
  data knock_button, "fire: knock, if you think you lead", draw_pile, draw_pile, -1, -1
  data draw_pile, "", -1, discard_pile, knock_button, knock_button
  data discard_pile, "", -1, -1, your_middle_slot, draw_pile
  data first_slot, swap_hint$, discard_pile, your_middle_slot, -1, -1
  data your_middle_slot, swap_hint$, discard_pile, your_last_slot, -1, first_slot
  data your_last_slot, swap_hint$, discard_pile, -1, -1, your_middle_slot
  data go_on_button, "", -1, skip_button, new_game_button, -1
  data new_game_button, "fire: leave this game for a new one", go_on_button, skip_button, -1, -1
  data skip_button, "fire: skip to the winner, screen off", -1, -1, -1, go_on_button

  data "you", "west", "north", "east"

  # The hints of the title's menu.
  data "fire: deal the first hand", "fire: read the rules", "fire: how fast the others play"
  data "type a number, or fire for a new one", "fire: back to basic"
