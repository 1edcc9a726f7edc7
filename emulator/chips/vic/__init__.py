"""The VIC-II. `vic`, the beam and the stalls are its timing, which always runs. `pixels` are made only when needed."""
