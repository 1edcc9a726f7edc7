"""oscar64's `.dbj`, from `-g`: JSON with `functions`, their `lines`, `variables` and the `memory` map."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from knockbridge.harness.symbols.names import dotted
from knockbridge.harness.symbols.records import BadLine, Content, Contents, Meaning, Span, Symbol

SIGNATURE = re.compile(r'\A\s*\{\s*"(memory|variables|functions|types)"\s*:')
_STRING_OR_BARE_KEY = r'"(?:[^"\\\n]|\\.)*+"|\b([a-z]++)(?=:)'


def read(lines: list[str], file: Path) -> Contents:
    # The compiler leaves the quotes off some keys.
    text = re.sub(_STRING_OR_BARE_KEY, lambda found: f'"{found[1]}"' if found[1] else found[0], "\n".join(lines))
    try:
        document = json.loads(text)
        symbols = list(_symbols(document))
        placed = {(symbol.value, symbol.size) for symbol in symbols}
        parts = (_symbol(part, Meaning.LABEL) for part in document.get("memory", []) if part["name"])
        symbols += [part for part in parts if (part.value, part.size) not in placed]
        return Contents(symbols, list(_spans(document)))
    except json.JSONDecodeError as error:
        raise BadLine(error.lineno, f"this is not JSON: {error.msg.lower()}") from None
    except KeyError as key:
        raise BadLine(1, f"an entry has no {key}") from None
    except (AttributeError, OverflowError, RecursionError, TypeError, ValueError):
        raise BadLine(1, "an entry has a value of the wrong type") from None


def _symbol(entry: Any, meaning: Meaning, scope: str = "") -> Symbol:
    start = int(entry["start"])
    return Symbol(dotted(f"{scope}.{entry['name']}"), start, meaning, max(0, int(entry["end"]) - start))


def _symbols(document: Any) -> Iterator[Symbol]:
    for owner in (document, *document.get("functions", [])):
        if owner is not document:
            yield _symbol(owner, Meaning.ROUTINE)
        for variable in owner.get("variables", []):
            if "base" not in variable:  # with one it lies on a stack, and has no fixed address
                yield _symbol(variable, Meaning.LABEL, owner.get("name", ""))


def _spans(document: Any) -> Iterator[Span]:
    for function in document.get("functions", []):
        for line in function.get("lines", []):
            yield Span(int(line["start"]), int(line["end"]), str(line["source"]), int(line["line"]), Content.CODE)
