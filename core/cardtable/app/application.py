"""The application layer: all that a front end needs besides a session, so that every front end behaves alike."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from cardtable.app.actions import Actions
from cardtable.app.config import Config
from cardtable.errors import CardtableError
from cardtable.games.game import Game, check_options
from cardtable.games.ruleset import Ruleset
from cardtable.language.messages import _, ngettext
from cardtable.model.dealing import Deal
from cardtable.options.fields import Setting, plain_key, settings_of, worded_for_form
from cardtable.options.models import Options, is_preference, preferences
from cardtable.play.session import Session
from cardtable.plugins.catalog import Catalog
from cardtable.settings.file import SettingsFile
from cardtable.settings.layers import SettingsLayers
from cardtable.settings.preferences import Preferences
from cardtable.storage import saves, statistics
from cardtable.storage.database import Database
from cardtable.storage.files import is_same_file
from cardtable.storage.folders import find_folders
from cardtable.storage.statistics import Record
from cardtable.storage.store import Replaced, Row, Slot, Store

STORE_NAME = "games.sqlite3"
_MOST_SETTINGS_NOTICES = 10


class SavedGame(NamedTuple):
    game: str
    moves: int
    seconds: float
    problem: str | None  # why it cannot be continued


class _Open(NamedTuple):
    session: Session
    slot: Slot


class App:
    """Settings, plugins, saves and statistics for one run. Nothing is written until something changes."""

    def __init__(self) -> None:
        self.folders = find_folders()
        self._choices = SettingsLayers(self.folders)
        self.catalog = Catalog(self.folders.plugins, self.preferences.disabled_plugins, self.folders.cache)
        self._notices: list[str] = []
        self._noticed: set[str] = set()
        self._settings_checked = False
        self._settings_told: list[str] = []
        self._database = Database(self.folders.data / STORE_NAME, self.notify)
        self._store = Store(self._database)
        self._open: dict[str, _Open] = {}
        self.actions = Actions(self)
        self.config = Config(self)
        if "deck" in self.preferences.model_fields_set and (name := self.installed_deck(self.preferences.deck)):
            self._choices.use_preference("deck", name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def game(self, name: str) -> Game:
        """As `catalog.game`, but the error for a missing game also says if a save of it is kept."""
        try:
            return self.catalog.game(name)
        except CardtableError as error:
            if any(plain_key(saved.game) == plain_key(name) for saved in self.saved_games()):
                kept = _("Your saved game of it is kept until its plugin is back.")
                raise CardtableError(f"{error} {kept}") from error
            raise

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

        return [SHIPPED, self.folders.decks, *self.catalog.deck_folders]

    def new_plugin(self, name: str, parent: Path) -> Path:
        """Write the project of a new game with this id, and return its folder."""
        from cardtable.plugins.scaffold import write_project

        return write_project(name, parent, self.catalog)

    # Settings

    @property
    def settings(self) -> SettingsFile:
        return self._choices.file

    @property
    def preferences(self) -> Preferences:
        return self._choices.preferences

    def preference_settings(self) -> dict[str, Setting]:
        return dict(settings_of(Preferences))

    def preference_in_file(self, key: str) -> Any:
        """What the file says now, which may not be in force yet. None if it leaves the default."""
        return self.settings.app_values().get(key)

    def set_preference(self, key: str, value: Any) -> None:
        self.reread_settings()
        self._choices.set_preference(key, value)

    def options(self, game: Game) -> Options:
        return self._choices.options(game)

    def ruleset(self, game: Game) -> Ruleset:
        return game.ruleset(**self._choices.values(game))

    def is_rule(self, game: Game, key: str) -> bool:
        """Whether a change to this option waits for the next deal."""
        return not is_preference(game.options, key)

    def option_faults(self, game: Game, changes: Mapping[str, Any]) -> dict[str, str]:
        """Why `set_options` would refuse these changes, by key, worded for a form."""
        faults = check_options(game, changes, self._choices.values(game))[1]
        return {fault.key: worded_for_form(game.options, fault) for fault in faults}

    def override_options(self, game: Game, values: Mapping[str, Any]) -> None:
        """Options for this run only, as given by `--set`. They are never written."""
        self._choices.override_options(game, values)

    def set_options(self, game: Game, changes: Mapping[str, Any]) -> None:
        """A change made in a menu. Preferences apply at once, and rules from the next deal."""
        self.reread_settings()
        changed = self._choices.set_options(game, changes)
        if game.id in self._open:
            self._open[game.id].session.prefer(**changed)

    def reread_settings(self) -> bool:
        """Apply any edits to the file, and say whether there were some."""
        if not self.settings.is_outdated():
            return False
        self._choices.reread(self.catalog.games.values())
        self._settings_checked = False
        for session, _slot in self._open.values():
            session.prefer(**preferences(self.options(session.ruleset.game)))
        return True

    # Games

    def new_game(self, game: Game, deal: Deal | int | str | None = None) -> Session:
        """A game in progress is only given up, as a loss, when the first move of this one is made."""
        return self._begin(Session(self.ruleset(game), deal))

    def restart(self, session: Session) -> Session:
        game, slot = session.ruleset.game, self._slot_of(session)
        # By number where there is one, since the options in force may call for another pack.
        again = Session(self.ruleset(game), session.deal.number or str(session.deal))
        again.assisted = session.assisted
        if not (slot and slot.imported):
            return self._begin(again)
        # Trying someone else's deal again must not cost the player their own game.
        self._leave_open(game)
        replaces = (*slot.replaces, Replaced(slot, None))
        return self._save_on_change(again, Slot(again.id, imported=True, replaces=replaces))

    def resume(self, game: Game, deal: Deal | None = None) -> Session | None:
        """The game in progress, if there is one; with `deal`, only if it is of that deal."""
        self._leave_open(game)
        found = next(self._continuable(game, explain=True), None)
        return self._save_on_change(*found) if found and deal in (None, found.session.deal) else None

    def last_saved(self, game: Game) -> Session:
        """A copy of the latest save, even of a finished game. Playing on it stores nothing."""
        # Finished imports come last, so that they do not hide the player's own game.
        for slot, row in sorted(self._store.rows(game.id), key=lambda found: _is_ended_import(found[1])):
            try:
                return self._opened(game, slot, row)
            except CardtableError as error:
                raise CardtableError(_not_opened(game, error)) from error
        raise CardtableError(_("There is no saved game of {game}.", game=_(game.name)))

    def leave(self, session: Session) -> None:
        session.clock.run(False)
        if slot := self._slot_of(session):
            self._store.refresh(slot, session)

    def saved_games(self) -> list[SavedGame]:
        found: dict[str, SavedGame] = {}
        seen: set[str] = set()
        for _slot, row in self._store.rows():
            problem = saves.obstacle(row.format, row.rules_version, self.catalog.games.get(row.game))
            # A save that cannot be opened is not mentioned again once the player has moved on.
            if not row.finished and not (problem and row.game in seen):
                found.setdefault(row.game, SavedGame(row.game, row.moves, row.seconds, problem))
            seen.add(row.game)
        return list(found.values())

    def recent_games(self) -> list[str]:
        """The ids of the installed games that have been played, latest first."""
        return list(dict.fromkeys(row.game for _slot, row in self._store.rows() if row.game in self.catalog.games))

    def export_game(self, session: Session, path: Path | str) -> None:
        if is_same_file(Path(path), self.folders.settings_file):
            raise CardtableError(_("{path} is the settings file. Choose another name.", path=path))
        if is_same_file(Path(path), self._database.path):
            raise CardtableError(_("{path} is the store of saved games. Choose another name.", path=path))
        saves.write_export(session, Path(path))

    def import_game(self, path: Path | str) -> Session:
        """A file with moves is saved beside any game in progress, and never counted. One without is a new deal."""
        save = saves.read_export(Path(path))
        try:
            game = self.catalog.game(save.game[:100])
            session = saves.replayed(save, game, preferences(self.options(game)))
        except CardtableError as error:
            raise saves.not_imported(Path(path), error) from error
        if not session.touched:
            session.clock.banked = 0
            return self._begin(session)
        self._leave_open(game)
        slot = Slot(session.id, imported=True)
        self._store.put(slot, session)
        return self._save_on_change(session, slot)

    def statistics(self, game_id: str | None = None) -> list[Record]:
        return statistics.records(self._database, self.catalog.games, game_id)

    def _begin(self, session: Session) -> Session:
        game, slot = session.ruleset.game, Slot(session.id)
        self._leave_open(game)
        # Replace any imports and the player's latest own game, which would otherwise be counted as lost later.
        for old in self._continuable(game, explain=False):
            slot.replaces += (Replaced(old.slot, None if old.slot.imported else statistics.result_of(old.session)),)
            if not old.slot.imported:
                break
        return self._save_on_change(session, slot)

    def _save_on_change(self, session: Session, slot: Slot) -> Session:
        def save(changed: Session) -> None:
            if changed.touched:
                self._store.put(slot, changed)

        session.listeners.append(save)
        self._open[session.ruleset.game.id] = _Open(session, slot)
        return session

    def _slot_of(self, session: Session) -> Slot | None:
        """None once another session of its game has been opened."""
        current = self._open.get(session.ruleset.game.id)
        return current.slot if current and current.session is session else None

    def _leave_open(self, game: Game) -> None:
        if game.id in self._open:
            self.leave(self._open[game.id].session)

    def _continuable(self, game: Game, *, explain: bool) -> Iterator[_Open]:
        """The unfinished saves that can be opened, latest first. The others are skipped, and so never replaced."""
        for index, (slot, row) in enumerate(self._store.rows(game.id)):
            if not row.finished:
                try:
                    yield _Open(self._opened(game, slot, row), slot)
                except CardtableError as error:
                    if explain and index == 0:
                        self.notify(_not_opened(game, error))

    def _opened(self, game: Game, slot: Slot, row: Row) -> Session:
        if reason := saves.obstacle(row.format, row.rules_version, game):
            raise CardtableError(reason)
        save = saves.parsed(row.body)
        session = saves.replayed(save, game, preferences(self.options(game)))
        session.id, slot.imported = slot.play, save.imported
        return session

    # Notices, and the end of the run

    def notify(self, text: str) -> None:
        """Queue something for the front end to tell the player, unless it has been said before."""
        if text not in self._noticed:
            self._noticed.add(text)
            self._notices.append(text)

    def take_notices(self) -> list[str]:
        taken, self._notices = self._notices, []
        if self._settings_checked:
            return taken
        told, self._settings_told, self._settings_checked = self._settings_told, self.settings_notices(), True
        return taken if told == self._settings_told else self._settings_told + taken

    def settings_notices(self) -> list[str]:
        """The first few problems in the settings file."""
        problems = self.config.problems()
        if (more := len(problems) - _MOST_SETTINGS_NOTICES) > 1:
            problems[_MOST_SETTINGS_NOTICES:] = [
                ngettext(
                    '"cardtable config check" lists {count} more problem.',
                    '"cardtable config check" lists {count} more problems.',
                    more,
                )
            ]
        return problems

    def close(self) -> None:
        """Store the clocks, write menu changes and stop the solver. Any failure is left as a notice."""
        for session, _slot in self._open.values():
            self.leave(session)
        self._open.clear()
        self._store.flush()
        self._database.close()
        try:
            self.reread_settings()
            self._choices.write()
        except CardtableError as error:
            self.notify(_("Your preferences were not saved. {reason}", reason=error))
        self.actions.close()


def _not_opened(game: Game, error: CardtableError) -> str:
    return _("Your saved game of {game} cannot be opened, and has been kept. {reason}", game=_(game.name), reason=error)


def _is_ended_import(row: Row) -> bool:
    with suppress(CardtableError):
        return bool(row.finished) and saves.parsed(row.body).imported
    return False
