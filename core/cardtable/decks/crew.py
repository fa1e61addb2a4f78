"""Shares orders among painters and holds them to the time limits."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from cardtable.decks.deck import DeckError
from cardtable.decks.limits import CARD_SECONDS
from cardtable.decks.processes import Helper

if TYPE_CHECKING:
    from cardtable.decks.orders import Order


class DrawingError(DeckError):
    """A fault that showed only in drawing, and so is worth remembering."""


class TooSlowError(DrawingError):
    """Drawing ran out of time."""


class Crew:
    """Painter processes, started at once and replaced when one is lost."""

    def __init__(self, size: int) -> None:
        self._painters = [Helper("painter") for _ in range(size)]
        self._lock = threading.Lock()
        self._dismissed = False
        self._allowed = self._deadline = 0.0

    def allow(self, seconds: float) -> None:
        """Starts the clock for one deck."""
        self._allowed = seconds
        self._deadline = time.monotonic() + seconds

    def paint(self, orders: "Sequence[Order]", on_each: Callable[[], None] = lambda: None) -> list[Any]:
        """The painters' answers, in order. The first failure stops the rest and is raised."""
        waiting = deque(enumerate(orders))
        answers: list[Any] = [None] * len(orders)
        failures: list[Exception] = []

        def work(seat: int) -> None:
            while not failures:
                try:
                    index, order = waiting.popleft()
                except IndexError:
                    return
                try:
                    answers[index] = self._ask(seat, order)
                except (DrawingError, OSError) as error:
                    failures.append(error)
                else:
                    on_each()

        threads = [threading.Thread(target=work, args=(seat,), daemon=True) for seat in range(len(self._painters))]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        if failures:
            raise failures[0]
        return answers

    def dismiss(self) -> None:
        with self._lock:
            self._dismissed = True
            for painter in self._painters:
                painter.process.kill()
            for painter in self._painters:
                painter.process.wait()

    def _ask(self, seat: int, order: "Order") -> object:
        painter = self._painter(seat)
        remaining = self._deadline - time.monotonic()
        expired = threading.Event()

        def expire() -> None:
            expired.set()
            painter.process.kill()

        timer = threading.Timer(min(CARD_SECONDS, remaining), expire)
        timer.start()
        painter.send(order)
        answer = painter.receive()
        timer.cancel()
        timer.join()
        if answer is None or expired.is_set():
            painter.process.kill()
            painter.process.wait()
            if self._dismissed:
                raise InterruptedError
            if not expired.is_set():
                raise DrawingError(str(order.picture.refusal("cannot be drawn: it is too complex or damaged")))
            if remaining <= CARD_SECONDS:
                raise TooSlowError(f"takes more than {self._allowed:g} seconds to draw")
            raise TooSlowError(str(order.picture.refusal(f"takes more than {CARD_SECONDS:g} seconds to draw")))
        if isinstance(answer, DeckError):
            raise DrawingError(str(answer))
        return answer

    def _painter(self, seat: int) -> Helper:
        with self._lock:
            if self._dismissed:
                raise InterruptedError
            if self._painters[seat].process.poll() is not None:
                self._painters[seat].close()
                self._painters[seat] = Helper("painter")
            return self._painters[seat]
