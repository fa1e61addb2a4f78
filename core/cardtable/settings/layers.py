"""The settings in force during a run: the file, then `--set`, then changes made in the menus."""

from collections.abc import Iterable, Mapping
from typing import Any

from cardtable.errors import CardtableError
from cardtable.games.game import Game, check_options, good_options
from cardtable.options.fields import checked
from cardtable.options.models import Options
from cardtable.settings.file import SettingsFile
from cardtable.settings.preferences import READ_AT_LAUNCH, Preferences
from cardtable.settings.statements import plain_path
from cardtable.storage.folders import Folders


class SettingsLayers:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self.file = SettingsFile(folders.settings_file)
        self.preferences = self._preferences_in_file()
        self._last_written = self.file.written()
        self._overrides: dict[str, dict[str, Any]] = {}  # from --set, by game id
        self._menu_options: dict[str, dict[str, Any]] = {}
        self._unwritten: dict[tuple[str, ...], Any] = {}  # menu changes, by their path in the file
        self._always_written: dict[tuple[str, ...], Any] = {}  # even with "save preferences on exit" off

    def set_preference(self, key: str, value: Any) -> None:
        values, faults = checked(Preferences, {key: value})
        if faults:
            raise CardtableError(faults[0].message)
        [(key, value)] = values.items()
        before = getattr(self.preferences, key)
        # The file may hold an edit that applies at the next launch. Choosing the present value again must undo it.
        if value != before or (key in READ_AT_LAUNCH and value != getattr(self._preferences_in_file(), key)):
            self.use_preference(key, value)
            self._unwritten["app", key] = value
            if key == "save_preferences_on_exit" or (key == "window" and not before):
                self._always_written["app", key] = value

    def use_preference(self, key: str, value: Any) -> None:
        """Set a preference for this run only, unchecked."""
        self.preferences = self.preferences.model_copy(update={key: value})

    def values(self, game: Game) -> dict[str, Any]:
        """The game's options, as far as they were chosen rather than left at their defaults."""
        layers = self.file.game_values(game), self._overrides.get(game.id, {}), self._menu_options.get(game.id, {})
        return {key: value for layer in layers for key, value in layer.items()}

    def options(self, game: Game) -> Options:
        with game.guarded():
            return game.options.model_validate(self.values(game))

    def override_options(self, game: Game, values: Mapping[str, Any]) -> None:
        self._overrides.setdefault(game.id, {}).update(good_options(game, values, self.values(game)))

    def set_options(self, game: Game, changes: Mapping[str, Any]) -> dict[str, Any]:
        """Apply menu choices, and return those that changed anything."""
        before = self.options(game).model_dump(mode="json")
        values = good_options(game, changes, self.values(game))
        # Choosing what `--set` gave for this run is a change too: it is to be kept.
        overridden = self._overrides.get(game.id, {})
        changed = {key: value for key, value in values.items() if value != before[key] or key in overridden}
        self._menu_options.setdefault(game.id, {}).update(changed)
        self._unwritten.update({("games", game.id, key): value for key, value in changed.items()})
        return changed

    def reread(self, games: Iterable[Game]) -> None:
        """An edit to the file outranks an earlier menu change."""
        self.file = SettingsFile(self._folders.settings_file)
        written = self.file.written()
        edited = {path for path, value in written.items() if value != self._last_written.get(path)}
        # Old keys are kept: one that is missing while an editor saves must not count as edited when it is back.
        self._last_written |= written
        for path in [path for path in self._unwritten if plain_path(path) in edited]:
            self._forget(path)
        in_file = self._preferences_in_file()
        for key in Preferences.model_fields.keys() - READ_AT_LAUNCH:
            if ("app", key) not in self._unwritten:
                self.use_preference(key, getattr(in_file, key))
        for game in games:
            if game.id in self._menu_options or game.id in self._overrides:
                self._drop_clashes(game)

    def _drop_clashes(self, game: Game) -> None:
        """A game may refuse a combination of the file's new values with those chosen in this run."""
        chosen = self._overrides.get(game.id, {}) | self._menu_options.get(game.id, {})
        for key in chosen.keys() - check_options(game, chosen, self.file.game_values(game))[0].keys():
            self._overrides.get(game.id, {}).pop(key, None)
            self._forget(("games", game.id, key))

    def _forget(self, path: tuple[str, ...]) -> None:
        self._unwritten.pop(path, None)
        self._always_written.pop(path, None)
        if path[0] == "games":
            self._menu_options.get(path[1], {}).pop(path[2], None)

    def _preferences_in_file(self) -> Preferences:
        return Preferences.model_construct(**self.file.app_values())

    def write(self) -> None:
        """Put the menu changes in the file, or raise CardtableError."""
        changes = self._unwritten if self.preferences.save_preferences_on_exit else self._always_written
        self._unwritten, self._always_written = {}, {}
        if changes:
            from cardtable.settings.writer import write_changes

            write_changes(self._folders, changes)
