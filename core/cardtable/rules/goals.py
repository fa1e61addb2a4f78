"""The usual ways to win."""

from cardtable.model.moves import Goal
from cardtable.model.piles import Piles, flattened, spoken
from cardtable.model.position import Position


class Clear(Goal):
    """Win by emptying these piles."""

    def __init__(self, piles: Piles) -> None:
        self.piles = flattened(piles)

    def reached(self, position: Position) -> bool:
        return not any(map(position.piles.__getitem__, self.piles))

    def describe(self) -> str:
        return f"Win by clearing {spoken(self.piles)}."


class Gather(Goal):
    """Win by bringing every card to these piles."""

    def __init__(self, piles: Piles) -> None:
        self.piles = flattened(piles)

    def reached(self, position: Position) -> bool:
        return position.total(self.piles) == len(self.ruleset.pack)

    def describe(self) -> str:
        return f"Win by bringing all {len(self.ruleset.pack)} cards to {spoken(self.piles)}."
