"""Yukon."""

from collections.abc import Sequence

import cardtable as ct
from cardtable_variants.goals import going_home
from cardtable_variants.options import CardPointsOptions

SUMMARY = "Klondike with no stock, where any face-up card can move."
HELP = """
All 52 cards are dealt to seven columns: one card to the first, and to each of the others five face up on one to six
face down.
"""


def setup(
    table: ct.Table,
    options: CardPointsOptions,
    *,
    sizes: Sequence[int] = (1, 6, 7, 8, 9, 10, 11),
    face_down: int | Sequence[int] = range(7),
) -> ct.Rules:
    columns = table.columns(7, (0, 0), room=4.36, mark="K")
    foundations = table.foundations(4, (7.3, 0), step=(0, 1.12))
    table.deal(columns, sizes, face_down=face_down)
    build = ct.Build(columns, columns, lift="any", spaces="king")
    return going_home(table, build, ct.Found(columns, foundations), points=options.card_points)


GAME = ct.Game(
    "yukon", "Yukon", setup, options=CardPointsOptions, family="Yukon", summary=SUMMARY, help=HELP, starter=6
)


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [GAME]
