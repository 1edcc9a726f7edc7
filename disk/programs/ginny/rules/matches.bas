# Matches as they lie in a row, and laying off on them.

const no_fit = 0
const fits = 1
const sixth_card = 2

# Find the match that starts furthest left, at its full length. Empty slots are of no consequence.
# In: row.  Out: match_size(), match_first(), match_last(), row_points(); the match is laid(first) up to laid(beyond)
find_match:
  count = 0 : t = 0
  for slot = row * row_length to row * row_length + 4
    card = card_in(slot)
    if card then laid(count) = card : laid_in(count) = slot : count = count + 1 : t = t + worth(card)
  next
  laid(count) = 0 : first = 0
  while first + shortest_match <= count
    beyond = first + 1 : card = laid(first)
    if laid(beyond) = card + next_in_suit then
      while laid(beyond) = laid(beyond - 1) + next_in_suit
        beyond = beyond + 1
      end while
    else
      while (laid(beyond) and rank_bits) = (card and rank_bits)
        beyond = beyond + 1
      end while
    end if
    if beyond - first >= shortest_match then
      for i = first to beyond - 1 : t = t - worth(laid(i)) : next
      match_first(row) = card : match_last(row) = laid(beyond - 1)
      goto match_found
    end if
    first = first + 1
  end while
  beyond = first
match_found:
  match_size(row) = beyond - first : row_points(row) = t
  return

# After a change in one of your slots: draw it, and judge its row again.  In: slot
slot_changed:
  edge$(slot) = felt$ : gosub show_slot
  row = int(slot / row_length)
# A row that had no match, and has none now, keeps its edges.  In: row
judge_row:
  j = match_size(row) : gosub find_match
  if count = 0 or j + match_size(row) = 0 then return
  for i = 0 to count - 1
    slot = laid_in(i) : t$ = felt$ : if i >= first then if i < beyond then t$ = matched$
    if t$ <> edge$(slot) then edge$(slot) = t$ : gosub show_edge
  next
  return

# Every row's match, and the edges that go with it. Draws nothing.
judge_all_rows:
  for slot = 0 to your_last_slot : edge$(slot) = felt$ : next
  for row = 0 to 2 : gosub mark_match : next
  return

# In: row
mark_match:
  gosub find_match
  if match_size(row) then for i = first to beyond - 1 : edge$(laid_in(i)) = matched$ : next
  return

# Add a card to the match of a row, if the rules allow. Moves no card.  In: card, row.  Out: fit
try_lay_off:
  fit = no_fit
  if match_size(row) = 0 then return
  first = match_first(row)
  if (first and rank_bits) = (match_last(row) and rank_bits) then
    if (card and rank_bits) <> (first and rank_bits) then return
  else
    if card <> first - next_in_suit and card <> match_last(row) + next_in_suit then return
  end if
  if match_size(row) = row_length then fit = sixth_card : return
  fit = fits : match_size(row) = match_size(row) + 1
  lay_offs(laid_count) = card : laid_count = laid_count + 1
  if card = first - next_in_suit then match_first(row) = card else match_last(row) = card
  return
