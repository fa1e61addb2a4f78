"""FreeCell."""

from pydantic import Field

import cardtable as ct
from cardtable_variants.goals import going_home
from cardtable_variants.options import CardPointsOptions

SUMMARY = "Every card in view, and almost every deal can be won."
HELP = """
All 52 cards lie face up in eight columns. Above them are the free cells and the foundations.
"""


class FreeCellOptions(CardPointsOptions):
    cells: int = Field(4, ge=0, le=6, description="How many free cells there are.")


def setup(table: ct.Table, options: FreeCellOptions) -> ct.Rules:
    overhang = max(options.cells - 4, 0) / 2 + 0.15
    table.cells(options.cells, (-overhang, 0))
    table.foundations(4, (4 + overhang, 0))
    columns = table.columns(8, (0, 1.15), room=3.6)
    table.deal(columns, [7, 7, 7, 7, 6, 6, 6, 6])
    return rules(table, options)


def rules(table: ct.Table, options: CardPointsOptions) -> ct.Rules:
    """FreeCell's rules, for whatever columns, cells and foundations are on the table."""
    columns, cells, foundations = table.piles_of("tableau"), table.piles_of("cell"), table.piles_of("foundation")
    sources = columns + cells
    build = ct.Build(sources, columns, cells=cells)
    return going_home(table, build, ct.Park(sources, cells), ct.Found(sources, foundations), points=options.card_points)


GAME = ct.Game(
    "freecell", "FreeCell", setup, options=FreeCellOptions, family="FreeCell", summary=SUMMARY, help=HELP, starter=2
)


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [GAME]
