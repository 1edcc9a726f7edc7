"""A real 1541: its hardware, and the hand-over between it and the DOS behind the KERNAL stubs."""
