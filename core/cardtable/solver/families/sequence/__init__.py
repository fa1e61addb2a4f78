"""The search for games in which cards are played one rank up or down onto a single pile."""

from __future__ import annotations

from cardtable.games.ruleset import Ruleset
from cardtable.model.moves import Move
from cardtable.model.position import Position
from cardtable.rules.sequence import UpOrDown
from cardtable.solver.families import eligibility as vouching
from cardtable.solver.families.bitboard import Board
from cardtable.solver.families.sequence.last_pass import TURN
from cardtable.solver.families.sequence.passes import Passes
from cardtable.solver.families.sequence.ranks import ranks_for
from cardtable.solver.search import general
from cardtable.solver.search.budget import Budget, Search

__all__ = ["search_for"]


def search_for(ruleset: Ruleset) -> Search | None:
    """The family's search, or None if the game has any part that it cannot vouch for."""
    plays = vouching.rules_of(ruleset, UpOrDown)
    if not vouching.made_only_of(ruleset, UpOrDown) or len(plays) != 1 or len(plays[0].targets) != 1:
        return None
    play, talon, to_clear = plays[0], vouching.Talon.of(ruleset), vouching.piles_to_clear(ruleset)
    waste, draw = play.targets[0], talon.draw
    if draw and (talon.wastes != (waste,) or (draw.count > 1 and talon.redeal and talon.redeal.limit)):
        return None
    if not vouching.is_plain_board(play.sources, talon.piles or (waste,)):
        return None
    if not to_clear <= {*play.sources, *([draw.stock] if draw else [])}:
        return None
    ranks = ranks_for(ruleset.top_rank, play.wrap, len(ruleset.pack))

    def search(position: Position, budget: Budget) -> list[Move] | None:
        if not vouching.is_plain_position(position, play.sources, ()):
            return general.search_for(ruleset)(position, budget)
        board = Board(position, play.sources, to_clear)
        played = [card.rank for card in position.piles[waste]]
        stock = [card.rank for card in reversed(position.piles[draw.stock])] if draw else []
        if draw and draw.count > 1:
            stock = [stock[start : start + draw.count][-1] for start in range(0, len(stock), draw.count)]
        steps = Passes(board, ranks, budget).steps(bytes(played), bytes(stock), talon.redeals_left(position))
        return None if steps is None else real_moves(position, board, steps)

    def real_moves(position: Position, board: Board, steps: list[int]) -> list[Move]:
        moves: list[Move] = []
        remaining = iter(steps)
        # After the last step, the goal may still want the stock emptied.
        while not ruleset.goal.reached(position):
            step = next(remaining, TURN)
            moves.append(talon.turn(position) if step == TURN else Move(play, board.pile[step], 1, waste))
            position = ruleset.after(position, moves[-1])
        return moves

    return search
