# The expert level. It takes the upcard as Ginny does, and weighs its discards and knocks more finely.
# The weights are those of reference/ginny/players/ginny.py.

const nearly_made = 4   # unmatched cards, the discard among them
const wary_turns = 10
const middle_rank = 8   # card / 4 for a seven

# A knock pays if gin is far off.  In: her_count.  Out: calls
expert_considers_knock:
  gosub count_extensions
  if loose_count = 2 then calls = count = 0 and her_count * (turn + 4) < 70 : return
  calls = her_count * turn + 4 * turn + 7 * progress + 10 * count < 42 + 18 * (loose_count - 1)
  return

# Out: count (the unseen cards that would lengthen her matches)
count_extensions:
  count = 0
  for i = 1 to held
    card = hers(i)
    if in_set(card and 3) and bit(card) then
      # Of a set of three, just one card has the missing one as its next suit.
      if status((card and rank_bits) + (card + 1 and 3)) = unseen then count = count + 1
    else if status(card) = her_matched then
      if status(card - next_in_suit) = unseen then count = count + 1
      if status(card + next_in_suit) = unseen then count = count + 1
    end if
  next
  return

# Out: thrown
expert_chooses_discard:
  t = turn : if t > wary_turns then t = wary_turns
  if loose_count <= nearly_made then
    per_point = 4 * progress : per_rank = 8 : pair(her_unmatched + unseen) = 76 : pair(her_matched + unseen) = 21
    pair(unseen + unseen) = 5 * t : t = 78
  else
    per_point = 9 * progress - 3 : per_rank = 13 : pair(her_unmatched + unseen) = 62 : pair(her_matched + unseen) = 12
    pair(unseen + unseen) = 7 * t : t = 91
  end if
  pair(seen_taken + unseen) = t : pair(seen_taken + seen_taken) = t + t
  strongest = -99999
  for i = held to 1 step -1
    card = hers(i)
    if status(card) = her_unmatched then
      urge = per_point * worth(card) + per_rank * abs(int(card / 4) - middle_rank)
      if urge > strongest then gosub add_up_pairs : if urge - t > strongest then strongest = urge - t : thrown = card
    end if
  next
  return
