# The pages that cover the table: how to play, and the winner's rating.

const help_lines = 17

show_rules:
  scene = at_help : gosub clear_felt
  column = 1 : row = 1 : wide = 37 : high = help_lines : gosub show_frame
  restore help_text
  for row = 1 to help_lines : read t$ : char , 1, row, in_black$ + t$ : next
  news$ = "watch the pointer to learn their suits"
  return

help_text:
  data "{red}collect points in one suit"
  data "an ace is 11, a face card 10. your"
  data "three cards are worth their best suit"
  data ""
  data "{red}in your turn"
  data "take a card from either pile. swap it"
  data "for one of yours, or discard it."
  data "or knock, if you think you lead: the"
  data "others then get one more turn each."
  data ""
  data "{red}everybody starts with 10 chips"
  data "best knock    the others lose 2"
  data "beaten, tied  the knocker loses 2"
  data "31, at once   the others lose 1"
  data "empty pile    nobody loses"
  data ""
  data "{red}the last player with chips wins"

show_rating:
  scene = at_rating : winner = left_of(you)
  gosub clear_felt : gosub show_logo
  column = 1 : row = 10 : wide = 23 : high = 11 : gosub show_frame
  char , 1, 10, in_black$ + "chips rating"
  restore ratings
  for i = starting_score to 1 step -1
    read t$ : ink$ = "{gry2}{rvof}" : if i = score(winner) then ink$ = "{red}{rvon}" : rating$ = t$
    char , 1, 21 - i, ink$ + right$("  " + str$(i), 4) + left$("  " + t$ + blank$, 19)
  next
  t$ = name$(winner) + " wins" : if winner = you then t$ = "you win"
  char , 27, 12, on_felt$ + t$ + "!"
  char , 27, 14, left$("●●●●●●●●●●", score(winner))
  news$ = t$ + ", rated " + rating$
show_way_to_title:
  t$ = "  title  " : hint$(back_button) = "fire: back to the title"
# In: t$ (its label), news$.  Out: place, lowest, highest
show_back_button:
  place = back_button : lowest = place : highest = place : ink$ = in_black$ : gosub show_button
  t$ = news$
  goto show_news

ratings:
  data "living legend", "grand master", "riverboat gambler", "card shark", "sharp knocker"
  data "suit collector", "table regular", "steady hand", "scrapper", "lucky survivor"
