"""Canfield."""

from typing import Literal

from pydantic import Field

import cardtable as ct
from cardtable_variants.goals import going_home
from cardtable_variants.options import CardPointsOptions, WasteOptions

SUMMARY = "Work through a reserve of thirteen, with ranks that wrap around."
HELP = """
Thirteen cards form the reserve, with the top one face up. The next card starts the first foundation and sets the
rank that they all start from. Four columns get a card each, and the other 34 are the stock.
"""


class CanfieldOptions(CardPointsOptions, WasteOptions):
    draw: Literal[3, 1] = Field(3, description="How many cards each draw turns.")
    redeals: ct.Redeals = "unlimited"
    partial_runs: bool = Field(True, description="Part of a column may move. In the classic rules only all of it does.")
    spaces: Literal["waste", "any"] = Field("waste", description="What may fill a space once the reserve is gone.")


def setup(
    table: ct.Table, options: CanfieldOptions, *, reserved: int = 13, width: int = 4, bases: str = ""
) -> ct.Rules:
    stock = table.stock((0, 0))
    waste = table.waste((1, 0), shows=options.draw)
    foundations = table.foundations(4, (3, 0), mark="")
    reserve = table.pile("reserve", (0.5, 1.15), fan="down", room=2)
    columns = table.columns(width, (5 - width / 2, 1.15))
    if bases:
        table.place(bases, foundations)
    table.deal(reserve, reserved, face_down=reserved - 1)
    table.deal(columns if bases else [foundations[0], columns])
    sources, spaces_from = [waste, reserve, *columns], waste if options.spaces == "waste" else None
    return going_home(
        table,
        ct.Build(sources, columns, wrap=True, spaces_from=spaces_from, lift="run" if options.partial_runs else "pile"),
        ct.Refill(columns, source=reserve),
        ct.Found(sources, foundations, base="dealt"),
        *options.turning(ct.Draw(stock, waste, count=options.draw)),
        points=options.card_points,
    )


GAME = ct.Game(
    "canfield",
    "Canfield",
    setup,
    options=CanfieldOptions,
    family="Canfield",
    summary=SUMMARY,
    help=HELP,
    aliases=["Demon", "Fascination"],
)


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [GAME]
