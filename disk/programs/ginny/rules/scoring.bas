# What a hand scores, and what the game does.

const tally_lines = 6

# In: knocker, your_count, her_count.  Out: winner, prompt$ (the sum), tune, and the score pad
score_hand:
  least = your_count : total = her_count
  if knocker = ginny then least = her_count : total = your_count
  winner = knocker
  if least = 0 then
    points = gin_bonus + total : tune = gin_tune
    prompt$ = "gin!" : t$ = str$(gin_bonus) + "+" + mid$(str$(total), 2)
  else if least < total then
    points = total - least : tune = no_tune
    prompt$ = "knock!" : t$ = str$(total) + str$(-least)
  else
    points = undercut_bonus + least - total : winner = 1 - knocker : tune = undercut_tune
    prompt$ = "undercut!" : t$ = str$(undercut_bonus) + "+" + mid$(str$(least), 2) + "-" + mid$(str$(total), 2)
  end if
  sign$ = " ginny scores" : if winner = you then sign$ = " you score"
  prompt$ = prompt$ + sign$ + t$ + " =" + str$(points)
  score(winner) = score(winner) + points : hands_won(winner) = hands_won(winner) + 1
  dealer = winner
  return

# One figure of the tally, from the top down. sum() keeps the sum so far.  In: line, seat.  Out: points
tally_figure:
  points = 0
  if line = 1 then points = score(seat) : sum(seat) = 0
  if line = 2 then points = hands_won(seat) : return
  if line = 3 then points = line_bonus * hands_won(seat)
  if line = 4 and seat = winner then points = game_bonus
  if line = 5 and score(1 - seat) = 0 then points = sum(seat)
  if line = tally_lines then points = sum(seat)
  sum(seat) = sum(seat) + points
  return
