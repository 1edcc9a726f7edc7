"""What the pytest plugin costs: `python tests/benchmarks/plugin_cost.py`."""

import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

RUNS = 9
TESTS = 300
MANY = f"import pytest\n@pytest.mark.parametrize('n', range({TESTS}))\ndef test_it(n, {{fixture}}): pass\n"
# Timed from within, as it is less than the spread of a whole run. pytest reads each plugin's list of files.
LOADING = """
import importlib.metadata, time, pytest
start = time.process_time()
list(map(str, importlib.metadata.distribution("knockbridge").files))
import knockbridge.harness.pytest_plugin.reports
import knockbridge.harness.pytest_plugin.machine_host
print(1000 * (time.process_time() - start))
"""


def milliseconds(folder, text):
    """Of CPU time, for the whole process."""
    Path(folder, "test_it.py").write_text(text)
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, "-m", "pytest"], cwd=folder, capture_output=True, check=True)
    return 1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)


def report(subject, differences):
    low, median, high = statistics.quantiles(differences)
    print(f"{subject}: {median:.1f} ms (quartiles {low:.1f} and {high:.1f})")


def main():
    with tempfile.TemporaryDirectory() as folder:
        report("loading it", [float(subprocess.check_output([sys.executable, "-c", LOADING])) for _ in range(RUNS)])
        bare = [milliseconds(folder, MANY.format(fixture="")) for _ in range(RUNS)]
        for fixture in ("c64", "c128"):
            added = [(milliseconds(folder, MANY.format(fixture=fixture)) - without) / TESTS for without in bare]
            report(f"a test's fresh {fixture}", added)


if __name__ == "__main__":
    main()
