# The joystick and the keys that stand in for it.

const fire_bit = 128
const stick_bits = 15

# Out: push, key$
wait_for_push:
  do
    gosub note_push : key$ = ""
    if levers$ <> "" then lever = asc(levers$) : levers$ = mid$(levers$, 2) : goto read_lever
    do : lever = joy(2) : get key$ : loop while lever = noted and key$ = ""
    if key$ <> "" then push = instr(push_keys$, key$) : return
    noted = lever
read_lever:
    # The button counts when it goes down.
    gosub note_push : t = lever and stick_bits
    if lever > t then if last_lever < fire_bit then push = push_fire : goto note_fire
    # The stick counts when it goes in a new direction. Its positions go clockwise from 1, and the even ones slant.
    # A slanting push counts once it has become a straight one.
    gosub note_push : last_lever = lever : if t = 0 then last_stick = 0
    if t and 1 then if t <> last_stick then gosub note_push : last_stick = t : push = (t + 1) / 2 : goto note_push
  loop
note_fire:
  gosub note_push : last_lever = lever : last_stick = t
  return

# What was pressed while the others played is dropped, lest it draw a card or skip a showdown.
drop_pushes:
  noted = joy(2) : last_lever = noted : last_stick = noted and stick_bits : levers$ = "" : poke keys_waiting, 0
  return
