"""One pass on a board with few shapes, such as a pyramid, played on all of them at once.

The shapes are numbered, so a set of them is an int. In a good numbering, playing a given card always moves a shape
by the same distance, and so a mask and a shift play it on every shape in the set.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardtable.solver.families.bitboard import Bitboard, bits
from cardtable.solver.families.sequence.last_pass import TURN
from cardtable.solver.families.sequence.ranks import Ranks
from cardtable.solver.search.budget import Budget

_MOST_SHAPES = 5000


class Shapes(NamedTuple):
    number: dict[int, int]  # by the cards left
    plays: dict[int, list[tuple[int, int]]]  # for each card, the shapes in which it is free, by how far they move
    won: int


_Wave = tuple[int, int, int, bool]  # shapes first reached with this top, at this depth, and whether by drawing it


def shapes_of(board: Bitboard) -> Shapes | None:
    """None if there are too many."""
    cards = sorted(board.pile, key=board.pile.__getitem__)
    return _shapes(tuple((card, board.over[card]) for card in cards), board.needed)


@lru_cache(maxsize=8)
def _shapes(over: tuple[tuple[int, int], ...], needed: int) -> Shapes | None:
    covers = dict(over)
    deepest_first = sorted(covers, key=lambda card: -covers[card].bit_count())
    order: list[int] = []

    def add_after_their_covers(cards: int) -> None:
        # Sweeping across the layout in this way keeps the distances few: one for each card of a pyramid.
        for card in deepest_first:
            if card & cards and card not in order:
                add_after_their_covers(covers[card] & cards & ~card)
                order.append(card)

    add_after_their_covers(sum(covers))
    lefts = [(1 << len(over)) - 1]
    for card in order:
        lefts = [each for left in lefts for each in ((left,) if left & covers[card] else (left, left ^ card))]
        if len(lefts) > _MOST_SHAPES:
            return None
    number = {left: index for index, left in enumerate(lefts)}
    plays = {}
    for card, cover in covers.items():
        by_distance: dict[int, int] = {}
        for index, left in enumerate(lefts):
            if left & (cover | card) == card:
                distance = number[left ^ card] - index
                by_distance[distance] = by_distance.get(distance, 0) | 1 << index
        plays[card] = list(by_distance.items())
    return Shapes(number, plays, sum(1 << index for left, index in number.items() if not left & needed))


class AllAtOnce:
    def __init__(self, board: Bitboard, ranks: Ranks, budget: Budget, shapes: Shapes) -> None:
        self._neighbours, self._budget, self._shapes = ranks.neighbours, budget, shapes
        self._plays = [
            [(card, *play) for card in bits(cards) for play in shapes.plays[card]] for cards in board.of_rank
        ]

    def steps(self, left: int, free: int, top: int, stock: Sequence[int]) -> list[int] | None:
        reached, won, plays = 1 << self._shapes.number[left], self._shapes.won, self._plays
        # A shape that had the same top at a lesser depth has nothing new to offer, since drawing is always allowed.
        unmet = [(1 << len(self._shapes.number)) - 1] * len(self._neighbours)
        waves: list[_Wave] = []
        for depth, turned in enumerate([top, *stock]):
            pending, drawn = {turned: reached & unmet[turned]}, True
            unmet[turned] &= ~reached
            while pending:
                top = next(iter(pending))
                shapes = pending.pop(top)
                waves.append((shapes, top, depth, drawn))
                if shapes & won:
                    self._budget.spend(len(waves))
                    return self._traced(waves, shapes & won)
                reached, drawn = reached | shapes, False
                for rank in self._neighbours[top]:
                    moved = 0
                    for _, distance, free_in in plays[rank]:
                        moved |= (shapes & free_in) << distance
                    if moved := moved & unmet[rank]:
                        unmet[rank] ^= moved
                        pending[rank] = pending.get(rank, 0) | moved
        self._budget.spend(len(waves))
        return None

    def _traced(self, waves: list[_Wave], won: int) -> list[int]:
        shape, at, steps = won & -won, len(waves) - 1, []
        while at:
            _, top, depth, drawn = waves[at]
            if drawn:
                at = next(index for index, wave in enumerate(waves) if wave[0] & shape)
                steps += [TURN] * (depth - waves[at][2])
            else:
                at, card, shape = next(
                    (index, card, before)
                    for index in reversed(range(at))
                    if top in self._neighbours[waves[index][1]]
                    for card, distance, free_in in self._plays[top]
                    if (before := shape >> distance & free_in & waves[index][0])
                )
                steps.append(card)
        return steps[::-1]
