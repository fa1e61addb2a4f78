"""Runs the advisor's jobs, most urgent first, on a thread of their own, so that no caller waits for the worker."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from cardtable.errors import CardtableError, summarize
from cardtable.games.ruleset import Ruleset
from cardtable.language.messages import _
from cardtable.solver.advice.answers import Query
from cardtable.solver.remote import SOLVER, run_task
from cardtable.solver.serialization import GameNotFound, SerializedRuleset, serialize
from cardtable.workers.worker import Worker

_PAUSE_SECONDS = 0.0005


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
    topic: object = None  # jobs on one topic share their search, so neither interrupts the other


def failure_message(error: BaseException) -> str:
    if isinstance(error, CardtableError):
        return _("The solver cannot tell.") + f" {error}"
    return _("The solver cannot tell: {reason}.", reason=summarize(error))


class Scheduler:
    def __init__(self, plugins_folder: Path | None) -> None:
        self.worker = Worker(SOLVER._replace(background=True))
        self._folder = plugins_folder
        self._serialized: WeakKeyDictionary[Ruleset, SerializedRuleset] = WeakKeyDictionary()
        self._not_in_worker: set[SerializedRuleset] = set()
        self._changed = threading.Condition()
        self._jobs: list[AdviceJob] = []
        self._current: AdviceJob | None = None
        self._thread: threading.Thread | None = None
        self._closed = False

    def submit(self, job: AdviceJob) -> None:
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
            if now := self._current:
                rivals = (job for job in self._jobs if now.topic is None or job.topic != now.topic)
                if now.query.done or any(job.urgency > now.urgency for job in rivals):
                    self.worker.interrupt()
            self._changed.notify()

    def ask(self, ruleset: Ruleset, task: str, *arguments: object) -> Any:
        """For a job's work: run a task in the worker, or in this thread if only this process has the game's code."""
        if ruleset not in self._serialized:
            self._serialized[ruleset] = serialize(ruleset, self._folder)
        serialized = self._serialized[ruleset]
        try:
            if serialized not in self._not_in_worker:
                with suppress(GameNotFound):
                    return run_task(self.worker, serialized, task, *arguments)
                self._not_in_worker.add(serialized)
            from cardtable.solver import tasks

            with ruleset.game.guarded():
                return getattr(tasks, task)(ruleset, self._cancelled, *arguments)
        finally:
            if self.worker.interrupted:
                raise Interrupted

    def _cancelled(self) -> bool:
        time.sleep(_PAUSE_SECONDS)  # lets the window's thread run
        return self.worker.interrupted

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
        self.worker.end()

    def _next(self) -> AdviceJob | None:
        with self._changed:
            self._current = None
            while not self._closed:
                self._jobs = [job for job in self._jobs if not job.query.done]
                if self._jobs:
                    self._current = max(self._jobs, key=lambda job: job.urgency)
                    self.worker.interrupted = False
                    break
                self._changed.wait()
            return self._current
