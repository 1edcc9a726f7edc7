"""A tune on all three voices: when nobody listens, and when its samples are made."""

from statistics import median

from benchmarks.speed.machine_code import SECONDS, START_SECONDS, VICE_REACHED_ITS_LIMIT
from benchmarks.speed.measure import cpu_seconds, figure, run, table, with_spread
from benchmarks.speed.programs import roms_of, vice_command
from knockbridge.emulator.timing import PAL
from knockbridge.harness import C64
from support.sound.tunes import ROUTING, TUNES, VOLUME, cutoff, program, together

TUNE = together(
    TUNES["three voices"], [cutoff(300 + 12 * frame) for frame in range(80)], [[(ROUTING, 0x82), (VOLUME, 0x1F)]]
)


def ours(file, measure):
    with C64(backend="fast", roms=roms_of("c64").folder or "ours") as c64:
        c64.run(file, wait=False)
        c64.advance(1)
        return cpu_seconds(lambda: measure(c64))


def record(c64, wav):
    with c64.listen() as sound:
        c64.advance(SECONDS)
    sound.save(wav)


def on_vice(file):
    def until(seconds):
        heard = ("-sound", "-sounddev", "wav", "-soundarg", file.with_suffix(".vice.wav"), "-residsamp", "1")
        limit = ("-limitcycles", seconds * PAL.cycles_per_second)
        return run(*vice_command("x64sc", "c64"), *heard, *limit, file, statuses=(VICE_REACHED_ITS_LIMIT,)).cpu

    return until(START_SECONDS + SECONDS) - until(START_SECONDS)


def report(folder, rounds):
    tune, rests = folder / "tune.prg", folder / "rests.prg"
    tune.write_bytes(program(TUNE, repeats=True))
    rests.write_bytes(program([[]] * len(TUNE), repeats=True))
    contenders = {
        "The player without a tune": lambda: ours(rests, lambda c64: c64.advance(SECONDS)),
        "The tune, and nobody listens": lambda: ours(tune, lambda c64: c64.advance(SECONDS)),
        "The tune, saved as a WAV file": lambda: ours(tune, lambda c64: record(c64, folder / "tune.wav")),
        "The tune on x64sc with reSID, interpolating": lambda: on_vice(tune),
    }
    seconds = {name: [measure() for _ in range(rounds)] for name, measure in contenders.items()}
    yield "### Sound"
    yield f"Three voices and the filter, for {SECONDS} emulated seconds."
    rows = [[name, with_spread(times), figure(SECONDS / median(times))] for name, times in seconds.items()]
    yield table(["", "CPU seconds", "Times real time"], rows)
