"""VICE never outlives us, and one that fails says what to do."""

import os
import shlex
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from knockbridge.harness import C128, InputError
from knockbridge.harness.cli import main
from support import ROOT, need_program
from support.processes import descendants, eventually, is_alive

BUSY = "C128(backend='vice', roms='ours')", "m.run('10 goto 10\\n', wait=False)", "print(flush=True)", "m.advance(1e5)"


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    """Where VICE's folders go."""
    folder = tmp_path / "temporary files"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def started():
    """A machine, and the ids of its guardian and its VICE."""
    need_program("x128")
    machine = C128(backend="vice", roms="ours")
    guardian = machine._backend._process._guardian.pid
    return machine, guardian, descendants(guardian)[0]


def python(*lines):
    need_program("x128")
    code = "\n".join(["import os", "from knockbridge.harness import C128", f"m = {lines[0]}", *lines[1:]])
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(
        [sys.executable, "-c", code],
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    )


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda number: number.name)
def test_vice_and_its_folder_go_when_a_signal_ends_us(number, scratch):
    with python(*BUSY) as process:
        process.stdout.readline()
        family = descendants(process.pid)
        assert len(family) == 2 and list(scratch.iterdir())
        os.killpg(process.pid, number)
        assert process.wait(30) == -number
    assert eventually(lambda: not any(map(is_alive, family)) and not list(scratch.iterdir()))


def test_a_forked_child_does_not_keep_vice_alive():
    with python(BUSY[0], "if not os.fork(): os.read(0, 1); os._exit(0)", *BUSY[1:]) as process:
        process.stdout.readline()
        family = descendants(process.pid)
        process.kill()
        assert len(family) == 3
        assert eventually(lambda: sum(map(is_alive, family)) == 1)


def test_vice_goes_with_a_guardian_that_is_killed():
    machine, guardian, vice = started()
    with machine:
        os.kill(guardian, signal.SIGKILL)
        assert eventually(lambda: not is_alive(vice))


def test_closing_ends_vice_at_once(scratch):
    machine, _, vice = started()
    machine.close()
    machine.close()
    assert not is_alive(vice) and not list(scratch.iterdir())
    with pytest.raises(InputError, match="is closed"):
        machine.advance(1)


def test_a_machine_that_is_dropped_takes_its_vice_along():
    with python(BUSY[0], "print(flush=True)", "input()", "del m", "import gc; gc.collect()", "input()") as process:
        process.stdout.readline()
        family = descendants(process.pid)
        os.write(process.stdin.fileno(), b"\n")
        assert eventually(lambda: not any(map(is_alive, family))) and process.poll() is None


def test_several_run_at_once_and_outlast_the_threads_that_started_them():
    with ThreadPoolExecutor(3) as pool:
        machines = [machine for machine, _, _ in pool.map(lambda _: started(), range(3))]
    for number, machine in enumerate(machines):
        machine.run(f"10 a={number}\n")
    assert [machine.variables["a"] for machine in machines] == [0, 1, 2]
    for machine in machines:
        machine.close()


def test_the_users_settings_are_neither_read_nor_written(tmp_path, monkeypatch):
    settings = tmp_path / "home" / ".config" / "vice" / "vicerc"
    settings.parent.mkdir(parents=True)
    settings.write_text("[C128]\nGo64Mode=1\nMachineVideoStandard=2\n")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    with started()[0] as machine:
        assert "BASIC V7" in machine.screen.text
    assert [path for path in (tmp_path / "home").rglob("*") if path.is_file()] == [settings]


def test_a_vice_that_is_killed_is_reported():
    machine, _, vice = started()
    with machine, pytest.raises(InputError, match=r"x128: VICE was killed by signal 9: .*doctor"):
        os.kill(vice, signal.SIGKILL)
        machine.advance(1)


def test_a_vice_that_stops_answering_is_ended():
    machine, _, vice = started()
    machine._backend._monitor._socket.settimeout(0.2)  # a short timeout from the start would fail on a busy computer
    os.kill(vice, signal.SIGSTOP)
    with pytest.raises(InputError, match=r"VICE hangs.*KNOCKBRIDGE_VICE_TIMEOUT"):
        machine.advance(1)
    assert not is_alive(vice)


def run_on_vice(tmp_path):
    (tmp_path / "it.bas").write_text("10 end\n")
    result = CliRunner().invoke(main, ["run", str(tmp_path / "it.bas"), "--backend", "vice"], catch_exceptions=False)
    assert result.exit_code == 2 and result.output.count("\n") == 1
    return result.output


def test_a_missing_vice_says_how_to_get_one(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("KNOCKBRIDGE_VICE", raising=False)
    assert "x64sc: VICE is not on the PATH: install VICE" in run_on_vice(tmp_path)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("exits", 'ended with status 3 after saying "Main: Error - the display is on fire"'),
        ("never listens", "VICE hangs: it has not opened its monitor in 1 seconds"),
        ("is silent", "VICE hangs"),
        ("speaks version 3", "speaks version 3 of the binary monitor protocol, and knockbridge needs VICE 3.7"),
        ("rejects version 2", "rejects our protocol version"),
        ("knows no commands", "needs VICE 3.7 or later"),
        ("answers nothing of use", "needs VICE 3.7 or later"),
        ("is 3.6", "this is VICE 3.6.1, and knockbridge needs VICE 3.7 or later"),
        ("speaks http", "speaks an unknown protocol"),
    ],
)
def test_a_vice_that_misbehaves_is_named_in_one_line(fault, message, tmp_path, scratch, monkeypatch):
    command = shlex.join([sys.executable, "-IS", str(ROOT / "tests/support/mock_vice.py"), fault])
    (tmp_path / "x64sc").write_text(f'#!/bin/sh\necho $$ > {shlex.quote(str(tmp_path))}/pid\nexec {command} "$@"\n')
    (tmp_path / "x64sc").chmod(0o755)
    monkeypatch.setenv("KNOCKBRIDGE_VICE", str(tmp_path))
    monkeypatch.setenv("KNOCKBRIDGE_VICE_TIMEOUT", "1" if "hangs" in message else "60")
    assert message in run_on_vice(tmp_path)
    assert not is_alive(int((tmp_path / "pid").read_text())) and not list(scratch.iterdir())
