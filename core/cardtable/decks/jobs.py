"""Drawing in other processes, as the window sees it: start a job, then poll its attributes."""

import threading
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from cardtable.decks.cache import DeckCache
from cardtable.decks.deck import Deck
from cardtable.decks.limits import DECK_SECONDS
from cardtable.decks.sheet import Preview, Sheet, clamp_height
from cardtable.errors import system_reason

if TYPE_CHECKING:
    from cardtable.decks.processes import Helper


class Request(NamedTuple):
    kind: Literal["sheet", "previews"]
    decks: tuple[Deck, ...]
    height: int
    cache: Path
    time_limit: float


class _Job:
    """A thread that looks in the cache, then starts a foreman for the rest and listens to it."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._foreman: Helper | None = None
        self._cancelled = False
        self._no_answer = "drawing stopped unexpectedly"
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._run, name="deck drawing", daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        """Whether the job has finished, failed or been cancelled."""
        return self._cancelled or not self._thread.is_alive()

    def cancel(self) -> None:
        """Stops drawing, without waiting. Harmless once the job is done."""
        with self._lock:
            self._cancelled = True
            if self._foreman:
                self._foreman.send("cancel")

    def wait(self, timeout: float | None = None) -> bool:
        """Blocks until the job and its processes have ended; False if `timeout` came first."""
        self._thread.join(timeout)
        return not self._thread.is_alive()

    def _run(self) -> None:
        raise NotImplementedError

    def _reports(self, decks: Iterable[Deck]) -> Iterator[Any]:
        from cardtable.decks.processes import Helper

        if self._cancelled:
            return
        try:
            foreman = Helper("foreman")
        except OSError as error:
            self._no_answer = f"drawing could not start: {system_reason(error)}"
            return
        foreman.send(self._request._replace(decks=tuple(decks)))
        try:
            with self._lock:
                self._foreman = foreman
            while not self._cancelled and (report := foreman.receive()) is not None:
                if not self._cancelled:
                    yield report
        finally:
            with self._lock:
                self._foreman = None
            foreman.send("cancel")
            foreman.close()
            foreman.process.wait()


class DrawJob(_Job):
    """Draws a deck's sheet and caches it. Once `done`, and unless cancelled, one of `sheet` and `problem` is set."""

    def __init__(self, deck: Deck, height: int, cache: Path, *, time_limit: float = DECK_SECONDS) -> None:
        self.deck = deck
        self.height = clamp_height(height)
        self.progress = 0.0
        self.sheet: Sheet | None = None
        self.problem: str | None = None
        super().__init__(Request("sheet", (deck,), self.height, cache, time_limit))

    def _run(self) -> None:
        outcome: Sheet | str | None = DeckCache(self.deck, self._request.cache).sheet(self.height)
        if outcome is None:
            for report in self._reports([self.deck]):
                if isinstance(report, float):
                    self.progress = max(self.progress, report)
                else:
                    _, outcome = report
        if self._cancelled:
            return
        if isinstance(outcome, Sheet):
            self.sheet, self.progress = outcome, 1.0
        else:
            self.problem = outcome or self._no_answer


class PreviewJob(_Job):
    """Draws a few cards, each `height` tall, of every deck. `results` gains a preview or a problem for each."""

    def __init__(self, decks: Iterable[Deck], height: int, cache: Path, *, time_limit: float = DECK_SECONDS) -> None:
        self.results: dict[Deck, Preview | str] = {}
        super().__init__(Request("previews", tuple(decks), clamp_height(height), cache, time_limit))

    def _run(self) -> None:
        for deck in self._request.decks:
            entries = DeckCache(deck, self._request.cache)
            if known := entries.failure() or entries.preview(self._request.height):
                self._add(deck, known)
        if self._unanswered():
            for deck, outcome in self._reports(self._unanswered()):
                self._add(deck, outcome)
        if not self._cancelled:
            for deck in self._unanswered():
                self._add(deck, self._no_answer)

    def _unanswered(self) -> list[Deck]:
        return [deck for deck in self._request.decks if deck not in self.results]

    def _add(self, deck: Deck, outcome: Preview | str) -> None:
        # A new dict each time, so that the window may be iterating over the old one.
        self.results = {**self.results, deck: outcome}
