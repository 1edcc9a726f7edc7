# Choosing with the pointer, and the two keys that may come at any choice: HELP and RUN/STOP.

# Let the pointer hop between the places on offer, until fire is pressed.  In: place, lowest, highest.  Out: place
choose:
  gosub note_push : movspr 1, tip_x(place), tip_y(place)
  gosub note_push : t$ = left$(hint$(place) + blank$, 38)
  gosub note_push : char , 1, 24, on_rail$ + t$ : gosub note_push
next_push:
  gosub wait_for_push
  if push = push_fire then note_push
  if push = push_stop then gosub offer_to_quit : goto choose
  if push >= push_help then if scene <> at_help then gosub explain_and_go_on : goto choose
  gosub note_push : if push = 0 or push >= push_help or place = back_button then next_push
  gosub note_push : t = neighbour(place, push) : gosub note_push : if t < lowest or t > highest then next_push
  place = t : gosub note_push
  goto choose

offer_to_quit:
  t$ = "do you want to quit?" : gosub show_news
  t$ = "y: back to basic. n or fire: go on" : gosub show_hint
  do
    gosub wait_for_push
    if key$ = "y" or key$ = "Y" then leave
  loop until key$ = "n" or key$ = "N" or push = push_fire or push = push_stop
  goto show_news_again

# The rules cover the table or the rating, which then comes back as it was.
explain_and_go_on:
  kept_scene = scene : kept_place = place : kept_lowest = lowest : kept_highest = highest : kept_news$ = news$
  gosub show_rules
  t$ = "  back   " : hint$(back_button) = "fire: back to the game" : gosub show_back_button : gosub choose
  scene = kept_scene : news$ = kept_news$
  if scene = at_rating then gosub show_rating else gosub show_table_again
  place = kept_place : lowest = kept_lowest : highest = kept_highest
  return
