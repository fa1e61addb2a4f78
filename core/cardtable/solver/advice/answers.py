"""What the advisor hands back."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Generic, Literal, NamedTuple, TypeVar

from cardtable.language.messages import _
from cardtable.model.dealing import Deal
from cardtable.model.moves import Move

Answer = TypeVar("Answer")


class Outlook(NamedTuple):
    verdict: Literal["winnable", "unwinnable", "unknown"]
    message: str


class Hint(NamedTuple):
    move: Move | None
    sure: bool  # whether the move is on a winning line
    message: str


class WinningLine(NamedTuple):
    verdict: Literal["winnable", "unwinnable", "unknown"]
    moves: list[str]
    message: str


class LastWinnable(NamedTuple):
    moves: int | None  # for `Session.rewind`; None if there is nowhere to go back to
    message: str


class FoundDeal(NamedTuple):
    deal: Deal
    proved: bool
    message: str


class Query(Generic[Answer]):
    """An answer on its way. Until it is `done`, and if it is cancelled, `result` is a "cannot tell" answer."""

    def __init__(self, unanswered: Callable[[str], Answer]) -> None:
        self.cancelled = False
        self.on_cancel: Callable[[], None] = lambda: None
        self._unanswered = unanswered
        self._result = unanswered(_("Thinking…"))
        self._finished = threading.Event()
        self._lock = threading.Lock()

    @property
    def done(self) -> bool:
        return self._finished.is_set()

    @property
    def result(self) -> Answer:
        return self._result

    def wait(self, timeout: float | None = None) -> Answer:
        self._finished.wait(timeout)
        return self._result

    def cancel(self) -> None:
        if not self.done and self._settle(self._unanswered(_("The solver was stopped.")), cancelled=True):
            self.on_cancel()

    def finish(self, result: Answer) -> Query[Answer]:
        self._settle(result, cancelled=False)
        return self

    def fail(self, message: str) -> None:
        self.finish(self._unanswered(message))

    def _settle(self, result: Answer, *, cancelled: bool) -> bool:
        with self._lock:
            if self.done:
                return False
            self._result, self.cancelled = result, cancelled
            self._finished.set()
            return True
