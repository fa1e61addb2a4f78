"""Where the cards go in a rectangle of any size. Cards never stretch; gaps widen and long fans are squeezed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy
from functools import reduce
from itertools import accumulate, combinations

from cardtable.model import Pile
from cardtable.play.box import Box

_FACE_UP_STEP = {"down": 0.27, "right": 0.3, "left": 0.3}  # in card heights and widths
_FACE_DOWN_STEP = 0.13
# What gives way in a long fan, in order, and how far. At first backs can still be counted, and ranks read.
_SQUEEZES = (("backs", 0.06), ("faces", 0.2), ("backs", 0.03), ("faces", 0.03), ("backs", 0), ("faces", 0))
_SQUARED_STEP, _SQUARED_LAYERS = 0.007, 5  # a squared pile shows its thickness
# Of the distances between piles, in a wide area. A grid, a ring or a pyramid has a shape to keep.
_MOST_SPREAD, _MOST_SPREAD_OF_A_SHAPE = 1.45, 1.15
_CAPTION = 0.2  # the room above a pile that has one, in card heights
_PADDING = 0.12  # around the table, in card widths
TOUCHING = 0.02  # an overlap below this share of a card is rounding


def footprint(pile: Pile) -> Box:
    """The space that a pile claims, in card widths and heights."""
    across = pile.room if pile.fan in ("right", "left") else 1
    return Box(
        pile.at[0] - (across - 1) * (pile.fan == "left"), pile.at[1], across, pile.room if pile.fan == "down" else 1
    )


class Geometry:
    """A game's piles fitted into `area`, for cards whose width is `aspect` times their height."""

    def __init__(self, piles: Sequence[Pile], area: Box, aspect: float = 5 / 7, tallest: int = 10_000) -> None:
        self._area, self._claims = area, {pile: footprint(pile) for pile in piles}
        captions = [claim.top_part(0).moved(0, -_CAPTION) for pile, claim in self._claims.items() if pile.caption]
        self._extent = extent = reduce(Box.union, [*self._claims.values(), *captions])
        across, down = extent.width + 2 * _PADDING, extent.height + 2 * _PADDING * aspect
        fitting = min(area.width / across / aspect, area.height / down)
        self.card_height = max(4, min(int(fitting), tallest))
        self.card_width = max(3, round(self.card_height * aspect))
        self._place()

    def mirrored(self) -> "Geometry":
        """The same table for a left-handed player: what lay at the left lies at the right."""
        other = copy(self)
        other._claims = _mirrored(self._claims, self._extent)
        other._place()
        return other

    def _place(self) -> None:
        area, claims, extent, width, height = self._area, self._claims, self._extent, self.card_width, self.card_height
        padding, middle = _PADDING * width, extent.centre[0] - 0.5
        # The margins widen along with the gaps.
        self._spreads = _spreads(claims, middle, (area.width - 2 * padding) / extent.width / width)
        open_ended = {
            pile
            for pile, claim in claims.items()
            if pile.fan == "down" and pile.room > 2 and not any(_lies_below(other, claim) for other in claims.values())
        }
        spare = area.height - 2 * padding - extent.height * height
        top = area.y + padding + (min(spare / 2, padding) if open_ended else spare / 2)
        self._slots: dict[Pile, Box] = {}
        self._travel: dict[Pile, float] = {}  # how far a fan's last card may lie from its first
        for pile, claim in claims.items():
            spread = self._spreads[pile]
            first = claim.right - 1 if pile.fan == "left" else claim.x
            x, y = area.centre[0] + ((first - middle) * spread - 0.5) * width, top + (claim.y - extent.y) * height
            self._slots[pile] = Box(round(x), round(y), width, height)
            reserved = (pile.room - 1) * (height if pile.fan == "down" else width * spread)
            self._travel[pile] = max(area.bottom - padding / 2 - y - height, 0) if pile in open_ended else reserved

    def slot(self, pile: Pile) -> Box:
        return self._slots[pile]

    def cards(self, pile: Pile, count: int, face_down: int = 0) -> list[Box]:
        """A box for each of the pile's cards, bottom first."""
        x, y, width, height = self._slots[pile]
        if pile.fan == "none":
            lifts = (round(min(index // 4, _SQUARED_LAYERS) * _SQUARED_STEP * height) for index in range(count))
            return [Box(x, y - lift, width, height) for lift in lifts]
        offsets = self._fanned(pile, count, face_down)
        if pile.fan == "down":
            return [Box(x, y + offset, width, height) for offset in offsets]
        return [Box(x + (-offset if pile.fan == "left" else offset), y, width, height) for offset in offsets]

    def _fanned(self, pile: Pile, count: int, face_down: int) -> list[int]:
        unit = self.card_height if pile.fan == "down" else self.card_width
        squared = max(count - pile.shows, 0) if pile.shows else 0
        gaps = max(count - 1 - squared, 0)
        hidden = [depth for depth in range(count) if depth not in pile.exposed][:face_down]
        kinds = ["backs" if depth in hidden else "faces" for depth in range(squared, squared + gaps)]
        counts = Counter(kinds)
        widened = 1 if pile.fan == "down" else max(self._spreads[pile], 1)
        steps = {"backs": _FACE_DOWN_STEP * unit, "faces": _FACE_UP_STEP[pile.fan] * widened * unit}
        for kind, least in _SQUEEZES:
            excess = sum(steps[each] * counts[each] for each in steps) - self._travel[pile]
            if excess <= 0:
                break
            if counts[kind]:
                steps[kind] = max(steps[kind] - excess / counts[kind], least * unit)
        spaced = [int(offset + 1e-9) for offset in accumulate(map(steps.__getitem__, kinds), initial=0.0)]
        return ([0] * squared + spaced)[:count]


def _lies_below(other: Box, claim: Box) -> bool:
    return other.y > claim.y and other.x < claim.right and claim.x < other.right


def _spreads(claims: Mapping[Pile, Box], middle: float, most: float) -> dict[Pile, float]:
    """How many times its declared distance from the middle each pile lies, where the area allows up to `most`."""
    # Wider gaps between overlapping piles would show slivers of the cards beneath.
    fixed = {each for pile in claims if pile.covered_by for each in (pile, *pile.covered_by)}
    is_shape = fixed or all(pile.fan == "none" for pile in claims)
    spread = min(most, _MOST_SPREAD_OF_A_SHAPE if is_shape else _MOST_SPREAD)
    for pile in claims.keys() - fixed:
        claim = claims[pile]
        moved = claim._replace(x=middle + (claim.x - middle) * spread, width=1 + (claim.width - 1) * spread)
        if any(moved.overlap(claims[other]) > TOUCHING for other in fixed):
            spread = 1
    return {pile: 1 if pile in fixed else spread for pile in claims}


def _mirrored(claims: Mapping[Pile, Box], extent: Box) -> dict[Pile, Box]:
    """Piles of one kind cross the table as a block, so that "column 1" and "to its left" keep their meaning.

    So do kinds that stand in the same line down the table, such as a stock and its fanned waste.
    """

    def crossed(claim: Box, block: Box) -> Box:
        return claim.moved(2 * (extent.centre[0] - block.centre[0]), 0)

    in_line = Counter((pile.noun, pile.at[0]) for pile in claims)
    kinds = {pile: pile.at[0] if in_line[pile.noun, pile.at[0]] == pile.namesakes else pile.noun for pile in claims}
    blocks: dict[str | float, Box] = {}
    for pile, claim in claims.items():
        blocks[kinds[pile]] = blocks.get(kinds[pile], claim).union(claim)
    moved = {pile: crossed(claim, blocks[kinds[pile]]) for pile, claim in claims.items()}
    pairs = combinations(claims, 2)
    if any(moved[one].overlap(moved[other]) > claims[one].overlap(claims[other]) + TOUCHING for one, other in pairs):
        # The blocks interlock, so each pile crosses by itself.
        return {pile: crossed(claim, claim) for pile, claim in claims.items()}
    return moved
