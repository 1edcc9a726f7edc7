"""Hears of accesses to flagged places. What they mean is policy, which a subclass brings."""


class Watcher:
    def __init__(self) -> None:
        self.polls = 0

    def is_poll(self, address: int, reader: int, from_rom: bool, masked: bool) -> bool:
        """Whether a read of a READ_WATCH place counts in `polls`. A core may count those itself, instead of `read`."""
        return False

    def read(self, address: int, flags: int, reader: int, from_rom: bool, masked: bool) -> None:
        """`reader` is the address of the instruction, and `masked` its I flag."""

    def wrote(self, address: int, value: int, writer: int, clock: int) -> None:
        pass
