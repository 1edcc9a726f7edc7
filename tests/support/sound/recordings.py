"""Recordings by VICE, and the spectra by which they are compared with ours."""

import subprocess
import wave

import numpy

from knockbridge.emulator.chips.sid.synthesizer import SAMPLE_RATE
from knockbridge.emulator.roms import find_roms
from knockbridge.emulator.settings import Settings
from knockbridge.harness.backends.vice.launch.options import data_files_for, options_for
from support import need_program
from support.commands import environment


def samples_of(path):
    with wave.open(str(path)) as wav:
        assert (wav.getnchannels(), wav.getsampwidth(), wav.getframerate()) == (1, 2, SAMPLE_RATE)
        return numbers(wav.readframes(wav.getnframes()))


def numbers(samples):
    return numpy.frombuffer(samples, "<i2").astype(float)


def record_on_vice(program, sid, folder):
    """From power-on to the program's exit. VICE records only in real time."""
    roms = find_roms("c64", "ours")
    (folder / "vice").mkdir()
    for name, data in data_files_for(roms, {}).items():
        (folder / "vice" / name).write_bytes(data)
    (folder / "tune.prg").write_bytes(program)
    command = [need_program("x64sc"), "-default", "-console", *options_for(roms, {}, Settings(sid=sid))]
    command += ["-sounddev", "wav", "-soundarg", "vice.wav", "-soundrate", str(SAMPLE_RATE), "-soundoutput", "1"]
    command += ["-residsamp", "2", "-sidfilters", "-debugcart", "-limitcycles", "60000000"]
    command += ["+autostart-warp", "+autostart-delay-random", "-autostartprgmode", "1", "tune.prg"]
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"), str(folder))
    subprocess.run(command, cwd=folder, env=environment(**homes), capture_output=True, check=True, timeout=120)
    return samples_of(folder / "vice.wav")


def spectrum(samples):
    """The frequencies, and the power at each."""
    power = abs(numpy.fft.rfft((samples - samples.mean()) * numpy.hanning(len(samples)))) ** 2
    return numpy.fft.rfftfreq(len(samples), 1 / SAMPLE_RATE), power


def power_between(samples, low, high):
    frequencies, power = spectrum(samples)
    return power[(low <= frequencies) & (frequencies < high)].sum()


def decibels(ratio):
    return 10 * numpy.log10(ratio)
