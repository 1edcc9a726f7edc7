"""What VICE must be told, and given, to be the machine that was asked for."""

from dataclasses import asdict

from knockbridge.emulator.roms import RomSet, c64_mode_roms
from knockbridge.emulator.settings import DEFAULT_SETTINGS, Settings
from knockbridge.emulator.systems.models import MODELS
from knockbridge.harness.backends.vice.drives.mechanisms import DriveRoms
from knockbridge.harness.failures import Unsupported

_MODELS = {
    "c64": {"pal": "c64", "ntsc": "ntsc", "ntsc-old": "oldntsc"},
    "c128": {"pal": "pal", "ntsc": "ntsc"},
}
_CIAS = {"6526": "0", "8521": "1"}
_SIDS = {"6581": "256", "8580": "257"}  # both by reSID
_STEADY_MOTORS = [
    word
    for drive in ("-drive8", "-drive9")
    for word in (f"{drive}rpm", "30000", f"{drive}wobblefrequency", "0", f"{drive}wobbleamplitude", "0")
]
# x128 does not start without a file for each.
_NATIONAL_ROMS = {"kernal": ("de", "fi", "fr", "it", "no", "se", "ch"), "chargen": ("de", "fr", "se", "ch", "no")}


def options_for(roms: RomSet, drive_roms: DriveRoms, settings: Settings) -> list[str]:
    """The model comes first, as it brings its own choice of chips and ROMs."""
    always = ["-drive8type", "0", "-jamaction", "0"]  # a jam is reported to the monitor
    return [*_for_settings(roms.machine, settings), *always, *_STEADY_MOTORS, *_for_roms(roms, drive_roms)]


def _for_settings(machine: str, settings: Settings) -> list[str]:
    options = []
    for name, value in asdict(settings).items():
        if name == "video" and value in _MODELS[machine]:
            options += ["-model", _MODELS[machine][value]]
        elif name == "columns" and machine == "c128":
            options += [f"-{value}col"]
        elif name == "vdc" and machine == "c128":
            options += [f"-VDC{value}KB"]
        elif name == "cia":
            options += ["-ciamodel", _CIAS[value]]
        elif name == "sid":
            options += ["-sidenginemodel", _SIDS[value]]
        elif name == "reu":
            options += ["-reu", "-reusize", str(value)] if value else []
        elif name not in ("cartridge", "drive") and value != getattr(DEFAULT_SETTINGS, name):
            raise Unsupported(f"VICE has no {machine.upper()} with {name}={value!r}")
    return options


def _for_roms(roms: RomSet, drive_roms: DriveRoms) -> list[str]:
    files = {f"-{part}": f"./vice/{part}.rom" for part in MODELS[roms.machine].rom_sizes}
    if roms.machine == "c128":
        files |= {f"-{part}": str(file.resolve()) for part, file in c64_mode_roms(roms).items()}
        for part, prefix in (("kernal", "-kernal"), ("chargen", "-charg")):
            files |= {prefix + land: files[f"-{part}"] for land in _NATIONAL_ROMS[part]}
    files |= {mechanism.rom_option: f"./vice/{mechanism.name}.rom" for mechanism in drive_roms}
    return [word for option_and_file in files.items() for word in option_and_file]


def data_files_for(roms: RomSet, drive_roms: DriveRoms) -> dict[str, bytes]:
    """By their place in VICE's data folder. The ROMs go there too, as those of a snapshot are in no file."""
    files = {f"{part}.rom": roms.image(part) for part in MODELS[roms.machine].rom_sizes}
    files |= {f"{mechanism.name}.rom": rom for mechanism, rom in drive_roms.items()}
    if roms.machine == "c128":  # since 3.8 it wants these three, for which 3.7 has no options
        files["C128/kernal64-901227-03.bin"] = c64_mode_roms(roms)["kernal64"].read_bytes()
        files["C128/chargen-325181-01.bin"] = files["C128/chargen-325167-02.bin"] = roms.image("chargen")
    return files
