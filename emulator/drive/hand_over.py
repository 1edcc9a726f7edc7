"""Passes a drive between the DOS behind the KERNAL stubs and a real 1541, in none of the computer's time.

It relies only on what programs rely on, the job queue and the serial protocol, so it works with any ROM.
"""

from collections.abc import Callable

from knockbridge.disk.dos.drive import Drive
from knockbridge.disk.dos.memory import BAM_BUFFER, HEAD_TRACK, JOB_BLOCKS, JOB_IS_WAITING, JOBS, buffer_address
from knockbridge.disk.dos.settings import LISTEN_ADDRESS
from knockbridge.disk.image.geometry import D64, SECTOR_SIZE, Block
from knockbridge.emulator.drive.real_drive import RealDrive
from knockbridge.emulator.drive.talker import NoAnswer, Talker
from knockbridge.emulator.halts import Halted

_READ, _SEEK = 0x80, 0xB0
_LONGEST_JOB = 20_000_000  # cycles


def take_over(real: RealDrive, dos: Drive, command: bytes, is_new: bool) -> None:
    """Makes the 1541 what the DOS would have left, and sends it the command, if any, that runs the program's code."""
    if command.startswith(b"M-E"):
        real.check_entry(int.from_bytes(command[3:5], "little"))
    memory, last_block = dos.hand_over()
    real.load_disk(dos.image)
    if dos.image and (is_new or last_block):
        _do_job(real, _SEEK, D64.header)  # which tells it the disk's id
        _do_job(real, _READ, last_block or D64.header)
    memory.pop(HEAD_TRACK, None)  # the ROM knows best where the head is
    real.poke(memory)
    real.hardware.was_reset = False
    if command:
        _talk(real, lambda talker: talker.send_command(real.ram[LISTEN_ADDRESS], command))
        real.hardware.runs_program = True


def hand_back(real: RealDrive, dos: Drive, was_called: bool) -> bool:
    """Once the ROM is in charge again. False if it does not come to rest, as when a job runs the program's code."""
    hardware = real.hardware
    if was_called:
        _talk(real, Talker.dismiss)
    else:
        real.board.set_others(0, real.board.clock)
    hardware.is_idle = False
    is_done = real.run_until(lambda: hardware.is_idle and not _has_jobs(real), _LONGEST_JOB)
    real.store_tracks()
    if is_done:
        hardware.runs_program = real.serves_files = False
        dos.take_back(bytes(real.ram), hardware.was_reset)
    return is_done


def _has_jobs(real: RealDrive) -> bool:
    return any(real.ram[job] & JOB_IS_WAITING for job in JOBS)


def _do_job(real: RealDrive, job: int, block: Block) -> None:
    """It is for the head and the DOS's variables. What the buffers hold is the DOS's to say."""
    start = buffer_address(BAM_BUFFER)
    content = bytes(real.ram[start : start + SECTOR_SIZE])
    real.poke(dict(enumerate(block, JOB_BLOCKS + 2 * BAM_BUFFER)) | {BAM_BUFFER: job})
    real.run_until(lambda: not _has_jobs(real), _LONGEST_JOB)
    real.poke(dict(enumerate(content, start)))


def _talk(real: RealDrive, say: Callable[[Talker], None]) -> None:
    try:
        say(Talker(real.hardware))
    except NoAnswer:
        real.check()
        cause = f"drive {real.number} no longer answers on the serial bus, after the program's changes to its memory"
        raise Halted(cause, roms_may_help=real.has_our_firmware) from None
