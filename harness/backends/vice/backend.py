"""Wires VICE's process, monitor, memory, controls and drives into a `Backend`."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from knockbridge.disk.errors import InputError
from knockbridge.disk.formats.crt import Crt
from knockbridge.disk.image.image import Image
from knockbridge.emulator.chips.sid.sid import Sid
from knockbridge.emulator.machine import Halted
from knockbridge.emulator.roms import RomSet
from knockbridge.emulator.settings import DEFAULT_SETTINGS, Settings
from knockbridge.emulator.systems.models import ERROR_VECTOR, MODELS
from knockbridge.emulator.systems.state import save
from knockbridge.emulator.video.frame import Frame, still_frame
from knockbridge.harness.backends.backend import MatrixKey, RegisterWrite
from knockbridge.harness.backends.debuggers.debugger import Debugger
from knockbridge.harness.backends.debuggers.vice import ViceDebugger
from knockbridge.harness.backends.monitors import columns_in_view, frame_in_view
from knockbridge.harness.backends.vice.drives.drive_code import DriveCodeWatch
from knockbridge.harness.backends.vice.drives.drives import Drives
from knockbridge.harness.backends.vice.drives.mechanisms import C1541, DriveRoms, roms_for_drives
from knockbridge.harness.backends.vice.drives.transfers import Transfers
from knockbridge.harness.backends.vice.errors import ViceError
from knockbridge.harness.backends.vice.launch.install import find_program, roms_for_vice
from knockbridge.harness.backends.vice.launch.options import data_files_for, options_for
from knockbridge.harness.backends.vice.launch.process import Process
from knockbridge.harness.backends.vice.monitor.binary import EXECUTE, POWER_CYCLE, STORE, Monitor, Refused
from knockbridge.harness.backends.vice.monitor.stepper import Stepper
from knockbridge.harness.backends.vice.monitor.text import TextMonitor
from knockbridge.harness.backends.vice.parts.cartridge import PluggedCartridge
from knockbridge.harness.backends.vice.parts.controls import Controls
from knockbridge.harness.backends.vice.parts.memory import CHIPS_ARE_MAPPED, Memory
from knockbridge.harness.backends.vice.parts.pictures import picture_of_canvas, picture_of_frame
from knockbridge.harness.backends.vice.parts.sid_writes import SidWrites
from knockbridge.harness.backends.vice.parts.vdc import Vdc
from knockbridge.harness.backends.vice.parts.watches import (
    EXIT_REGISTER,
    POLLS_OF_A_WAITING_EDITOR,
    ExitRegister,
    Polls,
    SpriteWrites,
)
from knockbridge.harness.backends.vice.saved import Saved, checksums_of, from_state
from knockbridge.harness.failures import Unsupported

if TYPE_CHECKING:
    from PIL import Image as Picture

_MOST_BOOT_FRAMES = 500
_SNAPSHOT = "machine.vsf"
_MMU_MODE = 0xD505
# The monitor does not show this bit of the register, so it is taken from the CPU.
_C64_MODE = f"((A & $40) != $00) && {CHIPS_ARE_MAPPED['c128']}"


class ViceBackend:
    name = "vice"
    printed = None  # a stop for each character would slow every run
    view: int | None = None

    def __init__(
        self, machine: str, roms: str | os.PathLike[str] | None, settings: Settings = DEFAULT_SETTINGS
    ) -> None:
        self._program = find_program(machine)
        self.model = MODELS[machine]
        self._given_roms = roms
        self._own_roms = roms_for_vice(machine, self._program, roms)
        self._jumps: list[tuple[int, Callable[[int], None]]] = []
        self._debugger = ViceDebugger(machine, lambda: self.exit_status is not None)
        self.debugger: Debugger = self._debugger
        self._start(settings, self._own_roms, roms_for_drives(self._own_roms, settings))

    def _start(self, settings: Settings, roms: RomSet, drive_roms: DriveRoms) -> None:
        self._roms, self._drive_roms = roms, drive_roms
        self._cartridge: PluggedCartridge | None = None
        self.settings, self.timing = settings, settings.timing
        options, files = options_for(roms, drive_roms, settings), data_files_for(roms, drive_roms)
        self._process = Process(self._program, options, files)
        try:
            self._wire()
            self._boot()
            self.error_routine = int.from_bytes(self.read_ram(ERROR_VECTOR, 2), "little")
            self._debugger.attach(self._monitor, self._stepper, self._memory, self._drives.reinsert_changed_disks)
            self._transfers = Transfers(self.model, self._monitor, self._stepper, self._memory)
            self._plug_in_cartridge()
            self._drives.switch_on({})
        except BaseException:
            self._process.end()
            raise

    def _plug_in_cartridge(self) -> None:
        """Not at VICE's start, or it would run for an unknown time, and might write to its flash."""
        if crt := self.settings.cartridge:
            self._cartridge = PluggedCartridge(crt, self._process.folder, self._monitor)
            self._power_on()

    def _power_on(self) -> None:
        """VICE cannot stop at that moment, so the cartridge's first frame has passed."""
        self._exit.status = None
        self._stepper.set_time(0)
        with suppress(Halted):  # the next frame raises it again
            self._stepper.run_frame(until=lambda: self._exit.status is not None, reset=POWER_CYCLE)
        self._sprites.look()

    def cartridge(self) -> Crt | None:
        return self._cartridge.collect() if self._cartridge else None

    def twin(self, settings: Settings) -> "ViceBackend":
        return ViceBackend(self.model.name, self._given_roms, settings)

    def change_settings(self, settings: Settings) -> None:
        self._restart(settings, self._own_roms, roms_for_drives(self._own_roms, settings))

    def _can_go_on_with(self, roms: RomSet, drive_roms: DriveRoms) -> bool:
        """Otherwise VICE must be started anew."""
        return (roms, drive_roms) == (self._roms, self._drive_roms) and not self._drives.has_jammed

    def _restart(self, settings: Settings, roms: RomSet, drive_roms: DriveRoms) -> None:
        jumps, self._jumps, on_sprite_writes = self._jumps, [], self._sprites.callback
        self.close()
        self._start(settings, roms, drive_roms)
        for address, callback in jumps:
            self.on_jump(address, callback)
        if on_sprite_writes:
            self.on_sprite_writes(on_sprite_writes)

    def _wire(self) -> None:
        self._monitor = monitor = Monitor(self._process)
        self.version = monitor.version
        text_monitor = TextMonitor(self._process, monitor)
        self._stepper = stepper = Stepper(monitor, text_monitor, self.timing)
        is_always_a_1541 = self.settings.drive == "1541"
        self._drives = Drives(self._process.folder, self._drive_roms, is_always_a_1541, monitor, text_monitor, stepper)
        stepper.check_drives = partial(self._drives.check, self._has_our_drive_firmware)
        self._memory = memory = Memory(self.model, monitor, stepper)
        self._drive_code = DriveCodeWatch(self._roms, monitor, stepper, memory, self._drives.advice_for_drive_code)
        self._controls = controls = Controls(self.model, monitor, stepper)
        self._vdc = Vdc(monitor, text_monitor, stepper)
        self.vdc_registers, self.read_vdc = self._vdc.registers, self._vdc.read
        self._polls = Polls(self.model, monitor, stepper)
        self._exit = ExitRegister(self.model, monitor, stepper)
        self._sprites = SpriteWrites(monitor, stepper)
        self._sid = SidWrites(self.model, monitor, stepper)
        self._booting = self._is_c64c = False
        if self.model.name == "c128":
            stepper.watch(STORE, _MMU_MODE, self._left_c128_mode, _C64_MODE)
        self.read_ram, self.write_ram, self.peek = memory.read_ram, memory.write_ram, memory.peek
        self.display, self.press_restore = memory.display, controls.press_restore

    def _boot(self) -> None:
        """VICE has run for an unknown time since its start. A power cycle gives every run the same beginning."""
        self._booting = True
        with suppress(Halted):
            self._stepper.run_frame()  # registers that were just set would outlast the power cycle
        self._stepper.set_time(0)
        try:
            self._stepper.run_frame(reset=POWER_CYCLE)
            self._polls.count = 0  # one more instruction runs before the power goes
            for _ in range(_MOST_BOOT_FRAMES):
                self._stepper.run_frame()
                if self._polls.count >= POLLS_OF_A_WAITING_EDITOR:
                    break
            else:
                raise Halted("they never ask for a key")
        except Halted as error:
            raise InputError(f"{self._roms.files[0].parent}: these ROMs do not boot on VICE: {error}") from None
        self._exit.status, self._booting = None, False
        self._sprites.look()

    def _left_c128_mode(self) -> None:
        if not self._booting:
            self._stepper.halt = (
                "the program left C128 mode for C64 mode, where it cannot be followed: use the C64 itself"
            )

    def reset(self) -> None:
        self._sid.log_to(None)
        self._controls.release_all()
        own_roms = self._own_roms, roms_for_drives(self._own_roms, self.settings)  # a snapshot may have brought others
        can_go_on = self._can_go_on_with(*own_roms)
        disks = self._drives.switch_off()
        if can_go_on:
            self._become_c64c(False)
            self._transfers.forget()
            self._drive_code.forget()
            (self._power_on if self._cartridge else self._boot)()
        else:
            self.change_settings(self.settings)
        self._drives.switch_on(disks)

    @property
    def firmware(self) -> str:
        return " and ".join(filter(None, [self._roms.firmware, self._drives.description]))

    @property
    def cycles(self) -> int:
        return self._stepper.cycles

    @property
    def exit_status(self) -> int | None:
        return self._exit.status

    @property
    def unkept_read(self) -> None:
        """On VICE, a read from a part of our firmware that differs from the original is not noticed."""

    @property
    def drive_caveats(self) -> list[str]:
        return []

    def run_frames(self, most: int, until_poll: bool = False) -> tuple[int, int]:
        self._drives.reinsert_changed_disks()
        self._polls.count = 0
        try:
            self._debugger.catch_up()
            if not self._debugger.wants_stop:
                self._stepper.run_frame(until=lambda: self._exit.status is not None or self._debugger.wants_stop)
        except Halted as halt:
            in_rom = self._memory.is_system_rom(self._monitor.register("PC"))
            halt.roms_may_help |= self._roms.folder is None and "jammed" in str(halt) and in_rom
            raise
        self._sprites.report()
        return 1, self._polls.count

    @property
    def _has_our_drive_firmware(self) -> bool:
        return self.settings.drive == "1541" and self._drive_roms[C1541] != self._own_roms.drive

    def count_polls_of_memory(self, counted: bool) -> None:
        self._polls.counts_memory = counted

    def poke(self, address: int, value: int) -> None:
        self._memory.poke(address, value)
        self._controls.after_store(address)
        self._vdc.forget()
        self._sid.after_poke(address)
        self._sprites.look()
        if address == EXIT_REGISTER:
            self._exit.status = value

    def picture(self) -> "Picture.Image":
        return self.capture()()

    def capture(self) -> Callable[[], "Picture.Image"]:
        if columns_in_view(self) == 80:
            frame = frame_in_view(self)  # so that it is the same picture as on our cores
            return lambda: picture_of_frame(frame)
        canvas, size = self._monitor.canvas(), self.timing.picture_size
        return lambda: picture_of_canvas(canvas, size)

    def frame(self) -> Frame:
        registers, bank, colors = self.display()
        memory = self._memory.video_memory(bank, self._roms.image("chargen"))
        return still_frame(registers, memory, colors, self.timing)

    def hold_keys(self, keys: frozenset[MatrixKey]) -> None:
        self._controls.hold_keys(keys)

    def set_joystick(self, port: int, lines: int) -> None:
        self._controls.set_joystick(port, lines)

    def insert_disk(self, drive: int, image: Image) -> float:
        self._drives.insert(drive, image)
        return 0  # a true drive has been given its time already

    def finish_writing(self) -> None:
        self._drives.collect_all()

    def device_number(self, drive: int) -> int:
        return self._drives.device_number(drive)

    def disk(self, drive: int) -> Image | None:
        return self._drives.collect(drive)

    def on_jump(self, address: int, callback: Callable[[int], None]) -> None:
        def arrived() -> None:
            # A checkpoint cannot tell a jump from a branch, and the editor's wait branches to itself.
            if address == self.model.editor_wait:
                self._stepper.mute_for_this_frame()
            # Other code may lie in the RAM beneath. A copy of the ROM there still counts.
            if not self._booting and routine in (None, self._memory.code_at(address)):
                callback(self._monitor.register("X"))

        routine = self._memory.rom_code_at(address)
        self._jumps.append((address, callback))
        self._stepper.watch(EXECUTE, address, arrived)

    def add_tracer(self, make: object) -> None:
        raise Unsupported("VICE cannot count machine code or look for its mistakes: use the fast or py65 backend")

    def on_sprite_writes(self, callback: Callable[[list[RegisterWrite]], None]) -> None:
        self._sprites.follow(callback)

    def log_sid_writes(self, log: list[RegisterWrite] | None) -> None:
        self._sid.log_to(log)

    def sid_state(self) -> dict[str, Any]:
        sid = Sid(is_8580=self.settings.sid == "8580")
        sid.assume(self._sid.registers())
        return save(sid)

    def save(self) -> dict[str, Any]:
        """VICE's snapshot holds a true drive, with any code that a program gave it, but nothing of VICE's own DOS."""
        self._drives.reinsert_changed_disks()
        self._drives.refuse_unsavable(self._transfers.busy_drives(), has_fast_serial=self.model.name == "c128")
        stopped = self._drives.switch_off(but_true_ones=True)
        self._controls.lift()
        running = self._drives.copies_of_disks()
        self._monitor.dump(_SNAPSHOT)
        true_drives = self._drives.true_drives.items()
        saved = Saved(
            vice=(self._process.folder / _SNAPSHOT).read_bytes(),
            frames=self._stepper.frames,
            exit_status=self.exit_status,
            disks=stopped | running,
            rom_checksums=checksums_of(self._roms),
            running_drives={number: zlib.crc32(self._drive_roms[drive.mechanism]) for number, drive in true_drives},
            is_c64c=self._is_c64c,
            firmware=self._roms.images if self._roms.folder is None else None,
            vdc=self._vdc.save() if self.model.name == "c128" else None,
            drive_firmware=self._drive_roms[C1541] if self._has_our_drive_firmware else None,
        )
        state = saved.to_state()
        # VICE does not resume a snapshot to the cycle, so this run goes on from it too, as every later one will.
        self._resume(saved)
        self._controls.overlay()
        return state

    def restore(self, state: dict[str, Any]) -> None:
        if "vice" not in state:
            raise Unsupported("another backend made it")
        try:
            saved = from_state(state, self._roms)
        except ValueError as error:
            raise InputError(f"it is damaged: {error}") from None
        roms, drive_roms = saved.choose_roms(self._own_roms, roms_for_drives(self._own_roms, self.settings))
        self._controls.release_all()
        can_go_on = self._can_go_on_with(roms, drive_roms)
        self._drives.switch_off()
        if not can_go_on:
            self._restart(self.settings, roms, drive_roms)
        self._drives.switch_on({drive: image for drive, image in saved.disks.items() if drive in saved.running_drives})
        self._become_c64c(saved.is_c64c)
        self._transfers.forget()
        self._drive_code.forget()
        self._resume(saved)

    def _resume(self, saved: Saved) -> None:
        (self._process.folder / _SNAPSHOT).write_bytes(saved.vice)
        try:
            self._monitor.undump(_SNAPSHOT)
            if saved.running_drives:
                self._monitor.undump(_SNAPSHOT)  # after only one, the head still depends on what went before
        except Refused:
            self.reset()
            cause = "it is damaged, or another version made it"
            raise Unsupported(f"VICE {self.version} cannot read it, and the machine was reset: {cause}") from None
        if saved.vdc:
            self._vdc.restore(saved.vdc)
        self._stepper.set_time(saved.frames)
        self._exit.status = saved.exit_status
        self._sprites.look()
        self._drives.note_jump_in_time()
        for drive, image in saved.disks.items():
            if drive not in saved.running_drives:
                self._drives.insert(drive, image)

    def _become_c64c(self, is_c64c: bool) -> None:
        """VICE refuses the snapshot of another video chip."""
        if is_c64c != self._is_c64c:
            self._is_c64c = is_c64c
            self._monitor.set_resource("VICIIModel", int(is_c64c))
            self._monitor.set_resource("SidModel", int(is_c64c or self.settings.sid == "8580"))

    def close(self) -> None:
        try:
            with suppress(ViceError, Halted):
                if self._process.end.alive:
                    self._drives.collect_all()
        finally:
            self._process.end()
