"""What a 1541's DOS leaves in its memory when it reads the disk. Loaders look there, for instance for where a file is.

The rules were measured on the original. The directory and the file each use two buffers in turn, and the BAM has one.
"""

from contextlib import suppress
from itertools import islice

from knockbridge.disk.dos.channels import Stream
from knockbridge.disk.dos.memory import BAM_BUFFER, HEAD_TRACK, JOB_BLOCKS, buffer_address
from knockbridge.disk.dos.state import Dos
from knockbridge.disk.image.filesystem import directory
from knockbridge.disk.image.geometry import D64, Block
from knockbridge.disk.image.sectors import DATA_SIZE
from knockbridge.disk.image.status import DosError

_SECOND_DRIVES_BUFFER = 3  # a name without a colon makes it look for the BAM of a drive that it does not have
_HEADER_ID, _HEADER_BLOCK = 0x16, 0x18
_PROGRAM_TRACK, _PROGRAM_SECTOR = 0x7E, 0x026F


def of_block(dos: Dos, buffer: int, block: Block) -> None:
    """It was read into that buffer, or written from it."""
    if dos.model is not D64:
        return
    dos.last_block = block
    dos.memory.update(enumerate(dos.sectors[block], buffer_address(buffer)))
    dos.memory.update(enumerate(block, JOB_BLOCKS + 2 * buffer))
    dos.memory.update(enumerate(block, _HEADER_BLOCK))
    dos.memory.update(enumerate(directory.label(dos.sectors).id, _HEADER_ID))
    dos.memory[HEAD_TRACK] = block[0]


def of_bam(dos: Dos) -> None:
    if dos.model is D64:
        of_block(dos, BAM_BUFFER, D64.header)


def of_opening(dos: Dos, file: Stream, name: bytes) -> None:
    if dos.model is not D64 or not file.first:
        return
    taken = {buffer.number for buffer in dos.open_buffers}
    if b":" not in name:
        taken.add(_SECOND_DRIVES_BUFFER)
    free = [buffer for buffer in reversed(range(BAM_BUFFER)) if buffer not in taken]
    if len(free) < 3:
        dos.last_block = file.first  # it takes buffers from other channels then, which is not modelled
        return
    if dos.last_block is None:
        of_bam(dos)
    searched = _searched_blocks(dos, file)
    for index, block in enumerate(searched):
        of_block(dos, free[index % 2], block)
    # The file's first block goes into the first buffer that the directory has not needed.
    file.buffers = free[2 if len(searched) > 1 else 1], free[0]
    if dos.last_program:
        dos.memory[_PROGRAM_TRACK], dos.memory[_PROGRAM_SECTOR] = dos.last_program
    of_reading(dos, file)


def _searched_blocks(dos: Dos, file: Stream) -> list[Block]:
    """The directory as far as the file's entry. None of it is read for the last program, which * opens."""
    blocks = []
    if file.slot:
        for block in directory.directory_blocks(dos.sectors):
            blocks.append(block)
            if block == file.slot[:2]:
                break
    return blocks


def of_reading(dos: Dos, file: Stream) -> None:
    """From the end of its first block on, it keeps one block ahead of the reader."""
    finished = (file.position + 1) // DATA_SIZE
    wanted = finished + 2 if finished else 1
    if not file.first or not file.buffers or wanted <= file.blocks:
        return
    blocks: list[Block] = []
    with suppress(DosError):  # the reader hears of the damage when it comes that far
        blocks.extend(islice(dos.sectors.chain(file.first), wanted))
    for index in range(max(file.blocks, len(blocks) - 2), len(blocks)):
        of_block(dos, file.buffers[index % 2], blocks[index])
    file.blocks = wanted
