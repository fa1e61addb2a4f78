"""The search for games that build down on columns: the Klondike, FreeCell and Spider families."""

from __future__ import annotations

from functools import partial

from cardtable.ruleset import Ruleset
from cardtable.solver.building.shape import shape_of
from cardtable.solver.building.strategy import search
from cardtable.solver.search import Search

__all__ = ["search_for"]


def search_for(ruleset: Ruleset) -> Search | None:
    """The family's search, or None if the game has any part that it cannot vouch for."""
    shape = shape_of(ruleset)
    return None if shape is None else partial(search, shape)
