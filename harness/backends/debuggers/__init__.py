"""Breakpoints, steps, calls and watched stores, for each kind of backend."""
