"""What one `call` of a routine costs the host, beside the same routine run by py65 alone."""

import tempfile
import time
from pathlib import Path

from py65.devices.mpu6502 import MPU

from knockbridge.harness import C64

ORIGIN, CALLS = 0xC000, 5000
ROUTINE = bytes([0x18, 0x69, 0x05, 0x60])  # clc, adc #5, rts


def microseconds(call):
    def once():
        start = time.process_time()
        for number in range(CALLS):
            assert call(number & 127) == (number & 127) + 5
        return (time.process_time() - start) / CALLS * 1e6

    return min(once() for _ in range(3))


def with_py65(cpu, value):
    cpu.pc, cpu.a, cpu.sp = ORIGIN, value, 0xFD
    while cpu.sp != 0xFF:
        cpu.step()
    return cpu.a


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, C64() as c64:
        labels = Path(folder, "add.vs")
        labels.write_text(f"al C:{ORIGIN:04x} .add\n")
        c64.load(ORIGIN.to_bytes(2, "little") + ROUTINE, symbols=labels)
        print(f"knockbridge, by name: {microseconds(lambda value: c64.call('add', a=value).a):.1f} microseconds")
    cpu = MPU()
    cpu.memory[ORIGIN : ORIGIN + len(ROUTINE)] = ROUTINE
    print(f"py65, a bare CPU: {microseconds(lambda value: with_py65(cpu, value)):.1f} microseconds")
