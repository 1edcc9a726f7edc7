"""VICE's disk drives, and what a program is doing with them."""
