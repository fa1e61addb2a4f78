"""The preferences that are set once and left. Each change applies at once."""

from functools import partial

from cardtable import Box
from cardtable.frontend import N_, Choice, _
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.services import Services
from cardtable_frontends.desktop.widgets import Ui, controls
from cardtable_frontends.desktop.widgets.form import ROW_HEIGHT, Form, draw_words

# The keys of `[app]` on each page.
PAGES = {
    N_("Playing"): ["click_to_move", "right_click_home", "finish_button", "introductions", "animation"],
    N_("Display"): [
        "language", "text_size", "left_handed", "shade_blocked", "show_moves", "show_score", "show_clock",
    ],
}  # fmt: skip
_TABS_HEIGHT = theme.CONTROL_HEIGHT + 10


class Preferences(Form):
    width = 560
    fixed_height = _TABS_HEIGHT + ROW_HEIGHT * max(map(len, PAGES.values()))
    first_focus = "page"

    def __init__(self, services: Services) -> None:
        super().__init__(services.ui, "")
        self._services, self._page = services, next(iter(PAGES))

    def draw(self, ui: Ui) -> None:
        self.title = _("Preferences")  # the language can change while this is open
        super().draw(ui)

    def draw_body(self, ui: Ui, box: Box) -> float:
        pages = [Choice(page, _(page)) for page in PAGES]
        tabs = box.top_part(theme.CONTROL_HEIGHT)
        controls.choices(ui, "page", tabs, pages, self._page, partial(setattr, self, "_page"))
        y = box.y + _TABS_HEIGHT
        for key in PAGES[self._page]:
            y += self._draw_row(ui, key, Box(box.x, y, box.width, ROW_HEIGHT))
        return y - box.y

    def _draw_row(self, ui: Ui, key: str, row: Box) -> float:
        app, setting = self._services.app, self._services.preference_settings[key]
        value, change = getattr(app.preferences, key), partial(app.set_preference, key)
        if setting.is_switch:
            width: float = controls.SWITCH_WIDTH
            controls.switch(ui, key, row, value, change)
        else:
            width = controls.choices_width(ui, setting.choices)
            controls.choices(ui, key, row.right_part(width).grown(0, -8), setting.choices, value, change)
        return draw_words(ui, row, width, setting.title, setting.description)
