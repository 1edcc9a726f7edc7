# Ginny's decisions. She goes by her own cards, the pile and what she saw you take; never by deck() or card_in().
# turn counts her turns so far. progress is how far below 10 your lowest discard was: players shed their
# high cards first, so it tells how nearly your hand is made.

const full_hope = 7
const known_weight = 4
const last_chance = 2
# add_up_pairs gives two counts in one number: one_out * outs + one_danger * danger.
const one_out = 1
const one_danger = 8

# She takes the upcard only into a match.  Out: took (the upcard, now in her hand and spread, or 0)
consider_upcard:
  card = pile(pile_size) : gosub find_partners
  if partners = 0 then return
  took = card : gosub give_her : gosub find_spread : gosub mark_unmatched
  if status(took) = her_unmatched then card = took : gosub take_from_her : status(card) = out_of_reach : took = 0
  return

# After mark_unmatched.  Out: calls (whether she knocks or goes gin), her_count, thrown (her discard, or 0)
decide:
  calls = 0 : gosub consider_knock
  if calls then return
  if is_expert then expert_chooses_discard
  goto choose_discard

# Early, and far from gin, a knock pays. Later she waits for gin or the undercut.
# Out: calls, her_count, thrown (her highest unmatched card, or 0)
consider_knock:
  if least > knock_limit + 10 then return
  for i = held to 0 step -1
    thrown = hers(i) : if status(thrown) = her_unmatched then i = 0
  next
  her_count = least - worth(thrown)
  if her_count > knock_limit then return
  if her_count = 0 then calls = true : return
  if is_expert then expert_considers_knock
  if her_count + 5 * (loose_count - 1) >= 6 + 3 * (turn + progress) then calls = true
  if deck_size - drawn <= last_chance then calls = true
  return

# Of the six pairs that would make a match with a card, an "out" has one card of hers and one that may yet come;
# a "danger" could be in your hand. High cards go first, unless they have outs or would help you.  Out: thrown
choose_discard:
  hope = full_hope - turn - 2 * progress : if hope < 1 then hope = 1
  strongest = -99999
  for i = held to 1 step -1
    card = hers(i)
    if status(card) = her_unmatched then
      urge = 70 * worth(card) : if urge <= strongest then return
      gosub add_up_pairs
      danger = int(t / one_danger) : outs = t - one_danger * danger
      urge = urge - outs * hope * (20 + 8 * worth(card)) - 35 * danger
      if urge > strongest then strongest = urge : thrown = card
    end if
  next
  return

# In: card, pair() (what two cards count, by the sum of their statuses).  Out: t (the sum for the card's six pairs)
add_up_pairs:
  # Runs: the two below it, its two neighbours, and the two above.
  first = status(card - 4) : beyond = status(card + 4)
  t = pair(status(card - 8) + first) + pair(first + beyond) + pair(beyond + status(card + 8))
  # Sets: any two of the other three suits. AND comes after +, so "card + 1 and 3" is the next suit, round the end.
  j = card and rank_bits
  first = status(j + (card + 1 and 3)) : count = status(j + (card + 2 and 3)) : beyond = status(j + (card + 3 and 3))
  t = t + pair(first + count) + pair(first + beyond) + pair(count + beyond)
  return

# Once a game, since the expert puts its own weights here.
weigh_pairs:
  pair(her_unmatched + unseen) = one_out : pair(her_matched + unseen) = 0
  pair(unseen + unseen) = one_danger
  pair(unseen + seen_taken) = one_danger * known_weight
  pair(seen_taken + seen_taken) = one_danger * known_weight * known_weight
  return
