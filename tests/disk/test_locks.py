"""Every writer of an image waits for the one before it."""

import errno
import runpy
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from knockbridge.disk import Image, InputError, files
from support.commands import KNOCKBRIDGE
from support.processes import PATIENCE, eventually

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


def start_and_see_it_wait(*command):
    if not Path("/proc/locks").exists():
        pytest.skip("needs /proc/locks")
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)

    def is_waiting():
        locks = (line.split() for line in Path("/proc/locks").read_text().splitlines())
        return any("->" in lock and str(process.pid) in lock for lock in locks)

    eventually(lambda: process.poll() is not None or is_waiting())
    assert process.returncode is None, "it did not wait"
    return process


@pytest.mark.parametrize(
    "command",
    [
        [*KNOCKBRIDGE, "disk", "new", "a.d64", "--replace"],
        [*KNOCKBRIDGE, "disk", "games", "a.d64", "--replace"],
        [sys.executable, "-c", "from knockbridge.disk import Image; Image.blank('d64').save('a.d64')"],
    ],
    ids=["new", "games", "save"],
)
def test_replacing_an_image_waits_for_an_edit_and_so_is_not_undone_by_it(command):
    Image.blank("d64", "old").save("a.d64")
    with Image.edit("a.d64") as image:
        replacing = start_and_see_it_wait(*command)
        image.write("edited", b"x")
    assert replacing.wait(PATIENCE) == 0
    assert Image.open("a.d64").name != "old"


def edit_and_leave(path):
    with Image.edit(path):
        pass


def test_runs_that_name_two_images_in_opposite_order_both_end():
    Path("it.bas").write_text("10 end\n")
    for name in ("a.d64", "b.d64"):
        Image.blank("d64").save(name)
    run = [*KNOCKBRIDGE, "run", "it.bas", "--write"]
    with Image.edit("a.d64"):
        first = start_and_see_it_wait(*run, "--disk", "a.d64", "--disk9", "b.d64")
        second = start_and_see_it_wait(*run, "--disk", "b.d64", "--disk9", "a.d64")
        # If the second held b.d64 now, it would have it when the first comes to need it.
        probe = threading.Thread(target=edit_and_leave, args=["b.d64"], daemon=True)
        probe.start()
        probe.join(PATIENCE / 4)
        is_held = probe.is_alive()
    try:
        assert (is_held, first.wait(PATIENCE / 4), second.wait(PATIENCE / 4)) == (False, 0, 0)
    finally:
        first.kill()
        second.kill()


def test_an_edit_may_save_but_not_edit_its_image_again():
    Image.blank("d64").save("a.d64")
    with Image.edit("a.d64") as image:
        image.save("a.d64")
        with pytest.raises(InputError, match="being edited already"), Image.edit("./a.d64"):
            pass


def test_a_file_that_was_made_only_to_be_locked_does_not_stay():
    with files.locked("a.info", create=True):
        pass
    assert list(Path().iterdir()) == []


def test_on_windows_the_wait_goes_on_until_the_lock_is_free(monkeypatch):
    calls = []

    def locking(_descriptor, mode, _size):
        calls.append(mode)
        if len(calls) <= 3:
            raise OSError(errno.EACCES, "Permission denied")

    Path("a.d64").touch()
    with monkeypatch.context() as patch:
        patch.setitem(
            sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_LOCK="lock", LK_NBLCK="lock", LK_UNLCK="unlock")
        )
        patch.setattr(sys, "platform", "win32")
        locked = runpy.run_path(files.__file__)["locked"]
    with locked("a.d64"):
        assert calls == ["lock"] * 4
    assert calls[4:] == ["unlock"]
