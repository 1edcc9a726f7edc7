# The panel to the right of your cards, and the line at the top.

const next_line$ = "{down}{13 left}"

show_table:
  gosub show_heading
  gosub show_panel
  gosub show_your_cards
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

show_panel:
  line = 1 : t$ = "ginny's cards" : gosub show_label
  t$ = "" : for line = 20 to 21 : gosub show_label : next
  gosub show_score_pad
  if knocker <> nobody then show_her_cards
  print "{home}{2 down}"; : for i = 2 to 14 : print spc(panel_column) "{15 space}"; : next
  print left$(down$, 3) spc(panel_column + 1) "▗▄▄▄▄▄▄▄▄▄▄▄▖";
  for i = 1 to 2 : print next_line$ "{rvof}▌{red}{rvon}▎▎▎▎▎▎▎▎▎╳╳" panel$ "▌"; : next
  print next_line$ "▝{rvof}▄▄▄▄▄▄▄▄▄▄▄{rvon}▘";
  line = 6 : t$ = "stock  upcard" : gosub show_label
  gosub show_upcard
  slot = stock_slot : frame$(slot) = card_edge$ : if drawn = 52 then frame$(slot) = empty_slot$
  gosub show_edge
  if drawn < 52 then print "{red}{rvon}╳╳╳"; : for i = 1 to 4 : print under$ "╳╳╳"; : next
show_stock_count:
  print "{home}{14 down}{26 rght}" on_panel$ right$(" " + str$(52 - drawn), 3);
  return

# In: line, t$
show_label:
  print left$(down$, line + 1) spc(panel_column) on_panel$ " " t$ left$(blank$, 14 - len(t$));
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
  line = 14 : t$ = "↑unmatched" + str$(her_count) : gosub show_label
  if knocker = you or thrown = 0 then return
  print left$(down$, 22) spc(panel_column + 1) "she threw "; : card = thrown
  goto say_card

show_your_count:
  your_count = row_points(0) + row_points(1) + row_points(2)
  print "{home}{20 down}{26 rght}" on_panel$ "←unmatched" left$(str$(your_count) + "  ", 4);
  return

show_score_pad:
  print left$(down$, 16) spc(panel_column) on_panel$ "▗▄▄▄▄▄▄▄▄▄▄▄▄▄▖";
  print spc(panel_column) "{rvof}▌{red}   points{blu} won" on_panel$ "▌";
  for seat = you to ginny
    print spc(panel_column) "{rvof}▌{blk}" mid$("you   ginny ", 6 * seat + 1, 6);
    print right$("  " + str$(score(seat)), 3) "{blu}" right$("  " + str$(hands_won(seat)), 4) on_panel$ "▌";
  next
  print spc(panel_column) "▝{rvof}▄▄▄▄▄▄▄▄▄▄▄▄▄{rvon}▘";
  return
