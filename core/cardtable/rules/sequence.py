"""Discarding by rank, as in the Golf family."""

from cardtable.language.phrases import capitalized
from cardtable.model.cards import ACE, rank_name
from cardtable.model.moves import Move, Rule
from cardtable.model.piles import Piles, any_of
from cardtable.model.position import Position


class UpOrDown(Rule):
    """Play a card one rank above or below the top of the target, in any suit."""

    gesture = "tap"

    def __init__(self, sources: Piles, onto: Piles, *, wrap: bool = True) -> None:
        super().__init__(sources, onto)
        self.wrap = wrap

    def neighbours(self, rank: int, other: int) -> bool:
        apart = abs(rank - other)
        return apart == 1 or (self.wrap and apart == self.ruleset.top_rank - ACE)

    def refusal(self, position: Position, move: Move) -> str | None:
        card, top = move.card(position), move.onto(position)
        if top is None:
            assert move.target is not None
            return f"{capitalized(move.target.label)} is empty. Draw a card first, to have one to play on."
        if self.neighbours(card.rank, top.rank):
            return None
        if {card.rank, top.rank} == {ACE, self.ruleset.top_rank}:
            return f"{self._ends()} are not neighbours in this game."
        return f"The {card.name} is not one rank above or below the {top.name}."

    def appeal(self, position: Position, move: Move) -> int:
        return 1

    def describe(self) -> str:
        return (
            f"Click an uncovered card in {any_of(self.sources)} that is one rank above or below the top card of "
            f"{any_of(self.targets)}, in any suit; it becomes the new top card. The direction may change at any time. "
            f"{self._ends()} are {'' if self.wrap else 'not '}neighbours."
        )

    def _ends(self) -> str:
        return f"Ace and {rank_name(self.ruleset.top_rank)}"
