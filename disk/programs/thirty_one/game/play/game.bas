# The course of a game: hand after hand, until one player has points left.

const first_sign_of_life = 5   # purple, which green, blue and yellow follow

# It is entered at 2 MHz, with the screen off, so that the table and the first deal take half as long.
new_game:
  place = draw_pile : gosub point_first : gosub riffle
  gosub seed_shuffle : gosub shuffle
  for seat = you to last_seat : score(seat) = starting_score : note$(seat) = "" : next
  gosub count_players
  hand_number = 0 : dealer = sequence - 4 * int(sequence / 4) : remark$ = ""
  gosub deal : gosub show_first_deal
  slow

next_hand:
  gosub play_hand
  gosub score_hand : gosub pay_stakes : gosub count_players
  scene = at_showdown : news$ = verdict$ : gosub show_showdown
  # While a person reads the result: shuffle, and collect the dead strings, which would else hold up a turn.
  if players > 1 then gosub shuffle
  t = fre(1)
  gosub show_ways_on : gosub drop_pushes
  place = go_on_button : lowest = place : gosub choose
  if place = new_game_button then title
  if place = skip_button then gosub skip_to_the_winner
  if players = 1 then gosub show_rating : slow : gosub choose : goto title
  dealer = left_of(dealer)
  gosub clear_table : gosub deal : gosub announce_deal : gosub show_deal
  goto next_hand

# The others make the moves that you would have watched. The border changes with each hand, as a sign of life.
skip_to_the_winner:
  fast : skipping = 1
  do while players > 1
    color border, first_sign_of_life + (hand_number and 3) : gosub riffle
    dealer = left_of(dealer) : gosub deal : gosub play_hand
    gosub score_hand : gosub pay_stakes : gosub count_players
    if players > 1 then gosub shuffle
  loop
  skipping = 0 : color border, brown
  goto drop_pushes

riffle:
  sound 2, 20000, 25, 0, 9000, 3000, 3
  return

# Out: players, left_of(seat) (the next seat that is still in the game), knocks_at()
count_players:
  players = 0
  for seat = you to last_seat
    if score(seat) then players = players + 1
    t = seat
    do : t = t + 1 and last_seat : loop until score(t)   # the AND turns the seat after the last into the first
    left_of(seat) = t
  next
  if players < 2 or players = players_before then return
  players_before = players
  goto read_knocking_values
