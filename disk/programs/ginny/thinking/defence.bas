# Ginny's answer to your knock: her matches and her lay-offs, chosen together for the least count.
#
# An "offer" is what one of your matches could take from her: no card, one or two. Each row has room for six.

const most_offers = 6

# After mark_unmatched.  Out: her_count, lay_offs(), laid_count, and her cards in their slots
ginny_defends:
  gosub spread_her_cards
  her_count = least : plain_count = least : if your_count = 0 then return
  for row = 0 to 2 : gosub list_offers : next
  if last_offer(0) = 0 and last_offer(1) = most_offers and last_offer(2) = 2 * most_offers then return
  gosub lay_off_unmatched
  # She may do better still by breaking a match of her own.
  for top_offer = 0 to last_offer(0)
    for middle_offer = most_offers to last_offer(1)
      for bottom_offer = 2 * most_offers to last_offer(2) : gosub try_offers : next
    next
  next
  return

# She lays off the highest card that fits, on the first match that takes it, until none does.
lay_off_unmatched:
  j = held
  while j
    card = hers(j) : j = j - 1 : row = 0
    while row < her_first_row and status(card) = her_unmatched
      fit = no_fit : if last_offer(row) > row * most_offers then gosub try_lay_off
      if fit = fits then status(card) = laid_off : her_count = her_count - worth(card) : j = held
      row = row + 1
    end while
  end while
  return

# In: row.  Out: offered(), also_offered(), last_offer(row)
list_offers:
  offer = row * most_offers : last_offer(row) = offer
  count = row_length - match_size(row) : if count = 0 or count = row_length then return
  first = match_first(row) and rank_bits
  if first = (match_last(row) and rank_bits) then
    for card = first to first + 3 : second = 0 : gosub add_offer : next
    return
  end if
  first = match_first(row) - next_in_suit : card = match_last(row) + next_in_suit
  second = 0 : gosub add_offer
  if count > 1 then second = card + next_in_suit : gosub add_offer : second = first : gosub add_offer
  card = first : second = 0 : gosub add_offer
  if count > 1 then second = card - next_in_suit : gosub add_offer
  return

# If she holds them.  In: row, card, second (another card, or 0)
add_offer:
  if (holds(card and 3) and bit(card)) = 0 then return
  if second then if (holds(second and 3) and bit(second)) = 0 then return
  offer = offer + 1 : last_offer(row) = offer : offered(offer) = card : also_offered(offer) = second
  return

# Search her hand without the cards of three offers, and keep the result if it is the best so far.
try_offers:
  trial_count = 0 : points = 0
  offer = top_offer : gosub give_up_offer
  offer = middle_offer : gosub give_up_offer
  offer = bottom_offer : gosub give_up_offer
  if trial_count = 0 then return
  # Laying cards off saves their points at most, so a search is seldom needed.
  least = plain_count - points : if least < her_count then gosub find_spread
  for i = 0 to trial_count - 1
    card = trial(i) : suit = card and 3
    holds(suit) = holds(suit) or bit(card) : loose(suit) = loose(suit) or bit(card)
  next
  if least >= her_count then return
  her_count = least : laid_count = trial_count : gosub mark_unmatched
  for i = 0 to laid_count - 1 : lay_offs(i) = trial(i) : status(trial(i)) = laid_off : next
  goto spread_her_cards

# A card that fits two of your matches leaves her hand only once.  In: offer
give_up_offer:
  card = offered(offer) : gosub give_up_card
  card = also_offered(offer)
give_up_card:
  suit = card and 3 : if (holds(suit) and bit(card)) = 0 then return
  holds(suit) = holds(suit) - bit(card) : points = points + worth(card)
  trial(trial_count) = card : trial_count = trial_count + 1
  return
