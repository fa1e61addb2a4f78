"""A small dialog on the table. It keeps clear of the cards that it speaks of, and play goes on around it."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from cardtable import Pick
from cardtable.play.geometry import Box
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.table.spread import Spread
from cardtable_frontends.desktop.widgets import controls
from cardtable_frontends.desktop.widgets.controls import Button
from cardtable_frontends.desktop.widgets.ui import Ui

_WIDTHS = (560, 400, 300, 230, 180)
_PAD = 14
_STEPS = 8


@dataclass
class Notice:
    text: str
    colour: theme.Colour = theme.ACCENT
    about: Sequence[Pick] = ()
    buttons: Sequence[Button] = ()
    seconds: float | None = None  # None: until the next click or move
    shown_at: float = field(default_factory=time.monotonic)
    _placed: tuple[Spread, Box] | None = None

    def is_over(self, now: float) -> bool:
        return self.seconds is not None and now >= self.shown_at + self.seconds

    def draw(self, ui: Ui, spread: Spread) -> None:
        if self._placed is None or self._placed[0] is not spread:
            self._placed = spread, self._place(ui, spread)
        box, canvas = self._placed[1], ui.canvas
        # Not a panel that takes clicks: one aimed at a card beneath it must still get there.
        canvas.glow(box.moved(0, 3), theme.faded(theme.BLACK, 0.4), 10, 10)
        canvas.fill(box, theme.PANEL, 10)
        canvas.outline(box, theme.faded(self.colour, 0.85), 10, 1.5)
        inner = box.grown(-_PAD, -10)
        canvas.paragraph(self.text, inner.top_part(0))
        width = controls.row_width(ui, self.buttons)
        controls.button_row(ui, self.buttons, inner.right - width, inner.bottom - theme.CONTROL_HEIGHT - 2)
        if self.seconds is not None:
            ui.again(self.shown_at + self.seconds - ui.now)

    def _place(self, ui: Ui, spread: Spread) -> Box:
        area, taken = spread.area.grown(-8), spread.taken()
        spoken_of = [spread.box_of(pick).grown(6) for pick in self.about]
        candidates = []
        for widest in _WIDTHS:
            text_width = min(ui.canvas.measure(self.text) + 2, min(widest, area.width) - 2 * _PAD)
            width = max(text_width, controls.row_width(ui, self.buttons)) + 2 * _PAD
            height = ui.canvas.height_of(self.text, width - 2 * _PAD) + 20 + (42 if self.buttons else 0)
            for down in range(_STEPS, -1, -1):
                for across in (0.5, 0, 1):
                    x, y = area.x + (area.width - width) * across, area.y + (area.height - height) * down / _STEPS
                    candidates.append(Box(x, y, width, height))
        best, least = candidates[0], float("inf")
        for box in candidates:
            covered = 1000 * sum(map(box.overlap, spoken_of)) + sum(map(box.overlap, taken))
            if covered < least:
                best, least = box, covered
            if not covered:
                break
        return best
