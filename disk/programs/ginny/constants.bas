# A card is 8 + 4 * (0 for an ace to 12 for a king) + its suit, and 0 is no card.
# So "card and 3" is the suit, "card / 4" picks from a table of ranks, and card - 8 never falls below 0.
const first_card = 8
const last_card = 59
const last_card_or_beyond = 67
const rank_bits = 60
const next_in_suit = 4
const first_court_card = 48
const first_ten = 44

const you = 0
const ginny = 1
const nobody = -1
const nowhere = -1
const true = -1

const deck_size = 52
const cards_dealt = 21
const knock_limit = 9
const gin_bonus = 25
const undercut_bonus = 25
const line_bonus = 25
const game_bonus = 100
const winning_points = 100
const shortest_match = 3
const row_length = 5
const last_sequence = 65535

# Every place for a card is a slot. Rows 0 to 2 are yours, and rows 3 to 6 hold Ginny's small cards.
const eleventh_slot = 12   # of a deal, which leaves the last slot of each row free
const your_last_slot = 14
const her_first_row = 3
const her_first_slot = 15
const her_last_slot = 34
const stock_slot = 35
const upcard_slot = 36
const first_title_slot = 37
const last_slot = 43

# phase
const drawing = 1
const discarding = 2
const defending = 3

# status(card): what Ginny knows. The sum of two of the first five tells which two they were.
const out_of_reach = 0
const unseen = 1
const her_unmatched = 3
const her_matched = 7
const seen_taken = 12
const laid_off = 2
const dealt_to_you = 10
const dealt_to_her = 11

# meaning(key code)
const key_left = 1
const key_right = 2
const key_up = 3
const key_down = 4
const key_return = 5
const key_space = 6
const key_stop = 7
const key_y = 8
const key_n = 9
const key_r = 10
const key_e = 11
const key_h = 12
const key_a = 13
const key_m = 14
const key_l = 15
const key_u = 16
const key_s = 17
const key_d = 18
const key_k = 19
const key_g = 20

const keys_waiting = 198
const first_key_waiting = 631
const border = $d020
const blue = 6

# The background is white. The felt and the panels are reverse characters, and a card is a hole in them.
const felt$ = "{grn}"
const panel$ = "{blu}"
const matched$ = "{lgrn}"
const pointing$ = "{blk}"
const carrying$ = "{red}"
const lifted$ = "{yel}"
const her_match$ = "{lblu}"
const on_panel$ = panel$ + "{rvon}"
const panel_column = 25
