"""Finding damage: the directory, the files' links and the block map must agree."""

from contextlib import suppress

from knockbridge.disk.image.filesystem import directory
from knockbridge.disk.image.filesystem.bam import Bam
from knockbridge.disk.image.filesystem.directory import Entry
from knockbridge.disk.image.geometry import Block
from knockbridge.disk.image.sectors import Sectors, describe
from knockbridge.disk.image.status import DosError, Status

_BOOT_BLOCK = (1, 0)
_BOOT_COUNT = 6  # the place in it that says how many more blocks to load
_DIRECTORY = "the directory"


class Survey:
    """Who owns each block. No chain is followed past a block that has an owner, so the work is bounded."""

    def __init__(self, sectors: Sectors) -> None:
        self.sectors = sectors
        self.bam = Bam(sectors)
        self.owners = dict.fromkeys(self.bam.own_blocks(), "the block map")
        self.problems: list[str] = []
        self.shared: list[Block] = []
        files = []
        try:
            for block in directory.directory_blocks(sectors):
                self.owners[block] = _DIRECTORY
        except DosError as error:
            self.problems.append(f"the directory: {error}")
        with suppress(DosError):
            for entry in directory.entries(sectors):
                files.append(entry)
        for entry in files:
            self._survey_file(entry)

    def _survey_file(self, entry: Entry) -> None:
        name, count = f'"{entry.text}"', 0
        if not entry.is_closed:
            self.problems.append(f"{name} was never closed")
        try:
            for block in directory.owned_blocks(self.sectors, entry):
                if block in self.owners:
                    self.shared.append(block)
                    self.problems.append(f"{name} shares {describe(block)} with {self.owners[block]}")
                    return
                self.owners[block] = name
                count += 1
        except DosError as error:
            self.problems.append(f"{name}: {error}")
            return
        if count != entry.blocks and entry.is_closed and not directory.is_separator(self.sectors, entry):
            self.problems.append(f"{name} has {count} blocks, but the directory says {entry.blocks}")


def find_damage(sectors: Sectors) -> list[str]:
    survey = Survey(sectors)
    bam, owners, problems = survey.bam, survey.owners, survey.problems
    marked_free: dict[str, list[Block]] = {}
    for block, owner in owners.items():
        if bam.is_free(block):
            marked_free.setdefault(owner, []).append(block)
        if error := sectors.error_at(block):
            problems.append(f"{owner} has read error {error} at {describe(block)}")
    problems += [f"{owner} uses {_some(blocks)} that the map calls free" for owner, blocks in marked_free.items()]

    spare = {*bam.spare_blocks(), *_boot_blocks(sectors)}
    used = (block for block in sectors.format.blocks() if bam.covers(block[0]) and not bam.is_free(block))
    if lost := [block for block in used if block not in owners and block not in spare]:
        problems.append(f"the map calls {_some(lost)} used, but no file has them")
    for track in bam.tracks:
        if (stated := bam.stated_count(track)) != (counted := bam.free_bits(track).bit_count()):
            problems.append(f"the map of track {track} counts {stated} free blocks, but marks {counted}")
    return problems


def _boot_blocks(sectors: Sectors) -> list[Block]:
    """A C128 boot sector and the blocks that it loads belong to no file."""
    boot = sectors[_BOOT_BLOCK]
    if not boot.startswith(b"CBM"):
        return []
    return list(sectors.format.blocks())[: 1 + boot[_BOOT_COUNT]]


def protect_files(sectors: Sectors) -> None:
    """Mark every block that is in use, so that a wrong map cannot let a write destroy a file."""
    survey = Survey(sectors)
    for block in survey.shared:
        if survey.owners[block] == _DIRECTORY and block[0] != sectors.model.directory_track:
            raise DosError(Status.DIRECTORY_ERROR, *block, f"it runs into a file at {describe(block)}")
    for block in (*survey.owners, *_boot_blocks(sectors)):
        if survey.bam.is_free(block):
            survey.bam.allocate(block)


def _some(blocks: list[Block]) -> str:
    first = describe(blocks[0])
    return f"1 block ({first})" if len(blocks) == 1 else f"{len(blocks)} blocks (from {first})"
