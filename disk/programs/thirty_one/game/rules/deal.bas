# The shuffle and the deal. The sequence number fixes every deck of a game.

# A multiply-with-carry generator, whose every step is exact in BASIC's numbers. x is kept as a fraction.
seed_shuffle:
  carry = 0 : x = sequence
  for i = 1 to 5
    t = int(x * x / 256) + carry + 40507 : carry = x : x = t - int(t * per_word) * word
  next
  x = x * per_word
  return

shuffle:
  for i = 0 to last_card
    t = multiplier * x + carry * per_word : carry = int(t) : x = t - carry
    t = x * i + x : deck(i) = deck(t) : deck(t) = i
  next
  return

# One card at a time, from the dealer's left; then one is turned up. Draws nothing.
deal:
  hand_number = hand_number + 1 : knocker = nobody : rounds = 0 : has_thirty_one = 0
  for i = you to last_seat : collects(i) = no_suit : threat(i) = 0 : wariness(i) = 0 : worth(i) = 0 : next
  seat = dealer
  for round = 0 to players - 1
    # A seat's three cards lie as far apart in the deck as there are players.
    seat = left_of(seat) : first = first_slot + 3 * seat : drawn = round
    for i = first to first + 2
      card = deck(drawn) : drawn = drawn + players : t = int(card / 13)
      card_in(i) = card : suit_in(i) = t : points_in(i) = points(card - 13 * t)
    next
    gosub value_hand
  next
  drawn = 3 * players : gosub draw_card : discard = new_card : beneath = no_card
  return
