"""The SID: what a program can observe of it in `sid.py`, and what can be heard in `synthesizer.py`."""
