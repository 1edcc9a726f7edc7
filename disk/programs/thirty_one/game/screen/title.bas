# The title screen and its menu.

const delete_key = 20
const clock_tick = 60
const ace_of_hearts = 26, queen_of_hearts = 37, king_of_hearts = 38

title:
  typed = 0 : gosub read_clock
title_again:
  scene = at_title : gosub show_title
  place = play_button : movspr 1, tip_x(place), tip_y(place)
  ink$ = in_red$ : t$ = label$(place) : gosub show_label
  t$ = hint$(place) : gosub show_hint
  slow : gosub use_menu
  if push >= push_help or place = rules_button then explain
  if place = play_button then fast : goto new_game
  goto leave

# Until something leads away from the title. It loops, since a jump backwards is too slow for a quick second push.
# Out: push, place
use_menu:
  do
    gosub note_push : if untouched then gosub run_clock
    gosub note_push : gosub wait_for_push
    gosub note_push : if push >= push_help then return
    if push = push_fire then if place <> pace_button and place <> sequence_button then return
    gosub note_push : on push + 1 gosub type_sequence, hop, hop, hop, hop, change_setting, stop_at_menu
  loop

hop:
  gosub note_push : ink$ = in_black$ : gosub show_menu_label
  if push = push_up and place > play_button then place = place - 1
  gosub note_push : if push = push_down and place < quit_button then place = place + 1
point_at_menu:
  gosub note_push : movspr 1, tip_x(place), tip_y(place) : gosub note_push
  ink$ = in_red$ : gosub show_menu_label
  t$ = left$(hint$(place) + blank$, 38) : gosub note_push : char , 1, 24, on_rail$ + t$
  return

stop_at_menu:
  gosub offer_to_quit
  goto point_at_menu

# In: ink$, place
show_menu_label:
  gosub note_push : t$ = ink$ + label$(place) : gosub note_push : char , column(place), row(place), t$
  goto note_push

explain:
  gosub show_rules : gosub show_way_to_title : gosub choose
  goto title_again

change_setting:
  gosub note_push : if place = pace_button then is_calm = 1 - is_calm : goto show_pace
  typed = 0 : gosub read_clock
  goto show_sequence

# At the start the clock holds no chance yet, so the number runs with it until a person first touches something.
run_clock:
  do
    i = ti + clock_tick : if levers$ <> "" then i = 0
    # HELP's letter waits apart from the other keys.
    do : lever = joy(2) : t = lever + peek(keys_waiting) + peek(key_text_left) : loop until t or ti > i
    if t or levers$ <> "" then untouched = 0 : noted = lever : levers$ = levers$ + chr$(lever)
    gosub read_clock : gosub show_sequence
  loop while untouched
  return

read_clock:
  t = ti : gosub note_push : sequence = t - last_sequence * int(t / last_sequence) + 1
  return

# A digit that would make the number too large starts a new one.  In: key$
type_sequence:
  if key$ >= "0" and key$ <= "9" then typed = 10 * typed + val(key$) : if typed > last_sequence then typed = val(key$)
  if asc(key$) = delete_key then typed = int(typed / 10)
  if typed then sequence = typed
show_sequence:
  gosub note_push : t$ = left$(str$(sequence) + blank$, 6) : gosub note_push
  char , column(sequence_button) + 8, row(sequence_button), in_blue$ + t$
  return

show_pace:
  t$ = "brisk" : if is_calm then t$ = "calm "
  gosub note_push : char , column(pace_button) + 5, row(pace_button), in_blue$ + t$
  return

const menu_side$ = "{rvof}▌{18 space}{rvon}▌"
const logo_side$ = "{grn}{rvof}▌{37 space}{rvon}▌"
const logo_left$ = "{grn}▌ {red}", logo_right$ = " {grn}{rvon}▌"

show_title:
  gosub show_logo
  print "{rvon}   " + hand_top$ + "   ▗▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▖"
  for i = 1 to 5 : print "{rvon}   " + hand_side$ + "   " + menu_side$ : next
  print "{rvon}   " + hand_bottom$ + "   " + menu_side$
  print "{rvon}                   " + menu_side$
  print "{rvon} reconstructed     " + menu_side$
  print "{rvon} from the manual   " + menu_side$
  print "{rvon} of dan stephens's " + menu_side$
  print "{rvon} game, rerun 1992  " + menu_side$
  print "{rvon}                   ▝{rvof}▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄{rvon}▘"
  gosub clear_remark
  char , 4, 10, face$(ace_of_hearts) : char , 8, 10, face$(king_of_hearts) : char , 12, 10, face$(queen_of_hearts)
  restore menu_labels
  for place = play_button to quit_button
    read label$(place) : char , column(place), row(place), in_black$ + label$(place)
  next
  gosub show_pace : gosub show_sequence
  news$ = "joystick in port 2, or cursor + return" : t$ = news$
  goto show_news

menu_labels:
  data "play", "how to play", "pace", "sequence", "quit"

# Leaves the print position below it.
show_logo:
  print "{home}" + on_felt$ + "▗▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▖" : print logo_side$
  print logo_left$ + "▒▒▒ ▒ ▒ ▒ ▒▒▖ ▒▒▒ ▒ ▒{blk}   ▗▒▖ ▒▒▖ ▗▒▒" + logo_right$
  print logo_left$ + " ▒  ▒ ▒ ▒ ▒ ▒  ▒  ▒ ▒{blk}   ▒ ▒ ▒ ▒ ▒  " + logo_right$
  print logo_left$ + " ▒  ▒▒▒ ▒ ▒▒▘  ▒  ▝▒▘{blk} ♦ ▒ ▒ ▒ ▒ ▒▒ " + logo_right$
  print logo_left$ + " ▒  ▒ ▒ ▒ ▒▝▖  ▒   ▒ {blk}   ▒ ▒ ▒ ▒ ▒  " + logo_right$
  print logo_left$ + " ▒  ▒ ▒ ▒ ▒ ▒  ▒   ▒ {blk}   ▝▒▘ ▒ ▒ ▝▒▒" + logo_right$
  print logo_side$ : print "{rvon}▝{rvof}▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄{rvon}▘"
  return
