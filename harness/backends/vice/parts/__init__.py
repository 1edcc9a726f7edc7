"""The parts of the computer that VICE emulates, as the harness reaches them through the monitor."""
