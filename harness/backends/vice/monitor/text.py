"""VICE's text monitor, for what the binary monitor cannot do: change a disk, and describe a chip."""

import select

from knockbridge.harness.backends.vice.launch.process import Process
from knockbridge.harness.backends.vice.monitor.binary import Monitor

# An answer has no mark at its end, so each command is followed by one whose answer is known.
_END_COMMAND = b"; print $f00d\n"
_END_ANSWER = b"61453"


class TextMonitor:
    def __init__(self, process: Process, monitor: Monitor) -> None:
        self._process = process
        self._socket = process.connect(process.text_port)
        monitor.ping()  # VICE accepts the connection when it next wakes
        self._command("print 0")

    def attach(self, drive: int, file: str) -> bool:
        return b"Failed" not in self._command(f'attach "{file}" {drive}')

    def detach(self, drive: int) -> None:
        self._command(f"detach {drive}")

    def describe_chip(self, address: int) -> str:
        return self._command(f"io {address:04x}").decode("latin-1").replace("\r", "")

    def drain(self) -> None:
        """VICE writes here whenever it stops, and would block if nobody read."""
        while select.select([self._socket], [], [], 0)[0] and self._receive():
            pass

    def _command(self, command: str) -> bytes:
        self.drain()
        try:
            self._socket.sendall(command.encode() + _END_COMMAND)
        except OSError:
            raise self._process.death() from None
        answer = b""
        while _END_ANSWER not in answer:
            answer += self._receive()
        return answer

    def _receive(self) -> bytes:
        try:
            if data := self._socket.recv(0x10000):
                return data
        except TimeoutError:
            raise self._process.hang() from None
        except OSError:
            pass
        raise self._process.death()
