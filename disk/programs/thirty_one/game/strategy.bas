# How a computer player thinks: the twin of reference/thirty_one/strategy.py.
# It reads its own slots, the discard, and what the others were seen to take.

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
    goal = knocks_at(rounds) + wariness(seat)
    if goal > always_knocks_at then goal = always_knocks_at
    if held >= goal then source = knock_button : return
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
# the hand would be worth without that card: the other two by themselves, or what is left of the new card's suit.
# t is that worth, weighed against the points that are thrown. A slot is passed over if even the most that the hand
# could be worth would not make up for them.
weigh_slots:
  choice = discard_pile : improved = held
  most = held_weight * held : best = most - weight * new_points : if new_suit = fed then best = best - new_points
  if total > held then most = held_weight * total

  t = weight * points_1
  if most - t > best then
    i = points_2 : if suit_2 = suit_3 then i = i + points_3 else if points_3 > i then i = points_3
    if total > i then if suit_1 <> new_suit then i = total else if total - points_1 > i then i = total - points_1
    t = held_weight * i - t : if suit_1 = fed then t = t - points_1
    if t > best then best = t : choice = first : improved = i
  end if

  t = weight * points_2
  if most - t > best then
    i = points_1 : if suit_1 = suit_3 then i = i + points_3 else if points_3 > i then i = points_3
    if total > i then if suit_2 <> new_suit then i = total else if total - points_2 > i then i = total - points_2
    t = held_weight * i - t : if suit_2 = fed then t = t - points_2
    if t > best then best = t : choice = first + 1 : improved = i
  end if

  t = weight * points_3
  if most - t > best then
    i = points_1 : if suit_1 = suit_2 then i = i + points_2 else if points_2 > i then i = points_2
    if total > i then if suit_3 <> new_suit then i = total else if total - points_3 > i then i = total - points_3
    t = held_weight * i - t : if suit_3 = fed then t = t - points_3
    if t > best then choice = first + 2 : improved = i
  end if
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
