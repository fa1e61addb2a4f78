"""The search for games that build down on columns: the Klondike, FreeCell and Spider families."""

from __future__ import annotations

from functools import partial

from cardtable.games.ruleset import Ruleset
from cardtable.solver.families.building.shape import shape_of
from cardtable.solver.families.building.strategy import search
from cardtable.solver.search.budget import Search

__all__ = ["search_for"]


def search_for(ruleset: Ruleset) -> Search | None:
    """The family's search, or None if the game has any part that it cannot vouch for."""
    shape = shape_of(ruleset)
    return None if shape is None else partial(search, shape)
