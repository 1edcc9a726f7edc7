"""Runs of public programs, which the project lists but does not hold."""
