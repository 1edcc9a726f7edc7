"""What can be chosen about a machine before it is switched on."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any

from knockbridge.disk.errors import InputError
from knockbridge.emulator.timing import TIMINGS, Timing

if TYPE_CHECKING:
    from knockbridge.disk.formats.crt import Crt

REU_SIZES = tuple(128 << doublings for doublings in range(8))


def _one_of(*choices: str, meaning: str) -> Any:
    """The first choice is the default."""
    return field(default=choices[0], metadata={"choices": choices, "meaning": meaning})


def _one_of_numbers(*choices: int, meaning: str, is_optional: bool = False) -> Any:
    """The default is the first choice, or None if the setting is optional."""

    def read(value: object) -> object:
        return int(str(value)) if str(value) in map(str, choices) else value

    default = None if is_optional else choices[0]
    return field(default=default, metadata={"choices": choices, "meaning": meaning, "read": read})


def _cartridge(value: object) -> object:
    from knockbridge.disk.formats.crt import Crt

    return Crt.open(value) if isinstance(value, str | os.PathLike) else value


@dataclass(frozen=True)
class Settings:
    """Each is a keyword of a machine, a flag of the commands and a line of a script."""

    video: str = _one_of(*TIMINGS, meaning="the video standard")
    cia: str = _one_of("6526", "8521", meaning="the model of both CIAs")
    sid: str = _one_of("6581", "8580", meaning="the model of the SID")
    reu: int | None = _one_of_numbers(*REU_SIZES, meaning="the KiB of a RAM Expansion Unit", is_optional=True)
    cartridge: "Crt | None" = field(default=None, metadata={"meaning": "a .crt file to plug in", "read": _cartridge})
    drive: str = _one_of("auto", "1541", meaning="a real 1541 once a program sends it code, or throughout")
    columns: int = _one_of_numbers(40, 80, meaning="the C128's 40/80 key")
    vdc: int = _one_of_numbers(64, 16, meaning="the KiB of RAM that the C128's 80-column chip has")

    def __post_init__(self) -> None:
        for setting in fields(self):
            value, choices = getattr(self, setting.name), setting.metadata.get("choices")
            if choices and value != setting.default and value not in choices:
                raise InputError(f"{setting.name} cannot be {value!r}: choose from {', '.join(map(str, choices))}")
        if self.cartridge is not None:
            self._check_cartridge(self.cartridge)

    def _check_cartridge(self, cartridge: object) -> None:
        from knockbridge.disk.formats.crt import Crt
        from knockbridge.emulator.expansion.contents import Contents

        if not isinstance(cartridge, Crt):
            raise InputError(f"cartridge cannot be {cartridge!r:.40}: give the path of a .crt file")
        if Contents(cartridge).type.ram_size and self.reu:
            raise InputError(f"{cartridge}: its RAM lies at $DF00, so it cannot be plugged in beside an REU")

    @classmethod
    def of(cls, given: Mapping[str, object]) -> "Settings":
        """Takes settings as people write them: `cia=8521` and `video="NTSC"` will do."""
        readers = {
            setting.name: setting.metadata.get("read", lambda word: str(word).lower()) for setting in fields(cls)
        }
        for name in given:
            if name not in readers:
                raise InputError(f"there is no setting {name!r}: choose from {', '.join(readers)}")
        return cls(**{name: readers[name](value) for name, value in given.items()})

    @property
    def timing(self) -> Timing:
        return TIMINGS[self.video]


DEFAULT_SETTINGS = Settings()
