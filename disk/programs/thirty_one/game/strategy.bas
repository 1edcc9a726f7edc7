# How a computer player thinks: the twin of reference/thirty_one/strategy.py.
# It reads its own slots, the discard, and what the others were seen to take.
# A true comparison is -1, so "+ (a = b) * c" takes c away if a equals b.

const shown_per_point = 8
const always_knocks_at = 30
const last_turn_goal = 27
const worthwhile_gain = 6
const held_weight = 4
const thrown_weight = 2   # and 1 more in the suit that the next player collects
const last_counted_turn = 5

# In: seat, first.  Out: source (a pile, or the knock button), and for the discard pile as choose_slot
choose_source:
  held = worth(seat)
  # The goal is the value that is good enough in this turn.
  if knocker = nobody then
    i = moves / players : if i > last_counted_turn then i = last_counted_turn
    goal = knocks_at(players, i) + wariness(seat)
    if held >= goal or held = always_knocks_at then source = knock_button : return
    if goal > always_knocks_at then goal = always_knocks_at
    weight = thrown_weight : fed = collects(left_of(seat))
  else
    goal = last_turn_goal : weight = 0 : fed = no_suit : if goal <= held then goal = held + 1
  end if
  gosub pick_up_hand
  source = discard_pile : new_card = discard : if drawn > last_card then choose_slot
  # From here on, the goal is what the discard must bring.
  if goal > held + worthwhile_gain then goal = held + worthwhile_gain
  gosub add_up_suit
  if total >= goal then gosub weigh_slots : if improved >= goal then return
  source = draw_pile
  return

# After choose_source.  In: new_card.  Out: choice (a slot, or the discard pile), improved (the hand's worth then)
choose_slot:
  gosub add_up_suit
# The three slots are written out one by one, since a loop over arrays takes half as long again. For each, i is what
# the hand would be worth without that card: the other two by themselves, or the new card's suit.
weigh_slots:
  choice = discard_pile : improved = held
  best = held_weight * held - weight * new_points : if new_suit = fed then best = best - new_points

  i = points_2 : if suit_2 = suit_3 then i = i + points_3 else if points_3 > i then i = points_3
  if total > i then t = total + (suit_1 = new_suit) * points_1 : if t > i then i = t
  t = held_weight * i - weight * points_1
  if t > best then t = t + (suit_1 = fed) * points_1 : if t > best then best = t : choice = first : improved = i

  i = points_1 : if suit_1 = suit_3 then i = i + points_3 else if points_3 > i then i = points_3
  if total > i then t = total + (suit_2 = new_suit) * points_2 : if t > i then i = t
  t = held_weight * i - weight * points_2
  if t > best then t = t + (suit_2 = fed) * points_2 : if t > best then best = t : choice = first + 1 : improved = i

  i = points_1 : if suit_1 = suit_2 then i = i + points_2 else if points_2 > i then i = points_2
  if total > i then t = total + (suit_3 = new_suit) * points_3 : if t > i then i = t
  t = held_weight * i - weight * points_3
  if t > best then t = t + (suit_3 = fed) * points_3 : if t > best then choice = first + 2 : improved = i
  return

# After pick_up_hand.  In: new_card.  Out: new_suit, new_points, total (the points in that suit, of all four cards)
add_up_suit:
  new_suit = int(new_card / 13) : new_points = points(new_card - 13 * new_suit) : total = new_points
  if suit_1 = new_suit then total = total + points_1
  if suit_2 = new_suit then total = total + points_2
  if suit_3 = new_suit then total = total + points_3
  return

# Everybody notes what is taken from the discard pile, and waits for more before knocking against a collector.
# In: seat, new_suit, new_points.  Out: collects(seat), wariness() (by how much each seat's goal rises)
note_taking:
  if new_suit <> collects(seat) then collects(seat) = new_suit : shown(seat) = 0
  shown(seat) = shown(seat) + new_points
  t = int(shown(seat) / shown_per_point) : if t = threat(seat) then return
  threat(seat) = t : best = 0 : second_best = 0
  for i = you to last_seat
    t = threat(i) : if t > best then second_best = best : best = t else if t > second_best then second_best = t
  next
  for i = you to last_seat
    wariness(i) = best : if threat(i) = best then wariness(i) = second_best
  next
  return

# The value to knock at, with two, three and four players, in a player's first turn, second turn and so on.
knocking_values:
  data 20, 21, 23, 23, 25, 26
  data 22, 24, 25, 26, 26, 27
  data 23, 26, 27, 27, 28, 28
