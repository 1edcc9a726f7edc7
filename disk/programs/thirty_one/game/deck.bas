# The faces of the cards, five lines of three cells each, and what each rank is worth.

const under$ = "{down}{3 left}"
const ace_top$ = "{rvof}a  " + under$ + "{orng}╭ ╮" + under$ + " "
const ace_bottom$ = " " + under$ + "{orng}╰ ╯" + under$ + "  "
const jack$ = " " + under$ + "{red}▂▃◤" + under$ + "{brn}▕{blk}@{brn}▏" + under$ + "{blu}┌#┐" + under$
const queen$ = " " + under$ + "{orng}╲*╱" + under$ + "<{blk}○{orng}>" + under$ + "{pur}┌#┐" + under$
const king$ = " " + under$ + "{orng}├┼┤" + under$ + "{gry1}[●]" + under$ + "{red}┌#┐" + under$

read_cards:
  restore faces
  for card = 0 to no_card : read face$(card) : next
  for i = 0 to 12 : read points(i) : next
  return

# In the order of their numbers. The build puts them together, as BASIC would take a tenth of a second for each.
faces:
  include "suit.bas" with ink$ = "{blk}", pip$ = "♣", one$ = " ♣ ", two$ = "♣ ♣", three$ = "♣♣♣"
  include "suit.bas" with ink$ = "{red}", pip$ = "♦", one$ = " ♦ ", two$ = "♦ ♦", three$ = "♦♦♦"
  include "suit.bas" with ink$ = "{red}", pip$ = "♥", one$ = " ♥ ", two$ = "♥ ♥", three$ = "♥♥♥"
  include "suit.bas" with ink$ = "{blk}", pip$ = "♠", one$ = " ♠ ", two$ = "♠ ♠", three$ = "♠♠♠"
  data "{blu}{rvon}" + "╳╳╳" + under$ + "╳╳╳" + under$ + "╳╳╳" + under$ + "╳╳╳" + under$ + "╳╳╳"
  data on_felt$ + "   " + under$ + "   " + under$ + "   " + under$ + "   " + under$ + "   "

# The points of each rank, from the ace.
  data 11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10
