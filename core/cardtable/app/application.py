"""The application layer: all that a front end needs besides a session, so that every front end behaves alike."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from cardtable.app.actions import Actions
from cardtable.app.config import Config
from cardtable.app.library.games import Library
from cardtable.app.presets.editing import Presets
from cardtable.app.records import Records
from cardtable.app.sharing import Sharing
from cardtable.app.win_rate_meter import WinRateMeter
from cardtable.errors import CardtableError
from cardtable.games.game import Game
from cardtable.language import _, ngettext
from cardtable.options.fields import plain_key
from cardtable.play.remarks import goal_and_move
from cardtable.play.session import Session
from cardtable.plugins.catalog import Catalog
from cardtable.settings.file import SettingsFile
from cardtable.storage.dailies import Dailies

if TYPE_CHECKING:
    from cardtable.app.watching import Watch

_MOST_SETTINGS_NOTICES = 10


class App(Sharing):
    """Settings, plugins, saves and statistics for one run. Nothing is written until something changes."""

    def __init__(self) -> None:
        self._notices: list[str] = []
        self._noticed: set[str] = set()
        super().__init__(self.notify)
        self._settings_checked: tuple[SettingsFile, int] | None = None
        self._settings_told: list[str] = []
        self.actions = Actions(self, Dailies(self._database))
        self.records = Records(self, self._database)
        self.library = Library(self, self._facts)
        self.config = Config(self)
        self.presets = Presets(self)
        self.watch: Watch | None = None
        if "deck" in self.preferences.model_fields_set and (name := self.installed_deck(self.preferences.deck)):
            self._use_preference("deck", name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def game(self, name: str) -> Game:
        """As `catalog.game`, but it finds a deleted preset that has a game to finish, and says if a save is kept."""
        try:
            return self.catalog.game(name)
        except CardtableError as error:
            for game in self._deleted_in_progress():
                if plain_key(game.id) == plain_key(name):
                    return game
            if any(plain_key(saved.game) == plain_key(name) for saved in self.saved_games()):
                kept = _("Your saved game of it is kept until its plugin is back.")
                raise CardtableError(f"{error} {kept}") from error
            raise

    def introduction(self, session: Session) -> list[str]:
        """The game's goal and main move, until it is played or marked as `introduced`. Otherwise empty."""
        game = session.ruleset.game
        if not self.preferences.introductions or self._facts.get("introduced", game.id) or self._store.rows(game.id):
            return []
        return goal_and_move(session.ruleset) if session.status == "playing" else []

    def introduced(self, game: Game) -> None:
        self._facts.put("introduced", game.id, True)

    def win_rate_meter(self, game: Game) -> WinRateMeter:
        """It starts a worker, so close it."""
        return WinRateMeter(self, game)

    def deck_folders(self) -> list[Path]:
        with suppress(OSError):
            self.folders.decks.mkdir(parents=True, exist_ok=True)
        return self._deck_folders()

    def installed_deck(self, name: str) -> str | None:
        """The proper spelling of a deck's name, or None if there is no such deck."""
        from cardtable.decks import find_decks

        names = [deck.name for deck in find_decks(self._deck_folders())]
        return name if name in names else next((each for each in names if plain_key(each) == plain_key(name)), None)

    def _deck_folders(self) -> list[Path]:
        from cardtable.decks import SHIPPED
        from cardtable.decks.finding import system_deck_folders

        return [SHIPPED, self.folders.decks, *self.catalog.deck_folders, *system_deck_folders()]

    def new_plugin(self, name: str, parent: Path) -> Path:
        """Write the project of a new game with this id, and return its folder."""
        from cardtable.plugins.scaffold import write_project

        return write_project(name, parent, self.catalog)

    def new_plugin_file(self, name: str) -> Path:
        """Write a new game with this id as a single file in the plugins folder, and return its path."""
        from cardtable.plugins.scaffold import write_file

        return write_file(name, self.folders.plugins, self.catalog)

    def start_watching(self, game: str | Path, deal: int | None, options: Mapping[str, Any]) -> Session | None:
        """Deal a game that is being written, and store nothing from here on. None if its plugin has to be mended."""
        from cardtable.app.watching import Watch

        self.watch = Watch(self, game, deal, options, self._change_plugins)
        self._database.close()
        self._database.path = Path(self.watch.scratch.name, self._database.path.name)
        self.set_preference("introductions", False)
        return self.watch.start()

    def _change_plugins(self, catalog: Catalog) -> None:
        """Drop whatever was worked out with the plugins' earlier code, the solver's processes included."""
        self.actions.close()
        self._overrides.clear()
        self.file_settings = SettingsFile(self.folders.settings_file)
        self.catalog, self._from_plugins = catalog, catalog.games
        self._read_presets()
        for game in catalog.games.values():
            if chosen := self._chosen_in_run(game):
                self._drop_clashes(game, chosen)

    def _write_settings(self) -> None:
        if not self.watch:
            super()._write_settings()

    def notify(self, text: str) -> None:
        """Queue something for the front end to tell the player, unless it has been said before."""
        if text not in self._noticed:
            self._noticed.add(text)
            self._notices.append(text)

    def take_notices(self) -> list[str]:
        taken, self._notices = self._notices, []
        if self._settings_checked == (self.file_settings, self.file_settings.problems_found):
            return taken
        told, self._settings_told = self._settings_told, self.settings_notices()
        self._settings_checked = self.file_settings, self.file_settings.problems_found
        return taken if told == self._settings_told else self._settings_told + taken

    def settings_notices(self, *, name_file: bool = True) -> list[str]:
        """The first few problems in the settings file."""
        problems = self.file_settings.problems(self.catalog, name_file=name_file, cache=self.folders.cache)
        if (more := len(problems) - _MOST_SETTINGS_NOTICES) > 1:
            rest = ngettext(
                '"cardtable config check" lists {count} more problem.',
                '"cardtable config check" lists {count} more problems.',
                more,
            )
            return [*problems[:_MOST_SETTINGS_NOTICES], rest]
        return problems

    def close(self) -> None:
        """Store the clocks, write menu changes and stop the solver. Any failure is left as a notice."""
        self._close_store()
        with suppress(CardtableError):  # from a game's own code, whose failure must not stop the rest
            self.reread_settings()
        self._write_settings()
        self.actions.close()
        if self.watch:
            self.watch.scratch.cleanup()
