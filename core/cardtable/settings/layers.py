"""The settings in force during a run: the file, then `--set`, then changes made in the menus."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from cardtable.errors import CardtableError
from cardtable.games.game import Game, assembled, option_defaults, preset_values
from cardtable.games.ruleset import Ruleset
from cardtable.games.values import check_options, good_options, layered, options_in
from cardtable.language import _
from cardtable.language.messages import use_language
from cardtable.options.fields import Setting, checked, plain_key, settings_of, worded_for_form
from cardtable.options.models import Options, is_preference
from cardtable.plugins.catalog import Catalog
from cardtable.plugins.presets import with_presets
from cardtable.settings import presets
from cardtable.settings.file import SettingsFile, adopt_language
from cardtable.settings.listing import SettingValue, listing
from cardtable.settings.preferences import READ_AT_LAUNCH, Preferences
from cardtable.settings.sections import GAMES, PRESETS
from cardtable.settings.statements import Keys, plain_path
from cardtable.storage.folders import find_folders

if TYPE_CHECKING:
    from cardtable.settings.saving import ChangeWriter


def use_chosen_language() -> None:
    """Speak the language of the settings file, for text that is shown before there is an `App`."""
    adopt_language(find_folders().settings_file)


class SettingsLayers:
    """The part of `App` that holds the settings, and the plugins that they enable."""

    preferences: Preferences

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self.folders = find_folders()
        self.file_settings = adopt_language(self.folders.settings_file)
        self.preferences = self._preferences_in_file()
        self.catalog = Catalog(self.folders.plugins, self.preferences.disabled_plugins, self.folders.cache)
        self._from_plugins = self.catalog.games
        self._read_presets()
        self._last_written = self.file_settings.written()
        self._overrides: dict[str, dict[str, Any]] = {}  # from --set, by game id
        self._from_menus: dict[Keys, Any] = {}  # by their path in the file
        self._always_written: dict[Keys, Any] = {}  # even with "save preferences on exit" off
        self._writer: ChangeWriter | None = None

    def preference_settings(self) -> dict[str, Setting]:
        return settings_of(Preferences)

    def preference_in_file(self, key: str) -> Any:
        """What the file says now, which may not be in force yet. None if it leaves the default."""
        return self.file_settings.app_values().get(key)

    def set_preference(self, key: str, value: Any) -> None:
        self.reread_settings()
        values, faults = checked(Preferences, {key: value})
        if faults:
            raise CardtableError(faults[0].message)
        [(key, value)] = values.items()
        before = getattr(self.preferences, key)
        # The file may hold an edit that applies at the next launch. Choosing the present value again must undo it.
        if value != before or (key in READ_AT_LAUNCH and value != getattr(self._preferences_in_file(), key)):
            self._use_preference(key, value)
            self._from_menus["app", key] = value
            if key == "save_preferences_on_exit" or (key == "window" and not before):
                self._always_written["app", key] = value
            self._write_settings()

    def _use_preference(self, key: str, value: Any) -> None:
        """Set a preference for this run only, unchecked."""
        self.preferences = self.preferences.model_copy(update={key: value})
        if key == "language":
            use_language(value)

    def _values(self, game: Game, changes: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """The game's options and score settings, as far as they were chosen rather than left at their defaults."""
        game = self._current(game)
        self.file_settings.check_preset(game)
        return self._over_file(game, self._chosen_in_run(game), changes or {})

    def _over_file(self, game: Game, in_run: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
        """A score setting that is None in this run has been taken out of the file."""
        withdrawn = {key for key, value in in_run.items() if value is None and "." in key}
        in_file, in_run = (
            {key: value for key, value in layer.items() if key not in withdrawn}
            for layer in (self.file_settings.game_values(game), in_run)
        )
        return layered(game, preset_values(game), in_file, in_run, changes)

    def _current(self, game: Game) -> Game:
        """A preset as the file now declares it, since a front end may hold one from before an edit."""
        now = self.catalog.games.get(game.id, game)
        return now if game.source == now.source == presets.SOURCE and now.preset_of is game.preset_of else game

    def _chosen_in_run(self, game: Game) -> dict[str, Any]:
        return layered(game, self._overrides.get(game.id, {}), self._chosen_in_menus(game))

    def _chosen_in_menus(self, game: Game) -> dict[str, Any]:
        sections = (GAMES, game.id), (PRESETS, game.id)
        return {".".join(path[2:]): value for path, value in self._from_menus.items() if path[:2] in sections}

    def options(self, game: Game) -> Options:
        with game.guarded():
            return game.options.model_validate(options_in(self._values(game)))

    def ruleset(self, game: Game) -> Ruleset:
        return self._ruleset_after(game, {})

    def _ruleset_after(self, game: Game, changes: Mapping[str, Any]) -> Ruleset:
        return assembled(self._current(game), self._values_after(game, changes))

    def game_settings(self, game: Game, changes: Mapping[str, Any] | None = None) -> list[SettingValue]:
        """The game's options and then its score settings, as they are or would be after these changes."""
        return listing(self._current(game), self._values_after(game, changes))

    def _values_after(self, game: Game, changes: Mapping[str, Any] | None) -> dict[str, Any]:
        return self._values(game, changes and good_options(game, changes, self._values(game)))

    def is_rule(self, game: Game, key: str) -> bool:
        """Whether a change to this option waits for the next deal."""
        return "." in key or not is_preference(game.options, key)

    def option_faults(self, game: Game, changes: Mapping[str, Any]) -> dict[str, str]:
        """Why `set_options` would refuse these changes, by key, worded for a form."""
        faults = check_options(game, changes, self._values(game))[1]
        worded = {fault.key: worded_for_form(game.options, fault) for fault in faults}
        for setting, *_others in self.game_settings(game) if any("." in key for key in worded) else ():
            if "." in setting.key and setting.key in worded:
                worded[setting.key] = worded[setting.key].replace(setting.key, setting.title, 1)
        return worded

    def override_options(self, game: Game, values: Mapping[str, Any]) -> None:
        """Options for this run only, as given by `--set`. They are never written."""
        good = good_options(game, values, self._values(game))
        self._overrides[game.id] = layered(game, self._overrides.get(game.id, {}), good)

    def _choose_options(self, game: Game, changes: Mapping[str, Any]) -> dict[str, Any]:
        """Apply menu choices, and return those that changed anything."""
        self.reread_settings()
        game, before = self._current(game), self._values(game)
        values = good_options(game, changes, before)
        after = listing(game, self._values(game, values))
        usual = {each.setting.key: each.setting.default for each in after if "." in each.setting.key}
        in_force = usual | before | self.options(game).model_dump(mode="json")
        # Choosing what `--set` gave for this run is a change too: it is to be kept.
        overridden = self._overrides.get(game.id, {})
        changed = {key: value for key, value in values.items() if value != in_force.get(key) or key in overridden}
        # A term's usual points are taken out of the file, where they would hold under other schemes and options too.
        unset = [key for key, value in changed.items() if value == usual.get(key) and key not in preset_values(game)]
        # So is whichever of a term and its option the other has displaced, or the file would have a conflict.
        in_menus = self._chosen_in_menus(game)
        unset += self._over_file(game, in_menus, {}).keys() - self._over_file(game, in_menus, changed).keys()
        defaults = option_defaults(game.preset_of or game)
        for key, value in (changed | {key: defaults.get(key) for key in unset}).items():
            self._from_menus[self._path_of(game, key)] = value
        if changed:
            self._write_settings()
        return changed

    def _path_of(self, game: Game, key: str) -> Keys:
        """Where a change is written: for the player's own preset, in its declaration unless that would be overruled."""
        is_declared = game.source == presets.SOURCE and self.catalog.games.get(game.id) is game
        in_preset = is_declared and key not in (*presets.OWN_KEYS, *self.file_settings.game_values(game))
        return (PRESETS if in_preset else GAMES, game.id, *key.split(".", 1))

    def _read_presets(self) -> None:
        own = self.file_settings.read_presets(self._from_plugins.values())
        self.catalog.games = with_presets(self._from_plugins, own)

    def reread_settings(self) -> bool:
        """Apply any edits to the file, and say whether there were some. An edit outranks an earlier menu change."""
        if not self.file_settings.is_outdated():
            return False
        self.file_settings = SettingsFile(self.folders.settings_file)
        self._read_presets()
        written = self.file_settings.written()
        edited = {path for path, value in written.items() if value != self._last_written.get(path)}
        edited = self._writer.edits(self.file_settings, edited) if self._writer else edited
        # Old keys are kept: one that is missing while an editor saves must not count as edited when it is back.
        self._last_written |= written
        for changes in (self._from_menus, self._always_written):
            for path in [path for path in changes if plain_path(path) in edited]:
                del changes[path]
        self._drop_changes_to_deleted_presets()
        in_file = self._preferences_in_file()
        for key in Preferences.model_fields.keys() - READ_AT_LAUNCH:
            if ("app", key) not in self._from_menus:
                self._use_preference(key, getattr(in_file, key))
        for game in self.catalog.games.values():
            if chosen := self._chosen_in_run(game):
                self._drop_clashes(game, chosen)
        return True

    def _drop_changes_to_deleted_presets(self) -> None:
        """Written again, they would bring half of the preset back."""
        own = {plain_key(game.id) for game in self.catalog.games.values() if game.source == presets.SOURCE}
        for path in [path for path in self._from_menus if path[0] == PRESETS and plain_key(path[1]) not in own]:
            del self._from_menus[path]

    def _drop_clashes(self, game: Game, chosen: dict[str, Any]) -> None:
        """A game may refuse a combination of the file's new values with those chosen in this run."""
        options, in_file = options_in(chosen), self.file_settings.game_values(game)
        for key in options.keys() - check_options(game, options, in_file)[0].keys():
            self._overrides.get(game.id, {}).pop(key, None)
            self._from_menus.pop(self._path_of(game, key), None)

    def _preferences_in_file(self) -> Preferences:
        return Preferences.model_construct(**self.file_settings.app_values())

    def _write_settings(self) -> None:
        """Put the menu changes in the file. Any that fail are tried again with the next, and on closing."""
        changes = self._from_menus if self.preferences.save_preferences_on_exit else self._always_written
        if changes or self._writer:
            from cardtable.settings.saving import ChangeWriter

            self._writer = self._writer or ChangeWriter(self.folders)
            try:
                self._writer.write(changes, self.file_settings)
            except CardtableError as error:
                self._notify(_("Your preferences were not saved. {reason}", reason=error))
