"""Reading lines, matching them to commands, and waiting for the solver."""

import re
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple, TypeVar

from cardtable import Session
from cardtable.frontend import Dealt, Pending
from cardtable_frontends.text.console import say

Result = TypeVar("Result")
Place = Session | Literal["launcher", "exit"]  # where a command can lead: a session stands for its table

_POLL_SECONDS = 0.2  # an endless wait cannot be interrupted on Windows
_LONGEST_LINE = 4096
# The remains of byte order marks and UTF-16 in text that was piped in.
_ENCODING_MARKS = re.compile("^(\u00ef\u00bb\u00bf|\u00ff\u00fe)|[\ufeff\ufffd\0]")


class Command(NamedTuple):
    usage: str  # its name, and then its arguments in capitals
    help: str
    run: Callable[[str], Place | None]  # given the rest of the line; None stays on this screen
    aliases: Sequence[str] = ()

    @property
    def name(self) -> str:
        return self.usage.split()[0]


def find_command(commands: Iterable[Command], line: str) -> Callable[[], Place | None] | None:
    word, rest = first_word(line)
    command = next((each for each in commands if word.lower() in (each.name, *each.aliases)), None)
    return None if command is None else lambda: command.run(rest)


def first_word(line: str) -> tuple[str, str]:
    word, rest, *_ = [*line.split(maxsplit=1), "", ""]
    return word, rest


def read_line() -> str | None:
    """The next line, or None at the end of the input."""
    with suppress(EOFError, OSError):
        line = input("> ") if sys.stdin.isatty() else sys.stdin.readline() or None
        if line is not None:
            return without_encoding_marks(line[:_LONGEST_LINE]).strip()
    if sys.stdin.isatty():
        print()  # so that the shell's prompt does not follow ours
    return None


def without_encoding_marks(line: str) -> str:
    return _ENCODING_MARKS.sub("", line)


def awaited(pending: Pending[Result]) -> Result:
    """Ctrl-C stops the solver, not the game."""
    try:
        while not pending.done:
            pending.wait(_POLL_SECONDS)
    except KeyboardInterrupt:
        pending.cancel()
        return pending.result()  # inside the handler, so that an error has the interrupt as its context
    return pending.result()


def dealt(pending: Pending[Dealt], tell: Callable[[str], None] = say) -> Session:
    result = awaited(pending)
    if result.warning:
        tell(result.warning)
    return result.session
