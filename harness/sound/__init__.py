"""Listening to a machine: its writes to the SID, and the notes and samples that follow from them."""
