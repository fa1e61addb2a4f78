"""Which searches are run for one position, and in what order."""

from __future__ import annotations

from cardtable.model.moves import Move
from cardtable.model.position import Position
from cardtable.solver.families.building.board import Board
from cardtable.solver.families.building.deadlock import is_deadlocked
from cardtable.solver.families.building.explore import explore
from cardtable.solver.families.building.interning import Store
from cardtable.solver.families.building.lines import real_moves
from cardtable.solver.families.building.lodging import lacks_lodging
from cardtable.solver.families.building.nodes import Node, steps_to
from cardtable.solver.families.building.one_host import OneHost, has_one_host
from cardtable.solver.families.building.polish import polished
from cardtable.solver.families.building.shape import Shape, is_orderly
from cardtable.solver.families.building.stepper import Stepper
from cardtable.solver.families.building.weights import weights_for
from cardtable.solver.families.building.whole_runs import WholeRuns, keeps_runs_whole
from cardtable.solver.search import general
from cardtable.solver.search.budget import Budget


def search(shape: Shape, position: Position, budget: Budget) -> list[Move] | None:
    if shape.ruleset.goal.reached(position):
        return []
    if not is_orderly(shape, position):
        return general.search_for(shape.ruleset)(position, budget)
    store = Store()
    try:
        won = _winning_node(shape, position, budget, store)
    finally:
        store.clear()
    return won and polished(shape, position, real_moves(shape, position, steps_to(won)), budget)


def _winning_node(shape: Shape, position: Position, budget: Budget, store: Store) -> Node | None:
    weights = weights_for(shape)
    board = Board(shape, position, weights, store)
    if is_deadlocked(board):
        return None
    if keeps_runs_whole(shape) and (won := explore(WholeRuns(board), budget)):
        return won
    stepper = OneHost(board) if has_one_host(board) else Stepper(board)
    won = explore(stepper, budget, lambda: lacks_lodging(board, budget))
    if not won and board.columns.met_loop:
        # The search took for granted hops that the rules might not allow, so it has proved nothing.
        return explore(Stepper(Board(shape, position, weights, store, hops=False)), budget)
    return won
