# Drawing cards. A card is five cells by seven, of which the outer ones are half felt.

const under$ = "{down}{3 left}"
const robe$ = under$ + "{rvon}◤ ◥{rvof}" + under$
const right_edge$ = "{down}{left}▌"
const left_edge$ = "{up}{left}▌"
const card_edge$ = "{rvon}▗▄▄▄▖" + right_edge$ + right_edge$ + right_edge$ + right_edge$ + right_edge$ + \
  "{down}{5 left}▝{rvof}▄▄▄{rvon}▘{rvof}{4 left}" + left_edge$ + left_edge$ + left_edge$ + left_edge$ + left_edge$
const empty_line$ = "{down}{5 left}│{3 rght}│"
const empty_slot$ = "{rvon}╭───╮" + empty_line$ + empty_line$ + empty_line$ + empty_line$ + empty_line$ + \
  "{down}{5 left}╰───╯"
const bare_line$ = "   {down}{3 left}"
const no_face$ = "{5 up}{4 left}" + bare_line$ + bare_line$ + bare_line$ + bare_line$ + "   "

# Ginny's cards are three cells square, with an edge above and to the left. One frame holds a whole row of them.
const small_edge$ = "{rvon}▗▄▄{down}{3 left}{rvof}▌{down}{left}▌{2 up}{2 rght}"
const small_gap$ = "{rvon}   {down}{3 left}   {down}{3 left}   {2 up}"
const small_edges$ = small_edge$ + small_edge$ + small_edge$ + small_edge$ + small_edge$
const small_gaps$ = small_gap$ + small_gap$ + small_gap$ + small_gap$ + small_gap$
const small_edge_length = len(small_edge$)
const small_gap_length = len(small_gap$)

# The edge of a slot in the colour that it should have now. Leaves the print position at the top of the face.
# In: slot
show_edge:
  if slot = cursor then print place$(slot) cursor$ frame$(slot); : return
  print place$(slot) edge$(slot) frame$(slot);
  return

# In: slot.  Out: card
show_slot:
  card = card_in(slot)
  if card = 0 then frame$(slot) = empty_slot$ : gosub show_edge : print edge$(slot) no_face$; : return
  frame$(slot) = card_edge$ : gosub show_edge
# In: card
show_face:
  # BASIC drops the fraction of an index, so t needs no INT.
  suit = card and 3 : t = card / 4 : if card >= first_ten then show_high_face
  t$ = pips$(outer_pips(t) + suit)
  print ink$(suit) rank_name$(t) "  " + under$ t$ under$ pips$(middle_pips(t) + suit) under$ t$ under$ + "  " \
    rank_name$(t);
  return
show_high_face:
  sign$ = suit_sign$(suit) : print ink$(suit) rank_name$(t) sign$;
  if card >= first_court_card then print " " + under$ figure$(t) robe$ ink$(suit) " " sign$ rank_name$(t); : return
  # A ten has two of its pips beside its indices.
  t$ = pips$(outer_pips(t) + suit)
  print under$ t$ under$ pips$(middle_pips(t) + suit) under$ t$ under$ sign$ rank_name$(t);
  return

# On the bare table, most cards need only their faces.
show_dealt_cards:
  slot = cursor : gosub show_edge
  for slot = 0 to eleventh_slot - 1
    card = card_in(slot) : if card then print place$(slot) "{down}{rght}{rvof}"; : gosub show_face : gosub card_sound
  next
  if dealer = ginny then slot = eleventh_slot : gosub show_slot : gosub card_sound
  for row = 0 to 2
    if match_size(row) then gosub show_matched_edges
  next
  return

# In: row
show_matched_edges:
  for slot = row * row_length to row * row_length + 3
    if edge$(slot) = matched$ then gosub show_edge
  next
  return

card_sound:
  poke card_control, swish_on : poke card_control, swish_off
  return

show_your_cards:
  for slot = 0 to your_last_slot : gosub show_slot : next
  return

# One of Ginny's rows, in small cards.  In: row
show_her_row:
  slot = row * row_length : count = 0
  while count < row_length and card_in(slot + count)
    count = count + 1
  end while
  frame$(slot) = left$(small_edges$, count * small_edge_length) + \
    left$(small_gaps$, (row_length - count) * small_gap_length)
  edge$(slot) = panel$ : if row < her_first_row + her_matches then edge$(slot) = her_match$
  gosub show_edge
  if count = 0 then return
  print place$(slot) "{down}{rvof}";
  for i = slot to slot + count - 1
    card = card_in(i) : sign$ = ink$(card and 3) : if status(card) = laid_off then sign$ = "{gry2}"
    print "{rght}" sign$ left$(rank_name$(card / 4) + " ", 2) "{down}{2 left}" suit_sign$(card and 3) " {up}";
  next
  return

# A card's name, within a line on the panel.  In: card
say_card:
  print "{rvof}" ink$(card and 3) rank_name$(card / 4) suit_sign$(card and 3) on_panel$;
  return
