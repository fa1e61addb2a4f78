"""Fourteen Out."""

from collections.abc import Sequence

import cardtable as ct
from cardtable_variants.goals import removing_all

SUMMARY = "Pair the top cards of twelve open columns to total fourteen."
HELP = """
All 52 cards lie face up in twelve columns.
"""


def setup(
    table: ct.Table, options: ct.Options, *, sizes: Sequence[int] = (5,) * 4 + (4,) * 8, hidden: int = 0
) -> ct.Rules:
    across = (len(sizes) + 1) // 2
    places = table.row(len(sizes), (0, 0), across=across, drop=2.2)
    columns = table.piles("tableau", places, noun="column", fan="down", room=2)
    removed = table.pile("discard", (across + 0.4, 0))
    table.deal(columns, sizes, face_down=hidden)
    return removing_all(table, ct.Pair(columns, to=removed, total=14))


GAME = ct.Game(
    "fourteen-out",
    "Fourteen Out",
    setup,
    family="Pairs",
    summary=SUMMARY,
    help=HELP,
    aliases=["Fourteen", "Take Fourteen", "Fourteen Puzzle"],
)


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [GAME]
