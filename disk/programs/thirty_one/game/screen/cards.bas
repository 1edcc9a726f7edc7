# Drawing cards. Their edges belong to the table, which leaves three cells by five for each.

# In: place, card
show_card:
  char , column(place), row(place), face$(card)
  return

show_discard:
  place = discard_pile : card = discard
  goto show_card

show_draw_pile:
  place = draw_pile : card = face_down : gosub show_card
show_cards_left:
  if drawn > last_card then place = draw_pile : card = no_card : goto show_card
  char , column(draw_pile), row(draw_pile) + 4, in_black$ + right$(" " + str$(52 - drawn), 3)
  return

# A card's name, for a line of words, in three short steps. Its face begins with two codes for its ink, and then its
# rank.  In: card.  Out: name$
name_rank:
  name$ = mid$(face$(card), 3, 1) : if name$ = "1" then name$ = "10"
  return

name_suit:
  name$ = name$ + mid$("♣♦♥♠", card / 13 + 1, 1)
  return

name_ink:
  name$ = left$(face$(card), 2) + " " + name$ + " "
  return
