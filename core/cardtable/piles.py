"""Piles: the places on the table."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, TypeAlias

from cardtable.wording import listed, plural

Role = Literal["stock", "waste", "foundation", "tableau", "cell", "reserve", "discard"]
Fan = Literal["none", "down", "right"]
Point = tuple[float, float]


class Pile(int):
    """A place for cards, made by a `Table`. As an int it indexes `Position.piles`."""

    role: Role
    name: str  # as typed in a move: "t3", "waste"
    noun: str  # as spoken: "column"
    ordinal: int | None  # its number among piles with the same noun; None if it is alone
    at: Point  # top left corner, in card widths and heights
    fan: Fan
    room: float  # the length, in cards, that the table keeps free for its fan
    shows: int | None  # only this many top cards are fanned
    mark: str  # shown in its empty slot
    slot: bool  # whether its place is drawn when it is empty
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
        return f"the {self.noun}" if self.ordinal is None else f"{self.noun} {self.ordinal}"


Piles: TypeAlias = "Pile | Iterable[Piles]"


def flattened(piles: Piles) -> tuple[Pile, ...]:
    if isinstance(piles, Pile):
        return (piles,)
    if isinstance(piles, str):
        raise TypeError(f"expected piles, not the text {piles!r}")
    return tuple(dict.fromkeys(pile for part in piles for pile in flattened(part)))


def spoken(piles: Iterable[Pile], last: str = "and") -> str:
    """Such as "the waste and the columns"."""
    nouns = (pile.noun if pile.ordinal is None else plural(pile.noun) for pile in piles)
    return listed((f"the {noun}" for noun in dict.fromkeys(nouns)), last)
