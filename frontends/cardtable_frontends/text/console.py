"""Printing that is safe with any text on any console."""

import errno
import io
import os
import re
import sys
from contextlib import suppress

# Control characters could move the cursor or retitle the terminal, and direction marks could disguise a line.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def prepare_streams() -> None:
    """Make sure that the standard streams exist, and that no character can make one raise."""
    for name, mode in [("stdin", "r"), ("stdout", "w"), ("stderr", "w")]:
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            with suppress(OSError, ValueError):
                stream.reconfigure(errors="replace" if mode == "r" else "backslashreplace")


def printable(text: object) -> str:
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], str(text))


def say(*lines: object) -> None:
    try:
        print(*map(printable, lines), sep="\n", flush=True)
    except OSError as error:
        # This is how Windows reports a pipe whose reader has gone.
        if error.errno == errno.EINVAL:
            raise BrokenPipeError from error
        raise


def warn(*lines: object) -> None:
    """Print to standard error. If that fails there is nowhere left to say so."""
    with suppress(OSError):
        for line in lines:
            print(printable(line), file=sys.stderr, flush=True)
