# The computer players' goals, by the number of players.

# In: players.  Out: knocks_at()
read_knocking_values:
  restore knocking_values
  for t = 4 to players step -1
    for i = 0 to last_counted_turn : read knocks_at(i) : next
  next
  return

# The value to knock at, with four, three and two players, in a player's first turn, second turn and so on.
knocking_values:
  data 23, 26, 27, 27, 28, 28
  data 22, 24, 25, 26, 26, 27
  data 20, 21, 23, 23, 25, 26
