"""What the player is told of the table: all of it, or what a move has changed."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardtable import App, Session, View
from cardtable.frontend import _, spoken_move
from cardtable_frontends.text import records
from cardtable_frontends.text.console import say
from cardtable_frontends.text.narration import Narrator, standing, title
from cardtable_frontends.text.unprompted import DeadEnd, FinishOffer, say_live_verdict


class Report:
    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session
        self.dead_end, self._finish_offer = DeadEnd(app, session), FinishOffer(app, session)

    def table(self) -> None:
        say(title(self._app, self._session), *self.narrator().table(), *standing(self._app, self._session))
        self.dead_end.check()
        say_live_verdict(self._app, self._session)

    @contextmanager
    def moves_made(self) -> Iterator[None]:
        """Says what the block has played, if anything."""
        before, made = self._session.view, len(self._session.moves)
        yield
        if len(self._session.moves) > made:
            self._change(before, *self.moves_since(made))

    def _change(self, before: View, *summary: str) -> None:
        narrator = self.narrator()
        described = narrator.table() if self._app.preferences.terminal == "compact" else narrator.changes(before)
        say(*summary, *described, *standing(self._app, self._session))
        if self._session.status not in ("playing", "lost"):
            records.tell_of_win(self._app, self._session)
        self.dead_end.check()
        say_live_verdict(self._app, self._session)
        self._finish_offer.check()

    def rewind(self, before: View) -> None:
        made = len(self._session.moves)
        where = _("Back to the position after move {number}.", number=made) if made else _("Back to the deal.")
        self._change(before, where)

    def moves_since(self, made: int) -> Iterator[str]:
        before, first, *more = self._session.steps[made:]
        assert first.move is not None
        spoken = spoken_move(before.position, first.move)
        yield _("Move {number}, {move}. {spoken}.", number=made + 1, move=first.text, spoken=spoken)
        if more:
            yield _("Then, by themselves: {moves}.", moves=", ".join(step.text for step in more))

    def narrator(self) -> Narrator:
        return Narrator(self._session.view, compact=self._app.preferences.terminal == "compact")
