"""The same tests in one process and on xdist's workers. A remote one listens on loopback, in its own folder."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from support import need_module

SERVER = """
from execnet.gateway_base import get_execmodel
from execnet.script import socketserver
socketserver.execmodel = get_execmodel("main_thread_only")
listener = socketserver.bind_and_listen(("127.0.0.1", 0), socketserver.execmodel)
print(listener.getsockname()[1], flush=True)
socketserver.startserver(listener)
"""
TESTS = """
import pytest
from knockbridge.harness import expect

@pytest.mark.parametrize("n", range(6))
def test_halves(c64, n):
    c64.run("half.bas")
    c64.type(f"{n}\\r")
    expect(c64).to_show("even" if n in (0, 2, 4, 5) else "odd", seconds=0)

@pytest.mark.parametrize("n", range(4))
def test_programs_without_a_file(c64, n):
    c64.run(f"10 if {n % 2} then end\\n20 print\\n")
"""


@contextmanager
def remote_worker(project, folder):
    shutil.copytree(project.folder, folder)
    with subprocess.Popen([sys.executable, "-c", SERVER], cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f"--tx=socket=127.0.0.1:{int(server.stdout.readline())}//chdir={folder}"
        finally:
            server.kill()


def results(project, *words):
    run = project.pytest("--basic-lcov=lines.info", "--basic-profile", "-rA", *words)
    outcomes = sorted(line for line in run.stdout.splitlines() if line.startswith(("PASSED", "FAILED")))
    profile = [line for line in run.stdout.splitlines() if "half.bas:" in line]
    pages = {page.name: page.read_bytes() for page in project.folder.glob("failures/*")}
    shutil.rmtree(project.folder / "failures", ignore_errors=True)
    return run.returncode, outcomes, profile, pages, (project.folder / "lines.info").read_text()


@pytest.mark.slow
def test_local_and_remote_workers_give_the_results_of_one_process(project, tmp_path):
    need_module("xdist")
    project.write(
        pytest_ini="",
        half_bas='10 input n\n20 if n and 1 then 40\n30 print "even":end\n40 print "odd"\n',
        seven_keys='run half.bas\ntype "7\\r"\nexpect odd',
        test_it_py=TESTS,
    )
    with remote_worker(project, tmp_path / "a") as first, remote_worker(project, tmp_path / "b") as second:
        remote = results(project, "-p", "xdist.plugin", "--dist=load", "--max-worker-restart=0", first, second)
    alone = results(project)
    assert (alone[0], len(alone[1]), len(alone[3])) == (1, 11, 1)
    assert "DA:1,7\nDA:2,7\nDA:3,3\nDA:4,4\n" in alone[4]
    assert remote == alone
    assert results(project, "-p", "xdist.plugin", "-n2") == alone
