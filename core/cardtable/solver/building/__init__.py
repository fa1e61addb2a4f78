"""The search for games that build down on columns: the Klondike, FreeCell and Spider families."""

from __future__ import annotations

from functools import partial

from cardtable.moves import Move
from cardtable.position import Position
from cardtable.ruleset import Ruleset
from cardtable.solver.building.board import Board
from cardtable.solver.building.explore import explore
from cardtable.solver.building.lines import real_moves
from cardtable.solver.building.shape import Shape, shape_of
from cardtable.solver.building.weights import weights_for
from cardtable.solver.search import Budget, Search

__all__ = ["search_for"]


def search_for(ruleset: Ruleset) -> Search | None:
    """The family's search, or None if the game has any part that it cannot vouch for."""
    shape = shape_of(ruleset)
    return None if shape is None else partial(_search, shape)


def _search(shape: Shape, position: Position, budget: Budget) -> list[Move] | None:
    if shape.ruleset.goal.reached(position):
        return []
    board = Board(shape, position, weights_for(shape))
    steps = explore(board, budget)
    if steps is None:
        return None
    return real_moves(board, position, steps)
