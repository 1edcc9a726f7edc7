# How the final score came about.

show_tally:
  gosub show_logo
  print blank$;
  indent = 3 : gosub sheet_top
  gosub name_the_winner : t$ = "{red} " + t$ : gosub sheet_line
  t$ = "" : gosub sheet_line
  t$ = "{21 space}you  ginny" : gosub sheet_line
  for line = 1 to tally_lines
    if line = tally_lines then t$ = " ──────────────────────────────" : gosub sheet_line
    t$ = mid$(" points          hands won         25 for each   game bonus      shutout doubles total          ", \
      16 * line - 15, 16) + " "
    for seat = you to ginny
      gosub tally_figure
      sign$ = str$(points) : if line = 2 then sign$ = "(" + mid$(sign$, 2) + ")"
      t$ = t$ + right$("      " + sign$, 7)
    next
    gosub sheet_line
  next
  gosub sheet_bottom
  print blank$;
  return

# Out: t$
name_the_winner:
  t$ = "ginny wins the game" : if winner = you then t$ = "you win the game!"
  return
