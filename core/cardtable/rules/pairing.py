"""Removing cards in pairs, as in the Pyramid family."""

from cardtable.model.cards import KING, rank_name
from cardtable.model.moves import Move, Rule
from cardtable.model.piles import Pile, Piles, only_pile, spoken
from cardtable.model.position import Position

_VALUES = "counting an ace as 1, a jack as 11, a queen as 12 and a king as 13"


class Pair(Rule):
    """Remove two available cards whose ranks add up to `total`, or are equal if `total` is None."""

    gesture = "pair"

    def __init__(self, piles: Piles, *, to: Pile, total: int | None = KING) -> None:
        super().__init__(piles)
        self.to, self.total = only_pile(to, "Pair's to"), total

    def refusal(self, position: Position, move: Move) -> str | None:
        first, second = move.card(position), move.onto(position)
        assert second is not None
        if self.total is None:
            return None if first.rank == second.rank else "The two cards of a pair must be of the same rank."
        if first.rank + second.rank == self.total:
            return None
        return (
            f"A pair must total {self.total}: the {first.name} and the {second.name} make {first.rank + second.rank}."
        )

    def apply(self, position: Position, move: Move) -> Position:
        assert move.target is not None
        return position.moved(move.source, 1, self.to).moved(move.target, 1, self.to)

    def appeal(self, position: Position, move: Move) -> int:
        return 1 + sum(pile is not None and pile.role == "tableau" for pile in (move.source, move.target))

    def describe(self) -> str:
        match = "are of the same rank" if self.total is None else f"total {self.total}, {_VALUES}"
        covers = " A card never pairs with one that covers it." if any(p.covered_by for p in self.sources) else ""
        return (
            f"Click one available card, then another: they are removed if they {match}. Click a selected card again "
            f"to let it go. Cards are available, when face up and uncovered, from {spoken(self.sources)}."
            f"{covers}"
        )


class Single(Rule):
    """Remove an available card of this rank by itself."""

    gesture = "tap"

    def __init__(self, piles: Piles, *, to: Pile, rank: int = KING) -> None:
        super().__init__(piles, to)
        self.to, self.rank = only_pile(to, "Single's to"), rank

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.card(position).rank == self.rank:
            return None
        return f"Only {rank_name(self.rank)}s are removed alone; the {move.card(position).name} needs a partner."

    def appeal(self, position: Position, move: Move) -> int:
        return 4

    def describe(self) -> str:
        return f"One click removes an available {rank_name(self.rank)}."
