"""The thread that feeds the advisor's worker, so that no caller ever waits for a process or a pipe."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from cardtable.errors import CardtableError, summarize
from cardtable.games.ruleset import Ruleset
from cardtable.solver.advice.answers import Query
from cardtable.solver.serialization import Recipe, recipe_for
from cardtable.solver.worker import Worker, WorkerLost


class Urgency(IntEnum):
    """A more urgent job interrupts a less urgent one, which starts again afterwards."""

    AHEAD = 0  # nobody has asked yet
    PASSIVE = 1  # for the status line
    ASKED = 2  # the player is waiting
    DEAL = 3  # the player is waiting, and has left the last game


class Interrupted(BaseException):
    """Unwinds a job that was cancelled, or must make way."""


@dataclass(eq=False)
class Job:
    query: Query[Any]
    work: Callable[[], Any]
    urgency: Urgency
    topic: object = None  # jobs on one topic share their search, so neither interrupts the other


def failure_message(error: BaseException) -> str:
    if isinstance(error, CardtableError):
        return f"The solver cannot tell. {error}"
    return f"The solver cannot tell: {error if isinstance(error, WorkerLost) else summarize(error)}."


class Dispatcher:
    def __init__(self, plugins_folder: Path | None) -> None:
        self.worker = Worker(background=True)
        self._folder = plugins_folder
        self._recipes: WeakKeyDictionary[Ruleset, Recipe] = WeakKeyDictionary()
        self._changed = threading.Condition()
        self._jobs: list[Job] = []
        self._current: Job | None = None
        self._thread: threading.Thread | None = None
        self._interrupted = self._closed = False

    def submit(self, job: Job) -> None:
        job.query.on_cancel = self.reconsider
        with self._changed:
            if self._closed:
                job.query.cancel()
                return
            self._jobs.append(job)
            if self._thread is None:
                self._thread = threading.Thread(target=self._serve, name="solver", daemon=True)
                self._thread.start()
            self.reconsider()

    def reconsider(self) -> None:
        """Interrupt the present job if it is no longer the one to do."""
        with self._changed:
            self._jobs = [job for job in self._jobs if not job.query.done]
            now = self._current
            if now and (
                now.query.done
                or any(
                    job.urgency > now.urgency and (now.topic is None or job.topic != now.topic) for job in self._jobs
                )
            ):
                self._interrupted = True
                self.worker.interrupt()
            self._changed.notify()

    def ask(self, ruleset: Ruleset, task: str, *arguments: object) -> Any:
        """For a job's work: run a task in the worker."""
        if ruleset not in self._recipes:
            self._recipes[ruleset] = recipe_for(ruleset, self._folder)
        try:
            return self.worker.run(ruleset, self._recipes[ruleset], task, *arguments)
        finally:
            if self._interrupted:
                raise Interrupted

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for job in list(self._jobs):
                job.query.cancel()
            self._changed.notify()
        self.worker.close()

    def _serve(self) -> None:
        while job := self._next():
            try:
                job.query.finish(job.work())
            except Interrupted:
                pass
            except (Exception, SystemExit) as error:
                job.query.fail(failure_message(error))
        self.worker.reap()

    def _next(self) -> Job | None:
        with self._changed:
            self._current = None
            while not self._closed:
                self._jobs = [job for job in self._jobs if not job.query.done]
                if self._jobs:
                    self._current, self._interrupted = max(self._jobs, key=lambda job: job.urgency), False
                    self.worker.resume()
                    break
                self._changed.wait()
            return self._current
