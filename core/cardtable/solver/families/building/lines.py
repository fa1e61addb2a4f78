"""Turns the search's steps into the game's own moves."""

from __future__ import annotations

from collections.abc import Iterable

from cardtable.model.moves import Move, Rule
from cardtable.model.piles import Pile
from cardtable.model.position import Position
from cardtable.solver.families.building.nodes import CELLS, HOME, SILENT, STOCK, Step
from cardtable.solver.families.building.shape import Shape


def real_moves(shape: Shape, position: Position, steps: Iterable[Step]) -> list[Move]:
    moves = []
    for step in steps:
        _, source, _, _, _, which = step
        if which == SILENT:
            continue
        if source == STOCK and shape.waste:
            while len(position.piles[shape.waste]) != which + 1:
                moves.append(turn_stock(shape, position))
                position = shape.ruleset.after(position, moves[-1])
        dealing = source == STOCK and not shape.waste
        moves.append(turn_stock(shape, position) if dealing else _carry(shape, position, step))
        position = shape.ruleset.after(position, moves[-1])
    return moves


def turn_stock(shape: Shape, position: Position) -> Move:
    """A draw, or a redeal once the stock is empty."""
    assert shape.draw is not None
    stock = shape.draw.stock
    return Move(shape.draw if position.piles[stock] or not shape.redeal else shape.redeal, stock, 0)


def _carry(shape: Shape, position: Position, step: Step) -> Move:
    node, slot, _, target, _, which = step
    size = which if 0 <= slot < len(shape.columns) else 1
    if slot == HOME:
        source = _topped_by(position, shape.foundations, which)
    elif slot == CELLS:
        source = _topped_by(position, shape.cells, node[0][CELLS].cards[which])
    elif slot == STOCK:
        assert shape.waste is not None
        source = shape.waste
    else:
        source = (shape.columns + shape.reserves)[slot]
    if target >= 0:
        return Move(shape.build, source, size, shape.columns[target])
    rule: Rule | None = shape.found if target == HOME else shape.park
    assert rule is not None
    choices = (Move(rule, source, 1, pile) for pile in rule.targets)
    return next(move for move in choices if rule.refusal(position, move) is None)


def _topped_by(position: Position, piles: Iterable[Pile], face: int) -> Pile:
    return next(pile for pile in piles if (top := position.top(pile)) and top.face == face)
