"""What can be chosen about a machine before it is switched on."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from knockbridge.disk.errors import InputError
from knockbridge.emulator.timing import TIMINGS, Timing


def _one_of(*choices: str, meaning: str) -> Any:
    """The first choice is the default."""
    return field(default=choices[0], metadata={"choices": choices, "meaning": meaning})


@dataclass(frozen=True)
class Settings:
    video: str = _one_of(*TIMINGS, meaning="the video standard")
    cia: str = _one_of("6526", "8521", meaning="the model of both CIAs")

    def __post_init__(self) -> None:
        for setting in fields(self):
            value, choices = getattr(self, setting.name), setting.metadata["choices"]
            if value not in choices:
                raise InputError(f"{setting.name} cannot be {value!r}: choose from {', '.join(choices)}")

    @classmethod
    def of(cls, given: Mapping[str, object]) -> "Settings":
        """Takes settings as people write them: `cia=8521` and `video="NTSC"` will do."""
        names = [setting.name for setting in fields(cls)]
        for name in given:
            if name not in names:
                raise InputError(f"there is no setting {name!r}: choose from {', '.join(names)}")
        return cls(**{name: str(value).lower() for name, value in given.items()})

    @property
    def timing(self) -> Timing:
        return TIMINGS[self.video]


DEFAULT_SETTINGS = Settings()
