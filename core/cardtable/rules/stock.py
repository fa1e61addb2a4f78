"""Drawing from the stock, and turning it over."""

from __future__ import annotations

from typing import Literal

from cardtable.language.phrases import capitalized, counted, times
from cardtable.model.moves import Move, Rule, allowed_moves
from cardtable.model.piles import Pile, Piles, only_pile, spoken
from cardtable.model.position import Position


class Draw(Rule):
    """Turn `count` cards from the stock onto each target.

    With `via`, a drawn card rests there first and moves on at the next draw.
    With `onto_empty=False`, every target must hold a card.
    """

    gesture = "pile"

    def __init__(
        self, stock: Pile, targets: Piles, *, count: int = 1, via: Pile | None = None, onto_empty: bool = True
    ) -> None:
        super().__init__(stock, targets)
        self.stock, self.count, self.onto_empty = only_pile(stock, "Draw's stock"), count, onto_empty
        self.via = None if via is None else only_pile(via, "Draw's via")
        if not self.targets or count < 1 or (via and (len(self.targets), count) != (1, 1)):
            raise ValueError("Draw needs a target and a count from 1; with via, just one of each")

    def refusal(self, position: Position, move: Move) -> str | None:
        if not position.piles[self.stock]:
            return f"{capitalized(self.stock.label)} is empty."
        if not self.onto_empty and not all(position.piles[pile] for pile in self.targets):
            return f"Every {self.targets[0].noun} must hold a card before more are dealt."
        return None

    def apply(self, position: Position, move: Move) -> Position:
        if self.via:
            return position.moved(self.via, 1, self.targets[0]).moved(self.stock, 1, self.via)
        for target in self.targets:
            position = position.moved(self.stock, self.count, target, one_by_one=True)
        return position

    def describe(self) -> str:
        stock, targets = self.stock.label, spoken(self.targets)
        if self.via:
            return (
                f"Click {stock} to draw: {self.via.label}, if any, moves onto {targets}, "
                f"and the top card of {stock} takes its place."
            )
        cards = "a card" if self.count == 1 else counted(self.count, "card")
        if len(self.targets) == 1:
            return f"Click {stock} to turn {cards} onto {targets}."
        limit = "" if self.onto_empty else " None of them may be empty."
        return f"Click {stock} to deal {cards} onto each of {targets}.{limit}"


class Redeal(Rule):
    """Turn what `draw` has dealt back into the stock, unshuffled, at most `limit` times.

    It is offered only if another pass could lead to a move, so a dead game ends; `always=True` drops that test.
    """

    gesture = "pile"
    word = "redeal"

    def __init__(self, draw: Draw, limit: int | Literal["unlimited"], *, always: bool = False) -> None:
        if not isinstance(draw, Draw):
            raise TypeError(f"Redeal takes the Draw whose cards it turns over, not {draw!r}")
        if limit != "unlimited" and not (isinstance(limit, int) and limit >= 0):
            raise ValueError(f"Redeal's limit is a whole number from 0 or 'unlimited', not {limit!r}")
        super().__init__(draw.stock, draw.targets)
        self.draw, self.limit, self.always = draw, limit, always

    def redeals_left(self, position: Position) -> int | Literal["unlimited"]:
        return self.limit if self.limit == "unlimited" else self.limit - position.redeals

    def refusal(self, position: Position, move: Move) -> str | None:
        stock = self.draw.stock
        if position.piles[stock]:
            return f"{capitalized(stock.label)} must be empty before a redeal."
        if self.redeals_left(position) == 0:
            return f"{capitalized(stock.label)} is empty, and no redeals are {'left' if self.limit else 'allowed'}."
        turned = self.apply(position, move)
        if not turned.piles[stock]:
            return "There are no cards to turn over."
        if not self.always and not self._leads_to_a_move(turned):
            return f"Another pass through {stock.label} would not let any card be played."
        return None

    def _leads_to_a_move(self, position: Position) -> bool:
        """Whether drawing on from a fresh stock, and playing nothing, would at some point allow another move."""
        others = [rule for rule in self.ruleset.rules if rule is not self.draw and not isinstance(rule, Redeal)]
        stock, seen = self.draw.stock, set()
        draw = Move(self.draw, stock, 0)
        while position.piles not in seen:
            seen.add(position.piles)
            if any(any(allowed_moves(rule, position)) for rule in others) or self.ruleset.goal.reached(position):
                return True
            if self.draw.refusal(position, draw) is None:
                position = self.ruleset.after(position, draw)
            elif len(self.targets) > 1 and not position.piles[stock] and self.redeals_left(position) != 0:
                # Gathering several wastes reorders the cards, so a later pass may offer what this one does not.
                position = self.ruleset.after(position, Move(self, stock, 0))
        return False

    def apply(self, position: Position, move: Move) -> Position:
        wastes = [*self.targets, *([self.draw.via] if self.draw.via else [])]
        for waste in reversed(wastes):
            position = position.moved(waste, len(position.piles[waste]), self.draw.stock, one_by_one=True)
        return position.with_redeal()

    def describe(self) -> str:
        stock = self.draw.stock.label
        if self.limit == 0:
            return f"There is one pass through {stock}, with no redeal."
        sentences = [
            f"Once {stock} is empty, click its place to turn {spoken(self.targets)} over, unshuffled, and start again.",
            f"{capitalized(self.draw.via.label)} goes onto {spoken(self.targets)} first." if self.draw.via else "",
            f"The cards of {self.targets[0].label} come up first." if len(self.targets) > 1 else "",
            f"You may redeal {'as often as you like' if self.limit == 'unlimited' else times(self.limit)}.",
            "" if self.always else "A redeal is offered only if going through again would let a card be played.",
        ]
        return " ".join(filter(None, sentences))
