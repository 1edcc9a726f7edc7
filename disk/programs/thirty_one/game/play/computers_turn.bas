# The pointer acts out a computer player's turn: its name, a pile, the slot if it keeps the card, the discard pile.
# The work is spread over those stops, so that it hides in their pauses. At the brisk pace there is no time to read
# the rail, so only the plate tells the move, and the draw pile is counted when your turn comes.

# In: seat, first
computers_turn:
  place = first_plate + seat : gosub point_first
  gosub choose_source
  if source = knock_button then gosub knock : place = first_plate + seat : gosub point_next : goto end_of_turn
  place = source : gosub point_next
  if source = draw_pile then gosub act_out_drawing else gosub act_out_taking
end_of_turn:
  if is_calm then wait jiffies, pause_end
  return

act_out_drawing:
  gosub draw_card
  if is_calm then t$ = name$(seat) + " draws a card" : gosub show_news : gosub show_cards_left
  gosub choose_slot
  if choice = discard_pile then
    note$(seat) = on_felt$ + "drew, threw"
  else
    note$(seat) = on_felt$ + "drew, kept " : place = choice : gosub point_next
  end if
  gosub show_note
  gosub exchange
throw:
  place = discard_pile : gosub point_next
  card = discard : gosub show_card
click:
  sound 2, 30000, 1, 0, 0, 0, 3
  return

# The card is seen to go into its slot.
act_out_taking:
  if is_calm then t$ = name$(seat) + " takes the discard" : gosub show_news
  if choice = discard_pile then note$(seat) = on_felt$ + "passed     " : gosub show_note : goto throw
  place = choice : gosub point_next
  card = new_card : gosub show_card : gosub name_rank : gosub name_suit : gosub name_ink
  note$(seat) = on_felt$ + "took       {6 left}" + name$ : gosub show_note
  if is_calm then place = discard_pile : card = beneath : gosub show_card
  gosub exchange
  gosub throw
  place = choice : card = face_down
  goto show_card

# In: seat
knock:
  knocker = seat
  t$ = "a knock! the others get one more turn" : gosub show_news
  note$(seat) = in_red$ + "  knocked  " : gosub show_note
  gosub show_knock_button
  sound 1, 900, 2, 0, 0, 0, 3 : sound 1, 0, 5 : sound 1, 900, 2, 0, 0, 0, 3
  return
