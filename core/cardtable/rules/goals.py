"""The usual ways to win."""

from functools import cached_property
from typing import cast

from cardtable.language import _, ngettext
from cardtable.model import Goal, Piles, Position, flattened, spoken
from cardtable.model.descriptions import Clearing


class _PilesGoal(Goal):
    def __init__(self, piles: Piles) -> None:
        self.piles = flattened(piles)

    def reached(self, position: Position) -> bool:
        return cast("Clearing", self._declared).reached(position)


class Clear(_PilesGoal):
    """Win by emptying these piles."""

    @cached_property
    def _declared(self) -> Clearing:
        return Clearing(self.piles)

    def _generated_help(self) -> str:
        return _("Win by clearing {piles}.", piles=spoken(self.piles))


class Gather(_PilesGoal):
    """Win by bringing every card to these piles."""

    @cached_property
    def _declared(self) -> Clearing:
        return Clearing(tuple(pile for pile in self.ruleset.piles if pile not in self.piles), len(self.ruleset.pack))

    def _generated_help(self) -> str:
        return ngettext(
            "Win by bringing the card to {piles}.",
            "Win by bringing all {count} cards to {piles}.",
            len(self.ruleset.pack),
            piles=spoken(self.piles),
        )
