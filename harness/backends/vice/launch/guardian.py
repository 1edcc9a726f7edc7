"""Runs a command for as long as its own standard input stays open, then removes its working folder.

A process that is killed cannot clean up, but the system closes its pipes. So this small program stands between
knockbridge and VICE. If the command ends by itself, its exit status is printed.

    python guardian.py FOLDER COMMAND...
"""

import os
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

LOG = "vice.log"
_SET_PARENT_DEATH_SIGNAL = 1  # Linux's prctl


def _die_with_the_guardian() -> None:
    import ctypes

    ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)


def _guard(folder: Path, command: list[str]) -> None:
    with (folder / LOG).open("wb") as log:
        try:
            child = subprocess.Popen(
                command,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                preexec_fn=_die_with_the_guardian if sys.platform == "linux" else None,
                process_group=0,
            )
        except OSError as error:
            log.write(f"Error: {error.strerror}\n".encode())
            child = None
    try:
        threading.Thread(target=lambda: os.write(1, b"%d\n" % (child.wait() if child else 126)), daemon=True).start()
        os.read(0, 1)
    finally:
        if child:
            _kill(child)


def _kill(child: "subprocess.Popen[bytes]") -> None:
    if child.poll() is None and sys.platform != "win32":
        os.killpg(child.pid, signal.SIGKILL)  # the command may be a script that starts the real one
    child.kill()
    child.wait()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        _guard(Path(sys.argv[1]), sys.argv[2:])
    finally:
        shutil.rmtree(sys.argv[1], ignore_errors=True)
