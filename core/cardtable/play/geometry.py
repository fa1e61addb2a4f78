"""Where the cards go in a rectangle of any size. Cards never stretch; gaps widen and long fans are squeezed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.model import Pile, Point

_FACE_UP_STEP = {"down": 0.27, "right": 0.3}  # in card heights and widths
_FACE_DOWN_STEP, _TIGHTEST_FACE_DOWN_STEP = 0.1, 0.035
_SQUARED_STEP, _SQUARED_LAYERS = 0.007, 5  # a squared pile shows its thickness
_MOST_SPREAD = 1.22
_PADDING = 0.12  # around the table, in card widths


class Box(NamedTuple):
    """A rectangle, with y growing downward."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def grown(self, by: float, down: float | None = None) -> Box:
        down = by if down is None else down
        return Box(self.x - by, self.y - down, self.width + 2 * by, self.height + 2 * down)

    def moved(self, across: float, down: float) -> Box:
        return Box(self.x + across, self.y + down, self.width, self.height)

    def scaled(self, by: float) -> Box:
        return Box(self.x * by, self.y * by, self.width * by, self.height * by)

    def centred(self, width: float, height: float) -> Box:
        """A box of this size with the same centre."""
        return Box(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)

    def left_part(self, width: float) -> Box:
        return Box(self.x, self.y, width, self.height)

    def right_part(self, width: float) -> Box:
        return Box(self.right - width, self.y, width, self.height)

    def top_part(self, height: float) -> Box:
        return Box(self.x, self.y, self.width, height)

    def bottom_part(self, height: float) -> Box:
        return Box(self.x, self.bottom - height, self.width, height)

    def without_left(self, width: float) -> Box:
        return self.right_part(self.width - width)

    def within(self, other: Box) -> Box:
        """The part that lies inside the other, which may have no area."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, max(min(self.right, other.right) - x, 0), max(min(self.bottom, other.bottom) - y, 0))

    def overlap(self, other: Box) -> float:
        """The area that the two share."""
        x, y, width, height = self
        other_x, other_y, other_width, other_height = other
        if y >= other_y + other_height or other_y >= y + height or x >= other_x + other_width or other_x >= x + width:
            return 0
        across = min(x + width, other_x + other_width) - max(x, other_x)
        return across * (min(y + height, other_y + other_height) - max(y, other_y))

    def union(self, other: Box) -> Box:
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)


def footprint(pile: Pile) -> Box:
    """The space that a pile claims, in card widths and heights."""
    return Box(*pile.at, pile.room if pile.fan == "right" else 1, pile.room if pile.fan == "down" else 1)


class Geometry:
    """A game's piles fitted into `area`, for cards whose width is `aspect` times their height."""

    def __init__(self, piles: Sequence[Pile], area: Box, aspect: float = 5 / 7, tallest: int = 10_000) -> None:
        claims = [footprint(pile) for pile in piles]
        extent = claims[0]
        for claim in claims:
            extent = extent.union(claim)
        across, down = extent.width + 2 * _PADDING, extent.height + 2 * _PADDING * aspect
        fitting = min(area.width / across / aspect, area.height / down)
        self.card_height = height = max(4, min(int(fitting), tallest))
        self.card_width = width = max(3, round(height * aspect))
        padding = _PADDING * width
        spread = min((area.width - 2 * padding - width) / max(extent.width - 1, 1) / width, _MOST_SPREAD)
        if any(pile.covered_by for pile in piles):
            spread = 1  # wider gaps would show slivers of the cards beneath
        left = area.x + (area.width - ((extent.width - 1) * spread + 1) * width) / 2
        open_ended = [
            pile.fan == "down" and pile.room > 2 and not any(_lies_below(other, claim) for other in claims)
            for pile, claim in zip(piles, claims, strict=True)
        ]
        spare = area.height - 2 * padding - extent.height * height
        top = area.y + padding + (min(spare / 2, padding) if any(open_ended) else spare / 2)
        self._slots: dict[Pile, Box] = {}
        self._travel: dict[Pile, float] = {}  # how far a fan's last card may lie from its first
        for pile, grows in zip(piles, open_ended, strict=True):
            x, y = left + (pile.at[0] - extent.x) * spread * width, top + (pile.at[1] - extent.y) * height
            self._slots[pile] = Box(round(x), round(y), width, height)
            reserved = (pile.room - 1) * (height if pile.fan == "down" else width * spread)
            self._travel[pile] = max(area.bottom - padding / 2 - y - height, 0) if grows else reserved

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
        return [Box(x + offset, y, width, height) for offset in offsets]

    def _fanned(self, pile: Pile, count: int, face_down: int) -> list[int]:
        unit = self.card_height if pile.fan == "down" else self.card_width
        squared = max(count - pile.shows, 0) if pile.shows else 0
        gaps = max(count - 1 - squared, 0)
        backs = min(max(face_down - squared, 0), gaps)
        faces, travel = gaps - backs, self._travel[pile]
        up = _FACE_UP_STEP[pile.fan] * unit
        # Face-down cards have nothing to show, so they give way first.
        down = min(_FACE_DOWN_STEP * unit, max(_TIGHTEST_FACE_DOWN_STEP * unit, (travel - faces * up) / max(backs, 1)))
        down = min(down, travel / max(gaps, 1))
        up = min(up, (travel - backs * down) / max(faces, 1))
        spaced = [int(min(gap, backs) * down + max(gap - backs, 0) * up) for gap in range(gaps + 1)]
        return ([0] * squared + spaced)[:count]


def _lies_below(other: Box, claim: Box) -> bool:
    return other.y > claim.y and other.x < claim.right and claim.x < other.right
