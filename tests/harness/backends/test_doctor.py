"""`knockbridge doctor`, and the ROMs that come with an installed VICE."""

import json
import re

import pytest

from knockbridge.harness import C64, C128
from support import need_compiled_core, need_program
from support.commands import knockbridge


@pytest.fixture(autouse=True)
def compiled_core():
    need_compiled_core()


@pytest.fixture(autouse=True)
def prefix(tmp_path, monkeypatch):
    """An install of VICE that is empty so far."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("KNOCKBRIDGE_VICE", str(tmp_path / "bin"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "own"))
    monkeypatch.delenv("KNOCKBRIDGE_ROMS", raising=False)
    return tmp_path


def install(prefix, name, script=None):
    (prefix / "bin" / name).write_text(f"#!/bin/sh\n{script or f'exec {need_program(name)} ' + '$@'}\n")
    (prefix / "bin" / name).chmod(0o755)


def test_what_is_missing_comes_with_advice_and_is_no_failure():
    result = knockbridge("doctor")
    assert result.exit_code == 0
    for pattern in ("fast core +ok", "py65 core +ok", "x64sc +missing", "C128 ROMs +missing", "apt install", "--roms"):
        assert re.search(pattern, result.output)


def test_vice_is_started_and_its_roms_are_found(prefix):
    install(prefix, "x128")
    knockbridge("firmware", prefix / "share" / "vice")
    facts = json.loads(knockbridge("doctor", "--json").output)
    assert re.search(r"x128, version 3\.\d+", facts["VICE x128"]["detail"])
    assert facts["C128 ROMs"]["detail"].startswith(str(prefix / "share" / "vice"))
    with C128(backend="vice") as theirs, C128(backend="vice", roms="ours") as ours, C64() as core:
        assert theirs.firmware == f"our firmware from {prefix / 'share' / 'vice'}"
        assert ours.firmware == core.firmware == "our firmware"


def test_what_is_there_but_broken_fails(prefix):
    install(prefix, "x64sc", "exit 7")
    knockbridge("firmware", prefix / "roms")
    (prefix / "roms" / "C128" / "kernal").write_bytes(b"")
    result = knockbridge("doctor", "--roms", prefix / "roms")
    assert result.exit_code == 1
    for pattern in ("x64sc +broken .*status 7", "C64 ROMs +ok", "C128 ROMs +broken .*kernal ROM has 16384 bytes"):
        assert re.search(pattern, result.output)
