"""The profile of machine code: cycles by routine for the terminal, and by chain of calls for a flame graph."""

from collections import Counter

from knockbridge.disk.errors import one_line
from knockbridge.harness.insight.coverage.counts import Chains, Routine

_PROFILE_ROUTINES = 15


def routines_of(chains: Chains) -> dict[str, Routine]:
    """The one with the most cycles of its own comes first."""
    calls, own, total = Counter[str](), Counter[str](), Counter[str]()
    for chain, (count, cycles) in chains.items():
        calls[chain[-1]] += count
        own[chain[-1]] += cycles
        for name in set(chain):  # a routine that calls itself gets each cycle once
            total[name] += cycles
    in_order = sorted(total, key=lambda name: (-own[name], name))
    return {name: Routine(calls[name], own[name], total[name]) for name in in_order}


def routine_table(chains: Chains) -> str:
    whole = sum(cycles for _, cycles in chains.values()) or 1
    rows = [f"{'own cycles':>13}  share  {'total cycles':>13}  share  {'calls':>9}  routine"]
    for name, (calls, own, total) in list(routines_of(chains).items())[:_PROFILE_ROUTINES]:
        rows.append(f"{own:13,}  {own / whole:5.0%}  {total:13,}  {total / whole:5.0%}  {calls:9,}  {one_line(name)}")
    return "\n".join(rows)


def folded_stacks(chains: Chains) -> str:
    """Lines such as `main;update;draw 1520`, which speedscope and flamegraph.pl read."""
    rows = (
        f"{';'.join(one_line(name).replace(';', ',') for name in chain)} {cycles}\n"
        for chain, (_, cycles) in sorted(chains.items())
        if cycles
    )
    return "".join(rows)
