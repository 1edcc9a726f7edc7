"""Wires VICE's process, monitor, memory, controls and drives into a `Backend`."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from knockbridge.disk.errors import InputError
from knockbridge.disk.image.image import Image
from knockbridge.emulator.machine import Halted
from knockbridge.emulator.roms import drive_roms
from knockbridge.emulator.settings import DEFAULT_SETTINGS, Settings
from knockbridge.emulator.systems.models import MODELS
from knockbridge.emulator.video.frame import Band, Frame
from knockbridge.emulator.video.palette import PALETTE
from knockbridge.harness.backends.backend import MatrixKey, RegisterWrite
from knockbridge.harness.backends.vice.console import Console
from knockbridge.harness.backends.vice.controls import Controls
from knockbridge.harness.backends.vice.drives import Drives
from knockbridge.harness.backends.vice.errors import ViceError
from knockbridge.harness.backends.vice.install import find_program, roms_for_vice
from knockbridge.harness.backends.vice.memory import CHIPS_ARE_MAPPED, Memory
from knockbridge.harness.backends.vice.monitor import EXECUTE, STORE, Canvas, Monitor, Refused
from knockbridge.harness.backends.vice.options import data_files_for, options_for
from knockbridge.harness.backends.vice.process import Process
from knockbridge.harness.backends.vice.stepper import Stepper
from knockbridge.harness.backends.vice.watches import EXIT_REGISTER, SPINNING, ExitRegister, Polls, SpriteWrites
from knockbridge.harness.failures import Unsupported

if TYPE_CHECKING:
    from PIL import Image as Picture

_MOST_BOOT_FRAMES = 500
_SNAPSHOT = "machine.vsf"
_MMU_MODE = 0xD505
# The monitor does not show this bit of the register, so it is taken from the CPU.
_C64_MODE = f"((A & $40) != $00) && {CHIPS_ARE_MAPPED['c128']}"
_OPEN_FILES, _SECONDARY_ADDRESSES = 0x98, {"c64": 0x026D, "c128": 0x0376}  # the devices' table comes just before


class ViceBackend:
    name = "vice"

    def __init__(
        self, machine: str, roms: str | os.PathLike[str] | None, settings: Settings = DEFAULT_SETTINGS
    ) -> None:
        self._program = find_program(machine)
        self.model = MODELS[machine]
        self._given_roms = roms
        self._roms = roms_for_vice(machine, self._program, roms)
        self._jumps: list[tuple[int, Callable[[int], None]]] = []
        self._start(settings)

    def _start(self, settings: Settings) -> None:
        self.settings, self.timing = settings, settings.timing
        dos = drive_roms(self._roms)
        self._process = Process(self._program, options_for(self._roms, dos, settings), data_files_for(self._roms))
        try:
            self._wire(set(dos))
            self._boot()
        except BaseException:
            self._process.end()
            raise

    def twin(self, settings: Settings) -> "ViceBackend":
        return ViceBackend(self.model.name, self._given_roms, settings)

    def change_settings(self, settings: Settings) -> None:
        jumps, self._jumps, on_sprite_writes = self._jumps, [], self._sprites.callback
        self.close()
        self._start(settings)
        for address, callback in jumps:
            self.on_jump(address, callback)
        if on_sprite_writes:
            self.on_sprite_writes(on_sprite_writes)

    def _wire(self, true_kinds: set[str]) -> None:
        self._monitor = monitor = Monitor(self._process)
        self.version = monitor.version
        console = Console(self._process, monitor)
        self._stepper = stepper = Stepper(monitor, console, self.timing)
        self._drives = Drives(self._process.folder, true_kinds, monitor, console, stepper)
        self._memory = memory = Memory(self.model, monitor, stepper)
        self._controls = controls = Controls(self.model, monitor, stepper)
        self._polls = Polls(self.model, monitor, stepper)
        self._exit = ExitRegister(self.model, monitor, stepper)
        self._sprites = SpriteWrites(monitor, stepper)
        self._booting = False
        if self.model.name == "c128":
            stepper.watch(STORE, _MMU_MODE, self._left_c128_mode, _C64_MODE)
        self.read_ram, self.write_ram, self.peek = memory.read_ram, memory.write_ram, memory.peek
        self.display, self.press_restore = memory.display, controls.press_restore

    def _boot(self) -> None:
        """VICE has been running since it started, for who knows how long. A power cycle makes that the same again."""
        self._booting = True
        with suppress(Halted):
            self._stepper.run_frame()  # registers that were just set would outlast the power cycle
        self._stepper.set_time(0)
        try:
            self._stepper.run_frame(power_cycle=True)
            self._polls.count = 0  # one more instruction runs before the power goes
            for _ in range(_MOST_BOOT_FRAMES):
                self._stepper.run_frame()
                if self._polls.count >= SPINNING:
                    break
            else:
                raise Halted("they never ask for a key")
        except Halted as error:
            raise InputError(f"{self._roms.files[0].parent}: these ROMs do not boot on VICE: {error}") from None
        self._exit.status, self._booting = None, False
        self._sprites.look()

    def _left_c128_mode(self) -> None:
        if not self._booting:
            self._stepper.jam = "the program left C128 mode, where it cannot be followed: use the C64 itself"

    def reset(self) -> None:
        self._controls.release_all()
        disks = self._drives.switch_off()
        self._boot()
        for drive, image in disks.items():
            self._drives.insert(drive, image)

    @property
    def firmware(self) -> str:
        return " and ".join(filter(None, [self._roms.firmware, self._drives.description]))

    @property
    def cycles(self) -> int:
        return self._stepper.cycles

    @property
    def exit_status(self) -> int | None:
        return self._exit.status

    def run_frames(self, most: int, until_poll: bool = False) -> tuple[int, int]:
        self._drives.follow_the_host()
        self._polls.count = 0
        try:
            self._stepper.run_frame(until=lambda: self._exit.status is not None)
        except Halted as halt:
            halt.roms_may_help = self._roms.folder is None and "jammed" in str(halt)
            raise
        self._sprites.report()
        return 1, self._polls.count

    def count_polls_of_memory(self, counted: bool) -> None:
        self._polls.counts_memory = counted

    def poke(self, address: int, value: int) -> None:
        self._memory.poke(address, value)
        self._controls.after_store(address)
        self._sprites.look()
        if address == EXIT_REGISTER:
            self._exit.status = value

    def picture(self) -> "Picture.Image":
        return self.capture()()

    def capture(self) -> Callable[[], "Picture.Image"]:
        canvas, size = self._monitor.canvas(), self.timing.picture_size
        return lambda: _picture(canvas, size)

    def frame(self) -> Frame:
        registers, bank, colors = self.display()
        memory = self._memory.video_memory(bank, self._roms.image("chargen"))
        return Frame((Band(0, registers, memory, colors.ljust(0x400, b"\0")),))

    def hold_keys(self, keys: frozenset[MatrixKey]) -> None:
        self._controls.hold_keys(keys)

    def set_joystick(self, port: int, lines: int) -> None:
        self._controls.set_joystick(port, lines)

    def insert_disk(self, drive: int, image: Image) -> None:
        self._drives.insert(drive, image)

    def disk(self, drive: int) -> Image | None:
        return self._drives.collect(drive)

    def on_jump(self, address: int, callback: Callable[[int], None]) -> None:
        def arrived() -> None:
            # A checkpoint cannot tell a jump from a branch, and the editor's wait branches to itself.
            if address == self.model.editor_wait:
                self._stepper.enough_for_this_frame()
            # Other code may lie in the RAM beneath. A copy of the ROM there still counts.
            if not self._booting and routine in (None, self._memory.code_at(address)):
                callback(self._monitor.register("X"))

        routine = self._memory.rom_code_at(address)
        self._jumps.append((address, callback))
        self._stepper.watch(EXECUTE, address, arrived)

    def on_sprite_writes(self, callback: Callable[[list[RegisterWrite]], None]) -> None:
        self._sprites.follow(callback)

    def save(self) -> dict[str, Any]:
        if self._has_file_open():
            raise Unsupported("on VICE, a snapshot cannot keep a file that is open on a drive: take it after CLOSE")
        disks = self._drives.switch_off()
        self._controls.lift()
        self._monitor.dump(_SNAPSHOT)
        state = {
            "vice": (self._process.folder / _SNAPSHOT).read_bytes(),
            "frames": self._stepper.frames,
            "exit_status": self.exit_status,
            "disks": {str(drive): image.to_bytes() for drive, image in disks.items()},
            "rom_checksums": self._rom_checksums(),
        }
        # VICE does not resume a snapshot to the cycle, so this run goes on from it too, as every later one will.
        self._resume(state, disks)
        self._controls.overlay()
        return state

    def restore(self, state: dict[str, Any]) -> None:
        if "vice" not in state:
            raise Unsupported("another backend made it")
        if state["rom_checksums"] != self._rom_checksums():
            raise InputError("it was made with other ROMs: give the same ones")
        self._controls.release_all()
        self._drives.switch_off()
        self._resume(state, {int(drive): Image.from_bytes(data) for drive, data in state["disks"].items()})

    def _resume(self, state: dict[str, Any], disks: dict[int, Image]) -> None:
        (self._process.folder / _SNAPSHOT).write_bytes(state["vice"])
        try:
            self._monitor.undump(_SNAPSHOT)
        except Refused:
            self._boot()
            raise Unsupported(f"VICE {self.version} cannot read it: another version may have made it") from None
        self._stepper.set_time(state["frames"])
        self._exit.status = state["exit_status"]
        self._sprites.look()
        for drive, image in disks.items():
            self._drives.insert(drive, image)

    def _has_file_open(self) -> bool:
        count, table = min(10, self.read_ram(_OPEN_FILES)[0]), _SECONDARY_ADDRESSES[self.model.name]
        files = zip(self.read_ram(table - 10, count), self.read_ram(table, count), strict=True)
        return any(device >= 8 and secondary & 15 != 15 for device, secondary in files)

    def _rom_checksums(self) -> list[int]:
        return [zlib.crc32(image) for image in self._roms.images]

    def close(self) -> None:
        try:
            with suppress(ViceError, Halted):
                if self._process.end.alive:
                    self._drives.collect_all()
        finally:
            self._process.end()


def _picture(canvas: Canvas, size: tuple[int, int]) -> "Picture.Image":
    from PIL import Image as Picture

    # x64sc gives the whole raster, and says where the text lies in it. x128 gives just the picture.
    left, top, width, height = canvas.window
    left -= (size[0] - width) // 2
    top -= (size[1] - height) // 2
    picture = Picture.frombytes("P", canvas.size, canvas.pixels)
    picture.putpalette(PALETTE)
    return picture.crop((left, top, left + size[0], top + size[1]))
