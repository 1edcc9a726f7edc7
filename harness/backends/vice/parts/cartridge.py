"""Plugs a cartridge into VICE, and gets back what a program has saved on it.

VICE writes its flash to a file only when the cartridge is pulled out. So the contents are taken from a snapshot, in
which each chip's memory lies at the end of a module.
"""

from pathlib import Path

from knockbridge.disk.formats.crt import Crt
from knockbridge.emulator.expansion.contents import Contents
from knockbridge.harness.backends.vice.monitor.binary import Monitor
from knockbridge.harness.backends.vice.monitor.modules import module_of
from knockbridge.harness.failures import Unsupported

_CRT, _EEPROM, _SNAPSHOT = "cartridge.crt", "cartridge.eeprom", "cartridge.vsf"
_FLASH_MODULES = {32: "CARTEF", 60: "CARTGMOD2"}  # by the cartridge's type
_EEPROM_MODULE = "M93C86"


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


def _end_of_module(snapshot: bytes, name: str, size: int) -> bytes:
    module = module_of(snapshot, name)
    if len(module) < size:
        raise Unsupported("this VICE does not give away what the program has saved on the cartridge")
    return module[-size:]
