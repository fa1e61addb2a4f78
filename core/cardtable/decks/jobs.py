"""Drawing as a front end sees it: start a job, then poll its attributes."""

import threading
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from cardtable.decks.cache import BackdropCache, DeckCache
from cardtable.decks.deck import Deck, DrawingError, TooSlow
from cardtable.decks.limits import DECK_SECONDS
from cardtable.decks.sheet import Preview, Sheet, clamp_height
from cardtable.errors import CardtableError
from cardtable.language import _
from cardtable.tracebacks import summarize

if TYPE_CHECKING:
    from cardtable.workers.worker import Worker

# A deck whose preview takes longer than this is tried again after all the others.
_FIRST_TRY_SECONDS = 2.5


class _Job:
    """A thread that looks in the cache, and has workers draw what is not there."""

    def __init__(self, cache: Path, time_limit: float, *, previews: bool) -> None:
        from cardtable.decks.rendering.supervisor import renderers

        self._cache, self._time_limit = cache, time_limit
        self._pool = renderers(previews=previews)
        self._cancelled = False
        self._thread = threading.Thread(target=self._run, name="deck drawing", daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        """Whether the job has finished, failed or been cancelled."""
        return self._cancelled or not self._thread.is_alive()

    def cancel(self) -> None:
        """Stops drawing, without waiting. Harmless once the job is done."""
        self._cancelled = True
        self._pool.cancel()

    def wait(self, timeout: float | None = None) -> bool:
        """Blocks until the job and its processes have ended; False if `timeout` came first."""
        self._thread.join(timeout)
        return not self._thread.is_alive()

    def _run(self) -> None:
        raise NotImplementedError


class DrawJob(_Job):
    """Draws a deck's sheet and caches it. Once `done`, and unless cancelled, one of `sheet` and `problem` is set."""

    def __init__(self, deck: Deck, height: int, cache: Path, *, time_limit: float = DECK_SECONDS) -> None:
        self.deck = deck
        self.progress = 0.0
        self.sheet: Sheet | None = None
        self.problem: str | None = None
        self.height = clamp_height(height)
        super().__init__(cache, time_limit, previews=False)

    def _run(self) -> None:
        entries = DeckCache(self.deck, self._cache)
        try:
            with self._pool:
                sheet = entries.sheet(self.height) or self._draw(entries)
        except Exception as error:
            self.problem = None if self._cancelled else _recorded_problem(error, entries)
        else:
            if not self._cancelled:
                self.sheet, self.progress = sheet, 1.0

    def _draw(self, entries: DeckCache) -> Sheet:
        from cardtable.decks.rendering.supervisor import Drawing

        sheet = Drawing(self.deck.path, self.height, self._time_limit).sheet(self._pool, self._advance)
        entries.store_sheet(self.height, sheet)
        return sheet

    def _advance(self, progress: float) -> None:
        self.progress = progress


class PreviewJob(_Job):
    """Draws a few cards, each `height` tall, of every deck. `results` gains a preview or a problem for each."""

    def __init__(self, decks: Iterable[Deck], height: int, cache: Path, *, time_limit: float = DECK_SECONDS) -> None:
        self._results: dict[Deck, Preview | str] = {}
        self._decks = tuple(decks)
        self.height = clamp_height(height)
        super().__init__(cache, time_limit, previews=True)

    @property
    def results(self) -> dict[Deck, Preview | str]:
        return self._results.copy()  # so that the front end may iterate over it while more are added

    def _run(self) -> None:
        for deck in self._decks:
            entries = DeckCache(deck, self._cache)
            if known := entries.failure() or entries.preview(self.height):
                self._results[deck] = known
        with self._pool as pool:
            for seconds in (min(_FIRST_TRY_SECONDS, self._time_limit), self._time_limit):
                waiting = [deck for deck in self._decks if deck not in self._results]
                for future in [pool.submit(self._draw, deck, seconds) for deck in waiting]:
                    future.result()

    def _draw(self, worker: "Worker", deck: Deck, seconds: float) -> None:
        from cardtable.decks.rendering.supervisor import Drawing

        entries = DeckCache(deck, self._cache)
        try:
            preview = Drawing(deck.path, self.height, seconds).preview(worker)
        except Exception as error:
            if not (self._cancelled or (isinstance(error, TooSlow) and seconds < self._time_limit)):
                self._results[deck] = _recorded_problem(error, entries)
        else:
            entries.store_preview(self.height, preview)
            self._results[deck] = preview


class BackdropJob(_Job):
    """Makes a picture into a table of `size`. Once `done`, and unless cancelled, `pixels` or `problem` is set."""

    def __init__(self, path: Path, size: tuple[int, int], cache: Path) -> None:
        self.path, self.size = path, size
        self.pixels: bytes | None = None
        self.problem: str | None = None
        super().__init__(cache, DECK_SECONDS, previews=False)

    def _run(self) -> None:
        try:
            with self._pool as pool:
                entries = BackdropCache(self.path, self._cache)
                self.pixels = entries.pixels(self.size) or pool.submit(self._draw, entries).result()
        except Exception as error:
            self.problem = None if self._cancelled else _problem(error)

    def _draw(self, worker: "Worker", entries: BackdropCache) -> bytes:
        pixels: bytes = worker.run("draw_backdrop", self.path, self.size, stuck_after=self._time_limit)
        entries.store(self.size, pixels)
        return pixels


def _recorded_problem(error: Exception, entries: DeckCache) -> str:
    """The problem to show. It is also kept in the cache if it is a picture's fault."""
    if isinstance(error, DrawingError):
        entries.store_failure(error)
    return _problem(error)


def _problem(error: Exception) -> str:
    if isinstance(error, DrawingError):
        return f"{error} {error.__cause__ or ''}".strip()
    if isinstance(error, CardtableError):
        return str(error)
    return _("Drawing stopped unexpectedly: {reason}.", reason=summarize(error))
