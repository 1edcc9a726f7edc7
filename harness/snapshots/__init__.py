"""A whole machine at one moment, and its file."""
