# The table before a deal: ten blank cards, the full stock and a score pad of zeros.
# It is printed in whole rows, which needs no cursor moves, and takes a third of the time that its parts would.

const top$ = "▗▄▄▄▖"
const side$ = "{rvof}▌   {rvon}▌"
const bottom$ = "▝{rvof}▄▄▄{rvon}▘"
const two_tops$ = top$ + top$, two_sides$ = side$ + side$, two_bottoms$ = bottom$ + bottom$
const gap_top$ = "╭───╮", gap_side$ = "│   │", gap_bottom$ = "╰───╯"

# What lies to the left of the panel, in a row of four cards and in the row of two.
const full_top$ = felt$ + two_tops$ + two_tops$ + gap_top$ + panel$
const full_side$ = felt$ + two_sides$ + two_sides$ + gap_side$ + panel$
const full_bottom$ = felt$ + two_bottoms$ + two_bottoms$ + gap_bottom$ + panel$
const short_top$ = felt$ + two_tops$ + gap_top$ + gap_top$ + gap_top$ + panel$
const short_side$ = felt$ + two_sides$ + gap_side$ + gap_side$ + gap_side$ + panel$
const short_bottom$ = felt$ + two_bottoms$ + gap_bottom$ + gap_bottom$ + gap_bottom$ + panel$

const her_backs$ = " {rvof}▌{red}{rvon}▎▎▎▎▎▎▎▎▎╳╳" + panel$ + "▌ "
const piles_side$ = " {rvof}▌{red}{rvon}╳╳╳" + panel$ + "▌  " + gap_side$ + "  "
const no_score$ = "  0" + panel$ + "   0{rvon}▌"

show_bare_table:
  print "{home}{down}{rvon}" + full_top$ + " ginny's cards " + full_side$ + " ▗▄▄▄▄▄▄▄▄▄▄▄▖ ";
  for i = 1 to 2 : print full_side$ + her_backs$; : next
  print full_side$ + " ▝{rvof}▄▄▄▄▄▄▄▄▄▄▄{rvon}▘ " + full_side$ + " stock  upcard ";
  print full_bottom$ + " " + top$ + "  " + gap_top$ + "  " + full_top$ + piles_side$;
  for i = 1 to 4 : print full_side$ + piles_side$; : next
  print full_side$ + " " + bottom$ + "  " + gap_bottom$ + "  " + full_bottom$ + "  31           ";
  print short_top$ + "▗▄▄▄▄▄▄▄▄▄▄▄▄▄▖" + short_side$ + "{rvof}▌{red}   points{blu} won{rvon}▌";
  print short_side$ + "{rvof}▌{blk}you   " + no_score$ + short_side$ + "{rvof}▌{blk}ginny " + no_score$;
  print short_side$ + "▝{rvof}▄▄▄▄▄▄▄▄▄▄▄▄▄{rvon}▘";
  print short_side$ + "{15 space}" + short_bottom$ + "{15 space}";
  return
