"""The solver, for callers that can wait for its answers."""

from __future__ import annotations

import datetime
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Self, TypeVar

from cardtable import Game, Session
from cardtable.app import App

if TYPE_CHECKING:
    from cardtable.solver.advisor import Advisor, FoundDeal, Query

Answer = TypeVar("Answer")

_BRIEF_WAIT = 1.5  # seconds
_POLL = 0.2  # an endless wait cannot be interrupted on Windows


class Advice:
    """Ctrl-C stops a question, not the game. `tell` hears what the solver says of a deal that it could not prove."""

    def __init__(self, app: App, tell: Callable[[str], None] | None = None) -> None:
        self._app = app
        self._tell = tell or app.notify

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if "_advisor" in vars(self):
            self._advisor.close()

    @cached_property
    def _advisor(self) -> Advisor:
        from cardtable.solver.advisor import Advisor

        return Advisor(self._app.folders.plugins)

    def new_game(self, game: Game, deal: str = "") -> Session:
        """The deal that was typed, as a number or as cards; or else a random one, winnable if the options say so."""
        if deal:
            number = deal.removeprefix("#")
            return self._app.new_game(game, int(number) if number.removeprefix("-").isdecimal() else deal)
        if self._app.options(game).deals == "random":
            return self._app.new_game(game)
        return self._app.new_game(game, self._found(self._advisor.next_deal(self._app.ruleset(game))).deal)

    def daily_game(self, game: Game, date: datetime.date) -> Session:
        """The day's deal, continued if it is the game in progress."""
        deal = self._found(self._advisor.daily_deal(self._app.ruleset(game), date)).deal
        saved = self._app.resume(game)
        return saved if saved and saved.deal == deal else self._app.new_game(game, deal)

    def verdict(self, session: Session) -> str:
        return _awaited(self._advisor.verdict(session)).message

    def quick_verdict(self, session: Session) -> str:
        query = self._advisor.verdict(session)
        query.wait(_BRIEF_WAIT)
        return query.result.message if query.done else "The solver is still thinking. Type verdict to wait for it."

    def hint(self, session: Session) -> str:
        hint = _awaited(self._advisor.hint(session))
        if hint.move is None:
            return hint.message
        session.assisted = True
        return f"Hint: {session.text(hint.move)}. {hint.message}"

    def last_winnable(self, session: Session) -> tuple[str, int | None]:
        """What to say, and how many moves to keep if that means going back."""
        found = _awaited(self._advisor.last_winnable(session))
        if found.moves is None or found.moves >= len(session.moves):
            return found.message, None
        session.assisted = True
        return found.message, found.moves

    def solution(self, session: Session) -> tuple[str, list[str]]:
        line = _awaited(self._advisor.solution(session))
        session.assisted |= bool(line.moves)
        return line.message, line.moves

    def _found(self, query: Query[FoundDeal]) -> FoundDeal:
        while not query.done:
            query.wait(_POLL)
        if not query.result.proved:
            self._tell(query.result.message)
        return query.result


def _awaited(query: Query[Answer]) -> Answer:
    try:
        while not query.done:
            query.wait(_POLL)
    except KeyboardInterrupt:
        query.cancel()
    return query.result
