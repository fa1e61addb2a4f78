"""The process that carries out one job. It reports floats for progress, and (deck, outcome) pairs."""

import os
import threading
from collections import deque
from functools import partial
from typing import NoReturn

from cardtable.decks.cache import DeckCache
from cardtable.decks.crew import Crew, DrawingError, TooSlowError
from cardtable.decks.deck import Deck, DeckError
from cardtable.decks.jobs import Request
from cardtable.decks.processes import channel_to_parent

_PAINTERS = min(os.cpu_count() or 1, 2)
# A deck whose preview takes longer than this goes to the back of the queue.
_PATIENCE_SECONDS = 2.5
_GRACE_SECONDS = 5


class _Foreman:
    def __init__(self) -> None:
        self._channel = channel_to_parent()
        self._reporting = threading.Lock()
        self._crews: list[Crew] = []
        self._request: Request = self._channel.receive()

    def run(self) -> NoReturn:
        request = self._request
        try:
            # Painters start before this process imports its own libraries, so that the two overlap.
            if request.kind == "sheet":
                self._crews = [Crew(_PAINTERS)]
            else:
                self._crews = [Crew(1) for _ in request.decks[:2]]
            threading.Thread(target=self._leave_with_parent, daemon=True).start()
            longest = (request.time_limit + _PATIENCE_SECONDS + _GRACE_SECONDS) * len(request.decks)
            threading.Timer(longest, self._leave).start()
            if request.kind == "sheet":
                self._draw_sheet(request.decks[0])
            else:
                self._draw_previews()
        finally:
            self._leave()

    def _leave_with_parent(self) -> None:
        # The parent says nothing more until it cancels; if it dies, the pipe closes.
        self._channel.receive()
        self._leave()

    def _leave(self) -> NoReturn:
        for crew in self._crews:
            crew.dismiss()
        os._exit(0)

    def _report(self, message: object) -> None:
        with self._reporting:
            self._channel.send(message)

    def _report_failure(self, deck: Deck, entries: DeckCache, error: DeckError) -> None:
        if isinstance(error, DrawingError):
            entries.store_failure(str(error))
        self._report((deck, str(error)))

    def _draw_sheet(self, deck: Deck) -> None:
        from cardtable.decks.orders import ORDERS_PER_SHEET, draw_sheet

        request, crew = self._request, self._crews[0]
        entries = DeckCache(deck, request.cache)
        steps = iter(range(1, ORDERS_PER_SHEET + 1))
        crew.allow(request.time_limit)
        paint = partial(crew.paint, on_each=lambda: self._report(next(steps) / (ORDERS_PER_SHEET + 1)))
        try:
            sheet = draw_sheet(deck.path, request.height, paint)
        except DeckError as error:
            self._report_failure(deck, entries, error)
        else:
            entries.store_sheet(request.height, sheet)
            self._report((deck, sheet))

    def _draw_previews(self) -> None:
        limit = self._request.time_limit
        queue = deque((deck, min(limit, _PATIENCE_SECONDS)) for deck in self._request.decks)
        lanes = [threading.Thread(target=self._work_through, args=(queue, crew)) for crew in self._crews]
        for lane in lanes:
            lane.start()
        for lane in lanes:
            lane.join()

    def _work_through(self, queue: deque[tuple[Deck, float]], crew: Crew) -> None:
        from cardtable.decks.orders import draw_preview

        request = self._request
        while True:
            try:
                deck, seconds = queue.popleft()
            except IndexError:
                return
            entries = DeckCache(deck, request.cache)
            crew.allow(seconds)
            try:
                preview = draw_preview(deck.path, request.height, crew.paint)
            except DeckError as error:
                if isinstance(error, TooSlowError) and seconds < request.time_limit:
                    queue.append((deck, request.time_limit))
                else:
                    self._report_failure(deck, entries, error)
            else:
                entries.store_preview(request.height, preview)
                self._report((deck, preview))


def main() -> None:
    _Foreman().run()
