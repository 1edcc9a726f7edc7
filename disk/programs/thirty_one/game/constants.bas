# A card is 13 * its suit + (0 for an ace to 12 for a king). Two more numbers can be shown in a card's place.
const last_card = 51
const face_down = 52
const no_card = 53

# Seats go clockwise: you, west, north, east.
const you = 0
const last_seat = 3
const nobody = -1
const no_suit = -1

const starting_score = 10
const thirty_one = 31
const knock_stake = 2
const thirty_one_stake = 1
const last_sequence = 65535

# Places, for cards and for the pointer. They are in such an order that every choice is between neighbouring numbers.
const knock_button = 0
const draw_pile = 1
const discard_pile = 2
const first_slot = 3   # three for each seat
const your_middle_slot = 4
const your_last_slot = 5
const last_slot = 14
const go_on_button = 15
const new_game_button = 16
const skip_button = 17
const play_button = 18
const rules_button = 19
const pace_button = 20
const sequence_button = 21
const quit_button = 22
const back_button = 23
const first_plate = 24   # one for each seat
const last_place = 27

# scene: what is on the screen while the game waits
const at_title = 0
const at_help = 1
const at_rating = 2
const at_turn = 3
const at_swap = 4
const at_showdown = 5

const keys_waiting = 208
const key_text_left = 209   # of the last function key
const jiffies = 162
# A pause starts the clock's low byte so many jiffies short of its top bit, and waits for that bit.
const pause_end = 128
const pause_start = pause_end - 29, long_pause_start = pause_end - 86

# push: 1 to 4 go clockwise from up, and 0 is any other key
const push_up = 1
const push_down = 3
const push_fire = 5
const push_stop = 6
const push_help = 7   # and one more with SHIFT
const push_keys$ = "{up}{rght}{down}{left}{$0d}{$03}hH"

# The background is white. The felt and the rail are reverse characters, and a card is a hole in them.
const on_felt$ = "{grn}{rvon}"
const on_rail$ = "{brn}{rvon}"
const in_black$ = "{blk}{rvof}"
const in_red$ = "{red}{rvof}"
const in_blue$ = "{blu}{rvof}"
const in_grey$ = "{gry3}{rvof}"
