# Ginny draws, and discards or knocks.

ginnys_turn:
  gosub show_thinking
  drew = true : took = 0 : gosub consider_upcard
  if took then
    gosub take_upcard
  else
    gosub draw_from_stock : gosub find_partners : gosub give_her
    if searched and partners = 0 then gosub add_stray else gosub find_spread : gosub mark_unmatched
  end if
  gosub decide
# With all eleven cards matched she makes no discard.  In: thrown, calls
ginny_plays:
  if thrown then card = thrown : gosub take_from_her
  turn = turn + 1
  if calls then ginny_knocks
  gosub put_on_pile
  gosub show_news
  if drawn = deck_size then void_hand
  phase = drawing
  goto your_turn

ginny_knocks:
  knocker = ginny
  gosub spread_her_cards
  gosub show_her_cards
  gosub show_news
  phase = defending
  goto your_turn

# As the non-dealer she has eleven cards, and does not draw.
plan_first_turn:
  drew = 0 : took = 0 : gosub find_spread : gosub mark_unmatched
  goto decide
