"""Getting cards home: one at a time, or a whole suit at once."""

from __future__ import annotations

from typing import Literal

from cardtable.errors import require_choice
from cardtable.model.cards import ACE, rank_name
from cardtable.model.moves import Effect, Move, Rule
from cardtable.model.piles import Piles, any_of, flattened
from cardtable.model.position import Position


class Found(Rule):
    """Build the foundations up in suit, from the ace or from the rank dealt to the first of them."""

    too_many = "Cards go to the foundations one at a time."

    def __init__(self, sources: Piles, foundations: Piles, *, base: Literal["ace", "dealt"] = "ace") -> None:
        super().__init__(sources, foundations)
        require_choice("Found's base", base, ("ace", "dealt"))
        self.base = base

    def base_rank(self, position: Position) -> int:
        if self.base == "ace":
            return ACE
        return next((position.piles[pile][0].rank for pile in self.targets if position.piles[pile]), ACE)

    def refusal(self, position: Position, move: Move) -> str | None:
        card, top, base = move.card(position), move.onto(position), self.base_rank(position)
        if top is None:
            return None if card.rank == base else f"Only {rank_name(base)}s can start a foundation."
        if card.suit == top.suit and card.rank == top.rank % self.ruleset.top_rank + 1 and card.rank != base:
            return None
        return "Foundations are built up by one rank, in the same suit."

    def appeal(self, position: Position, move: Move) -> int:
        return 100

    def describe(self) -> str:
        start = "the ace" if self.base == "ace" else "the rank dealt to the first of them; aces follow kings"
        return f"Foundations are built up in suit from {start}. They take the top card of {any_of(self.sources)}."


class Collect(Effect):
    """Take each whole suit that runs from king down to ace off the columns."""

    def __init__(self, columns: Piles, foundations: Piles) -> None:
        self.columns, self.foundations = flattened(columns), flattened(foundations)

    def apply(self, position: Position) -> Position:
        length = self.ruleset.top_rank
        for column in self.columns:
            while len(run := position.face_up(column)[-length:]) == length and all(
                card.suit == run[0].suit and card.rank == length - depth for depth, card in enumerate(run)
            ):
                home = min(self.foundations, key=lambda pile: len(position.piles[pile]))
                position = position.moved(column, length, home, one_by_one=True)
        return position

    def describe(self) -> str:
        return f"A whole suit, from {rank_name(self.ruleset.top_rank)} down to ace, goes to a foundation by itself."
