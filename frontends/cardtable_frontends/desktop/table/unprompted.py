"""What the solver is asked after each move, unprompted: whether this is a dead end, and whether it can be won."""

from collections.abc import Callable
from typing import Generic, TypeVar

from cardtable import App, Position, Session
from cardtable.frontend import Pending
from cardtable_frontends.desktop.table.scene import Scene
from cardtable_frontends.desktop.widgets import Ui

_QUIET_SECONDS = 0.25  # after the cards come to rest, so that no search starts between quick moves
_POLL_SECONDS = 0.1

Answer = TypeVar("Answer")


class _Question(Generic[Answer]):
    """Asked once of each position, when the table has been quiet for a moment."""

    def __init__(self, scene: Scene, ask: Callable[[Session], Pending[Answer]]) -> None:
        self._scene, self._ask = scene, ask
        self._position: Position | None = None
        self._since = 0.0
        self._pending: Pending[Answer] | None = None

    def stop(self) -> None:
        if self._pending:
            self._pending.cancel()
        self._pending = self._position = None

    def answer(self, ui: Ui, quiet_seconds: float = _QUIET_SECONDS) -> Answer | None:
        """None until there is one for the present position."""
        session = self._scene.session
        if self._position is not session.position:
            self.stop()
            self._position, self._since = session.position, ui.now
        if self._pending is None:
            if quiet_seconds and (wait := max(self._scene.sprites.rest_at, self._since) + quiet_seconds - ui.now) > 0:
                ui.again(wait)
                return None
            self._pending = self._ask(session)
        if self._pending.done:
            return self._pending.result()
        ui.again(_POLL_SECONDS)
        return None


class DeadEnd:
    def __init__(self, app: App, scene: Scene) -> None:
        self._session, self._question = scene.session, _Question(scene, app.actions.stuck)
        self._dismissed: object = None

    @property
    def is_announced(self) -> bool:
        """It stays so through further moves, so that a player who is clicking quickly does not miss it."""
        return self._session.stuck and self._session.stuck_at is not self._dismissed

    def keep_playing(self) -> None:
        self._dismissed = self._session.stuck_at

    def stop(self) -> None:
        self._question.stop()

    def update(self, ui: Ui) -> None:
        if self._session.touched and self._session.status == "playing":
            self._question.answer(ui)  # which marks the session
        else:
            self.stop()


class Verdict:
    """For the status bar, and for the Finish button."""

    def __init__(self, app: App, scene: Scene) -> None:
        self._app, self._session, self._question = app, scene.session, _Question(scene, app.actions.verdict)
        self.shown: str | None = None  # a verdict, or "thinking"
        self.offers_finish = False  # kept while the next verdict is awaited, or the button would blink at every move

    def stop(self) -> None:
        self._question.stop()

    def update(self, ui: Ui) -> None:
        session, preferences = self._session, self._app.preferences
        is_live = preferences.verdict and session.status == "playing" and session.ruleset.can_be_won
        may_finish = preferences.finish_button and self._app.actions.may_finish(session)
        outlook = None
        if is_live or may_finish:
            outlook = self._question.answer(ui, 0 if is_live else _QUIET_SECONDS)
        else:
            self.stop()
        self.shown = (outlook.verdict if outlook else "thinking") if is_live else None
        self.offers_finish = may_finish and (outlook.verdict == "winnable" if outlook else self.offers_finish)
