"""Starts the helper processes, and passes values to and from them.

The window starts a foreman, which reads the deck and directs one or two painters. The SVG renderer holds the
interpreter lock until it is done, so a painter can notice nothing; the foreman stays free to keep time and to see
the window go.
"""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Literal


class Channel:
    """Values in both directions over a pair of pipes."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming = incoming
        self._outgoing = outgoing

    def send(self, value: object) -> None:
        """Does nothing if the other end has gone; the next `receive` says so."""
        with suppress(OSError, ValueError):
            pickle.dump(value, self._outgoing, pickle.HIGHEST_PROTOCOL)
            self._outgoing.flush()

    def receive(self) -> Any:
        """The next value, or None once the other end has gone."""
        try:
            return pickle.load(self._incoming)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            return None

    def close(self) -> None:
        for pipe in (self._outgoing, self._incoming):
            with suppress(OSError):
                pipe.close()


class Helper(Channel):
    """A helper process, seen from the process that starts it."""

    def __init__(self, role: Literal["foreman", "painter"]) -> None:
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW
        # -P keeps both the working directory and the script's folder off the module path.
        self.process = subprocess.Popen(
            [sys.executable, "-P", str(Path(__file__).with_name("bootstrap.py")), role],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=flags,
            env=_environment(),
        )
        assert self.process.stdout and self.process.stdin
        super().__init__(self.process.stdout, self.process.stdin)


def _environment() -> dict[str, str]:
    """Ours, less any entry of PYTHONPATH that is just the working directory by another name."""
    entries = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    return {**os.environ, "PYTHONPATH": os.pathsep.join(entry for entry in entries if entry not in ("", "."))}


def channel_to_parent() -> Channel:
    """Takes standard output for itself, so that a library's stray print cannot garble a value."""
    outgoing = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    return Channel(sys.stdin.buffer, outgoing)
