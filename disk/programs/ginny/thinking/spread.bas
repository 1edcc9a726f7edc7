# Ginny turns her cards up, or the A key lays yours out: a row for each run, then for each set, then the rest.

# After find_spread.  Out: card_in() of her slots, her_matches
spread_her_cards:
  for slot = her_first_slot to her_last_slot : card_in(slot) = 0 : next
  row = her_first_row - 1 : gosub spread_matches
  her_matches = row - her_first_row + 1
  gosub next_row
  for j = 1 to held
    card = hers(j) : if loose(card and 3) and bit(card) then gosub put_down
  next
  return

# In: row (the one before the first to use).  Out: row (the last one used)
spread_matches:
  for j = 1 to held
    card = hers(j) : suit = card and 3 : mask = holds(suit) - in_set(suit) - loose(suit)
    if mask and bit(card) then if (mask and bit(card - next_in_suit)) = 0 then gosub spread_run
  next
  first = 0
  for j = 1 to held
    card = hers(j)
    if in_set(card and 3) and bit(card) then
      if (card and rank_bits) <> first then first = card and rank_bits : gosub next_row
      gosub put_down
    end if
  next
  return

# A run of more than five is split so that no part is too short.  In: card (its lowest), mask (the suit's runs)
spread_run:
  count = 0
  while mask and bit(card + count * next_in_suit)
    count = count + 1
  end while
  while count
    t = count : if t > row_length then t = count - shortest_match : if t > row_length then t = row_length
    gosub next_row
    for i = 1 to t : gosub put_down : card = card + next_in_suit : next
    count = count - t
  end while
  return

next_row:
  row = row + 1 : slot = row * row_length
  return

put_down:
  card_in(slot) = card : slot = slot + 1
  return
