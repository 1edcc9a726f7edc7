# The course of a game: the opening questions, hand after hand, and the tally.

another_game:
  gosub show_title
ask_dealer:
  gosub show_level
  prompt$ = "do you want to deal first?" : keys$ = "(y)es  (n)o  (r)andom  (h)elp" : gosub show_offer
  dealer = 2
  while dealer = 2
    gosub wait_for_key
    if key = key_h then gosub show_instructions : goto another_game
    if key = key_e then is_expert = not is_expert : gosub show_level
    if key = key_y then dealer = you
    if key = key_n then dealer = ginny
    if key = key_r then dealer = nobody
  end while
  gosub clear_news

  prompt$ = "do you want a random deal?" : keys$ = "(y)es  (n)o, stack the deck" : gosub ask_yes_or_no
  if key = key_y then t = ti : sequence = t - last_sequence * int(t / last_sequence) + 1 else gosub ask_sequence
  gosub show_shuffling
  gosub remember_sequence
  if dealer = nobody then dealer = sequence - 2 * int(sequence / 2)
  gosub seed_shuffle : gosub weigh_pairs
  for seat = you to ginny : score(seat) = 0 : hands_won(seat) = 0 : next
  gosub prepare_hand

next_hand:
  hand_number = hand_number + 1
  t$ = "dealing..." : gosub show_busy
  gosub clear_news
  gosub show_heading
  gosub show_panel
  cursor = 0 : cursor$ = pointing$
  for slot = 0 to your_last_slot
    gosub show_slot : if card then gosub card_sound
  next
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
  prompt$ = "another game?" : keys$ = "(y)es  (n)o" : gosub ask_yes_or_no
  if key = key_y then another_game
  goto quit

# All of a deal that cannot be seen. After the first hand, it is done while the last result is read.
prepare_hand:
  gosub shuffle : gosub heed_return
  gosub deal : gosub heed_return
  if dealer = you and hand_number > 0 then gosub plan_first_turn
  # Old strings fill the memory in about ten hands. Collected here, they never hold up the cursor.
  if (hand_number and 3) = 1 then gosub heed_return : t = fre(0)
  return

# A RETURN that comes before the next hand is ready stays in the buffer, and is answered with a sign.
heed_return:
  if hand_number = 0 or peek(keys_waiting) = 0 or peek(first_key_waiting) <> 13 then return
show_shuffling:
  t$ = "shuffling..."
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

# In: prompt$, keys$.  Out: key
ask_yes_or_no:
  gosub show_offer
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
  if key$ >= "0" and key$ <= "9" then digits$ = left$(digits$ + key$, 5)
  if asc(key$) = 20 and digits$ <> "" then digits$ = left$(digits$, len(digits$) - 1)
  if key <> key_return then prompt$ = "sequence number? " + digits$ + "▂" : gosub show_prompt : goto next_digit
  t = val(digits$) : if digits$ = "" then t = sequence
  if t >= 1 and t <= last_sequence then sequence = t : return
  t$ = "a sequence is a number from 1 to 65535" : if digits$ = "" then t$ = "no sequence to repeat: type a number"
  digits$ = "" : gosub refuse
  goto next_digit
