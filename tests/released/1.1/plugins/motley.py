"""Motley: a way of building that Build's arguments do not offer."""

import cardtable as ct

SUMMARY = "FreeCell with two cells, where a card goes on any suit but its own."
HELP = "All 52 cards lie face up in eight columns, below two free cells and the foundations."


class OtherSuit(ct.Build):
    """Columns are built down by one rank, in any suit but the same. Runs move together, and any card fills a space."""

    def follows(self, card: ct.Card, base: ct.Card) -> bool:
        return card.rank == base.rank - 1 and card.suit != base.suit


def setup(table: ct.Table, options: ct.BuildingOptions) -> ct.Rules:
    cells, foundations = table.cells(2, (0, 0)), table.foundations(4, (4, 0))
    columns = table.columns(8, (0, 1.15))
    table.deal(columns, [7, 7, 7, 7, 6, 6, 6, 6])
    sources = columns + cells
    rules = [OtherSuit(sources, columns), ct.Park(sources, cells), ct.Found(sources, foundations)]
    return ct.Rules(rules, goal=ct.Gather(foundations), scoring=[ct.CardsIn("Cards home", foundations)])


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [ct.Game("motley", "Motley", setup, options=ct.BuildingOptions, summary=SUMMARY, help=HELP)]
