"""VICE's two monitors, through which it is run, read and changed."""
