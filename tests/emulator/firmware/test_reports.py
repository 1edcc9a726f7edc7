"""Faults that users reported against other BASICs and free ROMs. Those of listings and disks are in tests/disk."""

from pathlib import Path

import pytest

from knockbridge.disk import Image
from knockbridge.harness import C64, C128
from support.firmware.cc65 import compile_c

REPORTS = sorted(Path(__file__).with_name("reports").iterdir())


@pytest.mark.parametrize("report", REPORTS, ids=[report.name for report in REPORTS])
def test_a_reported_fault_is_not_in_our_firmware(report, tmp_path):
    machine = (report / "machine").read_text().strip() if (report / "machine").exists() else "c64"
    if (report / "input.c").exists():
        program = compile_c(report / "input.c", machine, tmp_path)
    else:
        program = report / ("input.bas" if (report / "input.bas").exists() else "expected.prg")
    with {"c64": C64, "c128": C128}[machine](Image.blank("d64"), roms="ours") as commodore:
        commodore.run(program)
        assert commodore.screen.text.upper().rstrip().endswith((report / "expected.txt").read_text().rstrip())
