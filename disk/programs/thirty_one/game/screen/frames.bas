# The felt, and the white sheets and buttons that lie on it.

clear_felt:
  print "{home}"; : t$ = on_felt$ + blank$
  for row = 0 to 21 : print t$ : next
clear_remark:
  char , 0, 22, on_rail$ + blank$
  return

# In: t$, ink$, place
show_button:
  column = column(place) : row = row(place) : wide = len(t$) : high = 1 : gosub show_frame
show_label:
  char , column(place), row(place), ink$ + t$
  return

# A white sheet.  In: column, row, wide, high (all of its inside)
show_frame:
  edge$ = left$("▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄", wide)
  char , column - 1, row - 1, on_felt$ + "▗" + edge$ + "▖"
  char , column - 1, row + high, "{rvon}▝{rvof}" + edge$ + "{rvon}▘"
  edge$ = "{rvof}▌" + left$(blank$, wide) + "{rvon}▌"
  for i = row to row + high - 1 : char , column - 1, i, edge$ : next
  return
