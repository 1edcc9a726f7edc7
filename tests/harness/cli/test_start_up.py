"""Most of a short run's time goes on imports, so a run loads only the parts that it uses."""

import subprocess
import sys

import pytest

from knockbridge.disk import build_text

_RUN = """
import sys
from knockbridge.harness.cli import main
try:
    main(["run", *sys.argv[1:]])
except SystemExit:
    print(*sys.modules, file=sys.stderr)
"""
UNUSED = (
    "knockbridge.disk.basic.labelled",
    "knockbridge.disk.dos",
    "knockbridge.disk.formats.crt",
    "knockbridge.disk.image",
    "knockbridge.emulator.drive.hardware",
    "knockbridge.emulator.video.sprites",
    "knockbridge.harness.backends.debuggers",
    "knockbridge.harness.backends.vice",
    "knockbridge.harness.debugging.",
    "knockbridge.harness.insight.coverage",
    "knockbridge.harness.screens.region",
    "knockbridge.harness.sound",
    "knockbridge.harness.symbols",
    "PIL",
    "rich",
)


def modules_of_a_run(program):
    ran = subprocess.run([sys.executable, "-c", _RUN, program], capture_output=True, text=True, check=True)
    assert "\n 42\n" in ran.stdout
    return ran.stderr.split()


@pytest.fixture
def prg(tmp_path):
    (tmp_path / "answer.prg").write_bytes(build_text("10 print 6*7\n").prg)
    return tmp_path / "answer.prg"


def test_a_listing_runs_without_the_heavy_parts(tmp_path):
    (tmp_path / "answer.bas").write_text("10 print 6*7\n")
    modules = modules_of_a_run(tmp_path / "answer.bas")
    assert "knockbridge.disk.basic.numbered.tokenizer" in modules
    assert [name for name in modules if name.startswith(UNUSED)] == []


def test_a_tokenized_program_needs_no_tokenizer_either(prg):
    unused = (*UNUSED, "knockbridge.disk.basic.numbered")
    assert [name for name in modules_of_a_run(prg) if name.startswith(unused)] == []


def test_symbols_are_loaded_when_a_file_of_them_lies_beside_the_program(prg):
    prg.with_suffix(".vs").write_text("al C:0801 .start\n")
    assert "knockbridge.harness.symbols.table" in modules_of_a_run(prg)
