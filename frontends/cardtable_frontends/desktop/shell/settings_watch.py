"""Follows edits to the settings file while the window is open, and tells the player what they mean."""

from cardtable.frontend import _, capitalized
from cardtable_frontends.desktop.services import Services
from cardtable_frontends.desktop.shell.commands import Commands
from cardtable_frontends.desktop.widgets import Message


class SettingsWatch:
    def __init__(self, services: Services, commands: Commands) -> None:
        self._services, self._app, self._commands = services, services.app, commands
        self._window_at_launch = self._app.preference_in_file("window")
        self._problems: Message | None = None

    @property
    def window_was_edited(self) -> bool:
        return bool(self._app.preference_in_file("window") != self._window_at_launch)

    def follow(self) -> bool:
        """Returns whether the file has changed."""
        if not self._app.reread_settings():
            return False
        self._services.options_changes += 1
        if table := self._commands.table:
            table.tell_of_kept_rules()
        if self._problems and self._problems.message != self._problems_text():
            self._problems.close()
        return True

    def tell_problems(self) -> None:
        if not (self._problems and self._problems.is_open):
            self._problems = Message(_("Check your settings"), self._problems_text())
            self._services.layers.open(self._problems)

    def _problems_text(self) -> str:
        """The file is named once at the top, instead of at the start of each problem."""
        file = self._app.folders.settings_file
        problems = [each.removeprefix(f"{file}, ") for each in self._app.settings_notices()]
        return "\n\n".join([_("In {file}:", file=file), *map(capitalized, problems)])
