"""Ways to reach a disk other than through `Image`: the serial bus, c1541 and its bare sectors."""

import subprocess

from knockbridge.disk.image.filesystem import directory
from support import ROOT, need_program

REPORTS = ROOT / "tests/disk/reports"


class Bus:
    """A drive, spoken to as the KERNAL does it."""

    def __init__(self, drive):
        self.drive = drive

    def _say(self, secondary, data):
        self.drive.listen(secondary)
        taken = all(self.drive.write(byte) for byte in data)
        self.drive.unlisten()
        return taken

    def open(self, channel, name):
        self._say(0xF0 | channel, name)

    def send(self, channel, data):
        return self._say(0x60 | channel, data)

    def close(self, channel):
        self._say(0xE0 | channel, b"")

    def receive(self, channel, most=1 << 20):
        data = bytearray()
        self.drive.talk(0x60 | channel)
        while len(data) < most and (reading := self.drive.read()):
            data.append(reading[0])
            if reading[1]:
                break
        self.drive.untalk()
        return bytes(data)

    def status(self):
        return self.receive(15).decode().rstrip("\r")

    def command(self, text):
        self.send(15, text)
        return self.status()


def c1541(*arguments):
    command = [need_program("c1541"), *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True, errors="replace").stdout


def relabel(image, name, **fields):
    """Changes a directory entry as no DOS would."""
    directory.store(image.sectors, image.find(name)._replace(**fields))


def blocks_of(image, name):
    return list(image.sectors.chain(image.find(name).first))
