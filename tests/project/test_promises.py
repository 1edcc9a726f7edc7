"""A program, script or command line that was written for an earlier release still finds all that it uses."""

import json
from pathlib import Path

import pytest

from support.public_surface import surface

RELEASES = sorted(Path(__file__).parent.glob("surface-*.json"))


def accepts_the_same_calls(old, new):
    """The old parameters keep their defaults and places, and any new one may be left out."""
    in_order = [each for each in old if "KEYWORD_ONLY" not in each and "VAR_KEYWORD" not in each]
    is_optional = [len(each.split()) > 2 or "VAR_" in each for each in new if each not in old]
    return new[: len(in_order)] == in_order and set(old) <= set(new) and all(is_optional)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_public_name_command_and_flag_of_a_release_is_kept(release):
    promised, today = json.loads(release.read_text()), surface()
    assert [name for name in promised if name not in today] == []
    assert {name: today[name] for name, old in promised.items() if not accepts_the_same_calls(old, today[name])} == {}


@pytest.mark.parametrize(
    "new",
    [[], ["b POSITIONAL_OR_KEYWORD 1"], ["a POSITIONAL_OR_KEYWORD 2"], ["a POSITIONAL_OR_KEYWORD 1", "b KEYWORD_ONLY"]],
)
def test_a_lost_renamed_changed_or_newly_needed_parameter_counts_as_a_break(new):
    assert not accepts_the_same_calls(["a POSITIONAL_OR_KEYWORD 1"], new)
