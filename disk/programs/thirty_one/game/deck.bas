# The faces of the cards, five lines of three cells each, and what each rank is worth.

const under$ = "{down}{3 left}"
const ace_top$ = "a  " + under$ + "{orng}╭ ╮" + under$ + " "
const ace_bottom$ = " " + under$ + "{orng}╰ ╯" + under$ + "  "
const jack$ = " " + under$ + "{red}▂▃◤" + under$ + "{brn}▕{blk}@{brn}▏" + under$ + "{blu}┌#┐" + under$
const queen$ = " " + under$ + "{orng}╲*╱" + under$ + "<{blk}○{orng}>" + under$ + "{pur}┌#┐" + under$
const king$ = " " + under$ + "{orng}├┼┤" + under$ + "{gry1}[●]" + under$ + "{red}┌#┐" + under$

read_cards:
  restore faces
  for card = 0 to no_card : read face$(card) : next
  for i = 0 to 12 : points(i) = i + 1 : next
  points(0) = 11 : points(10) = 10 : points(11) = 10 : points(12) = 10
  return

# In the order of their numbers. To put each together from its parts would take a tenth of a second.
faces:
  data in_black$ + ace_top$ + "{blk}♣" + ace_bottom$ + "{blk}a"
  data in_black$ + "2  " + under$ + " ♣ " + under$ + "   " + under$ + " ♣ " + under$ + "  2"
  data in_black$ + "3  " + under$ + " ♣ " + under$ + " ♣ " + under$ + " ♣ " + under$ + "  3"
  data in_black$ + "4  " + under$ + "♣ ♣" + under$ + "   " + under$ + "♣ ♣" + under$ + "  4"
  data in_black$ + "5  " + under$ + "♣ ♣" + under$ + " ♣ " + under$ + "♣ ♣" + under$ + "  5"
  data in_black$ + "6  " + under$ + "♣ ♣" + under$ + "♣ ♣" + under$ + "♣ ♣" + under$ + "  6"
  data in_black$ + "7  " + under$ + "♣ ♣" + under$ + "♣♣♣" + under$ + "♣ ♣" + under$ + "  7"
  data in_black$ + "8  " + under$ + "♣♣♣" + under$ + "♣ ♣" + under$ + "♣♣♣" + under$ + "  8"
  data in_black$ + "9  " + under$ + "♣♣♣" + under$ + "♣♣♣" + under$ + "♣♣♣" + under$ + "  9"
  data in_black$ + "10♣" + under$ + "♣♣♣" + under$ + "♣ ♣" + under$ + "♣♣♣" + under$ + "♣10"
  data in_black$ + "j♣" + jack$ + "{blk} ♣j"
  data in_black$ + "q♣" + queen$ + "{blk} ♣q"
  data in_black$ + "k♣" + king$ + "{blk} ♣k"

  data in_red$ + ace_top$ + "{red}♦" + ace_bottom$ + "{red}a"
  data in_red$ + "2  " + under$ + " ♦ " + under$ + "   " + under$ + " ♦ " + under$ + "  2"
  data in_red$ + "3  " + under$ + " ♦ " + under$ + " ♦ " + under$ + " ♦ " + under$ + "  3"
  data in_red$ + "4  " + under$ + "♦ ♦" + under$ + "   " + under$ + "♦ ♦" + under$ + "  4"
  data in_red$ + "5  " + under$ + "♦ ♦" + under$ + " ♦ " + under$ + "♦ ♦" + under$ + "  5"
  data in_red$ + "6  " + under$ + "♦ ♦" + under$ + "♦ ♦" + under$ + "♦ ♦" + under$ + "  6"
  data in_red$ + "7  " + under$ + "♦ ♦" + under$ + "♦♦♦" + under$ + "♦ ♦" + under$ + "  7"
  data in_red$ + "8  " + under$ + "♦♦♦" + under$ + "♦ ♦" + under$ + "♦♦♦" + under$ + "  8"
  data in_red$ + "9  " + under$ + "♦♦♦" + under$ + "♦♦♦" + under$ + "♦♦♦" + under$ + "  9"
  data in_red$ + "10♦" + under$ + "♦♦♦" + under$ + "♦ ♦" + under$ + "♦♦♦" + under$ + "♦10"
  data in_red$ + "j♦" + jack$ + "{red} ♦j"
  data in_red$ + "q♦" + queen$ + "{red} ♦q"
  data in_red$ + "k♦" + king$ + "{red} ♦k"

  data in_red$ + ace_top$ + "{red}♥" + ace_bottom$ + "{red}a"
  data in_red$ + "2  " + under$ + " ♥ " + under$ + "   " + under$ + " ♥ " + under$ + "  2"
  data in_red$ + "3  " + under$ + " ♥ " + under$ + " ♥ " + under$ + " ♥ " + under$ + "  3"
  data in_red$ + "4  " + under$ + "♥ ♥" + under$ + "   " + under$ + "♥ ♥" + under$ + "  4"
  data in_red$ + "5  " + under$ + "♥ ♥" + under$ + " ♥ " + under$ + "♥ ♥" + under$ + "  5"
  data in_red$ + "6  " + under$ + "♥ ♥" + under$ + "♥ ♥" + under$ + "♥ ♥" + under$ + "  6"
  data in_red$ + "7  " + under$ + "♥ ♥" + under$ + "♥♥♥" + under$ + "♥ ♥" + under$ + "  7"
  data in_red$ + "8  " + under$ + "♥♥♥" + under$ + "♥ ♥" + under$ + "♥♥♥" + under$ + "  8"
  data in_red$ + "9  " + under$ + "♥♥♥" + under$ + "♥♥♥" + under$ + "♥♥♥" + under$ + "  9"
  data in_red$ + "10♥" + under$ + "♥♥♥" + under$ + "♥ ♥" + under$ + "♥♥♥" + under$ + "♥10"
  data in_red$ + "j♥" + jack$ + "{red} ♥j"
  data in_red$ + "q♥" + queen$ + "{red} ♥q"
  data in_red$ + "k♥" + king$ + "{red} ♥k"

  data in_black$ + ace_top$ + "{blk}♠" + ace_bottom$ + "{blk}a"
  data in_black$ + "2  " + under$ + " ♠ " + under$ + "   " + under$ + " ♠ " + under$ + "  2"
  data in_black$ + "3  " + under$ + " ♠ " + under$ + " ♠ " + under$ + " ♠ " + under$ + "  3"
  data in_black$ + "4  " + under$ + "♠ ♠" + under$ + "   " + under$ + "♠ ♠" + under$ + "  4"
  data in_black$ + "5  " + under$ + "♠ ♠" + under$ + " ♠ " + under$ + "♠ ♠" + under$ + "  5"
  data in_black$ + "6  " + under$ + "♠ ♠" + under$ + "♠ ♠" + under$ + "♠ ♠" + under$ + "  6"
  data in_black$ + "7  " + under$ + "♠ ♠" + under$ + "♠♠♠" + under$ + "♠ ♠" + under$ + "  7"
  data in_black$ + "8  " + under$ + "♠♠♠" + under$ + "♠ ♠" + under$ + "♠♠♠" + under$ + "  8"
  data in_black$ + "9  " + under$ + "♠♠♠" + under$ + "♠♠♠" + under$ + "♠♠♠" + under$ + "  9"
  data in_black$ + "10♠" + under$ + "♠♠♠" + under$ + "♠ ♠" + under$ + "♠♠♠" + under$ + "♠10"
  data in_black$ + "j♠" + jack$ + "{blk} ♠j"
  data in_black$ + "q♠" + queen$ + "{blk} ♠q"
  data in_black$ + "k♠" + king$ + "{blk} ♠k"

  data "{blu}{rvon}" + "╳╳╳" + under$ + "╳╳╳" + under$ + "╳╳╳" + under$ + "╳╳╳" + under$ + "╳╳╳"
  data on_felt$ + "   " + under$ + "   " + under$ + "   " + under$ + "   " + under$ + "   "
