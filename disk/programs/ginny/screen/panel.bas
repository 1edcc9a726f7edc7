# The panel to the right of your cards, and the line at the top.

show_table:
  gosub show_heading
  gosub show_bare_table : gosub show_scores
  gosub show_your_cards
  if knocker = nobody then gosub show_upcard : gosub show_stock else gosub show_her_cards
  gosub show_your_count
  goto show_news

show_heading:
  print "{home}" on_panel$ " ginny 64     ";
  if is_expert then print "{13 left}expert ginny ";
  if hand_number then print "hand" str$(hand_number);
  print left$(blank$, 25 - pos(0));
  if sequence then print "sequence" str$(sequence);
  print left$(blank$, 40 - pos(0));
  return

show_stock:
  if drawn = deck_size then slot = stock_slot : gosub show_slot
  print "{home}{14 down}{26 rght}" on_panel$ right$(" " + str$(deck_size - drawn), 3);
  return

show_upcard:
  slot = upcard_slot : card_in(slot) = pile(pile_size)
  goto show_slot

# On top of another, a card needs no new edge.  In: card
cover_upcard:
  print place$(upcard_slot) "{down}{rght}{rvof}";
  goto show_face

show_her_cards:
  for row = her_first_row to her_first_row + 3 : gosub show_her_row : next
  print left$(down$, 15) spc(panel_column) on_panel$ " ↑unmatched" left$(str$(her_count) + "  ", 4);
  if knocker = you or thrown = 0 then return
  print left$(down$, 22) spc(panel_column + 1) "she threw "; : card = thrown
  goto say_card

show_your_count:
  your_count = row_points(0) + row_points(1) + row_points(2)
  print "{home}{20 down}{26 rght}" on_panel$ "←unmatched" left$(str$(your_count) + "  ", 4);
  return

show_scores:
  for seat = you to ginny
    print left$(down$, 18 + seat) "{32 rght}{rvof}{blk}" right$("  " + str$(score(seat)), 3);
    print panel$ right$("  " + str$(hands_won(seat)), 4);
  next
  return
