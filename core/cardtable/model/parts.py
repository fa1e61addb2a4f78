"""What the parts of a game have in common: each explains itself to the player, and describes itself to the code."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING, Self, TypeVar

from cardtable.language.messages import _
from cardtable.model.descriptions import Description, Unknown
from cardtable.model.position import Position

if TYPE_CHECKING:
    from cardtable.model.engine import RuleEngine

_P = TypeVar("_P", bound="Part")
_D = TypeVar("_D", bound=Description)


class Part:
    """Something that a game is made of."""

    ruleset: RuleEngine  # the game's Ruleset, set once the game is assembled

    def describe(self) -> str:
        """A sentence or two for the help. By default, the class's docstring."""
        # A subclass's docstring replaces the generated help. Those of Rule, Effect, Goal and Term are for authors.
        subclasses = takewhile(lambda kind: "_generated_help" not in vars(kind), type(self).__mro__)
        docstrings = (kind.__doc__ for kind in subclasses if issubclass(kind, Part) and Part not in kind.__bases__)
        docstring = _(" ".join(next(filter(None, docstrings), "").split()))
        if type(self).describe is Part.describe:
            return docstring or self._generated_help()
        return self._generated_help() or docstring  # for an override that adds to super().describe()

    def _generated_help(self) -> str:
        return ""

    @cached_property
    def _declared(self) -> Description:
        """A built-in part's meaning, compiled from its arguments and from methods such as `follows`."""
        return Unknown()

    # The methods that act out `_declared`. Replacing one makes the part hand-written.
    _acting_methods: tuple[str, ...] = ()

    def _declarer(self) -> type[Self]:
        return next(kind for kind in type(self).__mro__ if "_declared" in vars(kind))

    def _is_hand_written(self) -> bool:
        declarer = self._declarer()
        return declarer is Part or any(
            name in vars(self) or getattr(type(self), name) is not getattr(declarer, name)
            for name in self._acting_methods
        )

    @cached_property
    def _full_description(self) -> Description:
        return replace(self._declared, hand_written=self._is_hand_written())


class Effect(Part):
    """Something that happens by itself as part of every move, such as filling a space from the reserve."""

    only_at_deal = False  # if set, it runs once, after the deal
    moves_cards = True  # if unset, it changes nothing but `extra`

    _acting_methods = ("apply",)

    def apply(self, position: Position) -> Position:
        raise NotImplementedError(f"{type(self).__name__} must define apply()")

    @cached_property
    def _full_description(self) -> Description:
        moves_cards = self.moves_cards and not self.only_at_deal
        return replace(self._declared, hand_written=self._is_hand_written(), moves_cards=moves_cards)


class Goal(Part):
    """What wins the game."""

    _acting_methods = ("reached",)

    def reached(self, position: Position) -> bool:
        raise NotImplementedError(f"{type(self).__name__} must define reached()")


def description_of(part: Part) -> Description:
    # Not an attribute, which could clash with one of an author's own.
    return part._full_description


def described(parts: Iterable[_P], kind: type[_D]) -> list[tuple[_P, _D]]:
    """The parts whose descriptions are of this kind, each with its description."""
    return [(part, each) for part in parts if isinstance(each := part._full_description, kind)]


def is_hand_written(part: Part) -> bool:
    """Whether an author's own code decides what the part does. A new docstring, `word` or `follows` does not count."""
    return part._is_hand_written()
