"""The player's records beyond the bare totals: in words, in detail, what a win has added, and the daily calendar."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from typing import Any, Literal, NamedTuple

from cardtable.app.daily import recover_from_release_1_0
from cardtable.app.sessions import Sessions
from cardtable.errors import CardtableError
from cardtable.games.game import Game
from cardtable.language import N_, _, capitalized, grouped, ngettext, pgettext
from cardtable.language.phrases import clock
from cardtable.options.fields import value_in_words
from cardtable.play.session import Session
from cardtable.settings.listing import listing
from cardtable.storage import balances, statistics
from cardtable.storage.dailies import Dailies
from cardtable.storage.database import Database, Unavailable
from cardtable.storage.history import History, counted, forget
from cardtable.storage.statistics import Record, Result

_RECENT_GAMES = 30
_DAY = timedelta(days=1)

Outcome = Literal["won", "assisted", "lost", "given up", "scored"]
_OUTCOMES: dict[Outcome, str] = {
    "assisted": N_("Won with help"),
    "lost": N_("Lost"),
    "given up": N_("Given up"),
    "scored": N_("Played out"),
}


class PlayedGame(NamedTuple):
    """`moves`, `deal` and `day` are None for a game that was counted by release 1.0."""

    game: str
    rules: dict[str, Any]
    outcome: Outcome
    score: int | None
    seconds: float
    moves: int | None
    deal: int | str | None  # its number, or else its cards
    day: date | None

    @property
    def outcome_in_words(self) -> str:
        return pgettext("of one game", "Won") if self.outcome == "won" else _(_OUTCOMES[self.outcome])


class Details(NamedTuple):
    """Scores are of unassisted games played to their end; times and moves are of unassisted wins."""

    average_score: float | None
    average_time: float | None
    average_moves: float | None
    fewest_moves: int | None
    recent: list[PlayedGame]  # latest first


class Records:
    def __init__(self, _app: Sessions, _database: Database) -> None:
        self._app, self._database, self._dailies = _app, _database, Dailies(_database)

    # Statistics

    def of(self, session: Session) -> Record | None:
        """The record that this game is counted in. None until a game under its rules has been."""
        return self._keyed(statistics.result_of(session))[0]

    def _keyed(self, result: Result) -> tuple[Record | None, list[statistics.RulesKey]]:
        # Not by the stored key, which lacks any option that the game has gained since.
        label = statistics.label_of(result, self._game(result.game))
        return next((each for each in self._records_of(result.game) if each[0].rules_label == label), (None, []))

    def has_wins(self, record: Record) -> bool:
        """False for a game that ends with a score and neither win nor loss."""
        return record.won > 0 or not any(
            each.only_scored for each in History(self._database, self._keys(record)).latest(1)
        )

    def rules_name(self, record: Record) -> str:
        """Its rules in the words of the options form."""
        game, keys = self._game(record.game), self._keys(record)
        words = "; ".join(_options_in_words(record.rules, game))
        return statistics.rules_label(words, game, keys[0][1]) if keys else words

    def details(self, record: Record) -> Details:
        history = History(self._database, self._keys(record))
        figures, recent = history.figures(), history.latest(_RECENT_GAMES)
        averages = figures.average_score, figures.average_time, figures.average_moves
        return Details(*averages, figures.fewest_moves, [_played(result, record) for result in recent])

    def balance(self, record: Record) -> int | None:
        """The running balance under its rules, with any game in progress. None unless its scheme keeps one."""
        game = self._game(record.game)
        return balances.balance(self._database, game, record.rules) if game else None

    def deal_again(self, played: PlayedGame) -> Session:
        """A new game with the same cards, under the rules that it had."""
        if played.deal is None:
            raise CardtableError(_("The cards of that game were not recorded."))
        game = self._game(played.game) or self._app.catalog.game(played.game)
        return self._app._deal_again(game, played.deal, played.rules)

    def reset(self, records: Iterable[Record]) -> None:
        """Forget their games for good. Saves and the daily calendar stay."""
        keys = [key for record in records for key in self._keys(record)]
        try:
            self._database.write(partial(forget, keys))
        except Unavailable as error:
            raise CardtableError(_("The statistics were not reset, because the store cannot be written.")) from error
        for opened in self._app._open.values():
            self._app._read_balance(*opened)

    def _game(self, game_id: str) -> Game | None:
        """Deleted presets are looked for only if need be, since that reads every save."""
        return self._app.catalog.games.get(game_id) or self._app.known_games().get(game_id)

    def _records_of(self, game_id: str) -> list[tuple[Record, list[statistics.RulesKey]]]:
        game = self._game(game_id)
        return statistics.keyed_records(self._database, {game_id: game} if game else {}, game_id)

    def _keys(self, record: Record) -> list[statistics.RulesKey]:
        for each, keys in self._records_of(record.game):
            if each.rules_label == record.rules_label:
                return keys
        return []  # another instance has reset it

    # The end of a game

    def highlights(self, session: Session) -> list[str]:
        """Sentences on what a finished game has added to the player's records. The most notable comes first."""
        if (result := counted(self._database, session.id)) is None:
            return []
        if session.solution_shown and not result.won:
            return [_("The solution was shown, so this game still counts as lost.")]
        if result.solution_shown:
            return [_("The solution was shown, so this game does not add to your streak.")]
        record, keys = self._keyed(result)
        if record is None:
            return []
        # After an undo, the ending on the table may not be the one that counts.
        bests = self._new_bests(result, keys) if (result.moves, result.score) == _ending(session) else []
        return [*self._daily_win(session, result), *bests, *_streak(record, result)]

    def _new_bests(self, result: Result, keys: list[statistics.RulesKey]) -> Iterator[str]:
        if result.assisted:
            return
        before = History(self._database, keys).figures(without_play=result.play)
        if before.best_score is not None and result.score is not None and result.score > before.best_score:
            yield _("A new best score! The last was {score}.", score=grouped(before.best_score))
        if result.won and before.best_time is not None and int(result.seconds) < int(before.best_time):
            yield _("A new best time! The last was {time}.", time=clock(before.best_time))
        if result.won and before.fewest_moves is not None and (result.moves or 0) < before.fewest_moves:
            yield _("Your fewest moves yet! The last best was {moves}.", moves=before.fewest_moves)

    def _daily_win(self, session: Session, result: Result) -> Iterator[str]:
        if result.wins_the_day and self.day_of(session):
            days = self.daily_streak()
            if days > 1:
                yield ngettext("Daily deal won: {count} day in a row.", "Daily deal won: {count} days in a row.", days)
            else:
                yield _("Daily deal won.")

    # Daily deals

    def day_of(self, session: Session) -> date | None:
        """The day whose deal this is, however it was opened."""
        game, number = session.ruleset.game, session.deal.number
        recover_from_release_1_0(self._app, self._dailies, game.id)  # now, since the first move deletes the last save
        return self._dailies.day_of(game.id, str(number)) if number else None

    def daily_games(self) -> list[Game]:
        """The installed games whose daily deal has been opened, latest first."""
        recover_from_release_1_0(self._app, self._dailies)
        installed = self._app.catalog.games
        return [installed[game_id] for game_id in self._dailies.games() if game_id in installed]

    def days_won(self, game: Game | None = None) -> set[date]:
        """With no game, the days won in any."""
        recover_from_release_1_0(self._app, self._dailies)
        return self._dailies.won(game.id if game else None)

    def daily_streak(self) -> int:
        """Days won in a row, in any game, up to today. It is not broken while today's deal can still be won."""
        won, today = self.days_won(), date.today()
        return _run_up_to(today if today in won else today - _DAY, won)

    def best_daily_streak(self) -> int:
        won = self.days_won()
        return max((_run_up_to(day, won) for day in won if day + _DAY not in won), default=0)


def _run_up_to(last: date, days: set[date]) -> int:
    length = 0
    while last - length * _DAY in days:
        length += 1
    return length


def _ending(session: Session) -> tuple[int, int]:
    return len(session.moves), session.score


def _streak(record: Record, result: Result) -> Iterator[str]:
    if not result.won:
        return
    if record.won == 1:
        yield _("Your first win under these rules.")
    elif record.streak == record.best_streak > 1:
        yield ngettext("{count} win in a row, your best.", "{count} wins in a row, your best.", record.streak)
    elif record.streak > 1:
        yield ngettext("{count} win in a row.", "{count} wins in a row.", record.streak)
    else:
        yield _("A new streak begins. Your best is {best}.", best=record.best_streak)


def _played(result: Result, record: Record) -> PlayedGame:
    outcome: Outcome
    if result.won:
        outcome = "assisted" if result.assisted else "won"
    else:
        outcome = "given up" if result.score is None else "scored" if result.only_scored else "lost"
    deal = int(result.deal) if result.deal and result.deal.isdecimal() else result.deal
    day = date.fromtimestamp(result.ended) if result.ended else None
    return PlayedGame(result.game, record.rules, outcome, result.score, result.seconds, result.moves, deal, day)


def _options_in_words(rules: Mapping[str, Any], game: Game | None) -> Iterator[str]:
    """Those that differ from the defaults. One that its game can no longer describe is named after its key."""
    changed, settings = statistics.changed_options(rules, game), {}
    if game and changed:
        with suppress(CardtableError):
            settings = {each.setting.key: each.setting for each in listing(game, rules)}
    for key, value in changed.items():
        title = settings[key].title if key in settings else capitalized(key.replace("_", " ").replace(".", ", "))
        yield _("{option}: {value}", option=title, value=value_in_words(value, settings.get(key)))
