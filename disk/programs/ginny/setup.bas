# Variables, tables and the empty screen.

const vic_control = $d011
const screen_off = 11
const screen_on = 27
const background = $d021
const shifted = 128
const last_cell = 1024 + 999
const last_cell_colour = $d800 + 999

# BASIC asks through this vector whether RUN/STOP is down. One poke turns it from $F6ED to $FFED, the KERNAL's SCREEN
# call, whose answer always reads as "no". The key then comes through GET, as any other.
const stop_vector = $0328
const stop_routine_low = $ed, stop_routine_page = $f6, harmless_page = $ff

# Three bytes that the system does not use, and that END, LOAD and RUN leave alone: the last sequence and a mark.
const last_game = $02a7
const ginnys_mark = 71

start:
  if peek(stop_vector) = stop_routine_low then poke stop_vector + 1, harmless_page
  # The busiest come first, as BASIC searches in this order. All are made before the arrays,
  # which each new variable would have to move.
  dim t, i, x, card, j, carry, slot, suit, held, multiplier, per_word, mask, cursor, key$, key, t$, sign$, row, count
  dim first, beyond, cursor$, first_stop, last_stop, refused, down$, blank$, card_control, swish_on, swish_off
  dim in_runs, rank_bit, total, way, low_ranks, high_ranks, least, loose_count, urge, danger, outs, strongest
  dim hope, thrown, partners, searched, word, per_byte, seed_step
  dim is_expert, per_point, per_rank, ways, sets, contested, phase, prompt$, keys$, was_busy, line, drawn, pile_size
  dim just_taken, turn, progress, dealer, lifted, picked, took, drew, calls, knocker, her_count, your_count, her_matches
  dim laid_count, fit, fewest, best_way, spared, plain_count, offer, second, top_offer, middle_offer, bottom_offer
  dim trial_count, aside_held, aside_least, aside_loose_count, aside_searched, kept_prompt$, kept_keys$, winner, points
  dim tune, hand_number, sequence, by_the_clock, digits$, indent, page, seat

  dim deck(51), status(last_card_or_beyond), card_in(last_slot), place$(last_slot), edge$(last_slot), frame$(last_slot)
  dim hers(11), worth(last_card), bit(last_card_or_beyond), holds(3), meaning%(255), column_of(her_first_slot)
  dim pips$(15), rank_name$(14), ink$(3), suit_sign$(3), outer_pips(14), middle_pips(14), dealt_after(your_last_slot)
  dim laid(row_length), laid_in(row_length), pair(2 * seen_taken), low_weight%(127), high_weight%(63), loose(3)
  dim in_set(3), in_sets%(49, 3), wanted(3), figure$(14), match_first(5), match_last(5), match_size(5), row_points(5)
  dim pile(32), lay_offs(9)
  dim trial(5), offered(3 * most_offers), also_offered(3 * most_offers), last_offer(2), was_in(your_last_slot)
  dim aside_cards(11), aside_holds(3), aside_loose(3), aside_in_set(3), score(1), hands_won(1), sum(1)
  dim instruction$(instruction_lines), tunes%(last_tune, longest_tune), flash(3), flash$(3)

  down$ = "{home}{24 down}" : blank$ = "{40 space}"
  multiplier = 36969 : word = 65536 : per_word = 1 / word : per_byte = 1 / 256 : seed_step = 40507
  cursor = nowhere : last_stop = your_last_slot
  gosub recall_sequence
  gosub read_card_faces
  gosub place_slots
  gosub clear_screen
  gosub show_title
  t$ = "one moment, please..." : gosub show_busy
  gosub make_tables
  gosub set_up_sound
  gosub read_instructions
  goto ask_dealer

# Filling the screen joins its rows in pairs, so that from then on printing in the last column moves nothing.
clear_screen:
  poke vic_control, screen_off : poke border, blue : poke background, 1
  print "{clr}{swuc}{dish}" on_panel$;
  for i = 1 to 24 : print blank$; : next
  print left$(blank$, 39); : poke last_cell, 160 : poke last_cell_colour, 6
  poke vic_control, screen_on
  return

remember_sequence:
  t = int(sequence / 256) : poke last_game, sequence - 256 * t : poke last_game + 1, t : poke last_game + 2, ginnys_mark
  return

recall_sequence:
  if peek(last_game + 2) = ginnys_mark then sequence = peek(last_game) + 256 * peek(last_game + 1)
  return

quit:
  if peek(stop_vector) = stop_routine_low then poke stop_vector + 1, stop_routine_page
  poke volume, 0
  poke border, 14 : poke background, 6
  print "{clr}{ensh}{lblu}{rvof}thanks for the game."
  end

read_card_faces:
  for suit = 0 to 3
    read ink$(suit), suit_sign$(suit)
    for i = 0 to 3 : read pips$(4 * i + suit) : next
  next
  data "{blk}", "♣", "   ", " ♣ ", "♣ ♣", "♣♣♣"
  data "{red}", "♦", "   ", " ♦ ", "♦ ♦", "♦♦♦"
  data "{red}", "♥", "   ", " ♥ ", "♥ ♥", "♥♥♥"
  data "{blk}", "♠", "   ", " ♠ ", "♠ ♠", "♠♠♠"

  # How many pips the top and bottom rows have, and the middle one. They are kept as places in pips$().
  for i = 2 to 11 : read rank_name$(i), t, j : outer_pips(i) = 4 * t : middle_pips(i) = 4 * j : next
  data "a", 0, 1, "2", 1, 0, "3", 1, 1, "4", 2, 0, "5", 2, 1, "6", 2, 2, "7", 2, 3, "8", 3, 2, "9", 3, 3, "10", 3, 2

  for i = 12 to 14 : read rank_name$(i), figure$(i) : next
  data "j", "{blu}▗▄{red}╱{down}{3 left}{lred} ● {blu}"
  data "q", "{orng}▗▄▖{down}{3 left}{rvon}▌{rvof}{lred}●{orng}▌{pur}"
  data "k", "{orng}{rvon}▝ ▘{rvof}{down}{3 left}{lred} ● {red}"
  return

# place$() takes the print position to a slot's corner. Of Ginny's slots, only the first in each row needs one.
place_slots:
  slot = 0
  for row = 1 to 15 step 7
    for i = 0 to 4
      column_of(slot) = i : t = 5 * i : gosub place_slot
      dealt_after(slot) = slot + 1 : if i = 3 then dealt_after(slot) = slot + 2
      slot = slot + 1
    next
  next
  t = panel_column
  for row = 2 to 11 step 3 : gosub place_slot : slot = slot + row_length : next
  for slot = stock_slot to last_slot : read row, t, card_in(slot), edge$(slot) : gosub place_slot : next
  data 7, panel_column + 1, 0, panel$, 7, panel_column + 8, 0, panel$
  data 10, 2, 32, felt$, 9, 7, 33, felt$, 8, 12, 35, felt$, 8, 17, 46, felt$
  data 8, 22, 50, felt$, 9, 27, 54, felt$, 10, 32, 58, felt$
  return

# In: slot, row and t (a row and a column of the screen)
place_slot:
  place$(slot) = left$(down$, row + 1) + left$("{33 rght}", t)
  return

make_tables:
  # A suit is held as a mask with one bit for each rank. Its weight is looked up in two halves.
  low_ranks = 127 : high_ranks = 128 : mask = 1
  for j = 1 to 13
    t = j : if t > 10 then t = 10
    for card = 4 * j + 4 to 4 * j + 7 : worth(card) = t : bit(card) = mask : next
    t = t + one_card
    if mask < high_ranks then
      for i = 0 to mask - 1 : low_weight%(mask + i) = low_weight%(i) + t : next
    else
      count = mask / high_ranks
      for i = 0 to count - 1 : high_weight%(count + i) = high_weight%(i) + t : next
    end if
    mask = mask + mask
  next

  t$ = "{left}{rght}{up}{down}" + chr$(13) + " " + chr$(3) + "ynrehamlusdkg"
  for i = key_left to key_g
    t = asc(mid$(t$, i)) : meaning%(t) = i : if i >= key_y then meaning%(t + shifted) = i
  next
  return
