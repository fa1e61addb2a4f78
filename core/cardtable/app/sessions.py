"""Opens new and saved games as sessions that save themselves."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from cardtable.app.presets.former import FormerPresets
from cardtable.errors import CardtableError
from cardtable.games.game import Game
from cardtable.games.ruleset import rule_values
from cardtable.language import N_, _
from cardtable.model import Deal
from cardtable.options.models import preferences
from cardtable.play.session import Session
from cardtable.settings.layers import SettingsLayers
from cardtable.storage import balances, saves, statistics
from cardtable.storage.clocks import ClockKeeper, Clocks
from cardtable.storage.database import Database
from cardtable.storage.facts import Facts
from cardtable.storage.files import remove_drafts
from cardtable.storage.statistics import Record
from cardtable.storage.store import Replaced, Row, Slot, Store

STORE_NAME = "games.sqlite3"
_HELPED = "helped"  # the kind of fact for a deal on which help was given before any move

_MOST_SHUFFLES = 50


class SavedGame(NamedTuple):
    game: str
    moves: int
    seconds: float
    problem: str | None  # why it cannot be continued


class _Open(NamedTuple):
    session: Session
    slot: Slot


class Sessions(SettingsLayers):
    """The part of `App` that holds the store, and the one open session of each game."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        super().__init__(notify)
        self._database = Database(self.folders.data / STORE_NAME, notify, statistics.recount)
        self._facts = Facts(self._database)
        self._store = Store(self._database)
        self._open: dict[str, _Open] = {}
        self._clock_keeper: ClockKeeper | None = None
        self._former_presets = FormerPresets(self._store, self._facts)
        self._follow_renamed_presets()

    def set_options(self, game: Game, changes: Mapping[str, Any]) -> None:
        """A change made in a menu. Preferences apply at once, and rules from the next deal."""
        changed = self._choose_options(game, changes)
        if game.id in self._open:
            self._open[game.id].session.prefer(**changed)

    def reread_settings(self) -> bool:
        if edited := super().reread_settings():
            self._follow_renamed_presets()
            for session, _slot in self._open.values():
                session.ruleset.game = self._current(session.ruleset.game)  # a preset may have another name
                session.prefer(**preferences(self.options(session.ruleset.game)))
        return edited

    def _follow_renamed_presets(self) -> None:
        for old_id, preset in self._former_presets.renamed(self.catalog.games):
            if not self.file_settings.declares(old_id) and self._store.rename(old_id, preset.id):
                if old_id in self._open:
                    self._open[preset.id] = self._open.pop(old_id)
                    self._open[preset.id].session.ruleset.game = preset
                message = N_('The preset "{old}" is now "{new}", and keeps its save and statistics.')
                self._notify(_(message, old=old_id, new=preset.id))
        self._former_presets.note_declared(self.catalog.games)

    def new_game(self, game: Game, deal: Deal | int | str | None = None) -> Session:
        """A game in progress is only given up, as a loss, when the first move of this one is made."""
        ruleset = self.ruleset(game)
        # Nobody wants a random deal that is lost before its first move, and a few games have many.
        for _shuffle in range(_MOST_SHUFFLES):
            session = Session(ruleset, deal)
            if deal is not None or session.status != "lost":
                break
        return self._begin(session)

    def _deal_again(self, game: Game, deal: int | str, rules: Mapping[str, Any]) -> Session:
        """As `new_game`, under these rule options instead of those in force."""
        session = Session(saves.stored_ruleset(game, rules), deal)
        session.prefer(**preferences(self.options(game)))
        return self._begin(session)

    def restart(self, session: Session) -> Session:
        game, slot = session.ruleset.game, self._slot_of(session)
        # By number where there is one, since the options in force may call for another pack.
        again = Session(self.ruleset(game), session.deal.number or str(session.deal))
        again.assisted = session.assisted
        if rule_values(again.ruleset) | {"deals": ""} == rule_values(session.ruleset) | {"deals": ""}:
            again.difficulty = session.difficulty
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
        if rows := self._store.rows(game.id):
            return self._opened(game, *min(rows, key=lambda found: _is_ended_import(found[1])))
        raise CardtableError(_("There is no saved game of {game}.", game=_(game.name)))

    def leave(self, session: Session) -> None:
        """A stuck game counts as played to its end."""
        session.clock.run(False)
        if slot := self._slot_of(session):
            (self._store.put if session.stuck and session.touched else self._store.refresh)(slot, session)

    def _mark_assisted(self, session: Session, *, solution_shown: bool = False) -> None:
        """Stored at once, even for a deal that has no save yet, so that quitting does not clear the mark."""
        session.assisted = True
        session.solution_shown |= solution_shown
        if slot := self._slot_of(session):
            self._store.refresh(slot, session)
            if not session.touched:
                self._facts.put(_HELPED, session.ruleset.game.id, {str(session.deal): session.solution_shown})

    def known_games(self) -> dict[str, Game]:
        """By id: the installed games, and then the presets that were played and have since been deleted."""
        installed = self.catalog.games
        return installed | self._former_presets.among((row for _slot, row in self._store.rows()), installed)

    def _deleted_in_progress(self) -> list[Game]:
        """The deleted presets that have a game to finish."""
        unfinished = (row for _slot, row in self._store.rows() if not row.finished)
        return list(self._former_presets.among(unfinished, self.catalog.games).values())

    def saved_games(self) -> list[SavedGame]:
        found: dict[str, SavedGame] = {}
        seen: set[str] = set()
        rows = [row for _slot, row in self._store.rows()]
        games = self.catalog.games | self._former_presets.among(rows, self.catalog.games)
        for row in rows:
            problem = saves.obstacle(row.format, row.rules_version, games.get(row.game))
            # A save that cannot be opened is not mentioned again once the player has moved on.
            if not row.finished and not (problem and row.game in seen):
                found.setdefault(row.game, SavedGame(row.game, row.moves, row.seconds, problem))
            seen.add(row.game)
        return list(found.values())

    def recent_games(self) -> list[str]:
        """The ids of the installed games that have been played, latest first."""
        return list(dict.fromkeys(row.game for _slot, row in self._store.rows() if row.game in self.catalog.games))

    def statistics(self, game_id: str | None = None) -> list[Record]:
        return [record for record, _keys in statistics.keyed_records(self._database, self.known_games(), game_id)]

    def _begin(self, session: Session) -> Session:
        game, slot = session.ruleset.game, Slot(session.id)
        self._leave_open(game)
        if isinstance(helped := self._facts.get(_HELPED, game.id), dict) and str(session.deal) in helped:
            session.assisted, session.solution_shown = True, bool(helped[str(session.deal)])
        # Replace any imports and the player's latest own game, which would otherwise be counted as lost later.
        for old in self._continuable(game, explain=False):
            slot.replaces += (Replaced(old.slot, None if old.slot.imported else statistics.result_of(old.session)),)
            if not old.slot.imported:
                break
        return self._save_on_change(session, slot)

    def _save_on_change(self, session: Session, slot: Slot) -> Session:
        def save(changed: Session) -> None:
            if changed.touched:
                is_first = slot.revision is None
                self._store.put(slot, changed)
                if is_first:
                    self._former_presets.note_played(changed.ruleset.game, self.catalog.games)
                if is_first and changed.assisted:
                    self._facts.put(_HELPED, changed.ruleset.game.id, None)  # the save now says so

        session.listeners.append(save)
        self._open[session.ruleset.game.id] = _Open(session, slot)
        self._clock_keeper = self._clock_keeper or ClockKeeper(self._database, self._clocks)
        self._read_balance(session, slot)
        return session

    def _clocks(self) -> Clocks:
        """Called from the clock keeper's thread."""
        stored = (each for each in list(self._open.values()) if each.slot.revision)
        return {(slot.revision or 0, slot.play): round(session.clock.seconds, 3) for session, slot in stored}

    def _read_balance(self, session: Session, slot: Slot) -> None:
        session._balance_before = None if slot.imported else balances.balance_before(self._database, session)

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
                        self._notify(str(error))

    def _opened(self, game: Game, slot: Slot, row: Row) -> Session:
        try:
            if reason := saves.obstacle(row.format, row.rules_version, game):
                raise CardtableError(reason)
            save = saves.parsed(row.body)
            if save.game != (game.preset_of or game).id:
                raise CardtableError(
                    _('It is a game of "{other}", which this id no longer means.', other=save.game[:60])
                )
            session = saves.replayed(save, game, preferences(self.options(game)))
        except CardtableError as error:
            message = N_("Your saved game of {game} cannot be opened, and has been kept. {reason}")
            raise CardtableError(_(message, game=_(game.name), reason=error)) from error
        session.id, slot.imported = slot.play, save.imported
        session.clock.banked = max(save.seconds, row.seconds)  # the column is kept up between moves
        self._read_balance(session, slot)
        return session

    def _close_store(self) -> None:
        if self._clock_keeper:
            self._clock_keeper.stop()
            self._clock_keeper = None
        for session, _slot in self._open.values():
            self.leave(session)
        self._open.clear()
        self._store.flush()
        self._database.close()
        for folder in (self.folders.settings_file.parent, self.folders.cache):
            remove_drafts(folder)


def _is_ended_import(row: Row) -> bool:
    with suppress(CardtableError):
        return bool(row.finished) and saves.parsed(row.body).imported
    return False
