"""Australian Patience."""

import cardtable as ct
from cardtable_variants.goals import going_home
from cardtable_variants.options import CardPointsOptions, WasteOptions

SUMMARY = "Move any card with all that lie on it, in suit, with a stock to draw from."
HELP = """
Twenty-eight cards lie face up in seven columns of four. The other 24 are the stock.
"""


class AustralianOptions(CardPointsOptions, WasteOptions):
    pass


def setup(table: ct.Table, options: AustralianOptions) -> ct.Rules:
    stock = table.stock((0, 0))
    waste = table.waste((1, 0))
    foundations = table.foundations(4, (3, 0))
    columns = table.columns(7, (0, 1.15), room=3.8, mark="K")
    table.deal(columns, 4)
    sources = [waste, *columns]
    build = ct.Build(sources, columns, by="suit", lift="any", spaces="king")
    return going_home(
        table,
        build,
        ct.Found(sources, foundations),
        *options.turning(ct.Draw(stock, waste)),
        points=options.card_points,
    )


GAME = ct.Game(
    "australian-patience",
    "Australian Patience",
    setup,
    options=AustralianOptions,
    family="Yukon",
    summary=SUMMARY,
    help=HELP,
    aliases=["Australian Solitaire"],
)


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [GAME]
