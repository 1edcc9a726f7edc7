"""Installs the committed project as users do, and runs it far from the checkout."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from support import ROOT, need_program

pytestmark = pytest.mark.slow


def call(*command, cwd, **environment):
    ran = subprocess.run(command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


@pytest.fixture
def scripts(tmp_path):
    need_program("git")
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    call(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    (tmp_path / "hello.bas").write_text('10 print "hello";6*7\n')
    return tmp_path / "venv" / "bin"


def backend_that_says_hello(scripts, folder):
    result = json.loads(call(scripts / "knockbridge", "run", "hello.bas", "--json", cwd=folder))
    assert "HELLO 42" in result["text"]
    return result["backend"]


def test_a_wheel_made_from_the_source_archive_has_the_compiled_core_and_the_games(scripts, tmp_path):
    need_program("cc")
    call("git", "clone", "--quiet", ROOT, "source", cwd=tmp_path)
    call(sys.executable, "-m", "build", "--outdir", "dist", "source", cwd=tmp_path)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    assert all(name.startswith("knockbridge") for name in zipfile.ZipFile(wheel).namelist())
    call(scripts / "pip", "install", wheel, cwd=tmp_path)
    assert backend_that_says_hello(scripts, tmp_path) == "fast"
    checked = json.loads(call(scripts / "knockbridge", "check", "--games", "1", "--json", cwd=tmp_path))
    assert checked["screens"] > 0 == checked["mismatches"]


def test_a_git_url_installs_without_a_compiler_and_falls_back_on_py65(scripts, tmp_path):
    call(scripts / "pip", "install", "--no-cache-dir", f"git+{ROOT.as_uri()}", cwd=tmp_path, CC="no-such-compiler")
    assert backend_that_says_hello(scripts, tmp_path) == "py65"


def test_with_a_cython_that_is_too_old_it_installs_and_falls_back_on_py65(scripts, tmp_path):
    call("git", "clone", "--quiet", ROOT, "source", cwd=tmp_path)
    call(scripts / "pip", "install", "setuptools>=77", "Cython==3.0.*", cwd=tmp_path)
    call(scripts / "pip", "install", "--no-build-isolation", "./source", cwd=tmp_path)
    assert backend_that_says_hello(scripts, tmp_path) == "py65"
