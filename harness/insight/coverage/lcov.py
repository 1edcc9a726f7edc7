"""LCOV tracefiles. Their readers open each source, so a program without one gets a listing beside the tracefile."""

import re
import warnings
from pathlib import Path
from zlib import crc32

from knockbridge.disk.errors import InputError, one_line, printable
from knockbridge.disk.files import is_stream, locked, read_file, same_file, write_file, writing
from knockbridge.harness.insight.coverage.counts import IN_DATA, UNMEASURED, Counts, Tally, merge
from knockbridge.harness.insight.coverage.listings import Listings, full_name, listing_for, of_source_file
from knockbridge.harness.insight.coverage.tables import shown
from knockbridge.harness.programs.source import source_lines

_MOST_BYTES = 50_000_000
# Unmeasured code stands in the tracefile as a note of one line that never ran, so that no reader shows all green.
_NOTE_SUFFIX, _NOTE_START = ".not-measured.txt", "not measured: "


def write_lcov(counts: Counts, listings: Listings, path: Path, append: bool = False) -> Counts:
    """Returns what the file now holds. With `append`, processes take turns and each adds to it."""
    if any(same_file(path, source) for source in counts):
        raise InputError(f"{path}: this would overwrite a program that was counted")
    folder = Path("lcov.listings") if is_stream(path) else path.with_name(f"{path.name}.listings")
    with writing(path), locked(path, create=True):
        total: Counts = {}
        if append and path.is_file():
            merge(total, _without_stale(_read(path), counts, path))
        merge(total, counts)
        in_files: Counts = {}
        for name, lines in total.items():
            merge(in_files, _in_a_file(name, lines, listings, folder))
        records = (
            _record(name, lines, folder) for name, lines in sorted(in_files.items()) if not name.endswith(IN_DATA)
        )
        write_file(path, "".join(records).encode())
    return in_files


def _in_a_file(name: str, lines: dict[int, Tally], listings: Listings, folder: Path) -> Counts:
    """The same counts, by the rows of a text file whose name a tracefile can hold."""
    if not lines or (name not in listings and name.isprintable() and of_source_file(name)):
        return {name: lines}
    listing = listing_for(name, sorted(lines), listings)
    rows: dict[int, Tally] = {}
    for line, tally in lines.items():  # a row that holds several lines has run only if all of them have
        rows[listing.rows[line]] = min(tally, rows.get(listing.rows[line], tally))
    return {_stored(folder, name, ".bas", listing.text): rows}


def _stored(folder: Path, name: str, suffix: str, text: list[str]) -> str:
    """The file's name has a checksum, so that the same text is the same file in each run."""
    data = "".join(f"{printable(line)}\n" for line in text).encode(errors="replace")
    stem = re.sub(r"[^A-Za-z0-9_]+", "-", Path(re.sub(r" #[0-9]+$", "", name)).stem).strip("-")[:40] or "program"
    path = folder / f"{stem}-{crc32(data):08x}{suffix}"
    if not path.is_file() or path.read_bytes() != data:
        with writing(path):
            write_file(path, data)
    return full_name(str(path))


def _record(name: str, lines: dict[int, Tally], folder: Path) -> str:
    if name.endswith(UNMEASURED):
        name, lines = _stored(folder, name, _NOTE_SUFFIX, [_NOTE_START + one_line(shown(name))]), {1: [0, 0]}
    fields = [
        f"SF:{one_line(shown(name))}",
        *(f"DA:{line},{lines[line][0]}" for line in sorted(lines)),
        f"LF:{len(lines)}",
        f"LH:{sum(runs > 0 for runs, _ in lines.values())}",
        "end_of_record",
    ]
    return "".join(f"{field}\n" for field in fields)


def _read(path: Path) -> Counts:
    counts: Counts = {}
    lines: dict[int, Tally] = {}
    records = read_file(path, _MOST_BYTES, "an LCOV file").decode(errors="replace").splitlines()
    for record in records:
        if record.startswith("SF:") and record.endswith(_NOTE_SUFFIX):
            program = "".join(source_lines(record[3:])).removeprefix(_NOTE_START).removesuffix(UNMEASURED)
            counts[full_name(program or record[3:]) + UNMEASURED], lines = {}, {}
        elif record.startswith("SF:"):
            lines = counts.setdefault(full_name(record[3:]), {})
        elif found := re.match(r"DA:([0-9]{1,9}),([0-9]{1,18})", record):
            lines.setdefault(int(found[1]), [0, 0])[0] += int(found[2])
    if records and not counts:
        raise InputError(f"{path}: this is not an LCOV file")
    return counts


def _without_stale(earlier: Counts, now: Counts, path: Path) -> Counts:
    """Counts from before a source was changed are about other lines."""
    written = path.stat().st_mtime
    for name, lines in earlier.items():
        if of_source_file(name) and Path(name).stat().st_mtime > written:
            warnings.warn(
                one_line(f"{shown(name)} has changed since {path} was written, so it counts anew"), stacklevel=1
            )
            earlier[name] = {} if name in now else {line: [0, 0] for line in lines}
    return earlier
