"""Speaks the serial protocol to a drive that is off the computer's bus, which takes none of the computer's time."""

from knockbridge.emulator.chips.serial_lines import ATTENTION, CLOCK, DATA
from knockbridge.emulator.drive.hardware.c1541 import C1541

_UNLISTEN, _UNTALK, _COMMAND_CHANNEL = 0x3F, 0x5F, 0x6F
# In the drive's cycles.
_BIT_TIME = 70
_ATTENTION_TIME = 1000
_RELEASE_TIME, _RETURN_TIME = 75, 25
_BETWEEN_LOOKS = 10
_PATIENCE = 100_000


class NoAnswer(Exception):
    """The drive does not keep to the protocol."""


class Talker:
    def __init__(self, drive: C1541) -> None:
        self._drive = drive
        self._time = drive.board.clock

    def send_command(self, listen: int, command: bytes) -> None:
        """`listen` is LISTEN plus the device number. The drive is left just before it begins to obey."""
        self._send_under_attention(listen, _COMMAND_CHANNEL)
        self._pull(CLOCK)
        for count, byte in enumerate(command, 1):
            self._send(byte, 0, is_last=count == len(command))
        self._send_under_attention(_UNLISTEN)
        self._free_the_bus()

    def dismiss(self) -> None:
        """Ends whatever the drive was called for."""
        for command in (_UNLISTEN, _UNTALK):
            self._send_under_attention(command)
            self._free_the_bus()
            self._run(_ATTENTION_TIME)

    def _free_the_bus(self) -> None:
        """In the KERNAL's own time, since loaders count on the drive having let go when UNLSN returns."""
        self._pull(CLOCK, _RELEASE_TIME)
        self._pull(0, _RETURN_TIME)

    def _send_under_attention(self, *commands: int) -> None:
        self._pull(ATTENTION | CLOCK, _ATTENTION_TIME)
        for command in commands:
            self._send(command, ATTENTION)

    def _send(self, byte: int, attention: int, is_last: bool = False) -> None:
        self._pull(attention, 0)
        self._await_data(is_pulled=False)
        if is_last:  # the listener notices the talker's hesitation, and answers it with a pulse
            self._await_data(is_pulled=True)
            self._await_data(is_pulled=False)
        self._pull(attention | CLOCK)
        for bit in range(8):
            data = 0 if byte >> bit & 1 else DATA
            self._pull(attention | CLOCK | data)
            self._pull(attention | data)
        self._pull(attention | CLOCK, 0)
        self._await_data(is_pulled=True)
        self._run(_BIT_TIME)

    def _pull(self, lines: int, cycles: int = _BIT_TIME) -> None:
        self._drive.board.set_others(lines, self._time)
        self._run(cycles)

    def _run(self, cycles: int) -> None:
        self._time += cycles
        self._drive.catch_up(self._time)

    def _await_data(self, is_pulled: bool) -> None:
        """Until the drive pulls the data line, or has let it go."""
        for _ in range(_PATIENCE // _BETWEEN_LOOKS):
            self._run(_BETWEEN_LOOKS)
            if bool(self._drive.board.serial_port.pulled & DATA) == is_pulled:
                return
        raise NoAnswer
