"""The picture of each game's real layout. Making one imports and deals the game, so only a few are made in a frame."""

from functools import reduce
from typing import NamedTuple

from cardtable import Box, Card, CardtableError, Game, Geometry, Pile
from cardtable_frontends.desktop.services import Services
from cardtable_frontends.desktop.table.painting.slots import drawn_slots, paint_slot
from cardtable_frontends.desktop.widgets import Ui

_MADE_PER_FRAME = 6

_Piles = dict[Pile, tuple[Card | None, ...]]


class Preview(NamedTuple):
    piles: _Piles
    deals: str = ""  # the value of that option
    has_own_rules: bool = False
    can_be_won: bool = True
    problem: str = ""


class _Placed(NamedTuple):
    size: tuple[int, int, float]  # in pixels, and the shape of a card
    card_width: float
    slots: list[Box]
    cards: list[tuple[Card | None, Box]]


class Previews:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._made: dict[Game, Preview] = {}
        self._placed: dict[Game, _Placed] = {}
        self._allowance = 0

    def forget(self) -> None:
        """After a change of options. Those in view are made again in one frame, so that they do not flicker."""
        self._allowance = len(self._made)
        self._made, self._placed = {}, {}

    def end_frame(self, ui: Ui) -> None:
        """The first frame has no allowance, so that no game delays the window."""
        if ui.canvas.shown:
            self._allowance = _MADE_PER_FRAME

    def get(self, ui: Ui, game: Game) -> Preview | None:
        """None if it has to wait for a later frame."""
        if game not in self._made:
            if self._allowance <= 0 or not ui.canvas.shown:
                ui.again()
                return None
            self._allowance -= 1
            self._made[game] = self._make(game)
        return self._made[game]

    def _make(self, game: Game) -> Preview:
        app = self._services.app
        try:
            ruleset = app.ruleset(game)
            piles = app.library.sample_table(ruleset).piles
            return Preview(piles, ruleset.options.deals, app.library.has_own_rules(game), ruleset.can_be_won)
        except CardtableError as error:
            return Preview({}, problem=str(error))

    def paint(self, ui: Ui, game: Game, area: Box) -> None:
        canvas, art, scale = ui.canvas, self._services.art, ui.canvas.scale
        if not canvas.shown or game not in self._made or not (piles := self._made[game].piles):
            return
        size = round(area.width * scale), round(area.height * scale), art.aspect
        if game not in self._placed or self._placed[game].size != size:
            self._placed[game] = _placed(piles, size)
        for slot in self._placed[game].slots:
            paint_slot(canvas, slot.scaled(1 / scale).moved(area.x, area.y))
        for face, box in self._placed[game].cards:
            art.paint(canvas, face, box.scaled(1 / scale).moved(area.x, area.y))


def _placed(piles: _Piles, size: tuple[int, int, float]) -> _Placed:
    """A table leaves room for its columns to grow, which a picture does not need. So the best of two is cropped."""
    width, height, aspect = size
    tables = (Geometry(list(piles), Box(0, 0, width, tall), aspect) for tall in (width * 0.9, height))
    return max((_cropped(piles, table, size) for table in tables), key=lambda placed: placed.card_width)


def _cropped(piles: _Piles, table: Geometry, size: tuple[int, int, float]) -> _Placed:
    drawn = drawn_slots({pile: table.slot(pile) for pile in piles})
    slots, cards = [table.slot(pile) for pile in drawn if not piles[pile]], []
    for pile, faces in piles.items():
        shown = list(zip(faces, table.cards(pile, len(faces), faces.count(None)), strict=True))
        cards += shown[-1:] if pile.fan == "none" else shown
    used = reduce(Box.union, [*slots, *(box for _face, box in cards)] or [Box(0, 0, 1, 1)])
    scale = min(size[0] / used.width, size[1] / used.height)
    across, down = size[0] / 2 - used.centre[0] * scale, size[1] / 2 - used.centre[1] * scale

    def fitted(box: Box) -> Box:
        return box.scaled(scale).moved(across, down)

    faces_placed = [(face, fitted(box)) for face, box in cards]
    return _Placed(size, table.card_width * scale, list(map(fitted, slots)), faces_placed)
