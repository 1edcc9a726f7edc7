# The A key lays your cards out in their best matches, one to a row, and leaves the cursor on the highest of the rest.
# It borrows Ginny's search. Her own hand is set aside meanwhile, and she learns nothing of yours.

arrange:
  t$ = "arranging your cards..." : gosub show_busy
  gosub set_her_hand_aside
  gosub empty_her_hand
  for slot = 0 to your_last_slot
    card = card_in(slot) : was_in(slot) = card : card_in(slot) = 0 : if card then gosub give_her
  next
  gosub find_spread
  row = -1 : gosub spread_matches
  cursor = (row + 1) * row_length : if cursor > your_last_slot then cursor = 0
  gosub find_free_slot
  for j = 1 to held
    card = hers(j) : if loose(card and 3) and bit(card) then gosub find_free_slot : card_in(cursor) = card
  next
  gosub take_her_hand_back

  gosub judge_all_rows
  for slot = 0 to your_last_slot
    if card_in(slot) = was_in(slot) then gosub show_edge else gosub show_slot : gosub card_sound
  next
  gosub show_your_count
  goto your_turn

set_her_hand_aside:
  aside_held = held : aside_least = least : aside_loose_count = loose_count : aside_searched = searched
  for i = 1 to held : aside_cards(i) = hers(i) : next
  for i = 0 to 3 : aside_holds(i) = holds(i) : aside_loose(i) = loose(i) : aside_in_set(i) = in_set(i) : next
  return

take_her_hand_back:
  held = aside_held : least = aside_least : loose_count = aside_loose_count : searched = aside_searched
  for i = 1 to held : hers(i) = aside_cards(i) : next
  for i = 0 to 3 : holds(i) = aside_holds(i) : loose(i) = aside_loose(i) : in_set(i) = aside_in_set(i) : next
  return
