"""Putting cards on piles, or in the gaps of a row."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from cardtable.model.cards import ACE, Card
from cardtable.model.descriptions.description import Description, Routes
from cardtable.model.piles import Pile
from cardtable.model.position import Position
from cardtable.model.relations import NOTHING, FaceSet, Relation

Obstacle = Literal["space", "fit", "capacity", "reach", "route", "part", "rank", "twin", "direction", "choice", "lead"]


class BaseRank(NamedTuple):
    """The rank that foundations start from: that of the first card in `dealt_to`, if there is one."""

    rank: int = ACE  # 0 if no rank is set until then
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
    base: BaseRank | None = None  # for foundations: only this rank starts a pile, and ends one that has no capacity
    capacity: int | None = None  # the most cards that a target holds
    lift: Literal["one", "run", "any"] = "one"  # what moves together from one target to another
    runs: Relation = NOTHING  # what continues a run
    cells: tuple[Pile, ...] | None = None  # if given, a run moves only as far as it could card by card
    spaces_add_reach: bool = False  # whether such a run may pass through empty targets, as well as cells
    lift_from: tuple[Pile, ...] | None = None  # the sources that several cards may leave together, if not the targets
    # Each of the rest only forbids some of the moves that the fields above allow.
    base_from: tuple[Pile, ...] | None = None  # while no base rank is set, a card from these may start a pile
    routes: Routes | None = None
    whole: Literal["always", "or one"] | None = None  # between targets, the whole pile moves or nothing does
    ranks: tuple[int, ...] | None = None  # the rank needed at each height
    one_each: bool = False  # whether twins may not both start a target
    one_way: Literal["pile", "all"] | None = None  # the second card of this target, or of any, fixes the direction
    rising: Relation = NOTHING  # with `one_way`: what would lie upward of each card
    space_rank: tuple[BaseRank, tuple[int, ...]] | None = None  # for each base rank, the rank that fills a space
    stop: BaseRank | None = None  # nothing lies on a card of this rank
    led: bool = False  # whether a target takes only ranks that the target before it holds

    @property
    def is_building(self) -> bool:
        """Whether it puts one card on another, anywhere but on a foundation."""
        return any(self.fits) and not self.base

    def most_cards(self, position: Position, source: Pile) -> int:
        if self.lift == "one" or source not in (self.targets if self.lift_from is None else self.lift_from):
            return 1
        cards = position.face_up(source)
        if self.lift == "any":
            return len(cards)
        size = self.run_length(cards)
        if self.stop:
            stop = self.stop.at(position)
            return next((depth for depth in range(1, size) if cards[-depth - 1].rank == stop), size)
        return size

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
        if self.routes is not None and (source, target) not in self.routes:
            return "route"
        card, beneath = position.piles[source][-size], position.piles[target]
        base = base or (self.base.at(position) if self.base else 0)
        if self.capacity is not None and len(beneath) + (1 if self.lift == "one" else size) > self.capacity:
            return "capacity"
        if beneath:
            if card.face not in self.fits[beneath[-1].face] or (base and card.rank == base and self.capacity is None):
                return "fit"
        elif (base and card.rank != base) or card.face not in self.spaces or not self.fills_spaces(source):
            return "space"
        if size > 1 and self.cells is not None and size > self.reach(position, target):
            return "reach"
        return self._further_obstacle(position, source, size, target, base) if self._forbids_more else None

    def fills_spaces(self, source: Pile) -> bool:
        return bool(self.spaces) and (self.spaces_from is None or source in self.spaces_from)

    def space_faces(self, position: Position) -> FaceSet:
        """What may go on an empty target now, going by rank."""
        rank = self.base.at(position) if self.base else 0
        if self.space_rank:
            base, rank_for = self.space_rank
            if not (rank := rank_for[base.at(position)]):
                return frozenset()
        return frozenset(face for face in self.spaces if not rank or face // 4 + 1 == rank)

    @cached_property
    def _forbids_more(self) -> bool:
        limits = self.whole, self.ranks, self.one_each, self.one_way, self.space_rank, self.stop, self.led
        return any(limits) or self.base_from is not None

    def _further_obstacle(
        self, position: Position, source: Pile, size: int, target: Pile, base: int
    ) -> Obstacle | None:
        piles = position.piles
        card, beneath = piles[source][-size], piles[target]
        is_part = source in self.targets and size != len(piles[source])
        if self.whole and is_part and (size > 1 or self.whole == "always"):
            return "part"
        if self.ranks and card.rank != self.ranks[len(beneath)]:
            return "rank"
        index = self.targets.index(target) if self.led else 0
        if index and all(card.rank != other.rank for other in piles[self.targets[index - 1]]):
            return "lead"
        if beneath:
            if self.stop and beneath[-1].rank == self.stop.at(position):
                return "fit"
            return "direction" if self.one_way and self._turns_back(position, card, target) else None
        if self.base_from is not None and not base and source not in self.base_from:
            return "choice"
        if self.one_each and any(piles[pile] and piles[pile][0].face == card.face for pile in self.targets):
            return "twin"
        return "space" if self.space_rank and card.face not in self.space_faces(position) else None

    def _turns_back(self, position: Position, card: Card, target: Pile) -> bool:
        piles = (position.piles[pile] for pile in (self.targets if self.one_way == "all" else (target,)))
        started = next((cards for cards in piles if len(cards) > 1), None)
        return started is not None and self._way(*started[-2:]) * self._way(position.piles[target][-1], card) < 0

    def _way(self, base: Card, card: Card) -> int:
        """1 for up, -1 for down, and 0 for a step that could be either."""
        return (card.face in self.rising[base.face]) - (base.face in self.rising[card.face])


@dataclass(frozen=True)
class GapFilling(Description):
    """A single card goes into an empty place, if it follows the card at that place's left."""

    rows: tuple[tuple[Pile, ...], ...]
    fits: Relation  # what may follow each card
    first: FaceSet  # what may go at the start of a row
    leads: Relation = NOTHING  # what may go at the left of each card
    ring: bool = False  # whether the last place of all is at the left of the first

    @cached_property
    def places(self) -> tuple[Pile, ...]:
        return tuple(pile for row in self.rows for pile in row)

    @cached_property
    def _sides(self) -> dict[Pile, tuple[Pile | None, Pile | None]]:
        """The places at the left and the right of each."""
        sides: dict[Pile, tuple[Pile | None, Pile | None]] = {}
        for row in [self.places] if self.ring else self.rows:
            padded = [row[-1], *row, row[0]] if self.ring else [None, *row, None]
            sides |= {pile: (padded[index], padded[index + 2]) for index, pile in enumerate(row)}
        return sides

    def wanted(self, position: Position, gap: Pile) -> FaceSet:
        if position.piles[gap]:
            return frozenset()
        left, right = self._sides[gap]
        before, after = left and position.top(left), right and position.top(right)
        faces = self.first if left is None else self.fits[before.face] if before else frozenset()
        return faces | self.leads[after.face] if after else faces

    def settled(self, position: Position, row: tuple[Pile, ...]) -> int:
        """How many cards at the start of the row are in order."""
        wanted = self.first
        for count, pile in enumerate(row):
            if (card := position.top(pile)) is None or card.face not in wanted:
                return count
            wanted = self.fits[card.face]
        return len(row)
