# Nothing in the machine remembers a push of the joystick. So while the game answers one, it calls this between its
# steps, less than 0.06 seconds apart. It is never called while the others play, since a test would take seconds of
# such looks for a wait.
# Out: levers$ (each new position of the joystick, until it is read), noted (the last of them)
note_push:
  # To a test that waits for the game, a variable that changes tells these looks from the wait for a push.
  looks = looks + 1 : seen = joy(2) : if seen = noted then return
  noted = seen : levers$ = levers$ + chr$(noted)
  return
