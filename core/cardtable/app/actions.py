"""What a player can ask for beyond a move: a deal, the solver's help, or other rules. Nothing here blocks."""

from __future__ import annotations

import datetime
import re
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from cardtable.app.daily import DailyDeal
from cardtable.app.files import first_deal
from cardtable.app.pending import Dealt, Pending, Result
from cardtable.app.sessions import Sessions
from cardtable.errors import CardtableError
from cardtable.games.game import Game
from cardtable.games.ruleset import Ruleset, rule_values
from cardtable.language import _, ngettext
from cardtable.model import Deal, deal_number
from cardtable.model.reading.symbols import has_cards
from cardtable.options.fields import Setting
from cardtable.play.finishing import is_face_up, is_routine
from cardtable.play.session import Session
from cardtable.storage.dailies import Dailies

if TYPE_CHECKING:
    from cardtable.solver import Advisor, FoundDeal, Hint, LastWinnable, Outlook, Query, WinningLine
    from cardtable.solver.fair.dead_ends import Lookout


class RuleChange(NamedTuple):
    """Changed options that the game on the table cannot follow."""

    settings: list[Setting]
    needs_new_deal: bool  # otherwise a restart applies them


class Actions:
    def __init__(self, _app: Sessions, _dailies: Dailies) -> None:
        self._app, self._dailies = _app, _dailies

    @cached_property
    def _advisor(self) -> Advisor:
        from cardtable.solver import Advisor

        return Advisor(self._app.folders.plugins)

    @cached_property
    def _lookout(self) -> Lookout:
        from cardtable.solver.fair.dead_ends import Lookout

        return Lookout()

    def close(self) -> None:
        if advisor := vars(self).pop("_advisor", None):
            advisor.close()

    # Dealing

    def play(self, game: Game) -> Pending[Dealt]:
        """Continue the game in progress, or else deal."""
        session = self._app.resume(game)
        return Pending(partial(Dealt, session)) if session else self.deal(game)

    def deal(self, game: Game, which: Deal | int | str | None = None) -> Pending[Dealt]:
        """Text is a number or cards, as typed. With no deal named, the `deals` option says what kind to find."""
        if isinstance(which, str) and not has_cards(which):
            which = deal_number(which)
        if which is not None or self._app.options(game).deals == "random":
            return Pending(lambda: Dealt(self._app.new_game(game, which)))
        query = self._advisor.next_deal(self._app.ruleset(game))
        return Pending(lambda: self._begin(game, _found(query)), query)

    def paste(self, game: Game, text: str, name: str) -> Pending[Dealt]:
        """Deal a number, or the first deal or board in the text. Messages call the text `name`."""
        if re.fullmatch(r"[\s#,]*+[0-9][\s,0-9]*+", text):
            return self.deal(game, deal_number(text))
        deal, warning = first_deal(self._app.ruleset(game), text, name)
        return Pending(lambda: Dealt(self._app.new_game(game, deal), warning))

    def daily(self, game: Game, date: datetime.date | None = None) -> Pending[Dealt]:
        """The day's deal, continued if it is the game in progress. Once opened, it is the day's for good."""
        ruleset, day = self._app.ruleset(game), date or datetime.date.today()
        daily = DailyDeal(self._app, self._dailies, ruleset, day)
        if deal := daily.without_search():
            return Pending(partial(daily.open, deal))
        query = self._advisor.daily_deal(ruleset, day)

        def finish() -> Dealt:
            found = _found(query)
            dealt = daily.open(found.deal, found.message)
            return dealt if found.proved or dealt.session.touched else Dealt(dealt.session, warning=found.message)

        return Pending(finish, query)

    def _begin(self, game: Game, found: FoundDeal) -> Dealt:
        session = self._app.new_game(game, found.deal)
        session.difficulty = getattr(found, "difficulty", None)
        as_asked = found.proved and session.difficulty in (None, session.options.deals)
        return Dealt(session) if as_asked else Dealt(session, warning=found.message)

    def prepare_deal(self, game: Game) -> None:
        """Start to look for the game's next deal, if its `deals` option calls for a search."""
        if self._app.options(game).deals != "random":
            self._advisor.prepare_deal(self._app.ruleset(game))

    def in_progress(self, session: Session) -> bool:
        """Begun and not over, so that a move in another deal of its game would give it up as a loss."""
        return session.touched and session.status == "playing" and not session.stuck

    # The solver's help

    def verdict(self, session: Session) -> Pending[Outlook]:
        return self._advice(session, self._advisor.verdict(session), lambda outlook: False)

    def stuck(self, session: Session) -> Pending[bool]:
        """Whether moves remain but none can lead anywhere. It is no help, so a front end asks after every move."""
        step = session.steps[-1]
        at_once = session.stuck or (step.status == "playing" and self._lookout.glance(session))
        query = self._advisor.stuck(session) if at_once is None else None

        def finish() -> bool:
            if (query.result if query else at_once) and not session.stuck:
                session.stuck_at = step
            return session.stuck

        return Pending(finish, query)

    def hint(self, session: Session) -> Pending[Hint]:
        """Of the kind that the `hints` setting names."""
        return self.fair_hint(session) if self._app.preferences.hints == "fair" else self.perfect_hint(session)

    def fair_hint(self, session: Session) -> Pending[Hint]:
        return self._advice(session, self._advisor.fair_hint(session), lambda hint: hint.move is not None)

    def perfect_hint(self, session: Session) -> Pending[Hint]:
        return self._advice(session, self._advisor.hint(session), lambda hint: hint.move is not None)

    def solution(self, session: Session) -> Pending[WinningLine]:
        return self._advice(session, self._advisor.solution(session), lambda line: bool(line.moves), is_solution=True)

    def may_finish(self, session: Session) -> bool:
        """Whether to offer `play_out` if the verdict is a win."""
        can_be_won = session.status == "playing" and session.ruleset.can_be_won
        return can_be_won and (is_face_up(session) or is_routine(session))

    def finish_is_early(self, session: Session) -> bool:
        """Whether `play_out` would count as watching the solution, so that the player should be warned."""
        return not (session.solution_shown or is_routine(session))

    def play_out(self, session: Session) -> Pending[WinningLine]:
        """Play the rest of the game as one move."""
        if not self.may_finish(session):
            raise CardtableError(_("Only a game that can be won, with every card face up, can be finished for you."))
        query, asked_at = self._advisor.solution(session), session.position

        def play() -> WinningLine:
            if session.position != asked_at:
                return query.result._replace(moves=[], message=_("The solver was stopped."))
            if query.result.moves and self.finish_is_early(session):
                self._app._mark_assisted(session, solution_shown=True)
            session.play_all(query.result.moves)
            return query.result

        return Pending(play, query)

    def compare(self, session: Session) -> Pending[str]:
        """A sentence on the session's moves beside the solver's line from the deal. Empty if it finds no line."""
        query, own = self._advisor.solution(Session(session.ruleset, session.deal)), len(session.moves)
        return Pending(lambda: _comparison(own, len(query.result.moves)) if query.result.moves else "", query)

    def can_go_back(self, session: Session) -> bool:
        return bool(session.moves) and session.status != "won" and session.options.undo != "off"

    def go_back(self, session: Session) -> Pending[LastWinnable]:
        """Rewind to the last position that can be won."""
        query, asked_at = self._advisor.last_winnable(session), session.position
        advice = self._advice(session, query, lambda found: found.moves is not None)

        def finish() -> LastWinnable:
            if session.position != asked_at:
                return query.result._replace(moves=None, message=_("The solver was stopped."))
            found = advice.result()
            if found.moves is not None:
                session.rewind(found.moves)
            return found

        return Pending(finish, query)

    def _advice(
        self, session: Session, query: Query[Result], helps: Callable[[Result], bool], *, is_solution: bool = False
    ) -> Pending[Result]:
        """The session counts as assisted from when the front end takes an answer that helps."""

        def finish() -> Result:
            if helps(query.result):
                self._app._mark_assisted(session, solution_shown=is_solution)
            return query.result

        return Pending(finish, query)

    # Options

    def change_options(self, session: Session, changes: Mapping[str, Any]) -> RuleChange | None:
        """As `App.set_options`, for the game on the table. None if that game needs no restart or new deal."""
        game = session.ruleset.game
        before = self._app.ruleset(game)
        self._app.set_options(game, changes)
        changed, needs_new_deal = self._changed_since(before), self._app.options(game).deals != "random"
        only_deals = [each.key for each in changed] == ["deals"]
        if not (changed and self.kept_rules(session)) or (only_deals and not needs_new_deal):
            return None
        return RuleChange(changed, needs_new_deal)

    def kept_rules(self, session: Session) -> list[Setting]:
        """The rule options that have changed since the session was dealt. It keeps the old values."""
        return self._changed_since(session.ruleset)

    def _changed_since(self, earlier: Ruleset) -> list[Setting]:
        old, new = rule_values(earlier), rule_values(self._app.ruleset(earlier.game))
        listed = self._app.game_settings(earlier.game) if old != new else ()
        return [setting for setting, *_others in listed if old.get(setting.key) != new.get(setting.key)]


def _found(query: Query[FoundDeal]) -> FoundDeal:
    if query.cancelled:
        raise CardtableError(_("The search was stopped, and nothing was dealt."))
    return query.result


def _comparison(own: int, solvers: int) -> str:
    if own == solvers:
        return _("Your win is exactly as short as the solver's line.")
    if own < solvers:
        return ngettext(
            "You beat the solver's line by {count} move.", "You beat the solver's line by {count} moves.", solvers - own
        )
    return ngettext(
        "The solver's line is {count} move shorter.", "The solver's line is {count} moves shorter.", own - solvers
    )
