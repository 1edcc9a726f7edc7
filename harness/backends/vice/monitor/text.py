"""VICE's text monitor, for the one thing that the binary monitor cannot do: change a disk."""

import select

from knockbridge.harness.backends.vice.launch.process import Process
from knockbridge.harness.backends.vice.monitor.binary import Monitor

_FULL_STOP = b"; print $f00d\n"
_ITS_ECHO = b"61453"


class TextMonitor:
    def __init__(self, process: Process, monitor: Monitor) -> None:
        self._process = process
        self._socket = process.connect(process.text_port)
        monitor.ping()  # VICE accepts the connection when it next wakes
        self._order("print 0")

    def attach(self, drive: int, file: str) -> bool:
        return b"Failed" not in self._order(f'attach "{file}" {drive}')

    def detach(self, drive: int) -> None:
        self._order(f"detach {drive}")

    def describe_chip(self, address: int) -> str:
        return self._order(f"io {address:04x}").decode("latin-1").replace("\r", "")

    def drain(self) -> None:
        """VICE writes here whenever it stops, and would block if nobody read."""
        while select.select([self._socket], [], [], 0)[0] and self._receive():
            pass

    def _order(self, command: str) -> bytes:
        self.drain()
        try:
            self._socket.sendall(command.encode() + _FULL_STOP)
        except OSError:
            raise self._process.death() from None
        answer = b""
        while _ITS_ECHO not in answer:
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
