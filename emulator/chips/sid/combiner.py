"""Waveforms that are selected together give less than their AND, since low lines drag their neighbours along."""

# How much of a low line's pull reaches the next line up and the next line down, and what pull a high line withstands.
# They are fitted to what the test bench's `oscsample` read from one real chip of each model.
_PULLS = [
    *(0.2, 0.1, 0.015),  # 6581: sawtooth and triangle
    *(0.9, 1.0, 2.5),  # pulse and triangle
    *(1.0, 1.0, 3.3),  # pulse and sawtooth
    *(0.9, 0.9, 1.9),  # all three
    *(0.5, 0.5, 0.52),  # 8580: the same four
    *(0.7, 0.9, 1.6),
    *(0.7, 0.8, 1.4),
    *(0.7, 1.0, 1.4),
]


class Combiner:
    def __init__(self, is_8580: bool) -> None:
        self._first_row = 4 if is_8580 else 0

    def pulled_down(self, lines: int, waveforms: int) -> int:
        """`lines` is the AND, and `waveforms` the high half of the control register: 3, 5, 6 or 7."""
        row = 3 * (self._first_row + max(waveforms - 4, 0))
        kept, from_below = lines, 0.0
        for line in range(12):
            if lines >> line & 1:
                from_above = 0.0
                for other in range(11, line, -1):
                    from_above = (from_above + (~lines >> other & 1)) * _PULLS[row + 1]
                if from_above + from_below >= _PULLS[row + 2]:
                    kept -= 1 << line
            from_below = (from_below + (~lines >> line & 1)) * _PULLS[row]
        return kept
