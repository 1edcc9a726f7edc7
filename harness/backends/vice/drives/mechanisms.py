"""The drives that VICE emulates whole, and how each is brought to finish its writing."""

from collections import deque
from typing import NamedTuple

from knockbridge.disk.dos.settings import LISTEN, LISTEN_ADDRESS, TALK
from knockbridge.emulator.cpu.opcodes import OPCODES
from knockbridge.emulator.firmware.drive_halt import halt_cause
from knockbridge.emulator.roms import RomSet, drive_firmware, drive_roms
from knockbridge.emulator.settings import Settings
from knockbridge.harness.backends.vice.monitor.binary import Monitor, Span, space_of
from knockbridge.harness.backends.vice.monitor.stepper import Stepper


class Mechanism(NamedTuple):
    name: str
    type: int  # VICE's number for it
    rom_option: str
    motor_port: int  # in the drive's own memory
    motor_on: int  # the port's value under _MOTOR
    head_register: int  # its _HEAD_PHASES change when the head steps


C1541 = Mechanism("1541-II", 1542, "-dos1541II", 0x1C00, 0x04, 0x1C00)
C1571 = Mechanism("1571", 1571, "-dos1571", 0x1C00, 0x04, 0x1C00)
C1581 = Mechanism("1581", 1581, "-dos1581", 0x4000, 0x00, 0x6001)
MECHANISMS = {"d64": C1541, "g64": C1541, "d71": C1571, "d81": C1581}

DriveRoms = dict[Mechanism, bytes]

_MOTOR, _SIDE, _HEAD_PHASES = 0x04, 0x01, 0x03
_CONTROLLER = 0x6000  # the 1581's WD1770
_READ_ADDRESS, _ABORT = b"\xc8", b"\xd0"
_HEAD_MODE, _HEAD_MODE_BITS, _WRITING = 0x1C0C, 0xE0, 0xC0  # of the 1541 and the 1571
# The computer's. The port itself reads as $FF from when a drive is switched on until a line changes.
_DOS_PAGES, _RAM_SIZE = 0x300, 0x800
_FRAMES_OF_A_RESTING_HEAD = 300
_MOST_FRAMES_TO_FINISH = 6000  # formatting a disk


def roms_for_drives(roms: RomSet, settings: Settings) -> DriveRoms:
    """Our firmware serves too little of the DOS to stand in for a ROM unless a real 1541 is asked for."""
    if settings.drive == "1541":
        return {C1541: roms.drive or drive_firmware()}
    return {MECHANISMS[kind]: file.read_bytes() for kind, file in drive_roms(roms).items()}


class TrueDrive:
    def __init__(self, drive: int, mechanism: Mechanism, monitor: Monitor, stepper: Stepper) -> None:
        self.mechanism = mechanism
        self._drive, self._monitor, self._stepper = drive, monitor, stepper

    def _read(self, address: int, length: int = 1) -> bytes:
        return self._monitor.read(Span(address, length, space=space_of(self._drive)))[0]

    def _write(self, address: int, data: bytes) -> None:
        self._monitor.write(address, data, space=space_of(self._drive))

    def power_on(self) -> None:
        """VICE lets a drive that was switched off go on where it was, even in a program's own code."""
        with self._stepper.parked():
            self._write(0, bytes(_RAM_SIZE))
            self._stepper.run_frame(reset=self._drive)

    def stop_motor(self) -> None:
        """VICE hangs when it switches a drive on that was left spinning over a power cycle."""
        (port,) = self._read(self.mechanism.motor_port)
        motor_off = self.mechanism.motor_on ^ _MOTOR
        self._write(self.mechanism.motor_port, bytes([port & ~_MOTOR | motor_off]))

    def device_number(self) -> int:
        (command,) = self._read(LISTEN_ADDRESS)
        return command - LISTEN if LISTEN <= command < TALK else self._drive  # a loader may keep its own data there

    def is_writing(self) -> bool:
        return self.mechanism is not C1581 and self._read(_HEAD_MODE)[0] & _HEAD_MODE_BITS == _WRITING

    def jammed_at(self) -> int | None:
        address = self._monitor.program_counter_of(self._drive)
        return address if OPCODES[self._read(address)[0]].name == "JAM" else None

    def why_our_firmware_stopped(self) -> str | None:
        return halt_cause(self._read(0, _DOS_PAGES))

    def finish_writing(self) -> None:
        """A drive works on after the computer has gone its way."""
        with self._stepper.parked():
            port = self._await_rest()
            if self.mechanism is C1581:
                self._read_the_other_side(port)

    def _await_rest(self) -> int:
        """Until the motor stops; or the head does, as a fast loader may leave the motor on. Gives the port's value."""
        places: deque[tuple[int, int]] = deque(maxlen=_FRAMES_OF_A_RESTING_HEAD)
        for _ in range(_MOST_FRAMES_TO_FINISH):
            self._stepper.run_frame()
            (port,), (head,) = self._read(self.mechanism.motor_port), self._read(self.mechanism.head_register)
            places.append((port & _SIDE, head & _HEAD_PHASES))
            if port & _MOTOR != self.mechanism.motor_on or places.count(places[0]) == places.maxlen:
                break
        return port

    def _read_the_other_side(self, port: int) -> None:
        """Only reading another track writes a 1581's track back. This one needs no step, so the DOS cannot tell."""
        for side in (port ^ _SIDE, port):
            self._write(self.mechanism.motor_port, bytes([side & ~_MOTOR]))
            for command, frames in ((_READ_ADDRESS, 3), (_ABORT, 1)):
                self._write(_CONTROLLER, command)
                for _ in range(frames):
                    self._stepper.run_frame()
        self._write(self.mechanism.motor_port, bytes([port]))
