"""A worker process, seen from its parent: it runs one task at a time, and is started again whenever it has gone."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

from cardtable.games.ruleset import Ruleset
from cardtable.solver.serialization import GameNotFound, Recipe

# Not multiprocessing, which would run the parent's script again. The worker gets the parent's module path.
_PROGRAM = "import sys; sys.path[:] = sys.argv[2:]; from cardtable.solver.serving import serve; serve(sys.argv[1])"
_COURTESY_PAUSE = 0.0005


class WorkerLost(Exception):
    """The process ended, or never started. The text says which."""


class Worker:
    """`run` blocks its thread; any other may `interrupt` or `close`."""

    def __init__(self, *, background: bool) -> None:
        self._background = background
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._interrupted = self._closed = self._busy = False
        self._only_here: set[Recipe] = set()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def run(self, ruleset: Ruleset, recipe: Recipe, task: str, *arguments: object) -> Any:
        """The result of a function in `tasks`. It runs in this thread if only this process has the game's code."""
        if recipe not in self._only_here:
            with suppress(GameNotFound):
                return self.run_there(recipe, task, *arguments)
            self._only_here.add(recipe)
        function: Callable[..., Any] = getattr(import_module("cardtable.solver.tasks"), task)
        with ruleset.game.guarded():
            return function(ruleset, self._stop_wanted, *arguments)

    def run_there(self, recipe: Recipe, task: str, *arguments: object) -> Any:
        """Raises GameNotFound if the worker cannot find the game, and what the game raised if it fails."""
        process = self._running()
        assert process.stdout
        try:
            self._send(process, (recipe, task, arguments))
            with self._lock:
                self._busy = True
                if self._interrupted:
                    self._send(process, None)
            result, error, retiring = pickle.load(process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self._end()
            raise WorkerLost("its process ended early, stuck or out of memory") from None
        finally:
            self._busy = False
        if retiring:
            self._end()
        if error is not None:
            raise error
        return result

    def interrupt(self) -> None:
        """Make tasks give up, until `resume`."""
        with self._lock:
            if self._busy and self._process and not self._interrupted:
                with suppress(OSError, ValueError):
                    self._send(self._process, None)
            self._interrupted = True

    def resume(self) -> None:
        self._interrupted = False

    def close(self) -> None:
        """Kill the process. The thread that calls `run` should then call `reap`."""
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()

    def reap(self) -> None:
        self.close()
        self._end()

    def _stop_wanted(self) -> bool:
        # A task run here shares the interpreter with the window, so it keeps letting go of it.
        time.sleep(_COURTESY_PAUSE)
        return self._interrupted or self._closed

    def _running(self) -> subprocess.Popen[bytes]:
        if self._process and self._process.poll() is not None:
            self._end()
        if self._process is None and not self._closed:
            self._process = self._started()
        if self._process is None or self._closed:
            raise WorkerLost("it has been closed")
        return self._process

    def _started(self) -> subprocess.Popen[bytes]:
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW | (subprocess.BELOW_NORMAL_PRIORITY_CLASS if self._background else 0)
        priority = "low" if self._background else "normal"
        try:
            return subprocess.Popen(
                [sys.executable, "-c", _PROGRAM, priority, *map(os.fspath, sys.path)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                creationflags=flags,
                process_group=0,  # out of reach of the terminal's Ctrl-C and Ctrl-Z
            )
        except OSError as error:
            raise WorkerLost(f"its process could not start ({error.strerror})") from None

    @staticmethod
    def _send(process: subprocess.Popen[bytes], message: object) -> None:
        assert process.stdin
        process.stdin.write(pickle.dumps(message))
        process.stdin.flush()

    def _end(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            process.kill()
            for pipe in filter(None, (process.stdin, process.stdout)):
                with suppress(OSError):
                    pipe.close()
            process.wait()
