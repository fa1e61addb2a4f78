"""Blockade: a whole game from built-in parts."""

import cardtable as ct

SUMMARY = "Build twelve columns by suit, while each deal blocks them all."
HELP = "Two packs are used. Twelve columns hold one card each. The other 92 are the stock."


def setup(table: ct.Table, options: ct.BuildingOptions) -> ct.Rules:
    table.use_pack(2)
    stock = table.stock((0, 0))
    foundations = table.foundations(8, (4, 0))
    columns = table.columns(12, (0, 1.15), room=4)
    table.deal(columns)
    build = ct.Build(columns, columns, by="suit")
    return ct.Rules(
        [build, ct.Found(columns, foundations), ct.Draw(stock, columns), ct.Refill(columns, source=stock)],
        goal=ct.Gather(foundations),
        scoring=[ct.CardsIn("Cards home", foundations, 5)],
    )


GAME = ct.Game("blockade", "Blockade", setup, options=ct.BuildingOptions, summary=SUMMARY, help=HELP)


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [GAME]
