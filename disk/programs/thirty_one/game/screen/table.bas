# The table: what is drawn once a game, and for each deal.

# The rows of the frames. Each begins and ends in the felt's reverse characters.
const hand_top$ = "▗▄▄▄{rvof}┬{rvon}▄▄▄{rvof}┬{rvon}▄▄▄▖"
const hand_side$ = "{rvof}▌{rvon}   {rvof}│{rvon}   {rvof}│{rvon}   ▌"
const back$ = "{blu}{rvon}╳╳╳{grn}"
const backs_side$ = "{rvof}▌" + back$ + "{rvof}│" + back$ + "{rvof}│" + back$ + "▌"
const hand_bottom$ = "▝{rvof}▄▄▄┴▄▄▄┴▄▄▄{rvon}▘"
const pile_tops$ = " ▗▄▄▄▖ ▗▄▄▄▖ "
const pile_sides$ = " {rvof}▌{rvon}   ▌ {rvof}▌{rvon}   ▌ "
const pile_bottoms$ = " ▝{rvof}▄▄▄{rvon}▘ ▝{rvof}▄▄▄{rvon}▘ "
const gap$ = "{13 space}"

# Without your cards and the piles.  In: edge$ (a row of another's hand: backs_side$, or hand_side$ for no cards)
show_table:
  print "{home}" + on_felt$ + gap$ + hand_top$ + gap$
  for i = 1 to 5 : print "{rvon}" + gap$ edge$ gap$ : next
  print "{rvon}" + hand_top$ + hand_bottom$ + hand_top$
  print edge$ pile_tops$ edge$
  for i = 1 to 4 : print edge$ pile_sides$ edge$ : next
  print "{rvon}" + hand_bottom$ + pile_sides$ + hand_bottom$
  print "{rvon}" + gap$ + pile_bottoms$ + gap$
  print "{rvon}" + gap$ + "draw  discard" + gap$
  print "{rvon}" + gap$ + hand_top$ + gap$
  print "{rvon} ▗▄▄▄▄▄▄▄▄▄▖ " + hand_side$ + gap$
  print "{rvon} {rvof}▌{9 rght}{rvon}▌ " + hand_side$ + gap$
  print "{rvon} ▝{rvof}▄▄▄▄▄▄▄▄▄{rvon}▘ " + hand_side$ + gap$
  for i = 1 to 2 : print "{rvon}" + gap$ + hand_side$ + gap$ : next
  print "{rvon}" + gap$ + hand_bottom$ + gap$;
  for seat = you to last_seat : gosub show_score : next
  char , 1, 4, on_felt$ + "seq." + str$(sequence)
  return

# The plate's arrow, name and score, and below them a window of ten on a row of chips and their empty places.
# In: seat
show_score:
  t = first_plate + seat
  t$ = left$(mid$("←↑←↑", seat + 1, 1) + name$(seat) + "{5 space}", plate_width - 2) + right$(str$(score(seat)), 2)
  char , column(t), row(t), on_felt$ + t$ + "{down}{11 left} " + mid$("●●●●●●●●●●○○○○○○○○○○", 11 - score(seat), 10)
  return

# Take the last showdown away.
clear_table:
  place = draw_pile : gosub point_first
  if remark$ <> "" then remark$ = "" : gosub clear_remark
  if score(you) = 0 then gosub clear_skip_button
  t$ = face$(no_card)
  for place = discard_pile to last_slot : char , column(place), row(place), t$ : next
  for seat = you to last_seat
    if stake(seat) then gosub show_score
    note$(seat) = on_felt$ + "{11 space}" : if score(seat) = 0 then note$(seat) = on_felt$ + "out{8 space}"
    gosub show_note
  next
  return

announce_deal:
  t$ = name$(dealer) + " shuffles and deals" : if dealer = you then t$ = "you shuffle and deal"
  gosub show_news : gosub clear_hint
  place = draw_pile : card = face_down : gosub show_card
show_heading:
  char , 1, 1, on_felt$ + "hand" + str$(hand_number)
  char , 1, 2, left$(name$(dealer) + " dealt  ", plate_width)
show_knock_button:
  place = knock_button : t$ = "  knock  " : ink$ = in_red$ : if knocker <> nobody or score(you) = 0 then ink$ = in_grey$
  goto show_label

# The screen is off, so nobody would see the cards go round.
show_first_deal:
  edge$ = backs_side$ : gosub show_table : gosub announce_deal
  for place = first_slot to your_last_slot : char , column(place), row(place), face$(card_in(place)) : next
  goto end_deal

# The cards go round as they were dealt.
show_deal:
  t$ = face$(face_down) : seat = dealer
  for round = first_slot to first_slot + 2
    for slot = 1 to players
      seat = left_of(seat) : place = round + 3 * seat
      if seat = you then card = card_in(place) : gosub show_card else char , column(place), row(place), t$
    next
    gosub click
  next
end_deal:
  gosub show_discard : gosub show_cards_left
  seat = you : if score(you) then gosub show_worth
  return

# After the rules have covered it.  In: scene.  Out: seat, first (yours)
show_table_again:
  edge$ = hand_side$ : gosub show_table : gosub show_heading
  for seat = you to last_seat
    gosub show_note : if worth(seat) then gosub show_cards_in_hand
  next
  gosub show_draw_pile : gosub show_discard
  if scene = at_swap then place = source : card = new_card : gosub show_card
  if scene = at_showdown then gosub show_showdown : gosub show_ways_on
  seat = you : first = first_slot
  goto show_news_again

# In: seat, scene
show_cards_in_hand:
  for place = first_slot + 3 * seat to first_slot + 3 * seat + 2
    card = face_down : if seat = you or scene = at_showdown then card = card_in(place)
    gosub show_card
  next
  return
