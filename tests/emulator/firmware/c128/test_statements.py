"""BASIC 7.0's statements: each is in a transcript or says that it is left out, and takes what the original takes."""

import os
import re

import pytest

from support import ROOT, need_original_roms
from support.firmware import transcripts
from support.firmware.c128_probe import probe
from support.firmware.generators import basic7_statements, programs

LEFT_OUT = ["monitor", "sprdef"]
SEEDS = min(100 * int(os.environ.get("KNOCKBRIDGE_TEST_ROUNDS", "1")), 500)
# The generated cases that meet an accident of the original's, which we do not copy.
ACCIDENTS = {
    ("char", "CHAR in row 25 draws rubbish on the bitmap"): [429, 451],
    ("shape", "a failed SSHAPE leaves the pixel cursor elsewhere"): [15, 365],
    ("editor", "it scribbles in a tiny window that ESC B has made"): [229],
    ("editing", "after BEND NOT FOUND, HELP may reverse less of the line that it blames"): [137, 153, 230, 279],
    ("editing", "after a trapped LOOP NOT FOUND, EXIT blames the line of a loop that has been given up"): [438],
}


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
    ours, original = probe(), probe(need_original_roms())
    cases = {seed: basic7_statements.steps(topic, seed) for seed in range(SEEDS)}
    ended = {seed: seen for seed, steps in cases.items() if (seen := original.observe(steps))["end"] == "ready"}
    differing = {seed: "|".join(cases[seed]) for seed, seen in ended.items() if ours.observe(cases[seed]) != seen}
    accidents = [seed for (name, _), seeds in ACCIDENTS.items() if name == topic for seed in seeds if seed < SEEDS]
    assert len(ended) > 0.8 * SEEDS
    assert list(differing) == sorted(accidents), differing


@pytest.mark.parametrize("seed", range(8))
def test_a_generated_program_does_what_it_does_on_the_original(seed, compiled_core):
    ours, original = probe(), probe(need_original_roms())
    lines = [keys.removesuffix("\r") for keys in programs(seed, "c128")]
    commands = lines.index("run") + 1
    for command in lines[commands:]:
        steps = [*lines[:commands], command]
        assert ours.observe(steps, most_frames=300) == original.observe(steps, most_frames=300), "\n".join(steps)
