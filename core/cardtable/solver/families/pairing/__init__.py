"""The search for games in which cards are removed in pairs, and perhaps some alone."""

from __future__ import annotations

from functools import partial

from cardtable.games.ruleset import Ruleset
from cardtable.model.moves import Move
from cardtable.model.position import Position
from cardtable.solver.families import eligibility as vouching
from cardtable.solver.families.bitboard import Board
from cardtable.solver.families.pairing import dealt_out, one_by_one
from cardtable.solver.families.pairing.loose import LooseGame
from cardtable.solver.families.pairing.shape import Shape, shape_of
from cardtable.solver.search import general
from cardtable.solver.search.budget import Budget, Search

__all__ = ["search_for"]


def search_for(ruleset: Ruleset) -> Search | None:
    """The family's search, or None if the game has any part that it cannot vouch for."""
    shape = shape_of(ruleset)
    return None if shape is None else partial(_search, shape)


def _search(shape: Shape, position: Position, budget: Budget) -> list[Move] | None:
    if not vouching.is_plain_position(position, shape.board, shape.talon.piles):
        return general.search_for(shape.ruleset)(position, budget)
    loose = LooseGame(shape, Board(position, shape.board, shape.to_clear), position, budget)
    try:
        if not loose.is_promising():
            return None
        if shape.shows_every_card(position):
            return one_by_one.winning_line(loose, position)
        return dealt_out.winning_line(loose, position)
    finally:
        loose.forget()
