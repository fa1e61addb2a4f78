"""Says, unasked, when no useful move is left, whether the game can be won, and when the solver can finish the game."""

import sys
from contextlib import suppress

from cardtable import App, Session
from cardtable.frontend import Pending, _, listed
from cardtable_frontends.text.console import say

_SECONDS_TO_WAIT = 0.7  # a slower answer is left until after the next move
# The first verdict also waits for the solver's process to start. A hard deal must not slow every move.
_FIRST_VERDICT_SECONDS, _LATER_VERDICT_SECONDS = 1.5, 0.2
_LIVE_VERDICT_SECONDS = 1.5


class DeadEnd:
    def __init__(self, app: App, session: Session) -> None:
        self._actions, self._session = app.actions, session
        self._answer: Pending[bool] | None = None
        self._announced: object = None

    def collect(self) -> None:
        """Take an answer that has come while the player was typing, before a move makes it out of date."""
        if self._answer and self._answer.done:
            self._answer.result()

    def check(self) -> None:
        if not self._session.touched:
            return
        self._answer = self._actions.stuck(self._session)
        with suppress(KeyboardInterrupt):
            # What a script is told must not depend on the machine's speed.
            self._answer.wait(_SECONDS_TO_WAIT if sys.stdin.isatty() else None)
        self.collect()
        if self._session.stuck and self._session.stuck_at is not self._announced:
            self._announced = self._session.stuck_at
            say(_("No useful moves are left."), _("Type {choices}.", choices=listed(self._choices(), "or")))

    def _choices(self) -> list[str]:
        choices = ["undo"] if self._session.can_undo else []
        choices += [_("back (to the last winnable position)")] if self._actions.can_go_back(self._session) else []
        return [
            *choices,
            _("restart (to play this deal again)"),
            _("new (for a new game)"),
            _("keep (to keep playing)"),
        ]


class FinishOffer:
    """Made once while the win would be the solver's, and once more when it would be the player's own."""

    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session
        self._made: set[bool] = set()  # by whether finishing was early
        self._seconds_to_wait = _FIRST_VERDICT_SECONDS

    def check(self) -> None:
        actions, session = self._app.actions, self._session
        if session.solution_shown or not (self._app.preferences.finish_button and actions.may_finish(session)):
            return
        if (is_early := actions.finish_is_early(session)) in self._made:
            return
        verdict = actions.verdict(session)
        with suppress(KeyboardInterrupt):
            verdict.wait(self._seconds_to_wait)
        self._seconds_to_wait = _LATER_VERDICT_SECONDS
        if verdict.done and verdict.result().verdict == "winnable":
            self._made.add(is_early)
            early = _("This game can be won. Type finish to let the solver win it, which adds nothing to your streak.")
            say(early if is_early else _("The rest is routine. Type finish to have it played for you."))


def say_live_verdict(app: App, session: Session) -> None:
    if app.preferences.verdict and session.status == "playing":
        verdict = app.actions.verdict(session)
        with suppress(KeyboardInterrupt):
            verdict.wait(_LIVE_VERDICT_SECONDS)
        thinking = _("The solver is still thinking. Type verdict to wait for it.")
        say(verdict.result().message if verdict.done else thinking)
