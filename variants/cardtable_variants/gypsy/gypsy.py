"""Gypsy."""

from typing import Literal

from pydantic import Field

import cardtable as ct
from cardtable_variants.goals import going_home
from cardtable_variants.gypsy.layout import lay_out
from cardtable_variants.options import TakeBackOptions

SUMMARY = "Two packs built as in Klondike and dealt as in Spider."
HELP = """
Two packs are used. Eight columns get three cards each, with only the top one face up.
"""


class GypsyOptions(TakeBackOptions):
    take_back: bool = True
    spaces: Literal["any", "king"] = Field("any", description="Which cards may fill an empty column.")


def setup(table: ct.Table, options: GypsyOptions, *, packs: int = 2, columns: int = 8) -> ct.Rules:
    stock, foundations, tableau = lay_out(table, packs=packs, columns=columns)
    table.deal(tableau, 3, face_down=2)
    build = ct.Build([tableau, options.returning(foundations)], tableau, spaces=options.spaces)
    return going_home(table, build, ct.Found(tableau, foundations), ct.Draw(stock, tableau))


GAME = ct.Game("gypsy", "Gypsy", setup, options=GypsyOptions, family="Gypsy", summary=SUMMARY, help=HELP)


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [GAME]
