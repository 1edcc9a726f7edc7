# Ginny's hand, kept in two ways. hers(1) to hers(held) are her cards in rising order, and hers(0) is below them all.
# holds(suit) is a mask, with one bit for each rank that she has in that suit. bit(card) is the bit of a card's rank.

empty_her_hand:
  for suit = 0 to 3 : holds(suit) = 0 : next
  held = 0 : searched = 0
  return

# Whether she holds two cards that would make a match with a new one.  In: card.  Out: partners
find_partners:
  rank_bit = bit(card)
  # Each suit in which she has this rank adds the rank's bit once, so a larger sum than that bit is a pair.
  t = (holds(0) and rank_bit) + (holds(1) and rank_bit) + (holds(2) and rank_bit) + (holds(3) and rank_bit)
  partners = t > rank_bit : if partners then return
  mask = holds(card and 3) or rank_bit : gosub find_runs
  partners = in_runs and rank_bit
  return

# In: card.  Out: suit
give_her:
  suit = card and 3 : holds(suit) = holds(suit) + bit(card)
  held = held + 1
  for i = held to 1 step -1
    t = hers(i - 1) : if t < card then hers(i) = card : return
    hers(i) = t
  next

# After find_spread.  Out: status() of her cards
mark_unmatched:
  for i = 1 to held
    card = hers(i) : status(card) = her_matched : if loose(card and 3) and bit(card) then status(card) = her_unmatched
  next
  return

# Her best spread stays the best if a card without partners comes, or an unmatched one goes. So most turns need
# no search.  In: card, suit
add_stray:
  loose(suit) = loose(suit) + bit(card)
  status(card) = her_unmatched : loose_count = loose_count + 1 : least = least + worth(card)
  return

# In: card (an unmatched one)
take_from_her:
  suit = card and 3 : rank_bit = bit(card)
  holds(suit) = holds(suit) - rank_bit : loose(suit) = loose(suit) - rank_bit
  loose_count = loose_count - 1 : least = least - worth(card)
  # From the top, each card moves down a place, until the one that leaves has been covered.
  held = held - 1 : t = 0
  for i = held + 1 to 1 step -1
    j = hers(i) : hers(i) = t : if j = card then return
    t = j
  next
