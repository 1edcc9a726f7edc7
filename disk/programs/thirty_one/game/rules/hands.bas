# What a hand is worth, and the exchange of a card. Beside each slot's card lie its suit and its points.

# Plain variables are read faster than arrays.  In: first (a seat's first slot)
pick_up_hand:
  points_1 = points_in(first) : points_2 = points_in(first + 1) : points_3 = points_in(first + 2)
  suit_1 = suit_in(first) : suit_2 = suit_in(first + 1) : suit_3 = suit_in(first + 2)
  return

# Put the new card in a slot, or with none on the discard pile.
# In: seat, source (a pile), new_card, new_suit, new_points, choice (a slot, or the discard pile), improved
exchange:
  discard = new_card : if choice = discard_pile then return
  discard = card_in(choice) : card_in(choice) = new_card : suit_in(choice) = new_suit : points_in(choice) = new_points
  if source = discard_pile then gosub note_taking
  if seat <> you then set_worth
# In: seat, first.  Out: worth(seat)
value_hand:
  gosub pick_up_hand
  # The best suit is the first card's, or else that of the other two, or of the higher one of them.
  improved = points_1 : if suit_2 = suit_1 then improved = improved + points_2
  if suit_3 = suit_1 then improved = improved + points_3
  t = points_2 : if suit_2 = suit_3 then t = t + points_3 else if points_3 > t then t = points_3
  if t > improved then improved = t
set_worth:
  worth(seat) = improved : if improved = thirty_one then has_thirty_one = 1
  return
