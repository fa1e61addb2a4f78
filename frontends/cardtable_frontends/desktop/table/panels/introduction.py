"""The panel that gives a game's goal and main move, the first time that it is opened."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable import Box
from cardtable.frontend import _
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.table.scene import Scene
from cardtable_frontends.desktop.widgets import Action, Button, Ui, controls


class _Shape(NamedTuple):
    width: float
    font: theme.Font = theme.BODY
    heading: theme.Font = theme.HEADING
    pad: float = 16
    is_one_paragraph: bool = False


# In order of preference. The later ones fit between the piles of a full table.
_SHAPES = [
    *map(_Shape, (400, 330)),
    _Shape(620, is_one_paragraph=True),
    *(_Shape(width, theme.SMALL, theme.STRONG, 10, is_one_paragraph=True) for width in (760, 330, 262, 200)),
]
_GAP = 6


class _Panel(NamedTuple):
    """The places of its texts and buttons are measured from the corner of its box."""

    box: Box
    texts: list[tuple[str, Box, theme.Font, theme.Colour]]
    buttons: Box


class Introduction:
    def __init__(self, scene: Scene, sentences: Sequence[str]) -> None:
        self._scene, self._sentences = scene, sentences
        self._placed: tuple[object, _Panel] | None = None

    def draw(self, ui: Ui, dismiss: Action, rules: Action | None) -> None:
        buttons = [Button("all rules", _("All the rules"), rules), Button("got it", _("Got it"), dismiss, primary=True)]
        if self._placed is None or self._placed[0] is not self._scene.layout:
            self._placed = self._scene.layout, self._clearest(ui, controls.row_width(ui, buttons))
        box, texts, row = self._placed[1]
        if self._scene.notice and box.overlap(taken := self._scene.notice.bar_room(ui)):
            box = box._replace(y=taken.y - box.height - 2)
        controls.panel(ui, box)
        ui.canvas.outline(box, theme.faded(theme.ACCENT, 0.6), 12)
        for text, place, font, colour in texts:
            ui.canvas.paragraph(text, place.moved(box.x, box.y), font, colour)
        controls.button_row(ui, buttons, box.x + row.x, box.y + row.y)

    def _clearest(self, ui: Ui, buttons_width: float) -> _Panel:
        """The first shape that can keep clear of every pile, or else a strip over the status bar."""
        for shape in _SHAPES:
            panel = self._laid_out(ui, shape, buttons_width)
            if place := self._scene.layout.clear_place(panel.box.width, panel.box.height, _GAP):
                return panel._replace(box=place)
        return self._strip(ui, buttons_width)

    def _strip(self, ui: Ui, buttons_width: float) -> _Panel:
        """It has no title, so as to rise as little as it can over the lowest cards."""
        text, room = " ".join(self._sentences), ui.canvas.box.grown(-2)
        words = Box(2 * _GAP, _GAP / 2, room.width - buttons_width - 4 * _GAP, 0)
        height = max(ui.canvas.height_of(text, words.width, theme.SMALL), theme.CONTROL_HEIGHT) + _GAP
        row = Box(words.right + _GAP, 0, buttons_width, height).centred(buttons_width, theme.CONTROL_HEIGHT)
        return _Panel(room.bottom_part(height), [(text, words, theme.SMALL, theme.TEXT)], row)

    def _laid_out(self, ui: Ui, shape: _Shape, buttons_width: float) -> _Panel:
        """The buttons stand beside the title if there is room, and otherwise at the foot."""
        canvas, pad = ui.canvas, shape.pad
        width = max(min(shape.width, self._scene.layout.area.width - 28) - 2 * pad, buttons_width)
        title = _("How to play {game}", game=_(self._scene.session.ruleset.game.name))
        row = Box(pad + width - buttons_width, pad, buttons_width, theme.CONTROL_HEIGHT)
        is_beside = shape.is_one_paragraph and canvas.measure(title, shape.heading) + pad < width - buttons_width
        y = row.centre[1] - shape.heading.line / 2 if is_beside else pad - 2
        texts = [(title, Box(pad, y, width, 0), shape.heading, theme.ACCENT)]
        y = _GAP + (row.bottom - 2 if is_beside else y + canvas.height_of(title, width, shape.heading))
        for text in [" ".join(self._sentences)] if shape.is_one_paragraph else self._sentences:
            texts.append((text, Box(pad, y, width, 0), shape.font, theme.TEXT))
            y += canvas.height_of(text, width, shape.font) + _GAP
        row = row if is_beside else row._replace(y=y + pad - 10)
        return _Panel(Box(0, 0, width + 2 * pad, max(y - _GAP, row.bottom) + pad), texts, row)
