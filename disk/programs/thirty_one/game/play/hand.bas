# The turns of one hand. A knock plays out even if the draw pile is empty. A round ends with the dealer's turn.

play_hand:
  seat = left_of(dealer)
  do until has_thirty_one or seat = knocker
    if drawn > last_card then if knocker = nobody then return
    first = first_slot + 3 * seat
    if seat = you then gosub your_turn else if skipping then gosub unseen_turn else gosub computers_turn
    if seat = dealer then if rounds < last_counted_turn then rounds = rounds + 1
    seat = left_of(seat)
  loop
  return

# Out: new_card
draw_card:
  new_card = deck(drawn) : drawn = drawn + 1 : beneath = discard
  return

# A computer player's turn, while you skip to the winner.  In: seat, first
unseen_turn:
  gosub choose_source
  if source = knock_button then knocker = seat : return
  if source = draw_pile then gosub draw_card : gosub choose_slot
  goto exchange
