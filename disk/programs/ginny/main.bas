# GINNY 64: gin rummy against the computer.
# A reconstruction, from its manual, of GINNY64 by Royal C. Jones (Loadstar 22).
#
# BASIC looks for a line from the top of the program, so the busiest files come first.

include "constants.bas"

  goto start

include "play/keyboard.bas"
include "screen/cards.bas"
include "rules/matches.bas"
include "thinking/search.bas"
include "thinking/holding.bas"
include "thinking/strategy.bas"
include "thinking/expert.bas"
include "screen/footer.bas"
include "rules/piles.bas"
include "screen/panel.bas"
include "play/your_turn.bas"
include "play/ginnys_turn.bas"
include "rules/deal.bas"
include "screen/bare_table.bas"
include "thinking/spread.bas"
include "thinking/defence.bas"
include "play/arrange.bas"
include "play/showdown.bas"
include "rules/scoring.bas"
include "screen/sheet.bas"
include "screen/title.bas"
include "screen/tally.bas"
include "play/game.bas"
include "setup.bas"
include "sound.bas"
include "screen/instructions.bas"
