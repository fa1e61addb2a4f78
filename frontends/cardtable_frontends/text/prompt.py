"""Reading lines, and matching them to commands."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from cardtable import CardtableError, Session
from cardtable.storage.folders import expanded

_LONGEST_LINE = 4096
# What byte order marks and UTF-16 leave in piped text.
_LITTER = re.compile("^(\u00ef\u00bb\u00bf|\u00ff\u00fe)|[\ufeff\ufffd\0]")


class Quit(Exception):
    pass


class GoTo(Exception):
    """Leave the present screen for this session's table, or for the launcher."""

    def __init__(self, session: Session | None) -> None:
        self.session = session


class Command(NamedTuple):
    usage: str  # its name, and then its arguments in capitals
    help: str
    run: Callable[[str], None]  # given the rest of the line
    aliases: Sequence[str] = ()

    @property
    def name(self) -> str:
        return self.usage.split()[0]


def find_command(commands: Iterable[Command], line: str) -> Callable[[], None] | None:
    word, rest = first_word(line)
    command = next((each for each in commands if word.lower() in (each.name, *each.aliases)), None)
    return None if command is None else lambda: command.run(rest)


def first_word(line: str) -> tuple[str, str]:
    word, rest, *_ = [*line.split(maxsplit=1), "", ""]
    return word, rest


def read_line() -> str:
    """The next line, or Quit at the end of the input."""
    try:
        line = input("> ") if sys.stdin.isatty() else sys.stdin.readline() or None
    except (EOFError, OSError):
        line = None
    if line is None:
        if sys.stdin.isatty():
            print()  # so that the shell's prompt does not follow ours
        raise Quit
    return without_litter(line[:_LONGEST_LINE]).strip()


def without_litter(line: str) -> str:
    return _LITTER.sub("", line)


def typed_path(text: str) -> Path:
    if not text:
        raise CardtableError("Name the file too.")
    # Dropping a file on a terminal puts quotes round its name, or on macOS a backslash before each space.
    if sys.platform != "win32" and not text.startswith(("'", '"')):
        text = re.sub(r"\\(\W)", r"\1", text)
    return expanded(text.strip("\"'"))
