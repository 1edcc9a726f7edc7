# The shuffle and the deal. The sequence number fixes every deck of a game.

# A multiply-with-carry generator, whose every step is exact in BASIC's numbers. x is kept as a fraction.
seed_shuffle:
  multiplier = 36969 : word = 65536
  carry = 0 : x = sequence
  for i = 1 to 5
    t = int(x * x / 256) + carry + 40507 : carry = x : x = t - word * int(t / word)
  next
  x = x / word : per_word = 1 / word
  return

# The deck counts its cards from 0.
shuffle:
  for i = 0 to 51
    t = multiplier * x + carry * per_word : carry = int(t) : x = t - carry
    j = x * i + x : deck(i) = deck(j) : deck(j) = i
  next
  return

# The non-dealer gets the first eleven cards. Yours are laid out by rank, and leave the last slot of each row free.
# Draws nothing.
deal:
  j = first_card
  t = dealt_to_her - dealer : for i = 0 to 10 : status(deck(i) + j) = t : next
  t = dealt_to_you + dealer : for i = 11 to 20 : status(deck(i) + j) = t : next
  for i = 21 to 51 : status(deck(i) + j) = unseen : next
  for slot = 0 to your_last_slot : card_in(slot) = 0 : next
  gosub empty_her_hand
  slot = 0
  for card = first_card to last_card
    if status(card) > unseen then gosub deal_card
  next
  knocker = nobody : just_taken = nowhere : drawn = 21 : pile_size = 0 : turn = 0 : progress = 0 : laid_count = 0
  goto judge_all_rows

# In: card, slot (your next)
deal_card:
  if status(card) = dealt_to_her then give_her
  status(card) = unseen : card_in(slot) = card
  slot = slot + 1 : if column_of(slot) = row_length - 1 then slot = slot + 1
  return

# Out: card
draw_from_stock:
  gosub card_sound
  drawn = drawn + 1 : gosub show_stock_count
  if drawn = 52 then slot = stock_slot : gosub show_slot
  card = deck(drawn - 1) + first_card
  return

# Out: card
take_upcard:
  gosub card_sound
  pile_size = pile_size - 1 : gosub show_upcard
  card = pile(pile_size + 1)
  return

# In: card
put_on_pile:
  gosub card_sound
  pile_size = pile_size + 1 : pile(pile_size) = card : status(card) = out_of_reach
  if pile_size > 1 then cover_upcard
  goto show_upcard
