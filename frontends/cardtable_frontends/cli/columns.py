"""Plain tables, which neither wrap nor cut a cell short, so that scripts can search them."""

from collections.abc import Iterable, Sequence

from cardtable_frontends.text.console import printable


def columns(rows: Iterable[Sequence[object]]) -> list[str]:
    cells = [[printable(cell).replace("\n", " ") for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
