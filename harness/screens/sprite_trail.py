"""Follows one sprite through the writes to its registers."""

from knockbridge.emulator.video.sprites import place_of
from knockbridge.harness.backends.backend import Backend, RegisterWrite


class SpriteTrail:
    def __init__(self, backend: Backend, number: int) -> None:
        self._number = number
        # A move is up to three writes: X, Y and X's high bit. Writes closer together than this belong to one move.
        self._one_move = backend.timing.cycles_per_frame // 2
        self._registers = bytearray(backend.display().registers)
        self._last_write = 0
        self._place = self._current_place()
        self._visited: list[tuple[int, int]] = []
        backend.on_sprite_writes(self._follow)

    def take(self) -> list[tuple[int, int]]:
        """The places, as the VIC's x and y, that the sprite has come to and been seen at since the last call."""
        self._finish_move()
        visited, self._visited = self._visited, []
        return visited

    def _follow(self, writes: list[RegisterWrite]) -> None:
        for cycle, register, value in writes:
            if cycle - self._last_write > self._one_move:
                self._finish_move()
            self._registers[register], self._last_write = value, cycle

    def _finish_move(self) -> None:
        place = self._current_place()
        if place and place != self._place:
            self._visited.append(place)
        self._place = place

    def _current_place(self) -> tuple[int, int] | None:
        return place_of(self._registers, self._number)
