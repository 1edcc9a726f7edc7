# The keyboard and the cursor.

# Wait for a key that is not a cursor key. The cursor wraps round in its row or column.
# In: first_stop, last_stop (the slots that it may visit).  Out: key$, key
steer:
  get key$ : if key$ = "" then steer
  key = meaning%(asc(key$)) : slot = cursor
  if first_stop then on key goto go_up, go_down
  on key goto go_left, go_right, go_up, go_down
  goto end_refusal

go_left:
  cursor = slot - 1 : if column_of(slot) = 0 then cursor = cursor + row_length
  goto show_step
go_right:
  cursor = slot + 1 : if column_of(cursor) = 0 then cursor = cursor - row_length
  goto show_step
go_up:
  cursor = slot - row_length : if cursor < first_stop then cursor = last_stop + 1 + cursor - first_stop
  goto show_step
go_down:
  cursor = slot + row_length : if cursor > last_stop then cursor = first_stop + cursor - last_stop - 1
show_step:
  print place$(slot) edge$(slot) frame$(slot) place$(cursor) cursor$ frame$(cursor);
  if refused then gosub end_refusal
  goto steer

# Out: key$, key (its meaning, or 0)
read_key:
  get key$ : if key$ = "" then read_key
  key = meaning%(asc(key$))
end_refusal:
  if refused then refused = 0 : gosub show_prompt
  return
