# Your keys, from the draw until the hand is counted.

your_turn:
  gosub offer_your_keys
next_key:
  gosub steer
  if key = key_stop then gosub offer_to_quit
  if phase = defending then
    if key = key_space then count_hand
    if key >= key_u or key = key_return then t$ = "play is over: press space to count" : goto say_no
  end if
  if key >= key_d and phase = drawing then t$ = "take a card first: press u or s" : goto say_no
  # H, A, M, L, U, S, D, K and G, in the order of their meanings.
  if key >= key_h then on key - key_h + 1 goto help, arrange, move, lay_off, draw, draw, discard, discard, discard
  goto next_key

offer_your_keys:
  if phase = drawing then
    prompt$ = "your turn: take a card" : keys$ = "(u)pcard  (s)tock  (m)ove  (h)elp"
  else if phase = discarding then
    prompt$ = "pick a discard with the cursor keys" : keys$ = "(m)ove (d)iscard (k)nock (g)in (h)elp"
    t = match_size(0) + match_size(1) + match_size(2)
    if t = 0 and turn > 1 then prompt$ = "move matches side by side, or discard"
    if drawn = deck_size then prompt$ = "last card: a discard voids the hand"
  else if her_count then
    prompt$ = "make matches and lay off, then count" : keys$ = "(m)ove (l)ay off (space) count (h)elp"
  else
    prompt$ = "make what matches you can, then count" : keys$ = "(m)ove  (space) count  (h)elp"
  end if
  goto show_offer

no_card:
  t$ = "there is no card under the cursor"
say_no:
  gosub refuse
  goto next_key

help:
  gosub show_instructions
  gosub show_table
  goto your_turn

# Two cards trade places.
move:
  if card_in(cursor) = 0 then no_card
  gosub lift
  prompt$ = "move it where? use the cursor keys" : keys$ = "(return) put it there  (m) cancel" : gosub show_offer
  key = 0
  while key <> key_return and key <> key_m and key <> key_stop
    gosub steer
  end while
  if key <> key_return then slot = cursor : cursor = lifted : gosub show_edge
  cursor$ = pointing$
  card = card_in(lifted) : card_in(lifted) = card_in(cursor) : card_in(cursor) = card
  gosub card_sound
  slot = cursor : gosub slot_changed
  slot = lifted : gosub slot_changed
  gosub show_your_count
  goto your_turn

# The cursor turns red, and leaves a mark where it picked the card up.  Out: lifted (that slot)
lift:
  lifted = cursor : edge$(cursor) = lifted$ : cursor$ = carrying$ : slot = cursor
  goto show_edge

# The card goes to the cursor's slot or the next free one, and the cursor goes with it.
draw:
  if phase = discarding then t$ = "you hold 11 cards: discard one" : goto say_no
  just_taken = nowhere
  if key = key_u then gosub take_upcard : just_taken = card : status(card) = seen_taken else gosub draw_from_stock
  slot = cursor : gosub find_free_slot
  if slot <> cursor then gosub show_edge
  slot = cursor : card_in(slot) = card : gosub slot_changed
  gosub show_your_count
  phase = discarding
  goto your_turn

# From the cursor on, and round the end.  Out: cursor
find_free_slot:
  while card_in(cursor)
    cursor = cursor + 1 : if cursor > your_last_slot then cursor = 0
  end while
  return

# D, K or G. A knock or gin on an empty slot makes no discard.
discard:
  picked = card_in(cursor)
  if picked = just_taken then t$ = "you just took that card: pick another" : goto say_no
  if key <> key_d then you_call
  if picked = 0 then no_card
  gosub empty_the_slot
  card = picked : if 10 - worth(card) > progress then progress = 10 - worth(card)
  gosub put_on_pile
  if drawn = deck_size then void_hand
  goto ginnys_turn

empty_the_slot:
  slot = cursor : card_in(slot) = 0 : gosub slot_changed
  goto show_your_count
