# From a knock or gin to the score of the hand.

# In: key (K or G), picked (the card under the cursor, or 0)
you_call:
  row = int(cursor / row_length)
  card_in(cursor) = 0 : gosub find_match
  total = row_points(0) + row_points(1) + row_points(2)
  card_in(cursor) = picked : gosub find_match
  if key = key_g and total > 0 then t$ = "not gin:" + str$(total) + " still unmatched" : goto say_no
  if total > knock_limit then t$ = "can't knock:" + str$(total) + " unmatched, 9 at most" : goto say_no

  knocker = you : gosub empty_the_slot
  t$ = "ginny is laying out her cards..." : gosub show_busy
  if searched = 0 then gosub find_spread : gosub mark_unmatched
  gosub ginny_defends
  gosub show_her_cards
  gosub show_news
count_hand:
  gosub score_hand
  gosub show_scores
  if tune <> no_tune then t$ = prompt$ : gosub clear_keys : gosub play_tune
  goto hand_over

void_hand:
  prompt$ = "the stock is gone: the hand is void"
  goto hand_over

lay_off:
  if phase <> defending then t$ = "you may lay off only after her knock" : goto say_no
  if her_count = 0 then t$ = "no laying off after gin" : goto say_no
  picked = card_in(cursor) : if picked = 0 then no_card
  gosub lift
  gosub aim
  row = cursor / row_length : cursor = lifted : cursor$ = pointing$ : fit = no_fit
  if key = key_return then gosub find_match : card = picked : gosub try_lay_off
  if fit = fits then
    gosub card_sound : gosub join_her_match : gosub show_her_row : gosub empty_the_slot : gosub show_news
  else
    slot = row * row_length : gosub show_edge
    slot = cursor : gosub slot_changed
  end if
  if fit = fits or key <> key_return then your_turn
  gosub offer_your_keys
  t$ = "that card does not fit that match" : if fit = sixth_card then t$ = "a match holds five cards at most"
  goto say_no

# The cursor goes round her matches, until RETURN, L or RUN/STOP.  Out: cursor (the first slot of one), key
aim:
  first_stop = her_first_slot : last_stop = first_stop + her_matches * row_length - 1
  cursor = first_stop : gosub show_edge
  slot = cursor : gosub show_edge
  prompt$ = "on which match? use the cursor keys" : keys$ = "(return) lay it off  (l) cancel" : gosub show_offer
  key = 0
  while key <> key_return and key <> key_l and key <> key_stop
    gosub steer
  end while
  first_stop = 0 : last_stop = your_last_slot
  return

# In: picked, row (whose match already counts the card)
join_her_match:
  first = row * row_length : slot = first + match_size(row) - 1
  while picked = match_first(row) and slot > first
    card_in(slot) = card_in(slot - 1) : slot = slot - 1
  end while
  card_in(slot) = picked
  return
