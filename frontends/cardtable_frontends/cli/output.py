"""Output for scripts to read."""

import json
from collections.abc import Iterable, Sequence

from cardtable_frontends.text.console import printable, say


def print_json(value: object) -> None:
    """On one line and in ASCII, which every console and pipe carries unchanged."""
    say(json.dumps(value))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """No cell is wrapped or cut short, so that the table can be searched."""
    cells = [[printable(cell).replace("\n", " ") for cell in row] for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    say(*("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells))
