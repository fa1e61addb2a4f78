"""FreeCell as authors might write it, with parts of their own."""

import cardtable as ct


class Reworded(ct.Build):
    """Stack the cards downward."""


class SameFollows(ct.Build):
    def follows(self, card, base):
        return card.rank + 1 == base.rank and (self.by == "any suit" or card.red != base.red)


class Upward(ct.Build):
    def follows(self, card, base):
        return card.rank == base.rank + 1 and card.red != base.red


class OwnRefusal(ct.Build):
    def refusal(self, position, move):
        return super().refusal(position, move) and "Not there."


class Idle(ct.Effect):
    """Nothing happens."""

    def apply(self, position):
        return position


def freecell(
    *, build=ct.Build, park=ct.Park, found=ct.Found, goal=ct.Gather, split=None, more=None, cell_count=4, **building
):
    def setup(table, options):
        cells, foundations = table.cells(cell_count, (0, 0)), table.foundations(4, (4, 0))
        columns = table.columns(8, (0, 1.15))
        table.deal(columns, [7, 7, 7, 7, 6, 6, 6, 6])
        sources = columns + cells
        founds = {
            None: [found(sources, foundations)],
            "sources": [found(columns, foundations), found(cells, foundations)],
            "targets": [found(sources, foundations[:2]), found(sources, foundations[2:])],
            "overlapping": [found(sources, foundations), found(cells, foundations)],
        }[split]
        parts = [build(sources, columns, cells=cells, **building), park(sources, cells), *founds]
        return ct.Rules([*parts, *(more(table) if more else ())], goal=goal(foundations))

    game = ct.Game("mine", "Mine", setup, options=ct.BuildingOptions, summary="FreeCell.", help="Eight columns.")
    return game.ruleset(autoplay=True)
