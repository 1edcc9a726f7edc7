"""What commands print. It may quote a user's file or its name, so no control character in it reaches the terminal."""

import click

from knockbridge.disk.errors import printable


def say(text: object, *, err: bool = False) -> None:
    try:
        click.echo(printable(str(text)), err=err)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise OSError(error.errno, error.strerror, "standard error" if err else "standard output") from None
