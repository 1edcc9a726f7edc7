"""Runs a machine until its program asks for input."""
