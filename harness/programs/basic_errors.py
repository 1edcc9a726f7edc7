"""Notices when BASIC stops with an error, by watching the routine that its error vector leads to."""

import re
from typing import NamedTuple

from knockbridge.emulator.systems.models import LAST_DEVICE
from knockbridge.harness.backends.backend import Backend
from knockbridge.harness.programs.memory import read_word
from knockbridge.harness.programs.source import running_line, text_offset
from knockbridge.harness.screens.screen import Screen

_DEVICE_NOT_PRESENT, _ILLEGAL_DEVICE, _BREAK = 5, 9, 30
_NO_ERROR = 0x80
_NOT_TRAPPED = 0xFF00
_LEFT_OUT = {
    1: "tape (device 1) is not emulated: use a disk, device 8",
    2: "RS-232 (device 2) is not emulated",
    **dict.fromkeys((4, 5, 6), "printers are not emulated"),
}


class ErrorStop(NamedTuple):
    number: int
    line: int | None
    offset: int  # of the text pointer, from the start of the program
    device: int  # the one that was used last

    def message(self, screen: Screen) -> str:
        messages = re.findall(r"\?([A-Z'# ]+?) +ERROR", screen.text.upper())
        message = f"?{messages[-1]} ERROR" if messages else f"BASIC error {self.number}"
        return message if self.line is None else f"{message} IN {self.line}"

    def advice(self, backend: Backend) -> str:
        """For an error that comes from what is plugged in, and not from the program. Otherwise empty."""
        if self.number not in (_DEVICE_NOT_PRESENT, _ILLEGAL_DEVICE):
            return ""
        if self.device in (8, 9) and not backend.disk(self.device):
            return f"drive {self.device} is only there once it has been given a disk"
        return _LEFT_OUT.get(self.device, "")


class ErrorWatch:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._pending: ErrorStop | None = None
        backend.on_jump(backend.error_routine, self._arrive)

    def _arrive(self, number: int) -> None:
        backend, trap_line = self._backend, self._backend.model.trap_line
        if number >= _NO_ERROR or number == _BREAK or self._pending:
            return
        line = running_line(backend)
        if line is None or not trap_line or read_word(backend, trap_line) >= _NOT_TRAPPED:
            self._pending = ErrorStop(number, line, text_offset(backend), backend.read_ram(LAST_DEVICE)[0])

    def take(self) -> ErrorStop | None:
        """The first error since the last call."""
        stop, self._pending = self._pending, None
        return stop
