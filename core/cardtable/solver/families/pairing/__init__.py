"""The search for games in which cards are removed in pairs, and perhaps some alone."""

from functools import partial

from cardtable.model import Move, Position
from cardtable.solver.families.bitboard import Bitboard
from cardtable.solver.families.eligibility import is_plain_position
from cardtable.solver.families.outline import Outline
from cardtable.solver.families.pairing import dealt_out, one_by_one
from cardtable.solver.families.pairing.game import PairingGame, pairing_game
from cardtable.solver.families.pairing.relaxation import Relaxation
from cardtable.solver.search import general
from cardtable.solver.search.budget import Budget, Search


def search_for(outline: Outline) -> Search | None:
    """None if the game is not of this family."""
    game = pairing_game(outline)
    return None if game is None else partial(_search, game)


def _search(game: PairingGame, position: Position, budget: Budget) -> list[Move] | None:
    if not is_plain_position(position, game.board, game.outline.stock_piles):
        return general.search(game.outline.ruleset, position, budget)
    relaxed = Relaxation(game, Bitboard(position, game.board, game.outline.goal.piles), position, budget)
    try:
        if not relaxed.is_promising():
            return None
        if game.shows_every_card(position):
            return one_by_one.winning_line(relaxed, position)
        return dealt_out.winning_line(relaxed, position)
    finally:
        relaxed.forget()
