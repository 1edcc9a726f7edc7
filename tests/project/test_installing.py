"""Installs the committed project as users do, and runs it far from the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import zipfile

import pytest

from support import ROOT, need_module, need_program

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


def test_a_repaired_wheel_from_the_source_archive_passes_the_smoke_test_with_no_compiler(scripts, tmp_path):
    need_program("cc")
    need_module("auditwheel")
    call("git", "clone", "--quiet", ROOT, "source", cwd=tmp_path)
    call(sys.executable, "-m", "build", "--outdir", "dist", "source", cwd=tmp_path)
    with_patchelf = sysconfig.get_path("scripts")  # Debian's own is too old for auditwheel
    call("auditwheel", "repair", *(tmp_path / "dist").glob("*.whl"), cwd=tmp_path, PATH=with_patchelf)
    (wheel,) = (tmp_path / "wheelhouse").glob("*manylinux*.whl")
    assert all(name.startswith("knockbridge") for name in zipfile.ZipFile(wheel).namelist())
    call(scripts / "pip", "install", "--only-binary", ":all:", f"{wheel}[pytest]", cwd=tmp_path, PATH=str(scripts))
    assert backend_that_says_hello(scripts, tmp_path) == "fast"
    call(scripts / "python", "source/tests/project/smoke.py", cwd=tmp_path, PATH=str(scripts))


def test_a_git_url_installs_without_a_compiler_and_falls_back_on_py65(scripts, tmp_path):
    call(scripts / "pip", "install", "--no-cache-dir", f"git+{ROOT.as_uri()}", cwd=tmp_path, CC="no-such-compiler")
    assert backend_that_says_hello(scripts, tmp_path) == "py65"


def test_with_a_cython_that_is_too_old_it_installs_and_falls_back_on_py65(scripts, tmp_path):
    call("git", "clone", "--quiet", ROOT, "source", cwd=tmp_path)
    call(scripts / "pip", "install", "setuptools>=77", "Cython==3.0.*", cwd=tmp_path)
    call(scripts / "pip", "install", "--no-build-isolation", "./source", cwd=tmp_path)
    assert backend_that_says_hello(scripts, tmp_path) == "py65"
