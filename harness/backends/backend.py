"""What a driver needs of a machine."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from knockbridge.emulator.cpu.bus import Bus
from knockbridge.emulator.cpu.tracer import Tracer
from knockbridge.emulator.roms import UnkeptRead
from knockbridge.emulator.settings import Settings
from knockbridge.emulator.systems.models import Model
from knockbridge.emulator.timing import Timing

if TYPE_CHECKING:
    from PIL import Image as Picture

    from knockbridge.disk.formats.crt import Crt
    from knockbridge.disk.image.image import Image
    from knockbridge.emulator.video.frame import Frame
    from knockbridge.harness.backends.debuggers.debugger import Debugger

MatrixKey = tuple[int, int]  # select line, sense line
RegisterWrite = tuple[int, int, int]  # cycle, offset from the chip's first register, value
TracerMaker = Callable[[Bus], Tracer]


class Display(NamedTuple):
    registers: bytes  # the VIC's
    bank: int  # where in RAM its 16 KiB start
    colors: bytes  # 1,000 nybbles


class Traits(NamedTuple):
    """What a tool may want to know of a backend, so that it need not ask which one runs."""

    is_cheap: bool  # it costs the host next to nothing to keep up with a real machine
    is_slow: bool  # a whole game would take minutes
    keeps_our_time: bool  # to the cycle, as our cores do
    has_cheap_snapshots: bool  # to take one, or to go back to one, costs less than a LOAD
    takes_tracers: bool  # so it can count machine code


TRAITS = {
    "fast": Traits(is_cheap=True, is_slow=False, keeps_our_time=True, has_cheap_snapshots=True, takes_tracers=True),
    "py65": Traits(is_cheap=False, is_slow=True, keeps_our_time=True, has_cheap_snapshots=True, takes_tracers=True),
    "vice": Traits(is_cheap=False, is_slow=False, keeps_our_time=False, has_cheap_snapshots=False, takes_tracers=False),
}


class Backend(Protocol):
    """A machine that has booted to READY, or with a cartridge is just switched on. It stands still between calls."""

    name: str
    model: Model
    settings: Settings
    timing: Timing
    view: int | None  # 40 or 80, if one of the C128's screens was asked for
    error_routine: int  # where BASIC's error vector leads, once the ROMs have set it

    @property
    def debugger(self) -> "Debugger": ...

    @property
    def printed(self) -> bytearray | None:
        """Each code that the screen editor was given, which the caller may clear. None if it cannot tell."""

    @property
    def firmware(self) -> str:
        """For people: which ROMs run."""

    @property
    def cycles(self) -> int:
        """1 MHz cycles since power-on."""

    @property
    def exit_status(self) -> int | None:
        """What the program wrote to $D7FF, once it has."""

    @property
    def unkept_read(self) -> UnkeptRead | None:
        """The program's first read of a ROM byte that our firmware does not keep."""

    @property
    def drive_caveats(self) -> list[str]:
        """Where a drive has answered the program in a way that a real one would not have."""

    def run_frames(self, most: int, until_poll: bool = False) -> tuple[int, int]:
        """Runs from one to `most` video frames; with `until_poll`, none after one in which the program polled.

        Returns how many it ran, and the polls in the last of them. Raises `Halted`.
        """

    def count_polls_of_memory(self, counted: bool) -> None:
        """Whether a read of the KERNAL's key locations is a poll, as it is at first. One of the ports always is."""

    def read_ram(self, address: int, length: int = 1) -> bytes:
        """The C128's second bank starts at $10000."""

    def write_ram(self, address: int, data: bytes) -> None: ...

    def peek(self, address: int) -> int:
        """As BASIC's PEEK sees it (bank 15 on the C128), without side effects."""

    def poke(self, address: int, value: int) -> None: ...

    def display(self) -> Display: ...

    def vdc_registers(self) -> bytes:
        """Those of the C128's 80-column chip."""

    def read_vdc(self, address: int, length: int) -> bytes:
        """Its RAM, as it addresses it now."""

    def picture(self) -> "Picture.Image": ...

    def capture(self) -> Callable[[], "Picture.Image"]:
        """The picture of this moment, to be drawn later if at all."""

    def frame(self) -> "Frame":
        """What the VIC's last picture was made of."""

    def hold_keys(self, keys: frozenset[MatrixKey]) -> None: ...

    def press_restore(self) -> None: ...

    def set_joystick(self, port: int, lines: int) -> None:
        """Up, down, left, right and fire from bit 0 on; set when pushed."""

    def insert_disk(self, drive: int, image: "Image") -> float:
        """Returns the seconds for which the machine has to run before a real drive can read the disk."""

    def disk(self, drive: int) -> "Image | None":
        """The image as the machine has left it."""

    def finish_writing(self) -> None:
        """Gives the drives time for what they have begun, at the end of a run, and brings it into the images."""

    def device_number(self, drive: int) -> int:
        """The number that the drive answers to now. It differs once a program has renumbered the drive."""

    def cartridge(self) -> "Crt | None":
        """The cartridge as the machine has left it."""

    def on_jump(self, address: int, callback: Callable[[int], None]) -> None:
        """Calls back, with X, whenever a JMP or JSR arrives at that address in ROM. The callback may read RAM."""

    def add_tracer(self, make: TracerMaker) -> None:
        """It hears of every instruction from now on. A change of settings makes another. May raise `Unsupported`."""

    def on_sprite_writes(self, callback: Callable[[list[RegisterWrite]], None]) -> None:
        """Calls back after each frame in which a register below $D016 changed."""

    def log_sid_writes(self, log: list[RegisterWrite] | None) -> None:
        """Appends each write to the SID to that list, until it is given None, is reset or is restored."""

    def sid_state(self) -> dict[str, Any]:
        """The SID now, as a state of our own chip."""

    def save(self) -> dict[str, Any]:
        """The whole machine, disks included, as plain values."""

    def restore(self, state: dict[str, Any]) -> None:
        """Checks all of it first. Raises `InputError`."""

    def twin(self, settings: Settings) -> "Backend":
        """A new machine like this one, but for its settings."""

    def change_settings(self, settings: Settings) -> None:
        """Starts anew with these, and with empty drives. The callbacks stay."""

    def reset(self) -> None:
        """Off and on again, up to READY. The disks stay."""

    def close(self) -> None: ...
