"""A whole machine: a board, a CPU core, ROMs and drives, with a small surface for whoever runs it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING

from knockbridge.emulator import halts
from knockbridge.emulator.cpu.bus import READ_WATCH, WRITE
from knockbridge.emulator.cpu.core import make_core
from knockbridge.emulator.cpu.exact import MASKED
from knockbridge.emulator.cpu.stops import AT_BREAKPOINT, AT_TRAP, JAMMED, NO_LEVEL, STRAYED
from knockbridge.emulator.cpu.tracer import Tracer, TracerPair
from knockbridge.emulator.cpu.watcher import Watcher
from knockbridge.emulator.drive.drives import Drives
from knockbridge.emulator.halts import Halted as Halted
from knockbridge.emulator.interruption import uninterrupted
from knockbridge.emulator.roms import RomSet, UnkeptRead, kept_bytes
from knockbridge.emulator.settings import DEFAULT_SETTINGS, Settings
from knockbridge.emulator.systems import state
from knockbridge.emulator.systems.board import CIA_1, CIA_2, Board
from knockbridge.emulator.systems.c64 import C64Board
from knockbridge.emulator.systems.c128 import CONFIGURATION, C128Board
from knockbridge.emulator.systems.models import MODELS
from knockbridge.emulator.systems.program_watcher import ProgramWatcher
from knockbridge.emulator.traps import Traps

if TYPE_CHECKING:
    from knockbridge.emulator.video.frame import Frame

_STATE_VERSION = 2
_RESET_VECTOR = 0xFFFC
_WATCHED_FRAMES = 2  # at each end of a long run
_FIRST_SHOWN = 0x400  # below this lie the system's variables, which the host writes all the time
# The C128's BASIC reads for itself through routines in this RAM.
_BANKING_ROUTINES = range(0x0380, 0x0400)


class Machine:
    def __init__(self, roms: RomSet, core: str, settings: Settings = DEFAULT_SETTINGS) -> None:
        self.roms, self.settings, self.timing = roms, settings, settings.timing
        self.model = MODELS[roms.machine]
        self.board = self._new_board()
        self.watcher = self.board.watcher = ProgramWatcher(self.model.key_count, self.model.kernal_start)
        self.cpu = make_core(core, self.board)
        self.cpu.pc = self.board.peek(_RESET_VECTOR) | self.board.peek(_RESET_VECTOR + 1) << 8
        self.cpu.p = MASKED
        self.drives = Drives(self.board, roms, core, settings)
        self.serial = self.drives.stubs
        # Gets each write to a sprite's place or to $D015 after its frame, as the cycle, the register and the value.
        self.on_sprite_change: Callable[[list[tuple[int, int, int]]], None] | None = None
        # The first read by code in RAM of a byte that our firmware does not keep.
        self.unkept_read: UnkeptRead | None = None
        # For a debugger. The first is called at a breakpoint or an awaited return, and says whether the run is to end.
        self.on_break: Callable[[], bool] | None = None
        self.on_stores: Callable[[], None] | None = None  # when the watcher has writes
        self._on_rom_entry: Callable[[int, int], None] | None = None
        self._on_rom_read: Callable[[int, int], None] | None = None
        self._runs_python = core != "fast"
        self._stale_until = 0  # till then the VIC's records are not all of what is on show
        self._traps = Traps(self.board, self.cpu, self.drives.by_jump_table_entry())
        self._traps.flag_roms(roms, everywhere=False)
        self.count_polls_of_memory(True)
        for port in range(CIA_1, CIA_2, 16):
            self.board.flags[self.board.chips_start + port] |= READ_WATCH
            self.board.flags[self.board.chips_start + port + 1] |= READ_WATCH

    def _new_board(self) -> Board:
        if crt := self.settings.cartridge:
            from knockbridge.emulator.systems.c64_with_cartridge import C64WithCartridge

            return C64WithCartridge(self.settings, crt, *self.roms.images)
        return (C128Board if self.roms.machine == "c128" else C64Board)(self.settings, *self.roms.images)

    def change_roms(self, roms: RomSet) -> None:
        if roms.images != self.roms.images:
            self.roms, images = roms, b"".join(roms.images)
            memoryview(self.board.memory)[self.board.rom_start :][: len(images)] = images
            self._traps.flag_roms(roms, everywhere=self._on_rom_entry is not None)

    def trap(self, address: int, callback: Callable[[], None]) -> None:
        """Calls back whenever a JMP or JSR arrives at the address. If a ROM has it, not for other code beneath."""
        self._traps.add(address, callback)

    def follow_rom_use(self, on_entry: Callable[[int, int], None], on_read: Callable[[int, int], None]) -> None:
        """Tells of what code in RAM does to the system ROMs, each time with that code's address first.

        `on_entry` hears of each JMP, JSR and RTS, and `on_read` of each address that was read in a frame.
        """
        self._on_rom_entry, self._on_rom_read = on_entry, on_read
        self._traps.flag_roms(self.roms, everywhere=True)

    def add_tracer(self, tracer: Tracer) -> None:
        self._use_tracer(TracerPair(self.cpu.tracer, tracer) if self.cpu.tracer else tracer)

    def _use_tracer(self, tracer: Tracer | None) -> Tracer | None:
        """Returns the one before."""
        before, self.cpu.tracer = self.cpu.tracer, tracer
        self.board.trace_transfers(tracer)
        return before

    def count_polls_of_memory(self, counted: bool) -> None:
        """Whether a read of the key count or the key states is a poll, as it is at first."""
        flags = self.board.flags
        for address in (self.model.key_count, *self.model.key_states):
            flags[address] = flags[address] | READ_WATCH if counted else flags[address] & ~READ_WATCH
        self.board.layout += 1

    def drop_callbacks(self) -> None:
        """For a machine that will not run again. Its drives go too, as they call back for their ROM."""
        self._traps.drop_callbacks()
        self.serial.drives.clear()
        self.on_sprite_change = self.on_break = self.on_stores = None

    def places_of(self, address: int) -> list[int]:
        """Where a breakpoint at that address needs its flag. In a cartridge, that is in every bank."""
        return self._traps.places_of(address) + self.board.cartridge_places(address)

    def outdate_picture(self) -> None:
        """The host has changed something, so the last frame no longer shows how things look."""
        self._stale_until = self.board.clock + self.timing.cycles_per_frame - self.timing.cycles_per_line

    def run_frames(self, count: int = 1, until_poll: bool = False, may_break: bool = True) -> int:
        """Returns how many it ran: fewer if the program exits or, with `until_poll`, polls for input.

        It keeps no picture of a long run's middle, unless it `may_break` there outside a wait for a poll.
        """
        board, watcher, frame = self.board, self.watcher, self.timing.cycles_per_frame
        board.vic.sprite_writes = [] if self.on_sprite_change else None
        looks_away = count > 2 * _WATCHED_FRAMES and (until_poll or not may_break)
        turns = [_WATCHED_FRAMES + 1, count - _WATCHED_FRAMES + 1] if looks_away else []
        try:
            for ran in range(1, count + 1):
                if ran in turns:
                    self._watch_video(ran == turns[-1])
                watcher.polls = 0
                is_whole = self.run_to((board.clock // frame + 1) * frame)
                if not is_whole or board.has_exited or (until_poll and watcher.polls):
                    return ran
        finally:
            if looks_away:
                self._watch_video(True)
        return count

    def _watch_video(self, is_watched: bool) -> None:
        if is_watched != self.board.vic.is_watched:
            self.board.watch_video(is_watched)
            self.outdate_picture()

    def run_to(self, time: int) -> bool:
        """Until the first instruction that begins then or later, or an exit. False if a breakpoint came first."""
        while not self._run_to_a_break(time):
            if not self.on_break or self.on_break():
                return False
            if self.board.has_exited:
                break
        return True

    def _run_to_a_break(self, time: int) -> bool:
        board, cpu = self.board, self.cpu
        if self.drives.bay.cables:
            self.drives.reinsert_changed_disks()
        board.stop_time = time
        if self._runs_python or (stop := cpu.run()):
            with uninterrupted():
                stop = cpu.run() if self._runs_python else stop
                while stop and stop != AT_BREAKPOINT:
                    self._handle(stop)
                    stop = cpu.run()
        if self.watcher.rom_reads:
            self._report_rom_reads()
        if self.on_stores and self.watcher.writes:
            self.on_stores()
        if self.on_sprite_change and (writes := board.vic.sprite_writes):
            board.vic.sprite_writes = []
            self.on_sprite_change(writes)
        if self.drives.bay.cables:
            with uninterrupted() if self._runs_python else nullcontext():
                self.drives.check()
        if mode := board.unknown_mode():
            raise Halted(mode)
        if board.serial_lines.has_unheard_call:
            with uninterrupted():
                self.drives.hear_call()
            if not (stop or cpu.has_returned or board.has_exited):
                return self._run_to_a_break(time)
        return not (stop or cpu.has_returned)

    def _handle(self, stop: int) -> None:
        pc = self.cpu.pc
        if stop == JAMMED:
            raise halts.jammed(self.cpu, self.board, is_our_firmware=self.roms.folder is None)
        if self._on_rom_entry and self.board.is_rom(pc) and not self.board.is_rom(self.cpu.origin):
            self._on_rom_entry(self.cpu.origin, pc)
        if stop == AT_TRAP:
            self._traps.spring()
        elif stop == STRAYED and not self._traps.is_offered(pc, self.roms, halts.came_by_return(self.cpu, self.board)):
            raise halts.strayed(self.cpu, self.board, self.model.sys_jump)

    def _report_rom_reads(self) -> None:
        for address, reader in self.watcher.rom_reads.items():
            if self._on_rom_read:
                self._on_rom_read(reader, address)
            is_basics = self.model.name == "c128" and reader in _BANKING_ROUTINES
            if not (self.unkept_read or self.roms.folder or is_basics or address in kept_bytes(self.model.name)):
                self.unkept_read = UnkeptRead(reader, address)
        self.watcher.rom_reads.clear()

    def peek(self, address: int) -> int:
        """What PEEK would give, without the effect that a read has on a chip."""
        with self._as_basic_sees_it():
            return self.board.peek(address)

    def poke(self, address: int, value: int) -> None:
        writes, self.board.vic.sprite_writes = self.board.vic.sprite_writes, None
        with self._as_basic_sees_it():
            if self.cpu.tracer:
                self.cpu.tracer.host_wrote(self.board.place(WRITE, address), 1)
            self.board.poke(address, value)
        self.board.finish_transfer()
        self.board.vic.sprite_writes = writes
        if address >= _FIRST_SHOWN:
            self.outdate_picture()

    def write_ram(self, place: int, data: bytes) -> None:
        self.board.before_host_writes()
        memoryview(self.board.memory)[: self.board.colors][place : place + len(data)] = data
        if self.cpu.tracer:
            self.cpu.tracer.host_wrote(place, len(data))
        if place + len(data) > _FIRST_SHOWN and 0 <= place - self.board.video_bank < 0x4000:
            self.outdate_picture()

    @contextmanager
    def _as_basic_sees_it(self) -> Iterator[None]:
        """The C128 switches banks all the time, so the host gets bank 15 whatever the moment."""
        if not isinstance(self.board, C128Board):
            yield
            return
        configuration = self.board.peek(CONFIGURATION)
        self.board.poke(CONFIGURATION, 0)
        try:
            yield
        finally:
            self.board.poke(CONFIGURATION, configuration)

    def frame(self) -> "Frame":
        """Each raster line as it was last shown. After the host has changed something, as it will next be shown."""
        if self.board.clock >= self._stale_until:
            return self._last_frame()
        with uninterrupted(), self._unobserved(), self.drives.rewound_afterwards():
            now = self.save()
            end = self.board.stop_time = self.board.clock + self.timing.cycles_per_frame + self.timing.cycles_per_line
            while self.cpu.run() == AT_BREAKPOINT:
                pass
            self.board.clock = max(self.board.clock, end)  # what stopped the CPU is for the real run to answer
            frame = self._last_frame()
            self._restore(now)
        return frame

    @contextmanager
    def _unobserved(self) -> Iterator[None]:
        """Nobody hears of what happens in here."""
        board, cpu = self.board, self.cpu
        sprite_writes, sid_writes, unkept_read = board.vic.sprite_writes, board.sid.writes, self.unkept_read
        return_level, logged, tracer = cpu.return_level, len(cpu.log), self._use_tracer(None)
        board.watcher, board.vic.sprite_writes, board.sid.writes, cpu.return_level = Watcher(), None, None, NO_LEVEL
        try:
            yield
        finally:
            board.watcher, board.vic.sprite_writes, board.sid.writes = self.watcher, sprite_writes, sid_writes
            cpu.return_level, self.unkept_read = return_level, unkept_read
            del cpu.log[logged:]
            self._use_tracer(tracer)

    def _last_frame(self) -> "Frame":
        from knockbridge.emulator.video.frame import frame_of

        self.board.vic.run_to(self.board.clock)
        return frame_of(self.board.vic, self.timing, self.board.video_memory())

    def save(self) -> state.State:
        """All but the drives."""
        self.board.catch_up()
        return {
            "version": _STATE_VERSION,
            "ram": bytes(self.board.memory[: self.board.rom_start]),
            "looks_otherwise": self.board.clock < self._stale_until,
            **{name: state.save(part) for name, part in self._parts().items()},
        }

    def restore(self, saved: state.State, is_fresh: bool = False) -> None:
        """Raises ValueError, before it has changed anything. A fresh state is our own, of a machine just booted."""
        if "version" not in saved:
            from knockbridge.emulator.systems.migration import from_version_1

            saved = from_version_1(saved, self._new_board()) | {"version": _STATE_VERSION, "looks_otherwise": True}
        if not is_fresh:
            self._check(saved)
        self._restore(saved)
        if self.cpu.tracer:
            self.cpu.tracer.restarted(is_fresh)

    def _check(self, saved: state.State) -> None:
        if saved["version"] != _STATE_VERSION:
            raise ValueError("the machine's version is unknown")
        state.check_bytes(state.field(saved, "ram", "the machine"), self.board.rom_start, "ram")
        if not isinstance(state.field(saved, "looks_otherwise", "the machine"), bool):
            raise ValueError("looks_otherwise is neither true nor false")
        for name, part in self._parts().items():
            state.check(part, state.field(saved, name, "the machine"), name)

    def _restore(self, saved: state.State) -> None:
        memoryview(self.board.memory)[: self.board.rom_start] = saved["ram"]
        for name, part in self._parts().items():
            state.restore(part, saved[name])
        self.cpu.p &= 0xCF
        self.board.resume()
        self._stale_until, self.unkept_read = 0, None
        if saved["looks_otherwise"]:
            self.outdate_picture()

    def _parts(self) -> dict[str, object]:
        return {"cpu": self.cpu, "board": self.board, "serial": self.serial, **self.board.expansions()}
