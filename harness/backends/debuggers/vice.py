"""The debugger of VICE, by way of its monitor's checkpoints."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import Any

from knockbridge.emulator.cpu.exact import MASKED
from knockbridge.emulator.cpu.opcodes import MODIFIES, OPCODES, STORES
from knockbridge.harness.backends.debuggers.debugger import BRK, RTI, RTS, STACK, Debugger
from knockbridge.harness.backends.debuggers.instructions import cycles_of, operand_address
from knockbridge.harness.backends.debuggers.records import UNKEPT_BITS, Raster, Registers, Return, Store
from knockbridge.harness.backends.vice.monitor.binary import EXECUTE, LOAD, STORE, Monitor, Span
from knockbridge.harness.backends.vice.monitor.stepper import Stepper
from knockbridge.harness.backends.vice.parts.memory import CHIPS_ARE_MAPPED, Memory
from knockbridge.harness.failures import Unsupported

_EVERYWHERE = range(0x10000)
_CHIPS = range(0xD000, 0xE000)
_NAMES = ("PC", "A", "X", "Y", "SP", "FL")
_NMI_VECTOR, _IRQ_VECTOR = 0xFFFA, 0xFFFE
_INTERRUPT_CYCLES = 7
MOST_COUNTED_INSTRUCTIONS = 2000  # of a call: each takes a round trip to VICE


class ViceDebugger(Debugger):
    def __init__(self, machine: str, has_exited: Callable[[], bool]) -> None:
        super().__init__()
        self._machine, self._has_exited = machine, has_exited
        self._last_return: tuple[int, int] | None = None
        self._holds_interrupts = False
        self._watched: list[range] = []

    def attach(self, monitor: Monitor, stepper: Stepper, memory: Memory, prepare_drives: Callable[[], None]) -> None:
        """Again whenever VICE has been started anew."""
        if self._watched:
            raise Unsupported("VICE has to start anew for this, and a watch would not outlast that")
        self._monitor, self._stepper, self._memory = monitor, stepper, memory
        self._prepare_drives = prepare_drives
        self._breakpoints: dict[int, int] = {}
        self._return_checkpoint: int | None = None
        self._last_arrival: tuple[int, int] | None = None
        for address in self._hooks:
            self._set_breakpoint(address)

    def registers(self) -> Registers:
        pc, a, x, y, sp, p = map(self._monitor.register, _NAMES)
        return Registers(pc, a, x, y, sp, p & ~UNKEPT_BITS)

    def _set_registers(self, new: Registers) -> None:
        self._stepper.set_registers(new.pc, A=new.a, X=new.x, Y=new.y, SP=new.sp, FL=new.p)

    def raster(self) -> Raster:
        return Raster(self._monitor.register("LIN"), self._monitor.register("CYC"))

    def peek(self, address: int) -> int:
        return self._monitor.read(Span(address))[0][0]

    def poke(self, address: int, value: int) -> None:
        self._memory.forget()
        self._monitor.write(address, bytes([value]))

    def is_system_rom(self, address: int) -> bool:
        return self._memory.is_system_rom(address)

    def catch_up(self) -> None:
        """Before a run: VICE does not stop again where it stands, though hooks there may still be waiting."""
        while not self.wants_stop and self._at_breakpoint():
            pass

    def _at_breakpoint(self) -> bool:
        """True if a hook has moved the CPU."""
        pc = self._monitor.register("PC") if self._hooks else None
        if pc is None or pc not in self._hooks or self._last_arrival == (arrival := (pc, self._stepper.cycles)):
            return False
        self._arrive(pc)
        if self.wants_stop:
            self._refuse_to_lose_a_store()
        self._last_arrival = None if self.wants_stop else arrival
        return self._monitor.register("PC") != pc

    def _refuse_to_lose_a_store(self) -> None:
        now = self.registers()
        if self._watched and self._store_before(now):
            raise Unsupported(f"VICE cannot stop at ${now.pc:04X} in a watch: it would not report the store before it")

    def _set_breakpoint(self, address: int) -> None:
        if address not in self._breakpoints:
            self._breakpoints[address] = self._stepper.watch(EXECUTE, address, self.catch_up)

    def _clear_breakpoint(self, address: int) -> None:
        self._stepper.unwatch(self._breakpoints.pop(address))

    def step(self) -> None:
        self.catch_up()
        is_watched = bool(self._watched) and self._watched_store(self.registers()) is not None
        with self._stepping() as step:
            step()
            if is_watched:
                self._stepper.run_frame(until=lambda: True)  # its report is still to come

    @contextmanager
    def _stepping(self, condition: str = "") -> Iterator[Callable[[], None]]:
        """Gives a function that runs on to the next stop, at the latest where the condition holds."""

        def step() -> None:
            start = self._stepper.cycles

            def is_over() -> bool:
                return self.wants_stop or self._has_exited() or self._stepper.cycles != start

            while not is_over():
                self._stepper.run_frame(until=is_over)
            self.catch_up()  # of two checkpoints at one address, VICE reports only one

        checkpoint = self._stepper.watch(EXECUTE, _EVERYWHERE, lambda: None, condition)
        try:
            yield step
        finally:
            self._stepper.unwatch(checkpoint)

    def run_to(self, cycle: int) -> None:
        self.catch_up()
        line = cycle % self._stepper.timing.cycles_per_frame // self._stepper.timing.cycles_per_line
        with self._stepping(f"(RL >= ${line:x}) || (RL == $0)") as step:
            while self._stepper.cycles < cycle and not self._has_exited():
                step()

    def return_with(self, registers: Registers) -> None:
        self._refuse_to_lose_a_store()
        now = self.registers()
        target, sp = self.stacked_word(now.sp) + 1 & 0xFFFF, now.sp + 2 & 255
        self._set_registers(replace(registers, pc=target, sp=sp))
        self._last_return = now.pc, target
        self._returned(Return(now.pc, target, sp, self._stepper.cycles, from_interrupt=False))

    def divert(self, registers: Registers, holds_interrupts: bool) -> object:
        self._prepare_drives()
        saved = self.registers(), self._last_arrival
        self._set_registers(registers)
        self._holds_interrupts, self._last_return, self._last_arrival = holds_interrupts, None, None
        return saved

    def run_diverted(self, cycles: int) -> int | None:
        """VICE does not tell the CPU's cycles from the VIC's, so they are added up instruction by instruction."""
        end = self._stepper.cycles + cycles

        def is_over() -> bool:
            return self.wants_stop or self._has_exited() or self._stepper.cycles >= end

        self.catch_up()
        total = 0
        with self._stepping() as step:
            for _ in range(MOST_COUNTED_INSTRUCTIONS):
                if is_over():
                    return total
                total += self._counted(step)
        self._last_return = None
        while not is_over():
            self._stepper.run_frame(until=is_over)
        return None

    def _counted(self, step: Callable[[], None]) -> int:
        before = self.registers()
        if self._holds_interrupts and not before.interrupt_disable:
            self._set_registers(replace(before, p=before.p | MASKED))
        peek = cache(self.peek)
        opcode, cycles = peek(before.pc), cycles_of(peek, before)
        if opcode in (RTS, RTI):
            self._last_return = before.pc, self.stacked_word(before.sp + (opcode == RTI)) + (opcode == RTS) & 0xFFFF
        step()
        if opcode in (RTS, RTI) and not self.wants_stop:
            self._after_pull()  # VICE reports an access only after the next instruction's checkpoint
        was_interrupted = self._monitor.register("SP") < before.sp and opcode != BRK and self._is_entering_interrupt()
        return cycles + _INTERRUPT_CYCLES * was_interrupted

    def resume(self, saved: Any) -> None:
        registers, arrival = saved
        self._set_registers(registers)
        self._last_arrival = arrival and (arrival[0], self._stepper.cycles)

    def last_return(self) -> tuple[int, int] | None:
        return self._last_return

    def _is_entering_interrupt(self) -> bool:
        (vectors,) = self._monitor.read(Span(_NMI_VECTOR, 6))
        return self._monitor.register("PC").to_bytes(2, "little") in (vectors[:2], vectors[4:])

    def _after_the_instruction(self) -> tuple[Registers, int]:
        """The registers and the time. VICE reports an access only after an interrupt that came with it has begun."""
        now = self.registers()
        if not self._is_entering_interrupt():
            return now, self._stepper.cycles
        pc, p = self.stacked_word(now.sp + 1), self.peek(STACK | now.sp + 1 & 255) & ~UNKEPT_BITS
        return replace(now, pc=pc, sp=now.sp + 3 & 255, p=p), self._stepper.cycles - _INTERRUPT_CYCLES

    def _follow_returns(self, level: int | None) -> None:
        if self._return_checkpoint is not None:
            self._stepper.unwatch(self._return_checkpoint)
        above = None if level is None else range(STACK + min(level + 1, 255), STACK + 256)
        self._return_checkpoint = (above and self._stepper.watch(LOAD, above, self._after_pull)) or None

    def _after_pull(self) -> None:
        """It was a return if the CPU is now where the bytes just pulled say."""
        now, cycle = self._after_the_instruction()
        pulled = self.stacked_word(now.sp - 2)
        if now.pc in (pulled, pulled + 1 & 0xFFFF):
            is_known = self._last_return and self._last_return[1] == now.pc
            instruction = self._last_return[0] if self._last_return and is_known else None
            self._returned(Return(instruction, now.pc, now.sp, cycle, from_interrupt=now.pc == pulled))

    @contextmanager
    def watching(self, addresses: range, bank: int | None, report: Callable[[Store], None]) -> Iterator[None]:
        if bank and self._machine == "c128":
            raise Unsupported("VICE's checkpoints do not tell the banks of RAM apart")
        condition = CHIPS_ARE_MAPPED[self._machine] if addresses[0] in _CHIPS else ""
        if condition and bank is not None:
            condition = f"{condition} == $0"
        checkpoint = self._stepper.watch(STORE, addresses, lambda: report(self._last_store()), condition)
        self._watched.append(addresses)
        try:
            yield
        finally:
            self._watched.remove(addresses)
            self._stepper.unwatch(checkpoint)

    def _watched_store(self, registers: Registers) -> int | None:
        """The watched address to which the instruction at `pc` stores."""
        opcode = OPCODES[self.peek(registers.pc)]
        if opcode.name not in STORES | MODIFIES or opcode.length == 1:
            return None
        address = operand_address(self.peek, registers)
        return address if any(address in addresses for addresses in self._watched) else None

    def _store_before(self, now: Registers) -> tuple[int, int] | None:
        """The instruction that ends at `pc`, and its watched address."""
        for length in (3, 2):
            before = replace(now, pc=now.pc - length & 0xFFFF)
            if OPCODES[self.peek(before.pc)].length == length and (address := self._watched_store(before)) is not None:
                return before.pc, address
        return None

    def _last_store(self) -> Store:
        """VICE only says that there was one, so it is read from the instruction that has just ended."""
        now, cycle = self._after_the_instruction()
        if found := self._store_before(now):
            pc, address = found
            return Store(address, self._stored(OPCODES[self.peek(pc)].name, address, now), pc, cycle - 1)
        raise Unsupported(f"VICE does not tell which instruction before ${now.pc:04X} made a watched store")

    def _stored(self, name: str, address: int, registers: Registers) -> int:
        if name in ("STA", "STX", "STY"):
            return int(getattr(registers, name[-1].lower()))
        if address in _CHIPS and self._memory.chips_are_mapped():
            raise Unsupported(f"VICE does not tell what {name} wrote to the chip at ${address:04X}")
        return self._memory.read_ram(address)[0]
