# The stock and the discard pile.

# Out: card
draw_from_stock:
  gosub card_sound
  drawn = drawn + 1 : gosub show_stock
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
