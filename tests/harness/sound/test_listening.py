import pytest

from knockbridge.harness import C64, C128, InputError
from support.sound.recordings import samples_of

SETUP = "10 s=54272:poke s+24,15:poke s+5,0:poke s+6,240\n"
TUNE = (
    SETUP
    + "20 for n=1 to 3:read f:poke s+1,f/256:poke s,f and 255:poke s+4,17\n"
    + "30 for i=1 to 200:next:poke s+4,16:for i=1 to 50:next:next\n"
    + "40 data 4455,5613,7493\n"
)


def names(notes):
    return [note.name for note in notes]


def heard(program, machine=C64, **settings):
    with machine(**settings) as c64, c64.listen() as sound:
        c64.run(program)
    return sound


def test_a_tune_has_its_notes():
    sound = heard(TUNE)
    notes = sound.notes(voice=1)
    assert names(notes) == ["C4", "E4", "A4"]
    assert notes[2].pitch == pytest.approx(440, abs=0.1)
    assert {(note.voice, note.waveform) for note in notes} == {(1, "triangle")}
    assert all(0.15 < note.length < 0.3 for note in notes)
    assert notes[0].start + notes[0].length < notes[1].start < sound.seconds
    assert sound.notes() == notes and sound.notes(voice=2) == []


def test_writes_come_in_order_with_their_cycles():
    writes = heard(SETUP).writes
    assert [(write.address, write.value) for write in writes] == [(0xD418, 15), (0xD405, 0), (0xD406, 240)]
    assert writes[0].cycle < writes[1].cycle < writes[2].cycle


def test_a_new_pitch_under_an_open_gate_is_a_new_note():
    assert names(heard(TUNE.replace(":poke s+4,16", "") + "50 poke s+4,16\n").notes()) == ["C4", "E4", "A4"]


def test_vibrato_is_one_note():
    waver = "20 poke s+1,29:poke s+4,33:for i=1 to 20:poke s,(i and 1)*150:for j=1 to 20:next:next:poke s+4,0\n"
    assert names(heard(SETUP + waver).notes()) == ["A4"]


@pytest.mark.parametrize(
    ("written", "instead"),
    [("s+24,15", "s+24,0"), ("s+4,17", "s+4,1"), ("s+4,17", "s+4,25"), ("s+4,17", "s+4,16"), ("s+5,0", "s+23,1")],
    ids=["no volume", "no waveform", "test bit", "no gate", "a filter without an output"],
)
def test_what_cannot_be_heard_is_no_note(written, instead):
    assert heard(TUNE.replace(written, instead)).notes() == []


def test_the_c128_plays():
    assert names(heard('10 play "o4 cea"\n20 sleep 1\n', C128).notes()) == ["C4", "E4", "A4"]


def test_a_picture_that_runs_ahead_is_not_heard(tmp_path):
    with C64() as c64:
        c64.run("10 poke 54296,1:goto 10\n", wait=False)
        c64.advance(0.5)
        with c64.listen() as sound:
            c64.poke(0xD020, 1)
            c64.screenshot(tmp_path / "ahead.png")
            assert sound.writes == []
            c64.advance(0.1)
    assert sound.writes


def test_listening_goes_on_through_a_restore_and_a_reset():
    with C64() as c64:
        before = c64.snapshot()
        with c64.listen() as sound:
            c64.run(TUNE)
            c64.restore(before)
            c64.run(TUNE)
            c64.reset()
            with c64.listen() as last:
                c64.run(TUNE)
        c64.run(TUNE)
    starts = [note.start for note in sound.notes()]
    assert len(starts) == 9 and len(last.notes()) == 3
    assert starts[3] - starts[0] == pytest.approx(last.seconds, abs=0.05)


def test_there_are_three_voices():
    with pytest.raises(InputError, match="no voice 0"):
        heard(SETUP).notes(voice=0)


def test_a_voice_that_has_died_away_under_its_open_gate_plays_no_more_notes():
    faded = TUNE.replace(":poke s+4,16", "").replace("s+6,240", "s+6,0")
    assert names(heard(faded).notes()) == ["C4"]


def test_a_note_that_began_before_the_listening_is_saved(tmp_path):
    with C64() as c64:
        c64.run(SETUP + "20 poke s+1,29:poke s+4,33\n")
        with c64.listen() as sound:
            c64.advance(1)
    sound.save(tmp_path / "held.wav")
    samples = samples_of(tmp_path / "held.wav")
    assert [(note.name, note.start, note.length) for note in sound.notes()] == [("A4", 0, sound.seconds)]
    assert len(samples) == pytest.approx(44100 * sound.seconds, abs=2) and samples[:500].std() > 1000
