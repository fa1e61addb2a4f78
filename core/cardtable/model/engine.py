"""Runs a game's rules: pure functions from positions to moves and back."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal

from cardtable.language import _
from cardtable.model import refusals
from cardtable.model.cards import Card, ranks_in
from cardtable.model.dealing import Deal, numbered_deal, random_number
from cardtable.model.descriptions import Finishing
from cardtable.model.layout import Layout
from cardtable.model.moves import REDEAL, Move, Rule, allowed_moves
from cardtable.model.parts import Effect, Goal
from cardtable.model.piles import Pile, Role, with_roles
from cardtable.model.position import Position
from cardtable.model.reading.orders import written_deal
from cardtable.tracebacks import suspecting

if TYPE_CHECKING:  # a worker that only draws cards has no use for pydantic
    from cardtable.options.models import Options

Status = Literal["playing", "won", "lost", "finished"]


class RuleEngine:
    """All of a `Ruleset` but its scoring and its words."""

    def __init__(self, options: Options, layout: Layout, moves: Sequence[Rule | Effect], goal: Goal) -> None:
        self.options = options
        self.pack = layout.pack
        self.piles = layout.piles
        self._ranks = ranks_in(self.pack)
        self.top_rank = self._ranks[-1]
        self.rules = tuple(part for part in moves if isinstance(part, Rule))
        self.effects = tuple(part for part in moves if isinstance(part, Effect))
        self.goal = goal
        self._layout = layout
        self._effects_in_play = tuple(effect for effect in self.effects if not effect.only_at_deal)
        parts = (*self.rules, *self.effects, goal)
        for part in parts:
            part.ruleset = self
        self.hand_written = tuple(part for part in parts if part._is_hand_written())

    @property
    def can_be_won(self) -> bool:
        """False for a game that ends with a score, and neither a win nor a loss."""
        return not isinstance(self.goal._declared, Finishing)

    def piles_of(self, *roles: Role) -> tuple[Pile, ...]:
        return tuple(with_roles(self.piles, roles))

    def deal(self, which: int | str | Iterable[Card] | None = None) -> Deal:
        """The deal with this number, or with these cards in deal order; a random one if neither is given."""
        if which is None or isinstance(which, int):
            return numbered_deal(self.pack, random_number() if which is None else which)
        return written_deal(self.pack, which)

    def start(self, deal: Deal) -> Position:
        return after_effects(self._layout.position(deal.cards), self.effects)

    def legal(self, position: Position) -> list[Move]:
        if self.goal.reached(position):
            return []
        return [move for rule in self.rules for move in allowed_moves(rule, position)]

    def refusal(self, position: Position, move: Move) -> str | None:
        """The rule that a move breaks, or None exactly when it is legal."""
        if self.goal.reached(position):
            return _("The game is already won.")
        reason = refusals.refusal(position, move)
        return _(reason) if isinstance(reason, str) else reason

    def after(self, position: Position, move: Move) -> Position:
        """The position that follows a legal move."""
        position = _checked(move.rule, move.rule.apply(position, move))
        if move.rule._phase:
            position = move.rule._phase.started(position)
        return after_effects(position, self._effects_in_play)

    def status(self, position: Position) -> Status:
        if not self.goal.reached(position) and any(any(allowed_moves(rule, position)) for rule in self.rules):
            return "playing"
        return self._ending(position)

    def _ending(self, position: Position) -> Status:
        """The status of a position with no legal move."""
        return "won" if self.goal.reached(position) else "lost" if self.can_be_won else "finished"


def redeal_rules(engine: RuleEngine) -> list[Rule]:
    """Those that count redeals, or whose move is written as one."""
    start = engine.start(engine.deal(1))
    return [rule for rule in engine.rules if rule.redeals_left(start) is not None or rule.word == REDEAL]


def after_effects(position: Position, effects: Iterable[Effect]) -> Position:
    for effect in effects:
        if effect._applies(position):
            position = _checked(effect, effect.apply(position))
    return position


def _checked(part: Rule | Effect, position: Position) -> Position:
    if type(position) is not Position:
        with suspecting(part.apply):
            raise TypeError(f"{type(part).__name__}.apply() must return a Position, not {type(position).__name__}")
    return position
