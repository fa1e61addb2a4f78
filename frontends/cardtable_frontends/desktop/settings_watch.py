"""Follows edits to the settings file while the window is open, and tells the player what they mean."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardtable.language.phrases import listed
from cardtable.options.models import changed_rules
from cardtable_frontends.desktop.table.notice import Notice
from cardtable_frontends.desktop.widgets.dialog import Message

if TYPE_CHECKING:
    from cardtable_frontends.desktop.desk import Desk

_TITLE = "Check your settings"


class SettingsWatch:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._app = desk, desk.app
        self._window_at_launch = self._window_in_file()

    def _window_in_file(self) -> object:
        return self._app.settings.app_values().get("window")

    @property
    def window_was_edited(self) -> bool:
        return self._window_in_file() != self._window_at_launch

    def follow(self) -> None:
        desk = self._desk
        with desk.guarded():
            if self._app.reread_settings():
                desk.options_changes += 1
                desk.changed()
                self.tell_of_kept_rules()
                self._close_outdated_problems()

    def tell_problems(self) -> None:
        self._desk.tell(_TITLE, self._problems_text())

    def _close_outdated_problems(self) -> None:
        text = self._problems_text()
        for dialog in self._desk.dialogs:
            if isinstance(dialog, Message) and dialog.title == _TITLE and dialog.message != text:
                dialog.close()

    def _problems_text(self) -> str:
        file, problems = self._app.folders.settings_file, self._app.settings_notices()
        return "\n\n".join([f"In {file}:", *(problem.replace(f"{file}, line ", "Line ") for problem in problems)])

    def tell_of_kept_rules(self) -> None:
        if (table := self._desk.table) and table.session.status == "playing":
            game = table.session.ruleset.game
            changed = changed_rules(table.session.options, self._app.options(game))
            if titles := [game.settings()[key].title for key in changed if key != "deals"]:
                change = f"Your own choice of {listed(titles)} applies from the next deal."
                table.notice = Notice(f"This game keeps the rules that it was dealt with. {change}", seconds=8)
