# Your turn: knock, or pick up a card and place it.

# In: seat, first
your_turn:
  if is_calm = 0 then gosub show_cards_left
  gosub drop_pushes
  scene = at_turn : news$ = "your turn: draw, take or knock" : lowest = knock_button
  hint$(draw_pile) = "fire: draw. right: take. left: knock"
  if knocker <> nobody then
    news$ = name$(knocker) + " knocked: this is your last turn" : lowest = draw_pile
    hint$(draw_pile) = "fire: draw. right: take the discard"
  end if
  t$ = news$ : gosub show_news
  place = draw_pile : if drawn > last_card then place = discard_pile : lowest = place
  highest = discard_pile : hint$(discard_pile) = "fire: take the discard" : gosub choose
  source = place : if source = knock_button then gosub knock : goto clear_hint

  gosub note_push : scene = at_swap : new_card = discard : gosub note_push : if source = draw_pile then gosub draw_yours
  gosub note_push : gosub ask_which_card
  place = your_middle_slot : lowest = discard_pile : highest = your_last_slot : gosub note_push
  hint$(discard_pile) = "fire: discard it, and keep your three" : gosub choose

  choice = place : discard = new_card
  if choice <> discard_pile then gosub keep_card
  gosub show_discard : gosub click
  if source = draw_pile then place = draw_pile : card = face_down : gosub show_card
  char , 1, 23, on_rail$ + "{30 space}"
  # At the calm pace, your discard is left to be seen for a moment.
  if is_calm = 0 then clear_hint
  poke jiffies, long_pause_start : gosub show_cards_left : gosub clear_hint : wait jiffies, pause_end
  return

draw_yours:
  gosub note_push : gosub draw_card : gosub note_push
  t$ = face$(new_card) : gosub note_push : char , column(place), row(place), t$
  goto note_push

clear_hint:
  char , 1, 24, on_rail$ + "{38 space}"
  return

keep_card:
  card = new_card : gosub show_card : gosub add_up_suit : gosub exchange
  goto show_worth

# As it was before a question or the rules.
show_news_again:
  if scene <> at_swap then t$ = news$ : goto show_news
ask_which_card:
  gosub note_push : char , 1, 23, on_rail$ + "swap which card for the{15 space}" : gosub note_push
  card = new_card : gosub name_rank : gosub note_push : gosub name_suit : gosub note_push
  gosub name_ink : gosub note_push
  char , 25, 23, name$ + on_rail$ + "?"
  goto note_push
