"""Which searches are run for one position, and in what order."""

from __future__ import annotations

from math import inf

from cardtable.moves import Move
from cardtable.position import Position
from cardtable.solver.building.board import Board
from cardtable.solver.building.explore import Explorer
from cardtable.solver.building.interning import Store
from cardtable.solver.building.lines import real_moves
from cardtable.solver.building.nodes import Node, steps_to
from cardtable.solver.building.polish import polished
from cardtable.solver.building.purpose import errands_can_wait
from cardtable.solver.building.shape import Shape
from cardtable.solver.building.weights import weights_for
from cardtable.solver.search import Budget

_SHARE = 3000  # of work, when two searches take turns


def search(shape: Shape, position: Position, budget: Budget) -> list[Move] | None:
    if shape.ruleset.goal.reached(position):
        return []
    store = Store()
    try:
        won = _winning_node(shape, position, budget, store)
    finally:
        store.clear()
    return won and polished(shape, position, real_moves(shape, position, steps_to(won)), budget)


def _winning_node(shape: Shape, position: Position, budget: Budget, store: Store) -> Node | None:
    weights = weights_for(shape)
    board = Board(shape, position, weights, store)
    explorer = Explorer(board, budget)
    if not explorer.run(_SHARE) and _is_worth_easing(board):
        # What cannot be won with every card of the stock on offer cannot be won at all, and that search is far smaller.
        eased = Explorer(Board(shape, position, weights, store, eased=True), budget)
        while not explorer.run(_SHARE) and not eased.run(_SHARE):
            pass
        if eased.finished and not eased.won:
            return None
    explorer.run(inf)
    if not explorer.won and board.columns.met_loop:
        # The search took for granted hops that the rules might not allow, so it has proved nothing.
        explorer = Explorer(Board(shape, position, weights, store, hops=False), budget)
        explorer.run(inf)
    return explorer.won


def _is_worth_easing(board: Board) -> bool:
    shape = board.shape
    if board.talon is None or (board.talon.count == 1 and shape.redeals_freely):
        return False
    return board.columns.runs_hop and errands_can_wait(shape, board.faces)
