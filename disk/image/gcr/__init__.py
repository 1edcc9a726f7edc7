"""A 1541's disk as its head sees it: tracks of GCR bits, and the G64 file that holds them."""
