"""Choosing a deal by number, and waiting for the solver to find one."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from cardtable import CardtableError, Deal
from cardtable.model.dealing import LAST_DEAL, deal_number
from cardtable.play.geometry import Box
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.widgets.controls import Button
from cardtable_frontends.desktop.widgets.dialog import Dialog
from cardtable_frontends.desktop.widgets.text_field import TextField
from cardtable_frontends.desktop.widgets.ui import Ui

if TYPE_CHECKING:
    from cardtable.solver import Query

_UNSEEN_SECONDS = 0.3  # a shorter wait would only flash


class DealNumber(Dialog):
    first_focus = "number"

    def __init__(self, current: int | None, deal: Callable[[int], object]) -> None:
        super().__init__("Deal by number")
        self._field, self._deal = TextField("number", str(current or "")), deal

    def _number(self) -> int | None:
        try:
            return deal_number(self._field.value)
        except CardtableError:
            return None

    def buttons(self) -> Sequence[Button]:
        number = self._number()
        deal = self.closing(lambda: self._deal(number)) if number else None
        return [Button("Cancel", self.close), Button("Deal", deal, primary=True)]

    def draw_body(self, ui: Ui, box: Box) -> float:
        faulty = bool(self._field.value) and self._number() is None
        self._field.draw(ui, box.top_part(36), faulty=faulty)
        text = f"A whole number from 1 to {LAST_DEAL:,}. A number gives the same cards on any computer."
        return 46 + ui.canvas.paragraph(text, box.moved(0, 46), theme.SMALL, theme.BAD if faulty else theme.MUTED)


class FindingDeal(Dialog):
    width = 380

    def __init__(self, title: str, query: Query[Any], deal: Callable[[Deal, str], object]) -> None:
        super().__init__(title)
        self._query, self._deal = query, deal
        self._since: float | None = None

    def close(self) -> None:
        super().close()
        self._query.cancel()

    def buttons(self) -> Sequence[Button]:
        return [Button("Cancel", self.close)]

    def draw(self, ui: Ui) -> None:
        self._since = self._since or ui.now
        ui.again(1 / 30)
        if self._query.done:
            found = self._query.result
            self.close()
            self._deal(found.deal, "" if found.proved else found.message)
        elif ui.now - self._since > _UNSEEN_SECONDS:
            super().draw(ui)

    def draw_body(self, ui: Ui, box: Box) -> float:
        track = box.top_part(6).moved(0, 4)
        ui.canvas.fill(track, theme.WELL, 3)
        swing = (1 + math.sin(ui.now * 3)) / 2
        ui.canvas.fill(track.left_part(track.width / 4).moved(track.width * 0.75 * swing, 0), theme.ACCENT, 3)
        return 14
