# The cards, the variables and tables, and the empty screen.

const suspended_trap = $120d   # what RESUME turns the trap on with: 255 is none
const repeating_keys = $0a22
const lock_case$ = "{$0b}"
const unlock_case$ = "{$0c}"
const screen_memory = $0400
const reverse_space = 160

# With this in the vector through which BASIC asks for RUN/STOP, the key comes through GET as any other.
const stop_vector = 808
const never_stop = 107   # the better-known 100 also sets the clock

# The lengths of the texts of F1 to F8, SHIFT+RUN and HELP, and then the texts.
const key_lengths = $1000
const help_key = 9
const key_texts = $100a

set_up:
  # The busiest come first, as BASIC searches in this order. All are made before the arrays,
  # which each new variable would have to move.
  dim t, i, looks, seen, noted, x, carry, place, seat, is_calm, first, new_suit, total, new_card, card, drawn, best
  dim choice, improved, held, multiplier, per_word, suit_1, suit_2, suit_3, points_3, goal, new_points, source, points_2
  dim points_1, most, weight, discard, lever, push, t$, rounds, knocker, fed, dealer, levers$, last_lever, last_stick
  dim key$, players, has_thirty_one, skipping, slot, edge$, blank$, beneath, second_best, name$, word, news$, lowest
  dim round, sequence, hand_number, ink$, highest, scene, players_before, remark$, typed, untouched, row, old_stop
  dim old_letter, column, wide, high, rival, others_pay, verdict$, winner, rating$, kept_scene, kept_place, kept_lowest
  dim kept_highest, kept_news$

  dim column(last_place), row(last_place), deck(last_card), points_in(last_slot), suit_in(last_slot), face$(no_card)
  dim tip_x(last_place), tip_y(last_place), points(12), card_in(last_slot), left_of(last_seat), worth(last_seat)
  dim hint$(back_button), neighbour(skip_button, 4), note$(last_seat), wariness(last_seat), threat(last_seat)
  dim score(last_seat), collects(last_seat), knocks_at(last_counted_turn), name$(last_seat), shown(last_seat)
  dim stake(last_seat), label$(quit_button), old_length(help_key)

  word = 65536 : per_word = 1 / word : multiplier = 36969 : untouched = 1 : is_calm = 1 : blank$ = "{39 space}"
  gosub take_keys
  trap trouble
  gosub read_cards
  gosub read_places
  gosub clear_screen
  goto title

# Nothing is printed in the last column, so the editor never joins or scrolls lines. That column is part of the rail.
clear_screen:
  movspr 1, tip_x(play_button), tip_y(play_button)   # it gets there with the next interrupt, long before it is shown
  graphic 0 : color border, brown : vol 8
  print "{brn}{clr}" lock_case$;   # which gives every cell that colour
  t = reverse_space : poke screen_memory + 23 * 40, t : poke screen_memory + 24 * 40, t
  for i = screen_memory + 39 to screen_memory + 999 step 40 : poke i, t : next
  poke text_layout, with_our_font : color background, white
  sprcolor black, white : sprite 1, 1, yellow, 0, 0, 0, 1
  return

# Many function keys end their text with RETURN, which would be fire. So they lose their texts, and HELP types H.
take_keys:
  old_stop = peek(stop_vector) : poke stop_vector, never_stop
  t = key_lengths : for i = 0 to help_key : old_length(i) = peek(t + i) : poke t + i, 0 : next
  old_letter = peek(key_texts) : poke key_texts, asc("h") : poke key_lengths + help_key, 1
  poke key_text_left, 0 : poke repeating_keys, 0
  return

give_keys_back:
  poke key_texts, old_letter
  for i = 0 to help_key : poke key_lengths + i, old_length(i) : next
  poke stop_vector, old_stop : poke repeating_keys, 128
  return

# An error is met again, without the trap, once it can be read and the keys work.
trouble:
  slow : gosub give_keys_back : poke suspended_trap, 255 : resume

leave:
  sprite 1, 0 : poke text_layout, with_rom_font : gosub give_keys_back
  color background, dark_grey : color border, light_green
  print "{clr}" unlock_case$ "{lgrn}{rvof}thanks for the game."
  graphic clr
  end
