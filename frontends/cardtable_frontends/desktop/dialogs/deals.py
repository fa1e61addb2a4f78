"""Choosing a deal, by its kind or its number, and waiting for the solver to find one."""

import math
from collections.abc import Callable, Sequence

from cardtable import Box, CardtableError, Game
from cardtable.frontend import LAST_DEAL, Choice, Dealt, Pending, _, deal_number, grouped, pgettext
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.widgets import Action, Button, Dialog, TextField, Ui

_UNSEEN_SECONDS = 0.3  # the dialog would only flash for a shorter wait


def deals_label(deals: str) -> str:
    """A value of the `deals` option, in a word or two."""
    labels = {
        "winnable": pgettext("deals", "Winnable"),
        "easy": pgettext("deals", "Easy"),
        "medium": pgettext("deals", "Medium"),
        "hard": pgettext("deals", "Hard"),
    }
    return labels.get(deals) or _("Any deal")


def deals_choices(game: Game) -> list[Choice]:
    return [Choice(value, deals_label(value)) for value, _label in game.settings()["deals"].choices]


class DealNumber(Dialog):
    first_focus = "number"

    def __init__(self, current: int | None, deal: Callable[[int], object]) -> None:
        super().__init__(_("Deal by number"))
        self._field, self._deal = TextField("number", str(current or "")), deal

    def _number(self) -> int | None:
        try:
            return deal_number(self._field.value)
        except CardtableError:
            return None

    def buttons(self) -> Sequence[Button]:
        number = self._number()
        deal = self.closing(lambda: self._deal(number)) if number else None
        return [Button("cancel", _("Cancel"), self.close), Button("deal", pgettext("verb", "Deal"), deal, primary=True)]

    def draw_body(self, ui: Ui, box: Box) -> float:
        faulty = bool(self._field.value) and self._number() is None
        self._field.draw(ui, box.top_part(36), faulty=faulty)
        text = _(
            "A whole number from 1 to {last}. A number gives the same cards on any computer.", last=grouped(LAST_DEAL)
        )
        return 46 + ui.canvas.paragraph(text, box.moved(0, 46), theme.SMALL, theme.BAD if faulty else theme.MUTED)


class FindingDeal(Dialog):
    width = 380

    def __init__(self, title: str, dealing: Pending[Dealt], when_done: Action) -> None:
        super().__init__(title)
        self._dealing, self._when_done = dealing, when_done
        self._since: float | None = None

    def close(self) -> None:
        super().close()
        self._dealing.cancel()

    def buttons(self) -> Sequence[Button]:
        return [Button("cancel", _("Cancel"), self.close)]

    def draw(self, ui: Ui) -> None:
        self._since = self._since or ui.now
        ui.again(1 / 30)
        if self._dealing.done:
            self.close()
            self._when_done()
        elif ui.now - self._since > _UNSEEN_SECONDS:
            super().draw(ui)

    def draw_body(self, ui: Ui, box: Box) -> float:
        track = box.top_part(6).moved(0, 4)
        ui.canvas.fill(track, ui.canvas.palette.well, 3)
        swing = (1 + math.sin(ui.now * 3)) / 2
        ui.canvas.fill(track.left_part(track.width / 4).moved(track.width * 0.75 * swing, 0), theme.ACCENT, 3)
        return 14
