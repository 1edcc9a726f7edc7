"""Tracers, which follow a program instruction by instruction in compiled code."""
