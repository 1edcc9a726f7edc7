# The end of a hand: all cards face up, who pays, and the ways to go on.

# After pay_stakes.
show_showdown:
  gosub show_cards_left
  for seat = you to last_seat
    if worth(seat) then gosub show_result
  next
  if has_thirty_one then sound 3, 8000, 24, 0, 4000, 500, 0
  char , 1, 22, on_rail$ + remark$
  t$ = news$
  goto show_news

# In: seat
show_result:
  if seat <> you then gosub show_cards_in_hand
  if stake(seat) then
    # What a player pays takes the place of its chips, apart from what the hand was worth.
    gosub show_score : char , column(t), row(t) + 1, "{red}{rvon}  loses" + str$(stake(seat)) + "  "
    goto show_worth
  end if
  if others_pay then t$ = ": winner " : goto show_mark
  if knocker = nobody then show_worth
  if worth(seat) > worth(knocker) then t$ = ": beat it" : goto show_mark
  if worth(seat) < rival then show_worth
  t$ = ": tied it"
show_mark:
  note$(seat) = in_blue$ + right$(str$(worth(seat)), 2) + t$
  goto show_note

# Out: highest (the last button on offer)
show_ways_on:
  ink$ = in_black$ : highest = go_on_button
  t$ = "next hand" : hint$(go_on_button) = "fire: deal the next hand"
  if score(you) = 0 then
    highest = new_game_button : place = highest : t$ = "new game " : gosub show_button
    if players > 1 then highest = skip_button : place = highest : t$ = "skip to end" : gosub show_button
    t$ = "  watch  " : hint$(go_on_button) = "out! fire: watch on. down: new game"
  end if
  if players = 1 then t$ = "game over" : hint$(go_on_button) = "fire: see the winner's rating"
  place = go_on_button
  goto show_label

clear_skip_button:
  for i = -1 to 1 : char , column(skip_button) - 1, row(skip_button) + i, on_felt$ + gap$ : next
  return
