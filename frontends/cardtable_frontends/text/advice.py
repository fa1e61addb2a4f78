"""The solver, for callers that can wait for its answers."""

from __future__ import annotations

import datetime
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Self, TypeVar

from cardtable import CardtableError, Game, Session
from cardtable.app.application import App
from cardtable.model.cards import find_card
from cardtable.model.dealing import deal_number

if TYPE_CHECKING:
    from cardtable.solver import Advisor, FoundDeal, Query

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
        from cardtable.solver import Advisor

        return Advisor(self._app.folders.plugins)

    def new_game(self, game: Game, deal: str = "") -> Session:
        """The deal that was typed, as a number or as cards; or else a random one, winnable if the options say so."""
        if deal:
            is_cards = any(map(find_card, deal.replace(",", " ").split()))
            return self._app.new_game(game, deal if is_cards else deal_number(deal))
        if self._app.options(game).deals == "random":
            return self._app.new_game(game)
        return self._app.new_game(game, self._found(self._advisor.next_deal(self._app.ruleset(game))).deal)

    def daily_game(self, game: Game, date: datetime.date) -> Session:
        """The day's deal, continued if it is the game in progress."""
        deal = self._found(self._advisor.daily_deal(self._app.ruleset(game), date)).deal
        return self._app.resume(game, deal) or self._app.new_game(game, deal)

    def verdict(self, session: Session) -> str:
        return _awaited(self._advisor.verdict(session)).message

    def quick_verdict(self, session: Session) -> str:
        query = self._advisor.verdict(session)
        with suppress(KeyboardInterrupt):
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
        session.assisted |= found.moves is not None
        return found.message, found.moves

    def solution(self, session: Session) -> tuple[str, list[str]]:
        line = _awaited(self._advisor.solution(session))
        session.assisted |= bool(line.moves)
        return line.message, line.moves

    def _found(self, query: Query[FoundDeal]) -> FoundDeal:
        found = _awaited(query)
        if query.cancelled:
            raise CardtableError("The search was stopped, and nothing was dealt.") from KeyboardInterrupt()
        if not found.proved:
            self._tell(found.message)
        return found


def _awaited(query: Query[Answer]) -> Answer:
    try:
        while not query.done:
            query.wait(_POLL)
    except KeyboardInterrupt:
        query.cancel()
    return query.result
