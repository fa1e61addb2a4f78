"""Several workers that share a queue of work."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, Self, TypeVar

from cardtable.workers.worker import Profile, Worker

_Result = TypeVar("_Result")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class WorkerPool:
    """Each worker has a daemon thread. A ThreadPoolExecutor would hold up the program's exit until the work is done."""

    def __init__(self, profile: Profile, size: int) -> None:
        self.workers = [Worker(profile) for _ in range(size)]
        self._queue: SimpleQueue[Any] = SimpleQueue()
        self._threads = [threading.Thread(target=self._serve, args=(each,), daemon=True) for each in self.workers]
        for thread in self._threads:
            thread.start()

    def submit(self, work: Callable[..., _Result], *arguments: object) -> Future[_Result]:
        """Call `work(worker, *arguments)` with the next worker that is free."""
        future: Future[_Result] = Future()
        self._queue.put((future, work, arguments))
        return future

    def cancel(self) -> None:
        """Make all work fail at once. Any thread may call this."""
        for worker in self.workers:
            worker.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Cancel, and wait for the processes to end."""
        self.cancel()
        self._queue.put(None)
        for thread in self._threads:
            thread.join()

    def _serve(self, worker: Worker) -> None:
        while entry := self._queue.get():
            future, work, arguments = entry
            try:
                future.set_result(work(worker, *arguments))
            except BaseException as error:
                future.set_exception(error)
        self._queue.put(None)  # for the next thread
        worker.end()
