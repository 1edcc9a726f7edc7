"""The `fast` and `py65` backends: our own machine, in this process."""

import warnings
import zlib
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

from knockbridge.disk import saved
from knockbridge.disk.errors import InputError
from knockbridge.emulator.machine import Halted, Machine
from knockbridge.emulator.roms import RomSet, UnkeptRead
from knockbridge.emulator.settings import DEFAULT_SETTINGS, Settings
from knockbridge.emulator.systems.models import ERROR_VECTOR
from knockbridge.emulator.systems.state import State, save
from knockbridge.harness.backends import saved_state
from knockbridge.harness.backends.backend import Display, MatrixKey, RegisterWrite, TracerMaker
from knockbridge.harness.backends.monitors import frame_in_view
from knockbridge.harness.failures import Unsupported

if TYPE_CHECKING:
    from PIL import Image as Picture

    from knockbridge.disk.formats.crt import Crt
    from knockbridge.disk.image.image import Image
    from knockbridge.emulator.systems.c128 import C128Board
    from knockbridge.emulator.video.frame import Frame
    from knockbridge.harness.backends.debuggers.cores import CoreDebugger

_MOST_BOOT_FRAMES = 500
_EDITOR_POLLS = 200  # in one frame: only the editor's wait for a key polls so often

_booted: dict[tuple[RomSet, Settings], State] = {}


class CoreBackend:
    view: int | None = None
    _debugger: "CoreDebugger | None" = None  # it outlasts a change of settings

    def __init__(self, name: str, roms: RomSet, settings: Settings = DEFAULT_SETTINGS) -> None:
        self.name = name
        self.settings = settings
        self.timing = settings.timing
        self.firmware = roms.firmware
        self._roms = roms
        self._jumps: list[tuple[int, Callable[[int], None]]] = []
        self._tracer_makers: list[TracerMaker] = []
        self.machine = Machine(roms, name, settings)
        self.model = self.machine.model
        self._board = self.machine.board
        self._memory = memoryview(self._board.memory)[: self._board.colors]
        self._drives = self.machine.drives
        if not settings.cartridge and (roms, settings) not in _booted:
            self._boot()
            _booted[roms, settings] = self.machine.save()
        self._at_start = self.machine.save() if settings.cartridge else _booted[roms, settings]
        self.reset()
        if settings.cartridge:
            with closing(self.twin(replace(settings, cartridge=None, reu=None))) as plain:
                self.error_routine: int = plain.error_routine
        else:
            self.error_routine = int.from_bytes(self.read_ram(ERROR_VECTOR, 2), "little")

    def _boot(self) -> None:
        try:
            if not any(self.run_frames(1)[1] > _EDITOR_POLLS for _ in range(_MOST_BOOT_FRAMES)):
                raise Halted("they never ask for a key")
        except Halted as error:
            raise InputError(f"{self._roms.files[0].parent}: these ROMs do not boot: {error}") from None

    def reset(self) -> None:
        self._change_roms(self._roms)
        crt = self._board.crt()
        self.machine.restore(self._at_start, is_fresh=True)
        if crt:
            self._board.fill_cartridge(crt)  # flash outlasts the power
        self._drives.reset()

    @property
    def debugger(self) -> "CoreDebugger":
        if not self._debugger:
            from knockbridge.harness.backends.debuggers.cores import CoreDebugger

            self._debugger = CoreDebugger(self.machine)
        return self._debugger

    @property
    def printed(self) -> bytearray:
        return self.machine.cpu.log

    @property
    def cycles(self) -> int:
        return self._board.clock

    @property
    def exit_status(self) -> int | None:
        return self._board.exit_status if self._board.has_exited else None

    @property
    def unkept_read(self) -> UnkeptRead | None:
        return self.machine.unkept_read or self._drives.unkept_read

    @property
    def drive_caveats(self) -> list[str]:
        return self._drives.caveats

    def run_frames(self, most: int, until_poll: bool = False) -> tuple[int, int]:
        may_stop = self._debugger is not None and self._debugger.may_stop
        return self.machine.run_frames(most, until_poll, may_stop), self.machine.watcher.polls

    def count_polls_of_memory(self, counted: bool) -> None:
        self.machine.count_polls_of_memory(counted)

    def read_ram(self, address: int, length: int = 1) -> bytes:
        return self._memory[address : address + length].tobytes()

    def write_ram(self, address: int, data: bytes) -> None:
        self.machine.write_ram(address, data)

    def peek(self, address: int) -> int:
        return self.machine.peek(address)

    def poke(self, address: int, value: int) -> None:
        self.machine.poke(address, value)

    def display(self) -> Display:
        board = self._board
        return Display(bytes(board.vic.registers), board.video_bank, board.video_colors()[:1000])

    def vdc_registers(self) -> bytes:
        return bytes(cast("C128Board", self._board).vdc.registers)

    def read_vdc(self, address: int, length: int) -> bytes:
        return cast("C128Board", self._board).vdc.contents(address, length)

    def picture(self) -> "Picture.Image":
        return self.capture()()

    def frame(self) -> "Frame":
        return self.machine.frame()

    def capture(self) -> Callable[[], "Picture.Image"]:
        from knockbridge.emulator.video.vdc_frame import VdcFrame

        frame = frame_in_view(self)
        lacks_bands = isinstance(frame, VdcFrame) and cast("C128Board", self._board).vdc.shows_bands(self.cycles)

        def draw() -> "Picture.Image":
            from knockbridge.emulator.video.render import render

            if lacks_bands:
                warnings.warn("the VDC's colours change while its beam runs, which the picture lacks", stacklevel=2)
            return render(frame)

        return draw

    def hold_keys(self, keys: frozenset[MatrixKey]) -> None:
        matrix = self._board.keyboard.keys
        matrix[:] = bytes(len(matrix))
        for select, sense in keys:
            matrix[select] |= 1 << sense
        self._board.follow_keyboard()

    def press_restore(self) -> None:
        self._board.press_restore()

    def set_joystick(self, port: int, lines: int) -> None:
        setattr(self._board.keyboard, f"joystick_{port}", lines)
        self._board.follow_keyboard()

    def insert_disk(self, drive: int, image: "Image") -> float:
        self._drives.insert(drive, image)
        return self._drives.swap_seconds

    def disk(self, drive: int) -> "Image | None":
        return self._drives.disk(drive)

    def finish_writing(self) -> None:
        self._drives.finish_writing()

    def device_number(self, drive: int) -> int:
        return self._drives.device_number(drive)

    def cartridge(self) -> "Crt | None":
        return self._board.crt()

    def on_jump(self, address: int, callback: Callable[[int], None]) -> None:
        self._jumps.append((address, callback))
        self.machine.trap(address, lambda: callback(self.machine.cpu.x))

    def add_tracer(self, make: TracerMaker) -> None:
        self._tracer_makers.append(make)
        tracer, memory = make(self._board), self._board.memory[: self._board.rom_start]
        tracer.restarted(memory == self._at_start["ram"])
        self.machine.add_tracer(tracer)

    def on_sprite_writes(self, callback: Callable[[list[RegisterWrite]], None]) -> None:
        self.machine.on_sprite_change = callback

    def log_sid_writes(self, log: list[RegisterWrite] | None) -> None:
        self._board.sid.writes = log

    def sid_state(self) -> State:
        self._board.sid.run_to(self.cycles)
        return save(self._board.sid)

    def save(self) -> dict[str, Any]:
        roms = self.machine.roms
        return {
            "machine": self.machine.save(),
            **self._drives.save(),
            # Our firmware's routines move from release to release, so it goes along. Others' ROMs are only named.
            "firmware": list(roms.images) if roms.folder is None else None,
            "rom_checksums": [zlib.crc32(image) for image in roms.images],
        }

    def restore(self, state: dict[str, Any]) -> None:
        if "machine" not in state:
            raise Unsupported("another backend made it")
        try:
            optional = ["real_drives"] if "real_drives" in state else []
            saved.record(state, "state", ("machine", "drives", "firmware", "rom_checksums", *optional))
            with self._drives.restored_afterwards(state):
                self._restore_machine(self._saved_roms(state), saved.typed(state["machine"], "the machine", dict))
        except ValueError as error:
            raise InputError(f"it is damaged: {error}") from None

    def _saved_roms(self, state: dict[str, Any]) -> RomSet:
        checksums = saved_state.rom_checksums(state["rom_checksums"], self._roms)
        if images := saved_state.firmware(state["firmware"], self._roms):
            return replace(self._roms, images=images, folder=None)
        if checksums != [zlib.crc32(image) for image in self._roms.images]:
            raise InputError("it was made with other ROMs: give the same ones")
        return self._roms

    def _restore_machine(self, roms: RomSet, state: State) -> None:
        self.machine.restore(state)
        self._change_roms(roms)

    def _change_roms(self, roms: RomSet) -> None:
        self.machine.change_roms(roms)
        if self._debugger:
            self._debugger.attach(self.machine)

    def twin(self, settings: Settings) -> "CoreBackend":
        return CoreBackend(self.name, self._roms, settings)

    def change_settings(self, settings: Settings) -> None:
        jumps, on_sprite_change = self._jumps, self.machine.on_sprite_change
        tracer_makers = self._tracer_makers
        self.close()
        CoreBackend.__init__(self, self.name, self._roms, settings)
        self.machine.on_sprite_change = on_sprite_change
        for address, callback in jumps:
            self.on_jump(address, callback)
        for make in tracer_makers:
            self.add_tracer(make)

    def close(self) -> None:
        # They lead back here, and would keep the memory until the collector comes round.
        self.machine.drop_callbacks()
        self._jumps = []
        self._tracer_makers = []
