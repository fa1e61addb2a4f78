"""Penguin."""

import cardtable as ct
from cardtable_variants.goals import going_home
from cardtable_variants.options import CardPointsOptions

SUMMARY = "Seven cells, runs that move freely, and a first card to dig out."
HELP = """
The first card dealt, the beak, lies at the bottom of the first column and sets the rank that the foundations start
from. The other three of that rank start three of them, and 49 cards lie face up in seven columns.
"""


def setup(table: ct.Table, options: CardPointsOptions) -> ct.Rules:
    cells = table.cells(7, (0, 0))
    columns = table.columns(7, (0, 1.15))
    foundations = table.foundations(4, (7.3, 0), step=(0, 1.15), mark="")
    table.deal(columns, 7)
    table.deal(foundations[:3])
    sources = columns + cells
    return going_home(
        table,
        ct.PassOver(columns, "first rank"),
        ct.Build(sources, columns, by="suit", wrap=True, spaces="below base"),
        ct.Park(sources, cells),
        ct.Found(sources, foundations, base="dealt"),
        points=options.card_points,
    )


GAME = ct.Game("penguin", "Penguin", setup, options=CardPointsOptions, family="FreeCell", summary=SUMMARY, help=HELP)


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [GAME]
