"""Recognises a building game from the parts that it declares."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from cardtable.games.ruleset import Ruleset
from cardtable.model.moves import Part
from cardtable.model.piles import Pile
from cardtable.model.position import Position
from cardtable.rules.building import Build, Park, Refill
from cardtable.rules.foundations import Collect, Found
from cardtable.rules.goals import Gather
from cardtable.rules.stock import Draw, Redeal

_KNOWN = (Build, Park, Refill, Found, Collect, Draw, Redeal, Gather)
_MOST_COLUMNS = 60  # so that a byte can tell them apart
_P = TypeVar("_P", bound=Part)


@dataclass(frozen=True)
class Shape:
    """A game's parts, and its piles sorted by the use that those parts make of them."""

    ruleset: Ruleset
    build: Build
    park: Park | None
    refill: Refill | None
    found: Found | None  # exactly one of `found` and `collect` is present
    collect: Collect | None
    draw: Draw | None
    redeal: Redeal | None
    columns: tuple[Pile, ...]
    cells: tuple[Pile, ...]
    foundations: tuple[Pile, ...]
    reserves: tuple[Pile, ...]
    waste: Pile | None  # None if there is no stock, or if it is dealt onto the columns

    @property
    def takes_back(self) -> bool:
        """Whether cards may leave the foundations."""
        return self.foundations[0] in self.build.sources

    @property
    def deals_to_columns(self) -> bool:
        return self.draw is not None and self.waste is None

    @property
    def redeals_freely(self) -> bool:
        return self.redeal is not None and self.redeal.limit == "unlimited"

    def fills_spaces(self, source: Pile) -> bool:
        return self.build.spaces != "none" and (self.build.spaces_from is None or source in self.build.spaces_from)

    def parks(self, source: Pile) -> bool:
        return self.park is not None and source in self.park.sources


def shape_of(ruleset: Ruleset) -> Shape | None:
    """The game's shape, or None unless the search models every part of it exactly."""
    parts: list[Part] = [*ruleset.rules, *ruleset.effects, ruleset.goal]
    if not all(map(_is_stock_part, parts)) or len({type(part) for part in parts}) < len(parts):
        return None
    build, goal = _only(parts, Build), _only(parts, Gather)
    if build is None or goal is None or not 0 < len(build.targets) <= _MOST_COLUMNS or not goal.piles:
        return None
    park, draw = _only(parts, Park), _only(parts, Draw)
    cells = park.targets if park else ()
    waste = draw.targets[0] if draw and draw.targets[0] not in build.targets else None
    others = {*build.targets, *cells, *goal.piles, waste}
    shape = Shape(
        ruleset,
        build,
        park if cells else None,
        _only(parts, Refill),
        _only(parts, Found),
        _only(parts, Collect),
        draw,
        _only(parts, Redeal),
        columns=build.targets,
        cells=cells,
        foundations=goal.piles,
        reserves=tuple(pile for pile in build.sources if pile not in others),
        waste=waste,
    )
    checks = (_piles_fit, _building_fits, _foundations_fit, _stock_fits, _deals_fit)
    return shape if all(check(shape) for check in checks) else None


def _is_stock_part(part: Part) -> bool:
    """Neither a subclass, nor an instance with a method or its gesture replaced."""
    return type(part) in _KNOWN and not any(hasattr(type(part), name) for name in vars(part) if name != "too_many")


def _only(parts: Iterable[Part], kind: type[_P]) -> _P | None:
    return next((part for part in parts if isinstance(part, kind)), None)


def _in_play(shape: Shape) -> set[Pile]:
    return {*shape.columns, *shape.cells, *shape.reserves, *([shape.waste] if shape.waste else [])}


def _piles_fit(shape: Shape) -> bool:
    """Each pile has exactly one use, and nothing but the stock is out of reach."""
    reachable = [*shape.columns, *shape.cells, *shape.foundations, *shape.reserves]
    reachable += [shape.waste] if shape.waste else []
    stock = [shape.draw.stock] if shape.draw else []
    return (
        sorted(reachable + stock) == list(shape.ruleset.piles)
        and not any(pile.covered_by for pile in shape.ruleset.piles)
        and not any(pile.role == "stock" for pile in reachable)
    )


def _building_fits(shape: Shape) -> bool:
    build, park, refill = shape.build, shape.park, shape.refill
    if set(build.sources) not in (_in_play(shape), _in_play(shape) | set(shape.foundations)):
        return False
    if build.cells is not None and set(build.cells) != set(shape.cells):
        return False
    if park and not set(shape.columns) <= set(park.sources) <= _in_play(shape):
        return False
    if refill and not (set(refill.piles) == set(shape.columns) and refill.source in shape.reserves):
        return False
    if refill and (shape.collect or shape.deals_to_columns or (park and not shape.parks(refill.source))):
        return False
    # The search takes piles of one kind to be interchangeable.
    return all(len(set(map(shape.fills_spaces, kind))) < 2 for kind in (shape.columns, shape.cells, shape.foundations))


def _foundations_fit(shape: Shape) -> bool:
    found, collect, homes = shape.found, shape.collect, set(shape.foundations)
    if collect:
        same_piles = set(collect.columns) == set(shape.columns) and set(collect.foundations) == homes
        return same_piles and not found and not shape.takes_back
    return (
        found is not None
        and set(found.sources) == _in_play(shape)
        and set(found.targets) == homes
        and len(homes) * shape.ruleset.top_rank == len(shape.ruleset.pack)
        # Taking back the dealt card could change the rank that foundations start from.
        and (found.base == "ace" or (found.base == "dealt" and not shape.takes_back))
    )


def _stock_fits(shape: Shape) -> bool:
    draw, redeal = shape.draw, shape.redeal
    if draw is None:
        return redeal is None
    if draw.via:
        return False
    if shape.waste is None:
        # If a deal needs every column filled, any card may be worth taking back, and the search assumes not.
        return redeal is None and set(draw.targets) <= set(shape.columns) and (draw.onto_empty or not shape.takes_back)
    return len(draw.targets) == 1 and draw.onto_empty and (redeal is None or redeal.draw is draw)


def _deals_fit(shape: Shape) -> bool:
    """Play keeps a position orderly, and most ways for a deal not to be show in every deal."""
    return is_orderly(shape, shape.ruleset.start(shape.ruleset.deal(1)))


def is_orderly(shape: Shape, position: Position) -> bool:
    """Whether top cards are face up, cells hold one card, and foundations are built by the rule."""
    piles, buried = position.piles, position.buried
    if any(buried[pile] >= max(len(piles[pile]), 1) for pile in (*_in_play(shape), *shape.foundations)):
        return False
    if any(len(piles[cell]) > 1 for cell in shape.cells):
        return False
    if shape.found is None:
        return True
    base, ranks = shape.found.base_rank(position), shape.ruleset.top_rank
    return all(
        card.suit == piles[pile][0].suit and (card.rank - base) % ranks == height
        for pile in shape.foundations
        for height, card in enumerate(piles[pile])
    )
