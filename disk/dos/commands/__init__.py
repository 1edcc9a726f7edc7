"""The commands that programs send on channel 15."""
