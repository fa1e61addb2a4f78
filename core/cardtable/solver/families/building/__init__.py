"""The search for games that build on columns: the Klondike, FreeCell and Spider families."""

from functools import partial

from cardtable.solver.families.building.game import building_game
from cardtable.solver.families.building.strategy import search
from cardtable.solver.families.outline import Outline
from cardtable.solver.search.budget import Search


def search_for(outline: Outline) -> Search | None:
    """None if the game is not of this family."""
    game = building_game(outline)
    return None if game is None else partial(search, game)
