"""Forty Thieves."""

from pydantic import Field

import cardtable as ct
from cardtable_variants.forty_thieves.layout import lay_out
from cardtable_variants.goals import going_home
from cardtable_variants.options import CardPointsOptions, WasteOptions

SUMMARY = "Two packs, one card at a time, and very little mercy."
HELP = """
Two packs are used. Forty cards lie face up in ten columns, and the other 64 are the stock.
"""


class FortyThievesOptions(CardPointsOptions, WasteOptions):
    runs: bool = Field(False, description="A run moves as far as it could card by card through the spaces.")


def setup(table: ct.Table, options: FortyThievesOptions, *, width: int = 10) -> ct.Rules:
    stock, waste, foundations, columns = lay_out(table, width, 4)
    draw = ct.Draw(stock, waste)
    sources = [waste, *columns]
    build = ct.Build(
        sources, columns, by="suit", lift="run" if options.runs else "one", cells=() if options.runs else None
    )
    return going_home(table, build, ct.Found(sources, foundations), *options.turning(draw), points=options.card_points)


GAME = ct.Game(
    "forty-thieves",
    "Forty Thieves",
    setup,
    options=FortyThievesOptions,
    family="Forty Thieves",
    summary=SUMMARY,
    help=HELP,
    aliases=["Napoleon at St Helena", "Big Forty", "Le Cadran", "40 Thieves"],
)


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [GAME]
