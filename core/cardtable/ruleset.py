"""A game under one choice of options: pure functions from positions to moves and back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Literal

from cardtable import notation, refusals
from cardtable.cards import Card
from cardtable.dealing import Deal, numbered_deal, random_number, written_deal
from cardtable.moves import Effect, Goal, Move, Rule, allowed_moves
from cardtable.options import Options
from cardtable.piles import Pile, Role
from cardtable.position import Position
from cardtable.scoring import Term
from cardtable.table import Layout

if TYPE_CHECKING:
    from cardtable.game import Game

Status = Literal["playing", "won", "lost"]


@dataclass(frozen=True)
class Rules:
    """What a game's `setup` returns."""

    moves: Sequence[Rule | Effect]
    _: KW_ONLY
    goal: Goal
    scoring: Sequence[Term] = ()
    tutor: tuple[str, str] = ("move is open", "moves are open")  # follows "1" and any other number


class Ruleset:
    """Made by `Game.ruleset`."""

    def __init__(
        self,
        game: Game,
        options: Options,
        layout: Layout,
        rules: Rules,
        scheme: Callable[[Ruleset], Sequence[Term]] | None,
    ) -> None:
        self.game = game
        self.options = options
        self.pack = layout.pack
        self.piles = layout.piles
        self.top_rank = max(card.rank for card in self.pack)
        self.rules = tuple(part for part in rules.moves if isinstance(part, Rule))
        self.effects = tuple(part for part in rules.moves if isinstance(part, Effect))
        if len(self.rules) + len(self.effects) < len(rules.moves):
            raise TypeError("every item in Rules must be a Rule or an Effect")
        self.goal = rules.goal
        self.terms = tuple(scheme(self) if scheme else rules.scoring)
        self._layout = layout
        self._tutor = rules.tutor
        for part in (*self.rules, *self.effects, self.goal, *self.terms):
            part.ruleset = self

    def piles_of(self, *roles: Role) -> tuple[Pile, ...]:
        return tuple(pile for pile in self.piles if pile.role in roles)

    def deal(self, which: int | str | Iterable[Card] | None = None) -> Deal:
        """The deal with this number, or with these cards in deal order; a random one if neither is given."""
        if which is None or isinstance(which, int):
            return numbered_deal(self.pack, random_number() if which is None else which)
        return written_deal(self.pack, which)

    def start(self, deal: Deal) -> Position:
        return self._settled(self._layout.position(deal.cards))

    def legal(self, position: Position) -> list[Move]:
        if self.goal.reached(position):
            return []
        return [move for rule in self.rules for move in allowed_moves(rule, position)]

    def refusal(self, position: Position, move: Move) -> str | None:
        """The rule that a move breaks, or None exactly when it is legal."""
        if self.goal.reached(position):
            return "The game is already won."
        return refusals.refusal(position, move)

    def after(self, position: Position, move: Move) -> Position:
        """The position that follows a legal move."""
        return self._settled(move.rule.apply(position, move))

    def status(self, position: Position) -> Status:
        if self.goal.reached(position):
            return "won"
        return "playing" if any(any(allowed_moves(rule, position)) for rule in self.rules) else "lost"

    def tutor(self, position: Position) -> str:
        """How many moves are open, apart from the stock's. Empty piles of one kind count as one place."""
        count = len(
            {
                (source, size, target.role if target and not position.piles[target] else target)
                for rule, source, size, target in self.legal(position)
                if rule.gesture != "pile"
            }
        )
        return f"{count or 'No'} {self._tutor[count != 1]}."

    def text(self, position: Position, move: Move) -> str:
        """A move's stable text form, such as "draw", "Kh", "6h+7c" or "7h-t3"."""
        return notation.write(self, position, move)

    def parse(self, position: Position, text: str) -> Move:
        """The legal move that the text names. Raises InvalidMove, IllegalMove or AmbiguousMove."""
        return notation.read(self, position, text)

    def _settled(self, position: Position) -> Position:
        for effect in self.effects:
            position = effect.apply(position)
        return position
