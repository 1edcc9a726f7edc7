"""The VIC-II. `vic` is its timing, which always runs; `painter` makes pixels from the lines that it records."""
