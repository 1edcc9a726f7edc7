"""The 1541 itself, in typed Python that is compiled with the core."""
