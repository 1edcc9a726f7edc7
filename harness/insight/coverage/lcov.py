"""LCOV tracefiles. Their readers open each source, so a program without one gets a listing beside the tracefile."""

import re
import warnings
from pathlib import Path
from zlib import crc32

from knockbridge.disk.errors import InputError, one_line, printable
from knockbridge.disk.files import is_stream, locked, read_file, same_file, write_file, writing
from knockbridge.harness.insight.coverage.counts import IN_DATA, UNMEASURED, Branches, Counts, Tally, merge
from knockbridge.harness.insight.coverage.listings import Listings, full_name, listing_for, of_source_file
from knockbridge.harness.insight.coverage.tables import shown
from knockbridge.harness.programs.source import source_lines

_MOST_BYTES = 50_000_000
# Unmeasured code stands in the tracefile as a note of one line that never ran, so that no reader shows all green.
_NOTE_SUFFIX, _NOTE_START = ".not-measured.txt", "not measured: "


def write_lcov(
    counts: Counts, branches: Branches, listings: Listings, path: Path, append: bool = False
) -> tuple[Counts, Branches]:
    """Returns what the file now holds. With `append`, processes take turns and each adds to it."""
    if any(same_file(path, source) for source in counts):
        raise InputError(f"{path}: this would overwrite a program that was counted")
    folder = Path("lcov.listings") if is_stream(path) else path.with_name(f"{path.name}.listings")
    with writing(path), locked(path, create=True):
        total: Counts = {}
        all_branches: Branches = {}
        if append and path.is_file():
            total, all_branches = _read(path)
            _drop_stale(total, all_branches, counts, path)
        merge(total, counts)
        merge(all_branches, branches)
        in_files: Counts = {}
        branches_in_files: Branches = {}
        for name, lines in total.items():
            file, row_of = _in_a_file(name, lines, listings, folder)
            merge(in_files, {file: _by_rows(lines, row_of)})
            if name in all_branches:
                by_rows = {(row_of[line], offset): ways for (line, offset), ways in all_branches[name].items()}
                merge(branches_in_files, {file: by_rows})
        records = (
            _record(name, lines, branches_in_files.get(name, {}), folder)
            for name, lines in sorted(in_files.items())
            if not name.endswith(IN_DATA)
        )
        write_file(path, "".join(records).encode())
    return in_files, branches_in_files


def _in_a_file(name: str, lines: dict[int, Tally], listings: Listings, folder: Path) -> tuple[str, dict[int, int]]:
    """A text file whose name a tracefile can hold, and each line's row in it."""
    if not lines or (name not in listings and name.isprintable() and of_source_file(name)):
        return name, {line: line for line in lines}
    listing = listing_for(name, sorted(lines), listings)
    return _stored(folder, name, ".bas", listing.text), listing.rows


def _by_rows(lines: dict[int, Tally], row_of: dict[int, int]) -> dict[int, Tally]:
    rows: dict[int, Tally] = {}
    for line, tally in lines.items():  # a row that holds several lines has run only if all of them have
        rows[row_of[line]] = min(tally, rows.get(row_of[line], tally))
    return rows


def _stored(folder: Path, name: str, suffix: str, text: list[str]) -> str:
    """The file's name has a checksum, so that the same text is the same file in each run."""
    data = "".join(f"{printable(line)}\n" for line in text).encode(errors="replace")
    stem = re.sub(r"[^A-Za-z0-9_]+", "-", Path(re.sub(r" #[0-9]+$", "", name)).stem).strip("-")[:40] or "program"
    path = folder / f"{stem}-{crc32(data):08x}{suffix}"
    if not path.is_file() or path.read_bytes() != data:
        with writing(path):
            write_file(path, data)
    return full_name(str(path))


def _record(name: str, lines: dict[int, Tally], branches: dict[tuple[int, int], list[int]], folder: Path) -> str:
    if name.endswith(UNMEASURED):
        name, lines = _stored(folder, name, _NOTE_SUFFIX, [_NOTE_START + one_line(shown(name))]), {1: [0, 0]}
    fields = [
        f"SF:{one_line(shown(name))}",
        *_branch_fields(branches),
        *(f"DA:{line},{lines[line][0]}" for line in sorted(lines)),
        f"LF:{len(lines)}",
        f"LH:{sum(runs > 0 for runs, _ in lines.values())}",
        "end_of_record",
    ]
    return "".join(f"{field}\n" for field in fields)


def _branch_fields(branches: dict[tuple[int, int], list[int]]) -> list[str]:
    """Way 0 of a branch is that it is taken. One that was never reached has a dash for each way."""
    fields = [
        f"BRDA:{line},{offset},{way},{times if any(ways) else '-'}"
        for (line, offset), ways in sorted(branches.items())
        for way, times in enumerate(ways)
    ]
    gone = sum(times > 0 for ways in branches.values() for times in ways)
    return [*fields, f"BRF:{len(fields)}", f"BRH:{gone}"] if fields else []


def _read(path: Path) -> tuple[Counts, Branches]:
    counts: Counts = {}
    branches: Branches = {}
    name = ""
    lines: dict[int, Tally] = {}
    records = read_file(path, _MOST_BYTES, "an LCOV file").decode(errors="replace").splitlines()
    for record in records:
        if record.startswith("SF:") and record.endswith(_NOTE_SUFFIX):
            program = "".join(source_lines(record[3:])).removeprefix(_NOTE_START).removesuffix(UNMEASURED)
            counts[full_name(program or record[3:]) + UNMEASURED], lines = {}, {}
        elif record.startswith("SF:"):
            name = full_name(record[3:])
            lines = counts.setdefault(name, {})
        elif found := re.match(r"BRDA:([0-9]{1,9}),([0-9]{1,9}),([01]),(?:-|([0-9]{1,18}))", record):
            lines.setdefault(int(found[1]), [0, 0])
            ways = branches.setdefault(name, {}).setdefault((int(found[1]), int(found[2])), [0, 0])
            ways[int(found[3])] += int(found[4] or 0)
        elif found := re.match(r"DA:([0-9]{1,9}),([0-9]{1,18})", record):
            lines.setdefault(int(found[1]), [0, 0])[0] += int(found[2])
    if records and not counts:
        raise InputError(f"{path}: this is not an LCOV file")
    return counts, branches


def _drop_stale(earlier: Counts, branches: Branches, now: Counts, path: Path) -> None:
    """Counts from before a source was changed are about other lines."""
    written = path.stat().st_mtime
    for name, lines in earlier.items():
        if of_source_file(name) and Path(name).stat().st_mtime > written:
            warnings.warn(
                one_line(f"{shown(name)} has changed since {path} was written, so it counts anew"), stacklevel=1
            )
            earlier[name] = {} if name in now else {line: [0, 0] for line in lines}
            if name in branches:
                branches[name] = {} if name in now else {branch: [0, 0] for branch in branches[name]}
