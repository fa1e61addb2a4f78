"""The worker process's own side: carries out its parent's tasks, and ends when the parent does."""

import faulthandler
import os
import pickle
import sys
import threading
import time
import traceback
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from typing import IO, Any, NoReturn

from cardtable.errors import CardtableError
from cardtable.tracebacks import plugin_line
from cardtable.workers import GREETING, STARTING_VARIABLE, WATCHDOG_GRACE, WHERE

_NICENESS = 10
_SECONDS_BETWEEN_SIGNS_OF_LIFE = 0.25


class _Server:
    def __init__(self) -> None:
        # Descriptors, since a windowed program has no sys.stdin or sys.stdout.
        self._incoming: IO[bytes] = os.fdopen(os.dup(0), "rb")
        self._outgoing = os.fdopen(os.dup(1), "wb")
        # A plugin's print or input must not touch the pipes.
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        self._requests: SimpleQueue[Any] = SimpleQueue()
        self._cancelled = False
        self._last_sign = self._stuck_after = 0.0

    def run(self) -> NoReturn:
        threading.Thread(target=self._listen, daemon=True).start()
        module, memory, background = self._requests.get()
        _limit(memory, background)
        tasks = import_module(module)
        self._write(GREETING + pickle.dumps(os.getpid()))
        while True:
            task, arguments, self._stuck_after = self._requests.get()
            self._restart_watchdog()
            try:
                reply = "result", getattr(tasks, task)(*arguments)
            except CardtableError as error:
                reply = "error", error
            except MemoryError:
                reply = "out of memory", None
            faulthandler.cancel_dump_traceback_later()
            self._write(pickle.dumps(reply))

    def cancelled(self) -> bool:
        if time.monotonic() - self._last_sign > _SECONDS_BETWEEN_SIGNS_OF_LIFE:
            self._restart_watchdog()
            self._write(pickle.dumps(("alive", None)))
        return self._cancelled

    def _restart_watchdog(self) -> None:
        self._last_sign = time.monotonic()
        if sys.platform != "linux":
            # The parent keeps time. This needs no interpreter lock, and is for a stuck task whose parent was killed.
            faulthandler.dump_traceback_later(self._stuck_after + WATCHDOG_GRACE, file=2, exit=True)

    def _write(self, data: bytes) -> None:
        self._outgoing.write(data)
        self._outgoing.flush()

    def _listen(self) -> None:
        """None cancels the task in hand. The pipe closes however the parent ends."""
        try:
            while True:
                request = pickle.load(self._incoming)
                self._cancelled = request is None
                if request == WHERE:
                    frames = traceback.walk_stack(sys._current_frames()[threading.main_thread().ident or 0])
                    self._write(pickle.dumps((WHERE, plugin_line(frames))))
                elif request:
                    self._requests.put(request)
        except EOFError:
            os._exit(0)
        except BaseException as error:
            _die(error)


_server: _Server


def serve() -> NoReturn:
    global _server
    os.environ.pop(STARTING_VARIABLE, None)
    try:
        _server = _Server()
        _server.run()
    except BaseException as error:
        _die(error)


def cancelled() -> bool:
    """Whether the task should give up. A long task calls this often, which also shows that it is not stuck."""
    return _server.cancelled()


def _die(error: BaseException) -> NoReturn:
    """The parent shows the last line. Python's own report would be a dialog box in a windowed program."""
    try:
        os.write(2, f"\n{type(error).__name__}: {error}\n".encode(errors="replace"))
    finally:
        os._exit(1)


def _limit(memory: int, background: bool) -> None:
    if sys.platform != "win32":
        import resource

        for kind, most in ((resource.RLIMIT_DATA, memory), (resource.RLIMIT_CORE, 0)):
            with suppress(OSError, ValueError):
                resource.setrlimit(kind, (most, most))
        with suppress(OSError):
            os.nice(_NICENESS if background else 0)
