"""Falling back on py65 says so once, with the cure."""

import subprocess
import sys

import pytest

from support.project import Project

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

HIDE_THE_CORE = "import sys; sys.modules['knockbridge.emulator.cpu.fast_core'] = None\n"
NOTICE = "so it runs on py65, hundreds of times slower. To cure that, install a wheel"


@pytest.mark.parametrize(("arguments", "notices"), [("", 1), ("backend='py65'", 0)])
def test_a_program_is_told_once_unless_it_asked_for_py65(arguments, notices):
    code = f"{HIDE_THE_CORE}from knockbridge.harness import C64; C64({arguments}); print(C64({arguments}).backend)"
    ran = subprocess.run([sys.executable, "-W", "error", "-c", code], capture_output=True, text=True)
    assert (ran.stdout, ran.stderr.count(NOTICE)) == ("py65\n", notices)


def test_a_green_pytest_run_is_told_once_if_it_used_a_machine(tmp_path, monkeypatch):
    project = Project(tmp_path, monkeypatch)
    project.write(
        conftest_py=HIDE_THE_CORE, test_it_py="def test_a(c64): pass\ndef test_b(c64): pass\ndef test_c(): pass"
    )
    result = project.pytest("-q")
    assert (result.returncode, (result.stdout + result.stderr).count(NOTICE)) == (0, 1)
    assert NOTICE not in project.pytest("-k", "test_c").stdout
