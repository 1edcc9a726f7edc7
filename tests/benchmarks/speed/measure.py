"""Times processes and calls, and writes the results as Markdown."""

import os
import platform
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import click

KNOCKBRIDGE = Path(sys.executable).with_name("knockbridge")

# A child's peak memory starts at its parent's, so a bare interpreter starts it.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
wall = time.perf_counter() - start
figures = usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss, os.waitstatus_to_exitcode(status)
open(sys.argv[1], "w").write(" ".join(map(str, figures)))
"""
_RSS_PER_MEGABYTE = 1e6 if sys.platform == "darwin" else 1e6 / 1024


class Run(NamedTuple):
    cpu: float  # user and system seconds, with the children's
    wall: float
    megabytes: float
    status: int
    output: str


def run(*command, statuses=(0,), **environment):
    with tempfile.NamedTemporaryFile("r") as figures:
        launch = [sys.executable, "-I", "-S", "-c", _LAUNCHER, figures.name, *map(str, command)]
        ran = subprocess.run(launch, env=os.environ | environment, capture_output=True, text=True, errors="replace")
        cpu, wall, memory, status = map(float, figures.read().split())
    if status not in statuses:
        raise click.ClickException(f"{' '.join(map(str, command))} ended with {status:g}:\n{ran.stderr[-2000:]}")
    return Run(cpu, wall, memory / _RSS_PER_MEGABYTE, int(status), ran.stdout)


def cpu_seconds(call, times=1):
    start = time.process_time()
    for _ in range(times):
        call()
    return (time.process_time() - start) / times


def figure(number):
    return f"{float(f'{number:.3g}'):,g}"


def with_spread(numbers, unit=""):
    """The median, and half the range as a share of it."""
    numbers = list(numbers)
    median = statistics.median(numbers)
    spread = f" ±{(max(numbers) - min(numbers)) / 2 / median:.0%}" if len(numbers) > 1 else ""
    return f"{figure(median)}{unit}{spread}"


def table(heads, rows):
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def describe_host(rounds):
    details = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", details.read_text()) if details.exists() else None
    processor = named[1] if named else platform.processor()
    host = f"{processor}, {os.cpu_count()} cores, {platform.system()} {platform.machine()}"
    return f"{host}, Python {platform.python_version()}. Medians of {rounds} runs; ± is half their range."
