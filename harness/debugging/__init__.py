"""Testing machine code by its own names: calls, stubs, watches, measurements, and where a program stands."""
