"""A form generated from a game's options model."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from cardtable import Game
from cardtable.games.game import check_options
from cardtable.options.fields import Choice, Fault, Setting, shown_value, typed_value
from cardtable.play.geometry import Box
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.widgets import controls
from cardtable_frontends.desktop.widgets.controls import Button
from cardtable_frontends.desktop.widgets.dialog import Dialog
from cardtable_frontends.desktop.widgets.text_field import TextField
from cardtable_frontends.desktop.widgets.ui import Ui

if TYPE_CHECKING:
    from cardtable_frontends.desktop.desk import Desk

_FIELD_WIDTH = 150
_WIDEST_CHOICES = 330


def as_typed(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(as_typed, value))
    return value if isinstance(value, str) else "" if value is None else shown_value(value)


class OptionsForm(Dialog):
    width = 620

    def __init__(self, desk: Desk, game: Game) -> None:
        super().__init__(f"{game.name} options")
        self._desk, self._game = desk, game
        # A choice of one, as scoring usually is, is no choice.
        self._settings = {key: each for key, each in game.settings().items() if len(each.choices) != 1}
        self._in_force = desk.app.options(game).model_dump(mode="json")
        self._fill(self._in_force)
        self.first_focus = next(iter(self._settings))

    def _fill(self, values: dict[str, Any]) -> None:
        self._values = dict(values)
        self._faults: dict[str, str] = {}
        self._fields = {
            key: TextField(key, as_typed(values[key]), changed=partial(self._typed, key)) for key in self._settings
        }

    def _reset(self) -> None:
        self._fill(self._game.options().model_dump(mode="json"))

    def _typed(self, key: str, text: str) -> None:
        is_text = isinstance(self._settings[key].default, str)
        self._set(
            key,
            text if is_text else typed_value(text) if text.strip() or self._settings[key].default is not None else None,
        )

    def _set(self, key: str, value: Any) -> None:
        self._values[key] = value
        _, faults = check_options(self._game, self._changes(), self._in_force)
        self._faults = {fault.key: self._reworded(fault) for fault in faults}

    def _reworded(self, fault: Fault) -> str:
        """Faults are worded for the settings file, but the form shows titles, and lists without brackets."""
        titled = fault.message.replace(fault.key, self._settings[fault.key].title, 1)
        return titled.replace("in square brackets", "with commas between")

    def _changes(self) -> dict[str, Any]:
        return {key: value for key, value in self._values.items() if repr(value) != repr(self._in_force[key])}

    def _apply(self) -> None:
        self._desk.commands.change_options(self._game, self._changes())

    def _apply_and_deal(self) -> None:
        self._apply()
        self._desk.commands.new_game(self._game)

    def buttons(self) -> Sequence[Button]:
        valid = not self._faults
        deal = Button("New game", self.closing(self._apply_and_deal) if valid and self._desk.art.deck else None)
        return [
            Button("Defaults", self._reset),
            Button("Cancel", self.close),
            *([] if self._desk.table else [deal]),
            Button("OK", self.closing(self._apply) if valid else None, primary=True),
        ]

    def key(self, name: str) -> bool:
        # Controls differ in width, so up and down follow the order of the form rather than the eye.
        keys, ui = list(self._settings), self._desk.ui
        if name in ("Up", "Down") and ui.focus in keys and (name, ui.focus) != ("Up", keys[0]):
            ui.shows_focus = True
            return ui.move_focus("Tab" if name == "Down" else "Shift+Tab")
        return super().key(name)

    def draw_body(self, ui: Ui, box: Box) -> float:
        y = box.y
        for setting in self._settings.values():
            if y > box.y:
                ui.canvas.fill(Box(box.x, y, box.width, 1), theme.faded(theme.WHITE, 0.06))
            y += self._draw_row(ui, setting, Box(box.x, y, box.width, 48))
        return y - box.y

    def _draw_row(self, ui: Ui, setting: Setting, row: Box) -> float:
        key, value, change = setting.key, self._values[setting.key], partial(self._set, setting.key)
        offered = list(setting.choices)
        if offered and self._in_force[key] not in [choice.value for choice in offered]:
            offered.append(Choice(self._in_force[key], str(self._in_force[key])))
        is_strip = offered and controls.choices_width(ui, offered) <= _WIDEST_CHOICES
        width = controls.choices_width(ui, offered) if is_strip else _FIELD_WIDTH
        control = row.right_part(width).grown(0, -8)
        if setting.is_switch:
            controls.switch(ui, key, control, value, change)
        elif is_strip:
            controls.choices(ui, key, control, offered, value, change)
        else:
            self._fields[key].draw(ui, control, faulty=key in self._faults)
        words = row.left_part(row.width - (controls.SWITCH_WIDTH if setting.is_switch else width) - 14)
        ui.canvas.text(setting.title, words.top_part(20).moved(0, 5), theme.STRONG)
        note = setting.description + (f" Use {setting.allowed}." if offered and not is_strip else "")
        colour = theme.BAD if key in self._faults else theme.MUTED
        used = ui.canvas.paragraph(self._faults.get(key, note), words.top_part(0).moved(0, 25), theme.SMALL, colour)
        return max(row.height, 30 + used)
