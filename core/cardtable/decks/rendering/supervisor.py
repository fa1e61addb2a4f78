"""Shares a deck's cards among workers, holds them to the time limits, and assembles what they send back."""

from collections.abc import Callable
from concurrent.futures import as_completed
from pathlib import Path
from typing import Any

from cardtable.decks.deck import DrawingError, TooSlow, short_name
from cardtable.decks.limits import CARD_SECONDS, RENDERER_MEMORY_BYTES
from cardtable.decks.rendering.treatment import treatment_for
from cardtable.decks.sheet import CELLS, FACES, Preview, Sheet, margin_for, squarest_grid
from cardtable.language import N_
from cardtable.workers.pool import WorkerPool, cores
from cardtable.workers.process import NotStarted, WorkerError
from cardtable.workers.worker import Countdown, Profile, Stuck, Worker

_RENDERER = Profile("cardtable.decks.rendering.render_tasks", RENDERER_MEMORY_BYTES, stuck_after=CARD_SECONDS)
# The 2 of clubs, 3 of diamonds and 5 of spades: quick to draw, and with little ink to mistake for a card's body.
_MEASURED = (4, 9, 19)
# The ace of spades, king of hearts, 7 of diamonds and first back.
_PREVIEWED = (3, 50, 25, FACES)
_BYTES_PER_PIXEL = 4


def renderers(*, previews: bool) -> WorkerPool:
    """Previews get two workers even on one core, so that a slow deck does not hold up the others."""
    return WorkerPool(_RENDERER, 2 if previews else min(cores(), 2))


class Drawing:
    """Runs the tasks of one deck against one clock, and names the picture that a lost worker was drawing."""

    def __init__(self, path: Path, height: int, seconds: float) -> None:
        self._path, self._height, self._limit = path, height, Countdown(seconds)
        self._names: list[str] = []
        self._too_slow = TooSlow(N_("It takes more than {seconds:g} seconds to draw."), seconds=seconds)

    def sheet(self, pool: WorkerPool, progress: Callable[[float], None]) -> Sheet:
        # Once for each worker, so that they all start at once.
        for opened in as_completed([pool.submit(self._open, False) for _ in pool.workers]):
            opened.result()
        measures = [pool.submit(self._run, "measure_face", index) for index in _MEASURED]
        treatment = treatment_for([future.result() for future in measures], self._height)
        # Backs and courts take longest, so they go first and the workers finish together.
        cells = [pool.submit(self._run, "render_cell", index, treatment) for index in reversed(range(CELLS))]
        for done, cell in enumerate(as_completed(cells), len(measures) + 1):
            cell.result()
            progress(done / (len(measures) + CELLS + 1))
        size = treatment.size
        width, height, pixels = _tile([cell.result() for cell in reversed(cells)], size, squarest_grid(size)[0])
        return Sheet(width, height, *size, margin_for(size[1]), pixels)

    def preview(self, worker: Worker) -> Preview:
        self._open(worker, check=True)
        treatment = treatment_for([self._run(worker, "measure_face", index) for index in _MEASURED], self._height)
        cells = [self._run(worker, "render_cell", index, treatment) for index in _PREVIEWED]
        return Preview(*_tile(cells, treatment.size, len(cells)))

    def _open(self, worker: Worker, check: bool) -> None:
        try:
            self._names = worker.run("open_deck", self._path, check, stuck_after=self._limit.seconds, limit=self._limit)
        except Stuck:
            raise self._too_slow from None

    def _run(self, worker: Worker, task: str, index: int, *arguments: object) -> Any:
        file = short_name(self._names[index])
        try:
            return worker.run(task, self._path, index, *arguments, limit=self._limit)
        except NotStarted:
            raise
        except Stuck:
            if self._limit.expired:
                raise self._too_slow from None
            message = N_("{file} takes more than {seconds:g} seconds to draw.")
            raise TooSlow(message, file=file, seconds=CARD_SECONDS) from None
        except WorkerError as error:
            raise DrawingError(N_("{file} cannot be drawn: it is too complex or damaged."), file=file) from error


def _tile(cells: list[bytes], card_size: tuple[int, int], columns: int) -> tuple[int, int, bytes]:
    """The width, height and pixels of cells laid out in rows."""
    width, height = (side + 2 * margin_for(card_size[1]) for side in card_size)
    stride = width * _BYTES_PER_PIXEL
    views = [memoryview(cell) for cell in cells + [bytes(stride * height)] * (-len(cells) % columns)]
    rows = [views[start : start + columns] for start in range(0, len(views), columns)]
    lines = (cell[y * stride : (y + 1) * stride] for row in rows for y in range(height) for cell in row)
    return width * columns, height * len(rows), b"".join(lines)
