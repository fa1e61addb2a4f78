"""Gypsy: two packs, and built-in parts only."""

import cardtable as ct

SUMMARY = "Klondike with two packs, dealt straight onto the columns."
HELP = "Two packs are used. Eight columns hold three cards each, the top one face up. The other 80 are the stock."


def setup(table: ct.Table, options: ct.BuildingOptions) -> ct.Rules:
    table.use_pack(2)
    stock = table.stock((0, 0))
    foundations = table.foundations(8, (1.3, 0))
    columns = table.columns(8, (1.3, 1.15), room=4)
    table.deal(columns, 3, face_down=2)
    return ct.Rules(
        [ct.Build([columns, foundations], columns), ct.Found(columns, foundations), ct.Draw(stock, columns)],
        goal=ct.Gather(foundations),
        scoring=[ct.CardsIn("Cards home", foundations, 5), ct.CardsTurned("Cards turned up", columns, 2)],
    )


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [ct.Game("gypsy", "Gypsy", setup, options=ct.BuildingOptions, family="Klondike", summary=SUMMARY, help=HELP)]
