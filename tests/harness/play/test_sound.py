"""Sound while one plays: what reaches the speaker, and what reaches the device."""

import subprocess
from array import array

import numpy
import pytest

from knockbridge.emulator.chips.sid.synthesizer import SAMPLE_RATE
from knockbridge.harness import C64
from knockbridge.harness.play.front_end import QUIT, Event
from knockbridge.harness.play.live_sound import LiveSound
from knockbridge.harness.play.pacer import Pacer, PlayOptions
from support import need_module
from support.commands import KNOCKBRIDGE, environment
from support.processes import PATIENCE
from support.sound.recordings import numbers, spectrum

TONE = "10 s=54272:poke s+24,15:poke s+6,240:poke s,69:poke s+1,29:poke s+4,17\n20 get k$:goto 20\n"

pytestmark = pytest.mark.usefixtures("compiled_core")


class Room:
    """A front end and a speaker. It presses each key when its time has come, and keeps the samples between the keys."""

    def __init__(self, machine, keys):
        self.heard, self.help_lines = [b""], []
        self._machine, self._keys, self._start = machine, [*keys, QUIT], machine.cycles

    def show(self, _frame, help_line):
        self.help_lines.append(dict(help_line))

    def wait(self, _seconds):
        if not self._keys or self._machine.cycles - self._start < 400_000:
            return []
        self._start = self._machine.cycles
        self.heard.append(b"")
        return [Event(self._keys.pop(0))]

    def play(self, samples):
        self.heard[-1] += samples

    def rest(self):
        pass


def played(text, *keys):
    with C64() as c64:
        c64.run(text, wait=False)
        room = Room(c64, keys)
        Pacer(c64, PlayOptions()).play(room, LiveSound(room, is_muted=False))
    return room


def test_a_tone_is_heard_until_it_is_muted_and_again_afterwards():
    room = played(TONE, "f10", "f10")
    _, muted, again = map(numbers, room.heard[:3])
    frequencies, power = spectrum(again)
    assert frequencies[power.argmax()] == pytest.approx(440, abs=3)
    assert len(muted) < len(again) / 4
    assert [*dict.fromkeys(line["F10"] for line in room.help_lines)] == ["mute", "MUTED"]


def test_no_samples_are_made_for_a_silent_program():
    assert not any(played("10 get k$:goto 10\n").heard)


@pytest.fixture
def speaker():
    need_module("pygame")
    from knockbridge.harness.play.window import speaker

    return speaker


@pytest.mark.parametrize("drift", [-0.0005, 0, 0.0005])
def test_the_device_gets_an_unbroken_wave_though_frames_come_late_and_the_clocks_drift(speaker, drift):
    wave = (5000 * numpy.sin(numpy.arange(60 * SAMPLE_RATE) / 20)).astype("<i2")
    lateness = numpy.random.default_rng(1).uniform(0, 0.035 * SAMPLE_RATE, len(wave) // 882)
    arrivals = numpy.maximum.accumulate(numpy.arange(len(lateness)) * 882 * (1 + drift) + lateness)
    backlog, frame, taken = speaker.Backlog(), 0, array("h")
    for now in range(0, 59 * SAMPLE_RATE, 1024):
        while arrivals[frame] <= now:
            backlog.put(array("h", wave[882 * frame :][:882].tobytes()))
            frame += 1
        taken += backlog.take(1024)
    heard = numbers(taken)[SAMPLE_RATE // 4 :]
    assert abs(numpy.diff(heard)).max() <= 2 * 250  # twice the wave's own steepest step
    assert min(part.std() for part in numpy.array_split(heard, 5000)) > 3000


@pytest.mark.parametrize("driver", ["disk", "none that exists"])
def test_the_command_plays_on_the_device_or_else_in_silence(driver, speaker, tmp_path):
    """SDL's `disk` driver is a device that writes to a file."""
    (program := tmp_path / "tone.bas").write_text(TONE.replace("get k$:goto 20", "for i=1 to 1500:next:poke 55295,0"))
    output = tmp_path / "device.raw"
    variables = environment(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER=driver, SDL_DISKAUDIOFILE=str(output))
    ran = subprocess.run([*KNOCKBRIDGE, "play", program], env=variables, capture_output=True, timeout=PATIENCE)
    assert ran.returncode == 0
    if driver == "disk":
        frequencies, power = spectrum(numbers(output.read_bytes()))
        assert frequencies[power.argmax()] == pytest.approx(440, abs=5)
    else:
        assert ran.stderr == b""
