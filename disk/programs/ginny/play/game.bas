# The course of a game: the opening questions, hand after hand, and the tally.

const undecided = 2
const return_key = 13, delete_key = 20

another_game:
  gosub show_title
ask_dealer:
  gosub show_level
  prompt$ = "do you want to deal first?" : keys$ = "(y)es  (n)o  (r)andom  (h)elp" : gosub show_offer
  gosub gather_cards : gosub weigh_pairs
  for seat = you to ginny : score(seat) = 0 : hands_won(seat) = 0 : next
  dealer = undecided
  while dealer = undecided
    gosub wait_for_key
    if key = key_h then gosub show_instructions : goto another_game
    if key = key_e then is_expert = not is_expert : gosub show_level
    if key = key_y then dealer = you
    if key = key_n then dealer = ginny
    if key = key_r then dealer = nobody
  end while
  gosub clear_news

  prompt$ = "do you want a random deal?" : keys$ = "(y)es  (n)o, stack the deck" : gosub show_offer
  # The deck of a random deal is shuffled while the question is read.
  t = ti : by_the_clock = t - last_sequence * int(t / last_sequence) + 1 : x = by_the_clock : gosub first_shuffle
  gosub wait_for_yes_or_no
  if key = key_y then
    sequence = by_the_clock : gosub show_dealing
  else
    gosub ask_sequence : gosub show_shuffling : x = sequence : gosub first_shuffle
  end if
  gosub remember_sequence
  if dealer = nobody then dealer = sequence - 2 * int(sequence / 2)   # you for an even number, ginny for an odd one
  gosub deal
  goto lay_out_hand

next_hand:
  gosub show_dealing
  gosub clear_news
lay_out_hand:
  hand_number = hand_number + 1 : cursor = 0 : cursor$ = pointing$
  gosub show_heading
  gosub show_bare_table : if hand_number > 1 then gosub show_scores
  gosub show_dealt_cards
  gosub show_your_count
  if dealer = you and hand_number = 1 then gosub show_thinking : gosub plan_first_turn
  if dealer = you then ginny_plays
  gosub show_news
  phase = discarding
  goto your_turn

# In: prompt$ (how it ended)
hand_over:
  slot = cursor : cursor = nowhere : gosub show_edge
  keys$ = "(return) next hand" : if score(winner) >= winning_points then keys$ = "(return) tally"
  was_busy = true : gosub show_offer
  if score(winner) < winning_points then gosub prepare_hand
  key = 0
  while key <> key_return
    gosub wait_for_key
  end while
  if score(winner) < winning_points then next_hand

  hand_number = 0 : gosub show_tally
  gosub name_the_winner : tune = game_tune : gosub clear_keys : gosub play_tune
  prompt$ = "another game?" : keys$ = "(y)es  (n)o" : gosub show_offer : gosub wait_for_yes_or_no
  if key = key_y then another_game
  goto quit

# All of the next deal that cannot be seen is done while the last result is read.
prepare_hand:
  gosub shuffle : gosub heed_return
  gosub gather_cards : gosub deal : gosub heed_return
  if dealer = you then gosub plan_first_turn
  # Old strings fill the memory in about ten hands. Collected here, in every fourth, they never hold up the cursor.
  if (hand_number and 3) = 1 then gosub heed_return : t = fre(0)
  return

# A RETURN that comes before the next hand is ready stays in the buffer, and is answered with a sign.
heed_return:
  if peek(keys_waiting) = 0 or peek(first_key_waiting) <> return_key then return
show_shuffling:
  t$ = "shuffling..."
  goto show_busy

show_dealing:
  t$ = "dealing..."
  goto show_busy

# As read_key, but RUN/STOP asks whether to quit.
wait_for_key:
  gosub read_key : if key <> key_stop then return
# Out: key (0)
offer_to_quit:
  kept_prompt$ = prompt$ : kept_keys$ = keys$
  prompt$ = "do you want to quit?" : keys$ = "(y)es  (n)o" : gosub show_offer
  key = 0
  while key <> key_y and key <> key_n and key <> key_stop
    gosub read_key
  end while
  if key = key_y then quit
  prompt$ = kept_prompt$ : keys$ = kept_keys$ : key = 0
  goto show_offer

# Out: key
wait_for_yes_or_no:
  key = 0
  while key <> key_y and key <> key_n
    gosub wait_for_key
  end while
  return

# RETURN alone keeps the last sequence.  Out: sequence
ask_sequence:
  digits$ = "" : prompt$ = "sequence number? ▂"
  keys$ = "type 1 to 65535, then (return)" : if sequence then keys$ = "(return) alone repeats the last one"
  gosub show_offer
next_digit:
  gosub wait_for_key
  if key <> key_return then
    if key$ >= "0" and key$ <= "9" then digits$ = left$(digits$ + key$, 5)
    if asc(key$) = delete_key and digits$ <> "" then digits$ = left$(digits$, len(digits$) - 1)
    prompt$ = "sequence number? " + digits$ + "▂" : gosub show_prompt
    goto next_digit
  end if
  t = val(digits$) : if digits$ = "" then t = sequence
  if t >= 1 and t <= last_sequence then sequence = t : return
  t$ = "a sequence is a number from 1 to 65535" : if digits$ = "" then t$ = "no sequence to repeat: type a number"
  digits$ = "" : gosub refuse
  goto next_digit
