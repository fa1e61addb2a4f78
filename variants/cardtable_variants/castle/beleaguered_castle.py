"""Beleaguered Castle."""

import cardtable as ct
from cardtable_variants.goals import going_home
from cardtable_variants.options import CardPointsOptions

SUMMARY = "An open game with no cells at all: fight for an empty row."
HELP = """
The four aces start the foundations in the middle. The other 48 cards lie face up in eight rows of six.
"""


def setup(table: ct.Table, options: CardPointsOptions, *, aces: bool = True, cells: int = 0) -> ct.Rules:
    left = table.columns(4, (0, 0), step=(0, 1.12), fan="right", room=4, noun="row")
    right = table.columns(4, (5.1, 0), step=(0, 1.12), fan="right", room=4, noun="row")
    foundations = table.foundations(4, (3.8, 0), step=(0, 1.12))
    rows, free = left + right, table.cells(cells, (-1.3, 1.68))
    if aces:
        table.place("Ac Ad Ah As", foundations)
    table.deal(rows, 6 if aces else [7] * 4 + [6] * 4)
    sources = rows + free
    build, parking = ct.Build(sources, rows, by="any suit", lift="one"), [ct.Park(sources, free)] if free else []
    return going_home(table, build, *parking, ct.Found(sources, foundations), points=options.card_points)


GAME = ct.Game(
    "beleaguered-castle",
    "Beleaguered Castle",
    setup,
    options=CardPointsOptions,
    family="Castle",
    summary=SUMMARY,
    help=HELP,
    aliases=["Sham Battle", "Laying Siege"],
)


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [GAME]
