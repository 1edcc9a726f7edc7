"""The survey of public BASIC programs gives each listed file one verdict, and passes over none."""

import subprocess

from support import need_compiled_core, need_original_roms, need_program
from surveys import basic_programs as survey
from surveys.checkouts import Listed

PROGRAMS = {
    "10 print 6*7": survey.SAME,
    "10 print 1/0": survey.SAME_ERROR,
    "10 print ti": survey.RANDOM,
    "10 a=a+1:goto 10": survey.ENDLESS,
    "10 print {no such code}": survey.REFUSED,
}


def test_each_kind_of_program_gets_its_verdict(tmp_path):
    need_compiled_core()
    (checkout := tmp_path / "owner/name").mkdir(parents=True)
    for number, text in enumerate(PROGRAMS):
        (checkout / f"{number}.bas").write_text(text)
    git = [need_program("git"), "-C", checkout, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Add programs"]):
        subprocess.run([*git, *words], check=True, capture_output=True)
    listed = [Listed("owner/name", "HEAD", f"{number}.bas", {}) for number in range(len(PROGRAMS) + 1)]
    verdicts = [verdict for _, verdict, _ in survey.survey(listed, tmp_path, "ours")]
    assert verdicts == [*PROGRAMS.values(), survey.MISSING]


def test_a_program_that_shows_the_roms_bytes_differs(tmp_path):
    (tmp_path / "it.bas").write_text("10 for i=0 to 20:print peek(43000+i);:next")
    assert survey.judge(tmp_path / "it.bas", need_original_roms())[0] == survey.DIFFERS
