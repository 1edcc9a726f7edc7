"""Builds the ROM images from the ca65 source: python -m knockbridge.emulator.firmware.build [c64] [c128] [1541]"""

import hashlib
import re
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from knockbridge.emulator.firmware import address_list
from knockbridge.emulator.firmware.packing import Block, BuildError, Rom, pack

_SOURCE = Path(__file__).resolve().parent
_SHARED_FOLDERS = ["kernal", "editor", "float", "basic"]


@dataclass(frozen=True)
class _Layout:
    folders: list[str]
    basic_space: list[range]
    kernal_space: list[range]
    images: dict[str, range]
    fonts: int
    interrupt_code: int  # from here on, programs copy the KERNAL into the RAM beneath it
    extras: tuple[Path, ...] = ()  # programs that are no part of a ROM
    noise_in_gaps: bool = True


_LAYOUTS = {
    "c64": _Layout(
        folders=["c64", *_SHARED_FOLDERS],
        basic_space=[range(0xA000, 0xC000)],
        kernal_space=[range(0xE000, 0x10000)],
        images={"basic": range(0xA000, 0xC000), "kernal": range(0xE000, 0x10000)},
        fonts=1,
        interrupt_code=0xFF40,
        extras=(_SOURCE / "easyflash" / "eapi.s",),
    ),
    "c128": _Layout(
        folders=["c128", *_SHARED_FOLDERS, "basic7"],
        basic_space=[range(0x4000, 0x8000), range(0x8000, 0xC000)],
        # $D000 is the Z80's ROM, and the MMU's registers cover $FF00 to $FF04.
        kernal_space=[range(0xC000, 0xD000), range(0xE000, 0xFF00), range(0xFF05, 0x10000)],
        images={"basiclo": range(0x4000, 0x8000), "basichi": range(0x8000, 0xC000), "kernal": range(0xC000, 0x10000)},
        fonts=2,
        interrupt_code=0xFF00,
    ),
    "1541": _Layout(
        folders=["drive"],
        basic_space=[],
        # Our code lies where the original has routines that drive code hardly calls. All else is BRK, which halts.
        kernal_space=[range(0xC700, 0xCB00), range(0xCE00, 0xD000), range(0xDC00, 0xE500), range(0xED00, 0xF200)],
        images={"dos": range(0xC000, 0x10000)},
        fonts=0,
        interrupt_code=0xFFEA,
        noise_in_gaps=False,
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
        font = _standalone(_SOURCE / "font" / "font.s", work)
        extras = {f"{machine}-{source.stem}.bin": _standalone(source, work) for source in layout.extras}
    if layout.noise_in_gaps:
        memory = _with_noise_in_gaps(memory, placed)
    files = {f"{machine}-{name}.bin": memory[span.start : span.stop] for name, span in layout.images.items()}
    if layout.fonts:
        files[f"{machine}-chargen.bin"] = font * layout.fonts
    files |= extras
    entries = sorted(each.address for each in fixed_addresses(machine) if not each.is_table)
    files[f"{machine}-fixed.txt"] = _as_lines((address, 1) for address in entries)
    files[f"{machine}-kept.txt"] = _as_lines(_kept_bytes(blocks, layout))
    return Firmware(files, free, labels, tables)


def fixed_addresses(machine: str) -> list[address_list.Fixed]:
    return [each for source in _sources(_LAYOUTS[machine], "*.s") for each in address_list.read(source, machine)]


def documentation() -> str:
    """The text of docs/entry-points.md."""
    return address_list.as_page({machine: fixed_addresses(machine) for machine in _LAYOUTS})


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
    for segment, number, address, size in re.findall(
        r"(FILE(\d+)_(?:(?:AT|TABLE)_(\w+)|(?:BASIC_|KERNAL_|TIMED_)?\d+)):\s*(\d+)", sizes
    ):
        source = sources[int(number)].relative_to(_SOURCE)
        rom = _rom_for(segment, source.parent.parts)
        fixed_at = int(address, 16) if address else None
        blocks.append(Block(segment, source.as_posix(), int(size), fixed_at, rom, timed="TIMED" in segment))
    return blocks


def _rom_for(segment: str, folders: tuple[str, ...]) -> Rom:
    if "KERNAL" in segment or "kernal" in folders or "editor" in folders:
        return "kernal"
    if "BASIC" in segment:
        return "basic"
    # The C128's programs call the floating-point routines with BASIC's lower half banked out.
    return "upper" if "float" in folders else "either"


def _link(objects: list[Path], placed: dict[Block, int], work: Path) -> tuple[bytes, str, frozenset[int]]:
    in_order = sorted(placed, key=lambda block: (placed[block], block.size))
    segments = "\n".join(f"{block.segment}: load = ALL, start = {placed[block]};" for block in in_order)
    config, memory, labels = work / "rom.cfg", work / "rom.bin", work / "rom.labels"
    config.write_text(f"MEMORY {{ ALL: start = 0, size = $10000, fill = yes; }}\nSEGMENTS {{\n{segments}\n}}\n")
    _run("ld65", "-C", config, "-o", memory, "-Ln", labels, "--dbgfile", work / "rom.debug", *objects)
    return memory.read_bytes(), labels.read_text(), _tables((work / "rom.debug").read_text())


def _with_noise_in_gaps(memory: bytes, placed: dict[Block, int]) -> bytes:
    """Games take their random numbers from the ROM, and would wait for ever in a run of zeros."""
    filled = bytearray(hashlib.shake_128(b"knockbridge").digest(len(memory)))
    for block, start in placed.items():
        filled[start : start + block.size] = memory[start : start + block.size]
    return bytes(filled)


def _tables(debug_info: str) -> frozenset[int]:
    """ca65 gives a type to the spans that `.byte` and `.addr` made, and none to instructions."""
    starts = dict(re.findall(r"^seg\tid=(\d+),[^,]*,start=(\w+)", debug_info, re.MULTILINE))
    spans = re.findall(r"^span\tid=\d+,seg=(\d+),start=(\d+),size=(\d+),type", debug_info, re.MULTILINE)
    return frozenset(
        int(starts[segment], 16) + int(start) + offset for segment, start, size in spans for offset in range(int(size))
    )


def _kept_bytes(blocks: list[Block], layout: _Layout) -> list[tuple[int, int]]:
    """What a program may read, as pairs of a start and a size."""
    tables = [(block.address, block.size) for block in blocks if block.address and "TABLE" in block.segment]
    top = layout.interrupt_code
    return [*sorted(table for table in tables if table[0] < top), (top, 0x10000 - top)]


def _as_lines(ranges: Iterable[tuple[int, int]]) -> bytes:
    return "".join(f"{start:04X} {size}\n" for start, size in ranges).encode()


def _standalone(source: Path, work: Path) -> bytes:
    _run("ca65", "-I", source.parent, "-o", work / "alone.o", source)
    _run("ld65", "-t", "none", "-o", work / "alone.bin", work / "alone.o")
    return (work / "alone.bin").read_bytes()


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
@click.option("--docs", type=click.Path(dir_okay=False, path_type=Path), help="Write the list of entry points here.")
def main(machines: tuple[str, ...], labels: Path | None, docs: Path | None) -> None:
    if docs:
        docs.write_text(documentation(), encoding="utf-8")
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
