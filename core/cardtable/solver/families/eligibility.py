"""The checks that the sequence and pairing families share, before either trusts its shortcuts on a game."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import NamedTuple, TypeVar

from cardtable.games.ruleset import Ruleset
from cardtable.model.moves import Move, Part, Rule
from cardtable.model.piles import Pile
from cardtable.model.position import Position
from cardtable.rules.goals import Clear, Gather
from cardtable.rules.stock import Draw, Redeal

_Kind = TypeVar("_Kind", bound=Rule)

ENDLESS = 1 << 20  # more redeals than any line could use


def is_stock(part: Part) -> bool:
    """Whether the part is one of ours, with no method replaced."""
    kind = type(part)
    replaced = any(callable(getattr(kind, name, None)) for name in vars(part))
    return kind.__module__.startswith("cardtable.rules.") and not replaced and "gesture" not in vars(part)


def made_only_of(ruleset: Ruleset, *kinds: type[Rule]) -> bool:
    """Whether the game has just these rules and a usual goal, with at most one stock."""
    draws, redeals = rules_of(ruleset, Draw), rules_of(ruleset, Redeal)
    return (
        not ruleset.effects
        and all(type(rule) in (*kinds, Draw, Redeal) and is_stock(rule) for rule in ruleset.rules)
        and type(ruleset.goal) in (Clear, Gather)
        and is_stock(ruleset.goal)
        and len(redeals) <= len(draws) <= 1
        and all(redeal.draw is draws[0] for redeal in redeals)
        and all(draw.onto_empty and draw.stock.role == "stock" for draw in draws)
    )


def rules_of(ruleset: Ruleset, kind: type[_Kind]) -> list[_Kind]:
    return [rule for rule in ruleset.rules if isinstance(rule, kind)]


def piles_to_clear(ruleset: Ruleset) -> frozenset[Pile]:
    goal = ruleset.goal
    if isinstance(goal, Gather):
        return frozenset(ruleset.piles) - frozenset(goal.piles)
    assert isinstance(goal, Clear)
    return frozenset(goal.piles)


def is_plain_board(board: Collection[Pile], others: Collection[Pile]) -> bool:
    """Whether only the board's own piles cover it, and the other piles in play are distinct and always open."""
    return (
        all(pile.role != "stock" and all(cover in board for cover in pile.covered_by) for pile in board)
        and len(set(others)) == len(others)
        and not any(pile in board or pile.covered_by for pile in others)
    )


def is_plain_position(position: Position, board: Iterable[Pile], wastes: Iterable[Pile]) -> bool:
    """Whether every card will be face up by the time that it is on top."""
    return all(position.buried[pile] < (len(position.piles[pile]) or 1) for pile in board) and not any(
        position.buried[pile] for pile in wastes
    )


class Talon(NamedTuple):
    """A game's rules for its stock, if it has one."""

    draw: Draw | None
    redeal: Redeal | None

    @staticmethod
    def of(ruleset: Ruleset) -> Talon:
        return Talon(next(iter(rules_of(ruleset, Draw)), None), next(iter(rules_of(ruleset, Redeal)), None))

    @property
    def wastes(self) -> tuple[Pile, ...]:
        return (*self.draw.targets, *filter(None, [self.draw.via])) if self.draw else ()

    @property
    def piles(self) -> tuple[Pile, ...]:
        return (self.draw.stock, *self.wastes) if self.draw else ()

    def redeals_left(self, position: Position) -> int:
        left = self.redeal.redeals_left(position) if self.redeal else 0
        # The rule stops only at exactly none left.
        return ENDLESS if left == "unlimited" or left < 0 else min(left, ENDLESS)

    def turn(self, position: Position) -> Move:
        """A draw, or a redeal once the stock is empty."""
        assert self.draw
        return Move(self.draw if position.piles[self.draw.stock] else self.redeal or self.draw, self.draw.stock, 0)
