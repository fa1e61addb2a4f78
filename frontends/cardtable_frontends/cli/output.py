"""Output for people and for scripts."""

import json
from collections.abc import Iterable, Sequence

from cardtable_frontends.text.console import printable, say


def answer(as_json: bool, value: object, lines: Iterable[object]) -> None:
    """Print the value or the lines. JSON is one line of ASCII, which every console and pipe carries unchanged."""
    say(*([json.dumps(value)] if as_json else lines))


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    """No cell is wrapped or cut short, so that the table can be searched."""
    cells = [[printable(cell).replace("\n", " ") for cell in row] for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
