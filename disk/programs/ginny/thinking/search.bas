# The best way to divide Ginny's hand into matches.
#
# Once it is known which cards go into sets, the runs follow: they are every three ranks in a row that are left in a
# suit. So a "way" is a choice of sets, and in_sets%(way, suit) is the mask of the ranks that the suit gives to them.
# Way 0 makes every set that it can. Others are needed only where a run could use a card of a set.

# One look-up gives both the number of cards in a mask and their points, as a weight: one_card * cards + points.
const one_card = 128

# In: mask (ranks of one suit).  Out: in_runs (those that lie in a run of three or more)
find_runs:
  # Doubling a mask moves every card up a rank. So this leaves the cards that have the two ranks below them.
  in_runs = mask and mask + mask and mask * 4
  # Halving moves them down again, which adds those two.
  if in_runs then in_runs = in_runs or in_runs / 2 or in_runs / 4
  return

# Out: least (her unmatched points), loose_count, and for each suit loose() (its unmatched cards) and in_set()
find_spread:
  gosub list_ways
  way = 0 : if ways > 1 then gosub pick_way
  searched = true
# In: way.  Out: as for find_spread
try_way:
  total = 0
  for suit = 0 to 3
    in_set(suit) = in_sets%(way, suit)
    mask = holds(suit) - in_set(suit) : gosub find_runs
    mask = mask - in_runs : loose(suit) = mask
    total = total + low_weight%(mask and low_ranks) + high_weight%(mask / high_ranks)
  next
  loose_count = int(total / one_card) : least = total - one_card * loose_count
  return

# Out: in_sets%(), ways
list_ways:
  # Three suits out of four are both of one pair of suits, and at least one of the other pair.
  sets = holds(0) and holds(1) and (holds(2) or holds(3))
  sets = sets or holds(2) and holds(3) and (holds(0) or holds(1))
  for suit = 0 to 3 : in_sets%(0, suit) = holds(suit) and sets : next
  ways = 1 : if sets = 0 then return

  contested = 0
  for suit = 0 to 3
    mask = holds(suit) : gosub find_runs
    wanted(suit) = sets and in_runs : contested = contested or wanted(suit)
  next
  while contested
    rank_bit = contested and -contested   # the lowest bit is the only one that a number shares with its negative
    contested = contested - rank_bit : gosub vary_set
  end while
  return

# A set of four can spare one card for a run, and any set can be given up.  In: rank_bit (the set's)
vary_set:
  count = ways
  if rank_bit and holds(0) and holds(1) and holds(2) and holds(3) then
    for spared = 0 to 3
      if wanted(spared) and rank_bit then first = spared : beyond = spared + 1 : gosub add_ways
    next
  end if
  first = 0 : beyond = 4
# The first few ways again, with one rank taken out of its set in some suits.  In: count, rank_bit, first, beyond
add_ways:
  for way = 0 to count - 1
    for suit = 0 to 3
      mask = in_sets%(way, suit) : if suit >= first and suit < beyond then mask = mask and not rank_bit
      in_sets%(ways, suit) = mask
    next
    ways = ways + 1
  next
  return

# The first way with the fewest points. With a discard to come, one card left over is gin.  Out: way
pick_way:
  fewest = one_card
  for way = 0 to ways - 1
    gosub try_way
    if loose_count < 2 then if held = 11 then return
    if least < fewest then fewest = least : best_way = way
  next
  way = best_way
  return
