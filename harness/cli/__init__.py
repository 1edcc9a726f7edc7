"""The `knockbridge` command. Each subcommand is a module in `commands`, loaded only when it is called."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from knockbridge.disk.errors import InputError, one_line
from knockbridge.harness.cli.output import say
from knockbridge.harness.failures import Failure

_FILES = (Path(__file__).parent / "commands").iterdir()
_COMMANDS = sorted(file.stem for file in _FILES if file.suffix == ".py" and file.name[0].isalpha())
_INTERRUPTED = 130  # as shells report Ctrl-C; 1 would look like a mismatch


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> Any:
        if cmd_name not in _COMMANDS:
            return None
        return getattr(import_module(f"{__name__}.commands.{cmd_name}"), cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _exit_statuses():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _exit_statuses(), warnings.catch_warnings():
            warnings.showwarning = lambda message, *_: say(f"warning: {message}", err=True)
            return super().invoke(ctx)


@contextmanager
def _exit_statuses() -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        _stop(str(failure), 1)
    except InputError as error:
        _stop(f"knockbridge: {error}", 2)
    except (click.exceptions.NoArgsIsHelpError, BrokenPipeError):
        raise
    except click.UsageError as error:
        _stop(f"knockbridge: {error.format_message()}", 2)
    except OSError as error:
        cause = f"{one_line(error.filename)}: {error.strerror}" if error.filename else error
        _stop(f"knockbridge: {cause}", 2)
    except KeyboardInterrupt:
        _stop("knockbridge: interrupted", _INTERRUPTED)


def _stop(message: str, status: int) -> None:
    say(message, err=True)
    sys.exit(status)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120})
@click.version_option(package_name="knockbridge")
def main() -> None:
    """Run Commodore 64 and 128 programs without a display, press their keys and check their screens."""
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks the graphic characters shows "?" for them.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
