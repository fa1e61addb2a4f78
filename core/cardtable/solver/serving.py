"""The worker process's own side: takes tasks from its parent, within limits, and ends when the parent does."""

from __future__ import annotations

import faulthandler
import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any

from cardtable.errors import CardtableError, PluginError
from cardtable.solver import tasks
from cardtable.solver.search.budget import memory_in_use
from cardtable.solver.serialization import GameNotFound, Recipe, ruleset_from

_MEMORY_CAP = 480 * 2**20  # of data; the interpreter's own code takes the total towards 512 MB
_RETIRE_ABOVE = 120 * 2**20
_STUCK_AFTER = 10.0  # seconds without a sign of life from a search
_GRACE_AFTER_CANCEL = 1.5
_NICENESS = 10


class _Watch:
    """Ends the process if a task stops reporting in, as when a plugin's rule never returns.

    The timer is faulthandler's, since that one fires even while the interpreter is locked.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._cancelled = self._running = False
        self._wound = 0.0

    def start(self) -> None:
        with self._lock:
            self._cancelled, self._running = False, True
            self._wind(_STUCK_AFTER)

    def stop(self) -> None:
        with self._lock:
            self._running = False
            faulthandler.cancel_dump_traceback_later()

    def cancel(self) -> None:
        with self._lock:
            self._cancelled = True
            if self._running:
                self._wind(_GRACE_AFTER_CANCEL)

    def cancelled(self) -> bool:
        if time.monotonic() - self._wound > 1:
            with self._lock:
                self._wind(_STUCK_AFTER)
        return self._cancelled

    def _wind(self, seconds: float) -> None:
        self._wound = time.monotonic()
        faulthandler.dump_traceback_later(seconds, file=2, exit=True)


def serve(priority: str) -> None:
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # A plugin's print or input must not touch the pipes.
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _limit(priority)
    watch = _Watch()
    requests: SimpleQueue[tuple[Recipe, str, tuple[object, ...]]] = SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, requests, watch), daemon=True).start()
    while True:
        result, error = _perform(*requests.get(), watch)
        watch.stop()
        # Memory that a large search left behind goes back to the system with the process.
        outgoing.write(pickle.dumps((result, error, memory_in_use() > _RETIRE_ABOVE)))
        outgoing.flush()


def _limit(priority: str) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_CAP, _MEMORY_CAP))
        if priority == "low":
            with suppress(OSError):
                os.nice(_NICENESS)


def _listen(incoming: IO[bytes], requests: SimpleQueue[Any], watch: _Watch) -> None:
    """The pipe closes however the parent ends, even if it is killed."""
    try:
        while True:
            if (request := pickle.load(incoming)) is None:
                watch.cancel()
            else:
                watch.start()
                requests.put(request)
    finally:
        os._exit(0)


def _perform(recipe: Recipe, task: str, arguments: tuple[object, ...], watch: _Watch) -> tuple[Any, Exception | None]:
    try:
        ruleset = ruleset_from(recipe)
        with ruleset.game.guarded():
            return getattr(tasks, task)(ruleset, watch.cancelled, *arguments), None
    except GameNotFound as error:
        return None, error
    except CardtableError as error:
        return None, PluginError(str(error))
