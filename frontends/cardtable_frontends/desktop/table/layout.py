"""Where a view's cards lie once they are at rest. Input is judged against this, never against the animation."""

import math
from collections.abc import Sequence
from copy import copy
from functools import cached_property
from typing import Self

from cardtable import Box, Geometry, Pick, Pile, View
from cardtable.decks import MAX_CARD_HEIGHT
from cardtable_frontends.desktop import theme

_REMOVED_SIZE = 0.68  # of a card that is out of play
_LONG_FAN = 30  # enough cards to fill any room
_LINE_SCORE_WIDTH = 8  # in sizes of its font


def is_row(piles: Sequence[Pile]) -> bool:
    return len({pile.at[1] for pile in piles}) == 1


class Layout:
    """Boxes are in points, and fall on whole pixels."""

    def __init__(
        self,
        view: View,
        area: Box,
        aspect: float,
        scale: float,
        *,
        mirrored: bool = False,
        lines: Sequence[Sequence[Pile]] = (),
    ) -> None:
        """Room is left beside the table for the scores of the `lines`."""
        self.line_font = theme.LABEL._replace(size=max(round(area.height / 54), theme.LABEL.size))
        beside = _LINE_SCORE_WIDTH * self.line_font.size * any(map(is_row, lines))
        below = 2 * self.line_font.line * (not all(map(is_row, lines)))
        table = Box(area.x + beside * mirrored, area.y, area.width - beside, area.height - below)
        self._line_strip = area.bottom_part(below)  # where the columns' scores stand
        geometry = Geometry(list(view.piles), table.scaled(scale), aspect, MAX_CARD_HEIGHT)
        geometry = geometry.mirrored() if mirrored else geometry
        self.view, self.area, self._geometry, self._scale = view, area, geometry, scale
        self.card_pixels = geometry.card_height
        self.card_width, self.card_height = geometry.card_width / scale, geometry.card_height / scale
        self.slots = {pile: geometry.slot(pile).scaled(1 / scale) for pile in view.piles}
        self.boxes = {pile: self._placed(pile) for pile in view.piles}

    def _placed(self, pile: Pile) -> list[Box]:
        cards = self.view.piles[pile]
        if pile.role == "discard" and pile.fan == "none":
            slot = self.slots[pile]
            small = slot.centred(slot.width * _REMOVED_SIZE, slot.height * _REMOVED_SIZE)
            return [small.moved(0, -0.08 * slot.height)] * len(cards)
        return self._fan(pile, len(cards))

    def _fan(self, pile: Pile, count: int) -> list[Box]:
        face_down = self.view.piles[pile].count(None)
        return [box.scaled(1 / self._scale) for box in self._geometry.cards(pile, count, face_down)]

    def landing(self, pile: Pile, size: int) -> list[Box]:
        """Where this many more cards would lie."""
        return self._fan(pile, len(self.boxes[pile]) + size)[-size:]

    def showing(self, view: View) -> Self:
        """The same table after a move, which leaves most piles where they were."""
        layout = copy(self)
        layout.view = view
        changed = (pile for pile, cards in view.piles.items() if cards != self.view.piles[pile])
        layout.boxes = self.boxes | {pile: layout._placed(pile) for pile in changed}
        return layout

    def top(self, pile: Pile) -> Box:
        return self.boxes[pile][-1] if self.boxes[pile] else self.slots[pile]

    def extent(self, pile: Pile) -> Box:
        return self.slots[pile].union(self.top(pile))

    @cached_property
    def rooms(self) -> dict[Pile, Box]:
        """How far each pile can reach, however play goes."""
        fans = {pile: self._fan(pile, _LONG_FAN)[-1] for pile in self.slots if pile.fan != "none"}
        return {pile: slot.union(fans.get(pile, slot)) for pile, slot in self.slots.items()}

    def lane(self, pile: Pile) -> Box:
        """A column and the felt below it."""
        extent = self.extent(pile)
        return extent._replace(height=self.area.bottom - extent.y) if pile.fan == "down" else extent

    def box_of(self, pick: Pick) -> Box:
        boxes = self.boxes[pick.pile]
        return boxes[-min(pick.size, len(boxes))].union(boxes[-1]) if boxes and pick.size else self.top(pick.pile)

    def pick_at(self, x: float, y: float) -> Pick | None:
        for pile, boxes in reversed(self.boxes.items()):
            for size, box in enumerate(reversed(boxes), 1):
                if box.holds(x, y):
                    return Pick(pile, 1 if pile.fan == "none" else size)
        return next((Pick(pile) for pile, slot in reversed(self.slots.items()) if pile.slot and slot.holds(x, y)), None)

    def taken(self) -> list[Box]:
        """The areas that cards and slots take up."""
        return [self.extent(pile) for pile, boxes in self.boxes.items() if boxes or pile.slot]

    def clear_place(self, width: float, height: float, margin: float) -> Box | None:
        """The place nearest the middle where a panel hides no pile, if there is one."""
        room, taken = self.area.grown(-margin), [box.grown(margin) for box in self.taken()]
        middle, places = room.centred(width, height), []
        tops = {middle.y, room.y, *(box.bottom for box in taken), *(box.y - height for box in taken)}
        for y in sorted(top for top in tops if room.y <= top <= room.bottom - height):
            level = sorted((box.x, box.right) for box in taken if box.y - height < y < box.bottom)
            free = room.x
            for left, right in [*level, (room.right, room.right)]:
                if left - free >= width:
                    places.append(Box(min(max(middle.x, free), left - width), y, width, height))
                free = max(free, right)
        return min(places, key=lambda place: math.dist(place.centre, middle.centre), default=None)

    def clearest(self, width: float, height: float, wanted: Sequence[Box] = ()) -> Box:
        """Where a panel hides least of the piles, and above all of the `wanted` boxes. The middle is preferred."""
        room = self.area.grown(-14)
        middle = room.centred(width, height)
        lefts, tops = (middle.x, room.right - width, room.x), (middle.y, room.bottom - height, room.y)
        places = [Box(x, y, width, height) for x in lefts for y in tops]
        return min(places, key=lambda place: self._hidden_by(place, wanted))

    def _hidden_by(self, panel: Box, wanted: Sequence[Box]) -> float:
        """The area of the piles under it, in which the `wanted` boxes and the columns' scores count far more."""
        return 50 * sum(map(panel.overlap, [*wanted, self._line_strip])) + sum(map(panel.overlap, self.taken()))
