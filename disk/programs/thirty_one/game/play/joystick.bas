# The joystick and the keys that stand in for it.

const fire_bit = 128
const stick_bits = 15

# Nothing in the machine remembers a push. So while the game draws what fire has done, it calls this between its steps.
# Out: pushes$ (those waiting, as the keys that stand for them)
note_push:
  lever = joy(2) : if lever = last_lever then return
note_lever:
  gosub read_lever : if push then pushes$ = pushes$ + mid$(push_keys$, push, 1)
  goto note_push

# Out: push, key$
wait_for_push:
  if pushes$ <> "" then key$ = left$(pushes$, 1) : pushes$ = mid$(pushes$, 2) : push = instr(push_keys$, key$) : return
  do
    do : lever = joy(2) : get key$ : loop while lever = last_lever and key$ = ""
    if key$ <> "" then push = instr(push_keys$, key$) : return
    gosub read_lever
  loop until push
  return

# The button counts when it goes down, and the stick when it goes in a new direction.  In: lever.  Out: push
read_lever:
  t = lever and stick_bits : push = 0
  # A slanting push, which has an even number, counts once it has become a straight one.
  if t = 0 then last_stick = 0 else if t and 1 then if t <> last_stick then last_stick = t : push = (t + 1) / 2
  if lever > t then if last_lever < fire_bit then push = push_fire
  last_lever = lever
  return

# What was pressed while the others played is dropped, lest it draw a card or skip a showdown.
drop_pushes:
  gosub note_push : pushes$ = "" : poke keys_waiting, 0
  return
