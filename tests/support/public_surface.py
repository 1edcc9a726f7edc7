"""All that a release promises to keep, as JSON values. Run it with a release's Python to record that release."""

import inspect
import json
from dataclasses import fields, is_dataclass

import click
from _pytest.config.argparsing import Parser

from knockbridge import disk, harness
from knockbridge.harness import pytest_plugin
from knockbridge.harness.cli import main
from knockbridge.harness.scripts.verbs import Verbs


def parameters(function):
    """Each with its kind, and with its default as text if it has one."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return []
    return [
        " ".join([each.name, each.kind.name, *([] if each.default is each.empty else [repr(each.default)])])
        for each in signature.parameters.values()
        if not each.name.startswith("_")
    ]


def members(name, kind):
    inherited = {*dir(tuple), *dir(Exception)}
    names = {*dir(kind), *(field.name for field in fields(kind))} if is_dataclass(kind) else set(dir(kind))
    for member in sorted(names - inherited):
        if not member.startswith("_"):
            value = getattr(kind, member, None)
            yield f"{name}.{member}", parameters(value) if inspect.isroutine(value) else []


def python_names():
    for package in (harness, disk):
        for name in package.__all__:
            value, full_name = getattr(package, name), f"{package.__name__}.{name}"
            yield full_name, parameters(value)
            if inspect.isclass(value):
                yield from members(full_name, value)
    # What those hand out.
    with harness.C64(disk.games_disk()) as c64:
        c64.poke(0xD015, 1)
        yield from members("expect()", type(harness.expect(c64)))
        yield from members("a sprite", type(c64.screen.sprites[0]))
        yield from members("a directory entry", type(c64.disk().files()[0]))
    yield from members("a statement", type(disk.build_text("10 end\n").source_map[0]))
    yield from members("verb", Verbs)


def command_words(command=main, path="knockbridge"):
    yield path, [each.name for each in command.params if isinstance(each, click.Argument)]
    for option in command.params:
        if isinstance(option, click.Option):
            for flag in option.opts:
                yield f"{path} {flag}", []
                yield from ((f"{path} {flag} {choice}", []) for choice in getattr(option.type, "choices", ()))
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from command_words(command.get_command(None, name), f"{path} {name}")


def pytest_words():
    parser = Parser(_ispytest=True)
    pytest_plugin.pytest_addoption(parser)
    yield from ((f"pytest {flag}", []) for option in parser.getgroup("knockbridge").options for flag in option.names())


def surface():
    return dict([*python_names(), *command_words(), *pytest_words()])


if __name__ == "__main__":
    rows = (f" {json.dumps(name)}: {json.dumps(value)}" for name, value in surface().items())
    print("{\n" + ",\n".join(rows) + "\n}")
