"""Testing machine code by its own names: calls, stubs, watches, measurements, and where a program stands.

Most runs need none of this. After `from knockbridge.harness import debugging`, each module is loaded on its first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["backtrace", "calls", "cost", "cpu_report", "endings", "places", "probes", "running"]

if TYPE_CHECKING:
    from knockbridge.harness.debugging import backtrace, calls, cost, cpu_report, endings, places, probes, running
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module(f"{__name__}.{name}")
