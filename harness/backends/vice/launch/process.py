"""VICE's process: its folder, its two ports, and what to say when it has gone wrong."""

import math
import os
import re
import socket
import subprocess
import sys
import tempfile
import threading
import time
import weakref
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from knockbridge.disk.errors import InputError
from knockbridge.harness.backends.vice.errors import VERSION_NEEDED, ViceError
from knockbridge.harness.backends.vice.launch import guardian

_HOST = "127.0.0.1"
_TIMEOUT = 20.0  # seconds on the wall clock, for an answer that takes milliseconds
_TIME_TO_EXIT = 2.0  # seconds, for an ending VICE to give its exit status
# These would lead VICE to the user's own settings, and its log to the user's home.
_SETTINGS_FOLDERS = ("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME")
_HEADLESS = ("-default", "-console", "-warp")
# VICE runs the SID only for a device that takes its samples. With faster sampling than this, $D41C stays 0.
_SOUND = ("-sounddev", "wav", "-soundarg", os.devnull, "-residsamp", "1", "+sidfilters")
_REPEATABLE = ("-seed", "1", "-raminitrandomchance", "0")
_ALWAYS_LOGGED = ("ROM image not found", "MPS", "NL10", "lame")
_COMPLAINT = re.compile(r"\berror\b|unknown option", re.IGNORECASE)
_GIVING_UP = re.compile(r"initialization failed|bailing out", re.IGNORECASE)  # which never says why
_COLOR = re.compile(r"\x1b\[[0-9;]*m")


class Process:
    def __init__(self, program: Path, arguments: Sequence[str], data_files: Mapping[str, bytes]) -> None:
        self.program = program
        self._timeout = _timeout()
        self._sockets: list[socket.socket] = []
        self.binary_port, self.text_port = self._reserve_port(), self._reserve_port()
        self.folder = Path(tempfile.mkdtemp(prefix="knockbridge-vice-"))
        for name, data in data_files.items():
            (file := self.folder / "vice" / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
        command = [str(program), *_HEADLESS, *_SOUND, *_REPEATABLE]
        for monitor, port in (("-binarymonitor", self.binary_port), ("-remotemonitor", self.text_port)):
            command += [monitor, f"{monitor}address", f"ip4://{_HOST}:{port}"]
        self._guardian = subprocess.Popen(
            [sys.executable, "-I", "-S", guardian.__file__, self.folder, *command, *arguments],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | dict.fromkeys(_SETTINGS_FOLDERS, str(self.folder)),
            process_group=0,  # Ctrl-C is for us alone
        )
        self.end = weakref.finalize(self, _end, self._guardian, self._sockets, os.getpid())
        _running.add(self)
        self._status: list[bytes] = []
        self._watcher = threading.Thread(target=_await_status, args=(self._guardian, self._status), daemon=True)
        self._watcher.start()

    def _reserve_port(self) -> int:
        """VICE must bind the port itself. Holding the UDP port of that number keeps other knockbridges off it."""
        for _ in range(100):
            token = socket.socket(type=socket.SOCK_DGRAM)
            with socket.socket() as probe, suppress(OSError):
                probe.bind((_HOST, 0))
                token.bind(probe.getsockname())
                self._sockets.append(token)
                return int(token.getsockname()[1])
            token.close()
        raise ViceError(f"{self.program}: there is no free port on {_HOST} for VICE's monitor")

    def connect(self, port: int) -> socket.socket:
        deadline = time.monotonic() + self._timeout
        while True:
            try:
                connection = socket.create_connection((_HOST, port), self._timeout)
                break
            except OSError:
                self._watcher.join(0.01)
                if self._status:
                    raise self.death() from None
                if time.monotonic() > deadline:
                    raise self.hang("opened its monitor") from None
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._sockets.append(connection)
        return connection

    def death(self) -> ViceError:
        self._watcher.join(_TIME_TO_EXIT)
        status = int(self._status[0]) if self._status and self._status[0] else None
        if status is not None and status < 0:
            how = f"was killed by signal {-status}"
        else:
            how = "closed its monitor" if status is None else f"ended with status {status}"
            if complaint := self._last_complaint():
                how += f' after saying "{complaint}"'
        return self.fault(f"VICE {how}: try again, and see what `knockbridge doctor` says")

    def hang(self, what: str = "answered") -> ViceError:
        advice = f"on a very slow computer, raise KNOCKBRIDGE_VICE_TIMEOUT; {VERSION_NEEDED}"
        return self.fault(f"VICE hangs: it has not {what} in {self._timeout:g} seconds, and was ended: {advice}")

    def fault(self, message: str) -> ViceError:
        self.end()
        return ViceError(f"{self.program}: {message}")

    def _last_complaint(self) -> str:
        """VICE complains of much that it can do without, so the cause of its end is the last complaint."""
        try:
            lines = _COLOR.sub("", (self.folder / guardian.LOG).read_text(errors="replace")).splitlines()
        except OSError:
            return ""
        lines = [line.strip() for line in lines if line.strip() and not any(word in line for word in _ALWAYS_LOGGED)]
        causes = [line for line in lines if _COMPLAINT.search(line) and not _GIVING_UP.search(line)]
        return "".join((causes or lines)[-1:])[:200]


def _timeout() -> float:
    given = os.environ.get("KNOCKBRIDGE_VICE_TIMEOUT") or _TIMEOUT
    with suppress(ValueError):
        if 0 < float(given) < math.inf:
            return min(float(given), 1e6)
    raise InputError(f"KNOCKBRIDGE_VICE_TIMEOUT: {given!r} is not a number of seconds")


def _await_status(process: "subprocess.Popen[bytes]", status: list[bytes]) -> None:
    assert process.stdout
    with process.stdout:
        status.append(process.stdout.readline())


def _end(process: "subprocess.Popen[bytes]", sockets: list[socket.socket], owner: int) -> None:
    assert process.stdin
    process.stdin.close()
    if os.getpid() == owner:
        process.wait()
    for each in sockets:
        each.close()


_running: "weakref.WeakSet[Process]" = weakref.WeakSet()


def _disown_all() -> None:
    """A forked child's copy of a guardian's pipe would keep VICE alive."""
    for process in list(_running):
        process.end()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
