import json

import click

from knockbridge.disk.errors import printable
from knockbridge.harness.backends.doctor import examine
from knockbridge.harness.cli import options

_COLORS = {"ok": "green", "missing": "yellow", "broken": "red"}


@click.command()
@options.roms
@options.as_json
def doctor(roms: str | None, as_json: bool) -> None:
    """Say which cores, VICE and ROMs work here, and how to get the rest.

    The exit status is 1 if something is there but broken. What is only missing does not count.
    """
    findings = list(examine(roms))
    if as_json:
        facts = {each.subject: {"state": each.state, "detail": each.detail, "advice": each.advice} for each in findings}
        click.echo(json.dumps(facts))
    else:
        for finding in findings:
            state = click.style(f"{finding.state:8}", fg=_COLORS[finding.state])
            click.echo(f"{finding.subject:12}{state}{printable(finding.detail)}")
        for advice in dict.fromkeys(finding.advice for finding in findings if finding.advice):
            subjects = ", ".join(finding.subject for finding in findings if finding.advice == advice)
            click.echo(f"\n{subjects}:\n{click.wrap_text(advice + '.', 100, '  ', '  ')}")
    raise SystemExit(int(any(finding.state == "broken" for finding in findings)))
