"""The examples in the pages about testing are run, in order, in an empty folder.

A block with a title is a file to save. In a `console` block the output must match, and `...` stands for any text. Other
Python is executed, and must print what the `text output` block after it holds.
"""

import re
import shlex
import subprocess
from pathlib import Path

import pytest

from knockbridge import harness
from knockbridge.harness import Commodore
from knockbridge.harness.driver.expect import Expectation
from knockbridge.harness.scripts.calls import VERBS, usage
from support import ROOT, need_compiled_core, need_program
from support.commands import knockbridge
from support.project import Project


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def output_of(command, project):
    program, *words = shlex.split(command)
    if program == "cl65":
        return subprocess.run([need_program(program), *words], capture_output=True, text=True, check=True).stdout
    return {"knockbridge": lambda: knockbridge(*words).output, "pytest": lambda: project.pytest(*words).stdout}[
        program
    ]()


@pytest.mark.parametrize(
    "name",
    [
        "tutorial",
        "python-api",
        "scripts",
        "pytest",
        "coverage",
        "commands",
        "check",
        "machine-code-coverage",
        "machine-code",
        "sound",
        "symbols",
        "80-columns",
        "c128",
    ],
)
def test_the_examples_do_what_the_page_says(name, tmp_path, monkeypatch, capsys):
    need_compiled_core()
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("KNOCKBRIDGE_ROMS", raising=False)
    project, names, examples = Project(tmp_path, monkeypatch), {}, 0
    for kind, text in re.findall(r"^```(.+?)\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL):
        if title := re.search('title="(.+)"', kind):
            Path(title[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(title[1]).write_text(text, encoding="utf-8")
            if kind.startswith("yaml"):
                (command,) = re.findall("run: (pytest.*)", text)
                assert project.pytest(*command.split()[1:]).returncode == 0
        elif kind == "python":
            exec(text, names)
            examples += 1
        elif kind == "text output":
            assert capsys.readouterr().out == text
        elif kind == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n|\n)*)", text, re.MULTILINE):
                pattern = ".*".join(map(re.escape, re.split(r"\.\.\.\n?", shown)))
                output = output_of(command, project)
                assert re.fullmatch(pattern, output, re.DOTALL), f"{command} printed:\n{output}"
                examples += 1
    assert examples


def test_every_verb_is_shown_with_its_words():
    assert [verb for verb in VERBS if f"`{usage(verb)}`".lower() not in page("scripts").lower()] == []


def test_every_public_name_is_in_the_page_and_has_a_docstring():
    public = {name: getattr(harness, name) for name in harness.__all__}
    public |= {
        name: member for kind in (Commodore, Expectation) for name, member in vars(kind).items() if name[0] != "_"
    }
    assert [name for name in public if not re.search(rf"[`. ]{name}[`(]", page("python-api"))] == []
    assert [name for name, member in public.items() if not member.__doc__] == []
