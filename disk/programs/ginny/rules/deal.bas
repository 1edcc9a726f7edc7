# The shuffle and the deal. The sequence number fixes every deck of a game.

# A multiply-with-carry generator, whose every step is exact in BASIC's numbers. x is kept as a fraction.
# In: x (the sequence number)
first_shuffle:
  carry = 0
  for i = 1 to 5
    t = int(x * x * per_byte) + carry + seed_step : carry = x : x = t - int(t * per_word) * word
  next
  x = x * per_word
# The deck counts its cards from 0, where the rest of the program starts at first_card.
shuffle:
  for i = 0 to deck_size - 1
    t = multiplier * x + carry * per_word : carry = int(t) : x = t - carry
    j = x * i + x : deck(i) = deck(j) : deck(j) = i
  next
  return

# All that a new hand needs before its deck is known. Draws nothing.
gather_cards:
  t = unseen : for card = first_card to last_card : status(card) = t : next
  for slot = 0 to your_last_slot : card_in(slot) = 0 : edge$(slot) = felt$ : frame$(slot) = card_edge$ : next
  # The slots that stay empty on the bare table: the last of each row, and the two after your tenth card.
  for slot = row_length - 1 to your_last_slot step row_length : frame$(slot) = empty_slot$ : next
  frame$(eleventh_slot) = empty_slot$ : frame$(eleventh_slot + 1) = empty_slot$
  for row = 0 to 2 : match_size(row) = 0 : next
  knocker = nobody : just_taken = nowhere : drawn = cards_dealt
  pile_size = 0 : turn = 0 : progress = 0 : laid_count = 0
  goto empty_her_hand

# The non-dealer gets the first eleven cards. They are marked, and then picked out in rising order, which sorts both
# hands. Draws nothing.
deal:
  # The two marks are neighbours, as are you (0) and ginny (1), so the dealer's number exchanges them.
  j = first_card
  t = dealt_to_her - dealer : for i = 0 to 10 : status(deck(i) + j) = t : next
  t = dealt_to_you + dealer : for i = 11 to 20 : status(deck(i) + j) = t : next
  slot = 0 : t = unseen : j = dealt_to_you
  # Each case has its own NEXT, since a jump would take longer than the work.
  for card = first_card to last_card
    if status(card) = t then next : goto judge_deal
    if status(card) = j then status(card) = t : card_in(slot) = card : slot = dealt_after(slot) : next : goto judge_deal
    held = held + 1 : hers(held) = card : suit = card and 3 : holds(suit) = holds(suit) + bit(card)
  next
# A row has four cards at most, in rising order. It can hold a set only if two cards with one between them have the
# same rank, and a run only if its middle two are part of it. Most rows fail that test, and need no closer look.
judge_deal:
  mask = rank_bits
  for row = 0 to 2
    slot = row * row_length
    first = card_in(slot) : i = card_in(slot + 1) : j = card_in(slot + 2) : card = card_in(slot + 3)
    row_points(row) = worth(first) + worth(i) + worth(j) + worth(card)
    if (first and mask) = (j and mask) or (i and mask) = (card and mask) or j - i = next_in_suit then gosub mark_match
  next
  return
