"""`run --wav`, and a script's `hear`."""

from pathlib import Path

import pytest

from knockbridge.emulator.chips.sid.synthesizer import SAMPLE_RATE
from support.commands import knockbridge, refusal
from support.sound.recordings import samples_of, spectrum
from support.sound.tunes import TUNES, program

BEEP = "10 s=54272:poke s+24,15:poke s+6,249:poke s,69:poke s+1,29:poke s+4,17\n20 for i=1 to 400:next:poke s+4,16\n"

pytestmark = pytest.mark.usefixtures("compiled_core", "in_an_empty_folder")


def recorded(text, *options, status=0):
    Path("tune.bas").write_text(text)
    assert knockbridge("run", "tune.bas", "--wav", "tune.wav", *options).exit_code == status
    return samples_of("tune.wav")


def replayed(*lines):
    Path("tune.prg").write_bytes(program(TUNES["three voices"]))
    Path("tune.keys").write_text("\n".join(["start tune.prg", *lines]))
    return knockbridge("replay", "tune.keys")


def test_a_run_is_recorded_to_the_end_of_its_last_release():
    samples = recorded(BEEP)
    frequencies, power = spectrum(samples)
    assert frequencies[power.argmax()] == pytest.approx(440, abs=1)
    assert 1.1 < len(samples) / SAMPLE_RATE < 1.5
    assert abs(samples[-1000:]).max() < 100 < abs(samples[-15000:]).max()


def test_a_silent_run_gives_silence():
    samples = recorded("10 for i=1 to 1000:next\n")
    assert 0.8 < len(samples) / SAMPLE_RATE < 1.5 and not samples.any()


@pytest.mark.parametrize(("loop", "status"), [("goto 20", 1), ('get k$:if k$="" then 20', 0)])
def test_endless_music_is_recorded_up_to_the_time_limit(loop, status):
    samples = recorded(BEEP.replace("poke s+4,16", f"f=49-f:poke s+1,f+9:{loop}"), "--seconds", 6, status=status)
    assert len(samples) / SAMPLE_RATE == pytest.approx(6, abs=0.01) and samples[-SAMPLE_RATE:].std() > 1000


def test_a_count_of_frames_cuts_the_music_off():
    assert len(recorded(BEEP, "--frames", 10)) < 0.4 * SAMPLE_RATE


def test_the_model_is_heard():
    assert (recorded(BEEP, "--sid", "8580") != recorded(BEEP)).any()


def test_the_recording_does_not_replace_the_program():
    Path("tune.bas").write_text(BEEP)
    assert "would overwrite" in refusal("run", "tune.bas", "--wav", "tune.bas")


def test_a_script_hears_each_voice_s_tune():
    result = replayed("hear a4 C5 E5", "hear A2 E3  # the bass", "hear F#5", "hear")
    assert result.exit_code == 0, result.output


def test_a_script_hears_a_note_once_and_says_what_was_played():
    result = replayed("hear A4 C5", "hear A4 C5")
    assert result.exit_code == 1
    assert "tune.keys:3: waited until the program's exit to hear A4 C5" in result.output
    assert "voice 1 played E5 G5 A5 E5 D5 B4" in result.output


def test_a_script_fails_in_silence():
    Path("quiet.keys").write_text("hear")
    result = knockbridge("replay", "quiet.keys")
    assert result.exit_code == 1 and "voice 3 played nothing" in result.output


def test_a_wrong_note_is_refused_before_the_run():
    Path("wrong.keys").write_text("hear H2")
    assert "'H2' is not a note" in refusal("replay", "wrong.keys")
