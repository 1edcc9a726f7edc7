"""Where a real drive counts blocks wrongly.

A program that reads the directory sees the drive's numbers. The image keeps the right ones, so it stays sound.
"""

from dataclasses import dataclass, field

from knockbridge.disk.dos.channels import Channel, Output, Records
from knockbridge.disk.image.filesystem.directory import Entry
from knockbridge.disk.image.sectors import DATA_SIZE


@dataclass
class Miscounts:
    sizes: dict[str, int] = field(default_factory=dict)  # by slot, as text so that JSON can hold it
    lost_blocks: int = 0

    def size_of(self, entry: Entry) -> int:
        return self.sizes.get(str(entry.slot), entry.blocks)

    def note_open(self, channel: Channel) -> None:
        if isinstance(channel, Records) and channel.is_new:
            self.sizes[str(channel.slot)] = 0  # until it has been written to and closed
        elif isinstance(channel, Output) and not channel.replaces and not channel.found_blocks:
            self.sizes.pop(str(channel.slot), None)

    def note_close(self, channel: Channel) -> None:
        if isinstance(channel, Records) and channel.is_written:
            self.sizes.pop(str(channel.slot), None)
        elif isinstance(channel, Output):
            self.sizes.pop(str(channel.slot), None)
            if channel.found_blocks == 1:  # appending counts a file's only block twice
                self.sizes[str(channel.slot)] = channel.blocks + 1
            if len(channel.pending) == DATA_SIZE:  # the next block was taken as soon as the last one was full
                self.lost_blocks += 1
