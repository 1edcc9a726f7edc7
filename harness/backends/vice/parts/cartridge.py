"""Plugs a cartridge into VICE, and gets back what a program has saved on it.

VICE writes its flash to a file only when the cartridge is pulled out. So the contents are taken from a snapshot, in
which each chip's memory lies at the end of a module.
"""

import struct
from pathlib import Path

from knockbridge.disk.crt import Crt
from knockbridge.emulator.expansion.contents import Contents
from knockbridge.harness.backends.vice.monitor.binary import Monitor
from knockbridge.harness.failures import Unsupported

_CRT, _EEPROM, _SNAPSHOT = "cartridge.crt", "cartridge.eeprom", "cartridge.vsf"
_MODULE = struct.Struct("<16s2xI")  # its name, and its size with this header
_FLASH_MODULES = {32: b"CARTEF", 60: b"CARTGMOD2"}
_EEPROM_MODULE = b"M93C86"


class PluggedCartridge:
    def __init__(self, crt: Crt, folder: Path, monitor: Monitor) -> None:
        self._contents, self._folder, self._monitor = Contents(crt), folder, monitor
        if self._contents.eeprom:
            (folder / _EEPROM).write_bytes(self._contents.eeprom)
            monitor.set_resource("GMod2EEPROMImage", _EEPROM)
        (folder / _CRT).write_bytes(crt.holding(crt.chips, b"").data)
        monitor.set_resource("CartridgeFile", _CRT)

    def collect(self) -> Crt:
        contents = self._contents
        if not contents.type.has_flash:
            return contents.crt
        self._monitor.dump(_SNAPSHOT)
        snapshot = (self._folder / _SNAPSHOT).read_bytes()
        roms = _end_of_module(snapshot, _FLASH_MODULES[contents.crt.hardware], len(contents.roms))
        eeprom = contents.eeprom and _end_of_module(snapshot, _EEPROM_MODULE, len(contents.eeprom))
        return contents.as_crt(roms, eeprom)


def _end_of_module(snapshot: bytes, name: bytes, size: int) -> bytes:
    start = snapshot.find(name.ljust(16, b"\0"))
    length = _MODULE.unpack_from(snapshot, start)[1] if start >= 0 else 0
    if length < size:
        raise Unsupported("this VICE does not give away what the program has saved on the cartridge")
    return snapshot[start + length - size : start + length]
