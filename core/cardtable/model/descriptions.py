"""What a part of a game means, as data. Legal moves, refusals, help, autoplay and every search read it from here.

A new field needs a default that changes nothing. A search names the fields that it understands, and declines a game
that uses any other, so no field can make a shortcut unsound.
"""

from dataclasses import MISSING, dataclass, fields
from typing import Literal, NamedTuple

from cardtable.model.cards import ACE, Card
from cardtable.model.piles import Pile
from cardtable.model.position import Position
from cardtable.model.relations import NOTHING, FaceSet, Relation

Obstacle = Literal["space", "fit", "capacity", "reach"]


@dataclass(frozen=True)
class Description:
    """If the part is hand-written, this is only a guide to what it does."""

    def uses_only(self, *names: str) -> bool:
        """Whether every optional field but these has its default."""
        others = (each for each in fields(self) if each.name not in names)
        return all(each.default in (MISSING, getattr(self, each.name)) for each in others)


class Unknown(Description):
    """A part that is hand-written from nothing."""


class BaseRank(NamedTuple):
    """The rank that foundations start from: that of the first card in `dealt_to`, if there is one."""

    rank: int = ACE
    dealt_to: tuple[Pile, ...] = ()

    def at(self, position: Position) -> int:
        return next((position.piles[pile][0].rank for pile in self.dealt_to if position.piles[pile]), self.rank)


@dataclass(frozen=True)
class Placement(Description):
    """Cards go from the top of a source onto a target: a column, a cell, a foundation or a waste."""

    sources: tuple[Pile, ...]
    targets: tuple[Pile, ...]
    fits: Relation = NOTHING  # what may lie on each card
    spaces: FaceSet = frozenset()  # what may go on an empty target
    spaces_from: tuple[Pile, ...] | None = None  # and from where, if not from every source
    base: BaseRank | None = None  # for foundations: only this rank starts a pile, and it never continues one
    capacity: int | None = None  # a target that holds this many cards takes no more
    lift: Literal["one", "run", "any"] = "one"  # what moves together from one target to another
    runs: Relation = NOTHING  # what continues a run
    cells: tuple[Pile, ...] | None = None  # if given, a run moves only as far as it could card by card
    spaces_add_reach: bool = False  # whether such a run may pass through empty targets, as well as cells

    def most_cards(self, position: Position, source: Pile) -> int:
        if self.lift == "one" or source not in self.targets:
            return 1
        cards = position.face_up(source)
        return len(cards) if self.lift == "any" else self.run_length(cards)

    def run_length(self, cards: tuple[Card, ...]) -> int:
        size = 1
        while size < len(cards) and cards[-size].face in self.runs[cards[-size - 1].face]:
            size += 1
        return size

    def reach(self, position: Position, target: Pile) -> int:
        """The longest run that could go to the target card by card."""
        free = sum(not position.piles[cell] for cell in self.cells or ())
        spaces = sum(not position.piles[pile] for pile in self.targets if pile != target)
        return (free + 1) << (spaces if self.spaces_add_reach else 0)

    def obstacle(self, position: Position, source: Pile, size: int, target: Pile, base: int = 0) -> Obstacle | None:
        """What forbids putting these lifted cards on the target. `base` overrides the base rank."""
        card, beneath = position.piles[source][-size], position.piles[target]
        starts = self.base and card.rank == (base or self.base.at(position))
        if self.capacity is not None and len(beneath) >= self.capacity:
            return "capacity"
        if beneath:
            if starts or card.face not in self.fits[beneath[-1].face]:
                return "fit"
        elif starts is False or card.face not in self.spaces or not self.fills_spaces(source):
            return "space"
        return "reach" if size > 1 and self.cells is not None and size > self.reach(position, target) else None

    def fills_spaces(self, source: Pile) -> bool:
        return bool(self.spaces) and (self.spaces_from is None or source in self.spaces_from)


@dataclass(frozen=True)
class Removal(Description):
    """Top cards of the sources go out of play, in pairs or alone."""

    sources: tuple[Pile, ...]
    to: Pile
    pairs: Relation = NOTHING
    singles: FaceSet = frozenset()

    def apply(self, position: Position, *piles: Pile) -> Position:
        for pile in piles:
            position = position.moved(pile, 1, self.to)
        return position


@dataclass(frozen=True)
class Dealing(Description):
    """`count` cards go from the stock onto each target."""

    stock: Pile
    targets: tuple[Pile, ...]
    count: int = 1
    via: Pile | None = None  # a drawn card rests here, and moves on at the next draw
    onto_empty: bool = True

    @property
    def wastes(self) -> tuple[Pile, ...]:
        """Where the drawn cards lie, earliest first."""
        return (*self.targets, self.via) if self.via else self.targets

    def apply(self, position: Position) -> Position:
        if self.via:
            return position.moved(self.via, 1, self.targets[0]).moved(self.stock, 1, self.via)
        for target in self.targets:
            position = position.moved(self.stock, self.count, target, one_by_one=True)
        return position


@dataclass(frozen=True)
class Redealing(Description):
    """Once the stock is empty, the drawn cards are turned over to form it again."""

    draw: Dealing
    limit: int | Literal["unlimited"]

    def left(self, position: Position) -> int | Literal["unlimited"]:
        return self.limit if self.limit == "unlimited" else self.limit - position.redeals

    def apply(self, position: Position) -> Position:
        for waste in reversed(self.draw.wastes):
            position = position.moved(waste, len(position.piles[waste]), self.draw.stock, one_by_one=True)
        return position.with_redeal()


@dataclass(frozen=True)
class Refilling(Description):
    """After every move, each empty pile takes the top card of the source."""

    piles: tuple[Pile, ...]
    source: Pile

    def apply(self, position: Position) -> Position:
        for pile in self.piles:
            if not position.piles[pile] and position.piles[self.source]:
                position = position.moved(self.source, 1, pile)
        return position


@dataclass(frozen=True)
class Collecting(Description):
    """After every move, each whole suit that runs down to its ace leaves its column."""

    columns: tuple[Pile, ...]
    foundations: tuple[Pile, ...]
    length: int

    def apply(self, position: Position) -> Position:
        for column in self.columns:
            while len(run := position.face_up(column)[-self.length :]) == self.length and all(
                card.suit == run[0].suit and card.rank == self.length - depth for depth, card in enumerate(run)
            ):
                emptiest = min(self.foundations, key=lambda pile: len(position.piles[pile]))
                position = position.moved(column, self.length, emptiest, one_by_one=True)
        return position


@dataclass(frozen=True)
class Clearing(Description):
    """The game is won when these piles are empty."""

    piles: tuple[Pile, ...]
    cards: int = 0  # how many must then lie elsewhere, so that a table laid out with cards missing is not won

    def reached(self, position: Position) -> bool:
        return not any(map(position.piles.__getitem__, self.piles)) and sum(map(len, position.piles)) >= self.cards
