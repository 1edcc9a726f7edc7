"""BASIC 7.0's statements: each is in a transcript or says that it is left out, and takes what the original takes."""

import re

import pytest

from support import ROOT, need_original_roms
from support.firmware import transcripts
from support.firmware.c128_probe import probe
from support.firmware.generators import basic7_statements, programs

LEFT_OUT = ["monitor", "sprdef", "stash", "fetch", "swap"]


def test_every_keyword_is_in_a_transcript_or_left_out():
    table = (ROOT / "emulator/firmware/basic7/keywords.inc").read_text()
    keywords = [name.lower() for name in re.findall(r'(?:statement|function) "(\S+)"', table)]
    typed = "\n".join(transcripts.every_step("c128"))
    assert len(keywords) == 93
    assert [name for name in keywords if name not in typed and name not in LEFT_OUT] == []


@pytest.mark.parametrize("statement", [*LEFT_OUT, "poke 4864,0:sys 4864"])
def test_what_is_left_out_says_so(statement, compiled_core):
    assert "?UNIMPLEMENTED COMMAND ERROR IN 10" in probe().observe([f"10 {statement}"])["text"]


@pytest.mark.parametrize("bank", [4, 9, 13])
def test_bsave_and_bload_end_in_a_bank_that_has_no_interrupt_vectors(bank, compiled_core):
    seen = probe().observe([f'10 bsave"a",b{bank},p4864 to p9000:bload"a",b{bank}:print ds'])
    assert seen.get("text") == "RUN| 0||READY."


@pytest.mark.slow
@pytest.mark.parametrize("topic", basic7_statements.TOPICS)
def test_generated_statements_do_what_they_do_on_the_original(topic, compiled_core):
    """docs/c128.md lists the original's accidents, which a few of the cases meet."""
    ours, original = probe(), probe(need_original_roms())
    cases = [basic7_statements.steps(topic, seed) for seed in range(100)]
    ended = [(steps, seen) for steps in cases if (seen := original.observe(steps))["end"] == "ready"]
    differing = ["|".join(steps) for steps, seen in ended if ours.observe(steps) != seen]
    assert len(ended) > 80
    assert len(differing) <= 3, "\n".join(differing)


@pytest.mark.parametrize("seed", range(8))
def test_a_generated_program_does_what_it_does_on_the_original(seed, compiled_core):
    ours, original = probe(), probe(need_original_roms())
    lines = [keys.removesuffix("\r") for keys in programs(seed, "c128")]
    commands = lines.index("run") + 1
    for command in lines[commands:]:
        steps = [*lines[:commands], command]
        assert ours.observe(steps, most_frames=300) == original.observe(steps, most_frames=300), "\n".join(steps)
