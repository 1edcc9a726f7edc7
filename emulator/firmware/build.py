"""Builds the ROM images from the ca65 source: python -m knockbridge.emulator.firmware.build [c64] [c128]"""

import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from knockbridge.emulator.cpu.opcodes import OPCODES
from knockbridge.emulator.firmware.packing import Block, BuildError, Rom, pack

_SOURCE = Path(__file__).resolve().parent
_SHARED_FOLDERS = ["kernal", "editor", "float", "basic"]
_JUMP_TABLE = 0xFF81


@dataclass(frozen=True)
class _Layout:
    folders: list[str]
    basic_space: list[range]
    kernal_space: list[range]
    images: dict[str, range]
    fonts: int


_LAYOUTS = {
    "c64": _Layout(
        folders=["c64", *_SHARED_FOLDERS],
        basic_space=[range(0xA000, 0xC000)],
        kernal_space=[range(0xE000, 0x10000)],
        images={"basic": range(0xA000, 0xC000), "kernal": range(0xE000, 0x10000)},
        fonts=1,
    ),
    "c128": _Layout(
        folders=["c128", *_SHARED_FOLDERS, "basic7"],
        basic_space=[range(0x4000, 0xC000)],
        # $D000 is the Z80's ROM, and the MMU's registers cover $FF00 to $FF04.
        kernal_space=[range(0xC000, 0xD000), range(0xE000, 0xFF00), range(0xFF05, 0x10000)],
        images={"basiclo": range(0x4000, 0x8000), "basichi": range(0x8000, 0xC000), "kernal": range(0xC000, 0x10000)},
        fonts=2,
    ),
}


@dataclass(frozen=True)
class Firmware:
    files: dict[str, bytes]  # what images/ holds, by name
    free: int
    labels: str  # in the format of VICE's monitor
    tables: frozenset[int]  # the addresses that hold data, not code


def build(machine: str) -> Firmware:
    layout = _LAYOUTS[machine]
    includes = [_SOURCE / "placement.inc", *_sources(layout, "*.inc")]
    with TemporaryDirectory() as name:
        work = Path(name)
        sources = _sources(layout, "*.s")
        objects = [_assemble(source, number, includes, work) for number, source in enumerate(sources)]
        blocks = _blocks(objects, sources)
        placed, free = pack(blocks, layout.basic_space, layout.kernal_space)
        memory, labels, tables = _link(objects, placed, work)
        font = _font(work)
    files = {f"{machine}-{name}.bin": memory[span.start : span.stop] for name, span in layout.images.items()}
    files[f"{machine}-chargen.bin"] = font * layout.fonts
    entries = sorted(address for block in blocks for address in _entry_points(block, memory, tables))
    files[f"{machine}-fixed.txt"] = "".join(f"{address:04X} 1\n" for address in entries).encode()
    files[f"{machine}-kept.txt"] = _as_ranges(_kept_bytes(blocks, tables)).encode()
    return Firmware(files, free, labels, tables)


def _sources(layout: _Layout, pattern: str) -> list[Path]:
    return [path for folder in layout.folders for path in sorted((_SOURCE / folder).rglob(pattern), key=Path.as_posix)]


def _assemble(source: Path, number: int, includes: list[Path], work: Path) -> Path:
    """Wraps a source file so that it needs no includes, imports or exports of its own."""
    wrapper = work / f"{number}.s"
    lines = [f"source_number = {number}", *map(_include, includes)]
    lines += ["block", _include(source), *(f".export {name}" for name in _top_level_names(source))]
    wrapper.write_text("\n".join(lines) + "\n", encoding="utf-8")
    _run("ca65", "-g", "--auto-import", "-I", _SOURCE, wrapper)
    return wrapper.with_suffix(".o")


def _include(path: Path) -> str:
    return f'.include "{path.relative_to(_SOURCE).as_posix()}"'


def _top_level_names(source: Path) -> list[str]:
    names, depth = [], 0
    for line in source.read_text(encoding="utf-8").splitlines():
        if depth == 0 and (named := re.match(r"\.proc\s+(\w+)|(\w+):", line)):
            names.append(named[1] or named[2])
        depth += bool(re.match(r"\s*\.(proc|scope|macro)\b", line))
        depth -= bool(re.match(r"\s*\.end(proc|scope|macro)\b", line))
    return names


def _blocks(objects: list[Path], sources: list[Path]) -> list[Block]:
    blocks = []
    sizes = _run("od65", "--dump-segsize", *objects)
    for segment, number, address, size in re.findall(r"(FILE(\d+)_(?:AT_(\w+)|(?:BASIC_|TIMED_)?\d+)):\s*(\d+)", sizes):
        source = sources[int(number)].relative_to(_SOURCE)
        kernal = not {"kernal", "editor"}.isdisjoint(source.parent.parts)
        rom: Rom = "kernal" if kernal else "basic" if "BASIC" in segment else "either"
        fixed_at = int(address, 16) if address else None
        blocks.append(Block(segment, source.as_posix(), int(size), fixed_at, rom, timed="TIMED" in segment))
    return blocks


def _link(objects: list[Path], placed: dict[Block, int], work: Path) -> tuple[bytes, str, frozenset[int]]:
    in_order = sorted(placed, key=lambda block: (placed[block], block.size))
    segments = "\n".join(f"{block.segment}: load = ALL, start = {placed[block]};" for block in in_order)
    config, memory, labels = work / "rom.cfg", work / "rom.bin", work / "rom.labels"
    config.write_text(f"MEMORY {{ ALL: start = 0, size = $10000, fill = yes; }}\nSEGMENTS {{\n{segments}\n}}\n")
    _run("ld65", "-C", config, "-o", memory, "-Ln", labels, "--dbgfile", work / "rom.debug", *objects)
    return memory.read_bytes(), labels.read_text(), _tables((work / "rom.debug").read_text())


def _tables(debug_info: str) -> frozenset[int]:
    """ca65 gives a type to the spans that `.byte` and `.addr` made, and none to instructions."""
    starts = dict(re.findall(r"^seg\tid=(\d+),[^,]*,start=(\w+)", debug_info, re.MULTILINE))
    spans = re.findall(r"^span\tid=\d+,seg=(\d+),start=(\d+),size=(\d+),type", debug_info, re.MULTILINE)
    return frozenset(
        int(starts[segment], 16) + int(start) + offset for segment, start, size in spans for offset in range(int(size))
    )


def _entry_points(block: Block, memory: bytes, tables: frozenset[int]) -> Iterator[int]:
    """Where a program may jump to: the start of each instruction in a fixed block."""
    if block.address is None:
        return
    address = block.address
    while address < block.address + block.size:
        if address in tables:
            address += 1
        else:
            yield address
            address += OPCODES[memory[address]].length


def _kept_bytes(blocks: list[Block], tables: frozenset[int]) -> list[int]:
    """What a program may read: the tables at fixed addresses, and the jump table, to see where it leads."""
    fixed = (range(block.address, block.address + block.size) for block in blocks if block.address is not None)
    return sorted(address for span in fixed for address in span if address in tables or address >= _JUMP_TABLE)


def _as_ranges(addresses: list[int]) -> str:
    runs = [list(run) for _, run in groupby(enumerate(addresses), lambda pair: pair[1] - pair[0])]
    return "".join(f"{run[0][1]:04X} {len(run)}\n" for run in runs)


def _font(work: Path) -> bytes:
    _run("ca65", "-I", _SOURCE / "font", "-o", work / "font.o", _SOURCE / "font" / "font.s")
    _run("ld65", "-t", "none", "-o", work / "font.bin", work / "font.o")
    return (work / "font.bin").read_bytes()


def _run(*command: str | Path) -> str:
    try:
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        raise BuildError(f"{command[0]} is not installed: it comes with cc65") from None
    if result.returncode or result.stderr:
        raise BuildError(result.stderr.strip().replace(f"{_SOURCE.as_posix()}/", ""))
    return result.stdout


@click.command()
@click.argument("machines", nargs=-1, type=click.Choice(list(_LAYOUTS)))
@click.option(
    "--labels", type=click.Path(file_okay=False, path_type=Path), help="Write label files for a debugger here."
)
def main(machines: tuple[str, ...], labels: Path | None) -> None:
    for machine in machines or _LAYOUTS:
        try:
            firmware = build(machine)
        except BuildError as error:
            raise click.ClickException(str(error)) from None
        (_SOURCE / "images").mkdir(exist_ok=True)
        for name, data in firmware.files.items():
            (_SOURCE / "images" / name).write_bytes(data)
        if labels:
            labels.mkdir(parents=True, exist_ok=True)
            (labels / f"{machine}.labels").write_text(firmware.labels)
        click.echo(f"{machine}: {firmware.free} bytes free")


if __name__ == "__main__":
    main()
