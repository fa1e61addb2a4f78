"""Piles: the places on the table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal, TypeAlias, get_args

from cardtable.errors import require_choice
from cardtable.language import _, forms, listed

Role = Literal["stock", "waste", "foundation", "tableau", "cell", "reserve", "discard"]
Fan = Literal["none", "down", "right", "left"]
Facing = Literal["dealt", "down", "top", "last"]
Point = tuple[float, float]


class Pile(int):
    """A place for cards, made by a `Table`. As an int it indexes `Position.piles`."""

    role: Role
    name: str  # as typed in a move: "t3", "waste"
    noun: str  # in English, as spoken: "column"
    ordinal: int | None  # its number among piles with the same noun; None if it is alone
    namesakes: int  # how many piles have its noun
    at: Point  # top left corner, in card widths and heights
    fan: Fan
    room: float  # the length, in cards, that the table keeps free for its fan
    shows: int | None  # only this many top cards are fanned
    mark: str  # shown in its empty slot
    slot: bool  # whether its place is drawn when it is empty
    caption: str  # shown beside it
    counted: bool  # whether the number of its cards is shown
    hole: bool  # whether its place is drawn as a round, dark well
    facing: Facing  # which cards are face up: as dealt, none, the top one, or only the last one left
    exposed: tuple[int, ...]  # the places, from 0 at the bottom, of cards dealt face up beneath face-down ones
    covered_by: tuple[Pile, ...]
    hides_while_covered: bool

    def __bool__(self) -> bool:
        # Otherwise the first pile, number 0, would be false.
        return True

    def __repr__(self) -> str:
        return self.name

    @property
    def label(self) -> str:
        """Such as "column 3" or "the waste"."""
        noun = forms(self.noun)
        return noun.definite if self.ordinal is None else _("{noun} {number}", noun=noun.singular, number=self.ordinal)


class Partners(Pile):
    """The target of a move that takes a group: all its piles but the source. Otherwise it acts as the first of them."""

    piles: tuple[Pile, ...]

    @classmethod
    def of(cls, piles: Sequence[Pile]) -> Partners:
        partners = cls(piles[0])
        vars(partners).update(vars(piles[0]), piles=tuple(piles))
        return partners

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Partners) and self.piles == other.piles

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.piles)


Piles: TypeAlias = Pile | Iterable["Piles"]


def flattened(piles: Piles) -> tuple[Pile, ...]:
    if isinstance(piles, Pile):
        return (piles,)
    if isinstance(piles, str) or not isinstance(piles, Iterable):
        raise TypeError(f"expected a pile or a list of piles, not {piles!r}")
    return tuple(dict.fromkeys(pile for part in piles for pile in flattened(part)))


def with_roles(piles: Iterable[Pile], roles: Sequence[Role]) -> list[Pile]:
    for role in roles:
        require_choice("a pile's role", role, get_args(Role))
    return [pile for pile in piles if pile.role in roles]


def only_pile(piles: Piles, purpose: str) -> Pile:
    found = flattened(piles)
    if len(found) != 1:
        raise ValueError(f"{purpose} must be one pile, not {len(found)}")
    return found[0]


def spoken(piles: Iterable[Pile], last: Literal["and", "or"] = "and") -> str:
    """Such as "the waste and the columns", or "columns 1 to 3"."""
    return listed((_spoken_kind(kind, last) for kind in _by_noun(piles)), last)


def any_of(piles: Iterable[Pile]) -> str:
    """Such as "the waste or a column"."""
    names = (
        forms(kind[0].noun).indefinite
        if kind[0].ordinal and len(kind) == kind[0].namesakes
        else _spoken_kind(kind, "or")
        for kind in _by_noun(piles)
    )
    return listed(names, "or")


def is_plural(piles: Sequence[Pile]) -> bool:
    """Whether `spoken` names several things. The pyramid is one, and so is the layout of a grid's places."""
    kinds = _by_noun(piles)
    if len(kinds) != 1:
        return True
    first, count = kinds[0][0], len(kinds[0])
    return count > 1 and first.ordinal is not None and not (first.noun == "place" and count == first.namesakes)


def _by_noun(piles: Iterable[Pile]) -> list[list[Pile]]:
    kinds: dict[str, list[Pile]] = {}
    for pile in dict.fromkeys(piles):
        kinds.setdefault(pile.noun, []).append(pile)
    return list(kinds.values())


def _spoken_kind(piles: list[Pile], last: Literal["and", "or"]) -> str:
    first, numbers = piles[0], sorted(pile.ordinal or 0 for pile in piles)
    if first.ordinal is None or len(piles) == 1:
        return first.label
    noun = forms(first.noun)
    if len(piles) == first.namesakes:
        return _("the layout") if first.noun == "place" else noun.definite_plural
    names: list[str] = []
    for _offset, places in groupby(enumerate(numbers), lambda place: place[1] - place[0]):
        run = [number for _index, number in places]
        names += [_("{first} to {last}", first=run[0], last=run[-1])] if len(run) > 2 else map(str, run)
    return _("{nouns} {numbers}", nouns=noun.plural, numbers=listed(names, last))
