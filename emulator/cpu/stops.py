"""Why a core stops."""

GOING_ON = 0  # for no reason but the time
AT_TRAP = 1  # it has jumped to a trapped place
JAMMED = 2  # it stands on an opcode that halts the processor
STRAYED = 3  # code in RAM has gone to a place in ROM that is not kept for it
AT_BREAKPOINT = 4

NO_LEVEL = -1  # as a core's `return_level`

# Programs set these vectors, so a jump through one counts as theirs, even where the ROM makes it.
FIRST_VECTOR = 0x0200
LAST_VECTOR = 0x03FF
