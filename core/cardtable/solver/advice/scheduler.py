"""Runs the advisor's jobs, most urgent first, on a thread of their own, so that no caller waits for the worker."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardtable.errors import CardtableError
from cardtable.games.ruleset import Ruleset
from cardtable.language import _
from cardtable.model import Position
from cardtable.play.session import Session
from cardtable.solver.advice.answers import Query
from cardtable.solver.serialization import GameNotFound, serialize
from cardtable.solver.tasks import SOLVER, Context, T, run_task
from cardtable.tracebacks import summarize
from cardtable.workers.worker import Worker

_PAUSE_SECONDS = 0.0005
_IDLE_SECONDS = 30.0  # after which the worker is ended, to give back its memory


class Urgency(IntEnum):
    """A more urgent job interrupts a less urgent one, which starts again afterwards."""

    AHEAD = 0  # nobody has asked yet
    PASSIVE = 1  # for the status line
    ASKED = 2  # the player is waiting
    DEAL = 3  # the player is waiting, and has left the last game


class Interrupted(BaseException):
    """Unwinds a job that was cancelled, or that must make way for a more urgent one."""


@dataclass(eq=False)
class AdviceJob:
    query: Query[Any]
    work: Callable[[], Any]
    urgency: Urgency
    session: Session | None = None  # None when the job is to find a deal
    position: Position | None = None  # jobs about one position share their search, so neither interrupts the other


def failure_message(error: BaseException) -> str:
    if isinstance(error, CardtableError):
        return _("The solver cannot tell.") + f" {error}"
    return _("The solver cannot tell: {reason}.", reason=summarize(error))


class Scheduler:
    def __init__(self, plugins_folder: Path | None) -> None:
        self._next_pause = 0.0
        self.worker = Worker(SOLVER._replace(background=True))
        self._serialized = lru_cache(maxsize=8)(lambda ruleset: serialize(ruleset, plugins_folder))
        self._changed = threading.Condition()
        self._jobs: list[AdviceJob] = []
        self._current: AdviceJob | None = None
        threading.Thread(target=self._serve, name="solver", daemon=True).start()

    def submit(self, job: AdviceJob) -> None:
        job.query.future.add_done_callback(lambda future: self.reconsider())
        with self._changed:
            self._jobs.append(job)
            if self.worker.closed:
                job.query.cancel()
            self.reconsider()

    def cancel(self, unwanted: Callable[[AdviceJob], bool]) -> None:
        for job in filter(unwanted, self._jobs):
            job.query.cancel()

    def cancel_outdated(self, session: Session) -> None:
        self.cancel(lambda job: job.session is session and job.position != session.position)

    def reconsider(self) -> None:
        """Forget the jobs that are done, and interrupt the present one if it is no longer the one to do."""
        with self._changed:
            self._jobs = [job for job in self._jobs if not job.query.done]
            if now := self._current:
                rivals = (job for job in self._jobs if now.position is None or job.position != now.position)
                if now.query.cancelled or any(job.urgency > now.urgency for job in rivals):
                    self.worker.interrupt()
            self._changed.notify()

    def ask(self, ruleset: Ruleset, task: Callable[..., T], *arguments: object, here: bool = False) -> T:
        """For a job's work: run a task in the worker, or in this thread if only this process has the game's code."""
        try:
            with suppress(GameNotFound):
                if not here:
                    return run_task(self.worker, self._serialized(ruleset), task, *arguments)
            with ruleset.game.guarded():
                return task(Context(ruleset, self._cancelled), *arguments)
        finally:
            if self.worker.interrupted:
                raise Interrupted

    def _cancelled(self) -> bool:
        if time.perf_counter() > self._next_pause:
            time.sleep(_PAUSE_SECONDS)  # lets the window's thread run
            self._next_pause = time.perf_counter() + 4 * _PAUSE_SECONDS
        return self.worker.interrupted

    def close(self) -> None:
        with self._changed:
            self.worker.close()
            self.cancel(lambda job: True)
            self._changed.notify()

    def _serve(self) -> None:
        while not self.worker.closed:
            if (job := self._next()) is None:
                self.worker.end()
                continue
            try:
                job.query.finish(job.work())
            except Interrupted:
                pass
            except (Exception, SystemExit) as error:
                job.query.fail(failure_message(error))
        self.worker.end()

    def _next(self) -> AdviceJob | None:
        """None if the scheduler is closed, or has long been idle."""
        with self._changed:
            self._current = None
            self._changed.wait_for(lambda: self._jobs or self.worker.closed, _IDLE_SECONDS)
            if self._jobs and not self.worker.closed:
                self._current = max(self._jobs, key=lambda job: job.urgency)
                self.worker.interrupted = False
            return self._current
