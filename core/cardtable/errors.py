"""Errors whose text is a sentence fit to show a user."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class CardtableError(Exception):
    """Bad input or a failure, explained for the user."""


class MoveError(CardtableError):
    """A move that was not made."""


class InvalidMove(MoveError):
    """Text that does not spell a move."""


class IllegalMove(MoveError):
    """A move that the rules refuse; the text is the rule that it broke."""


class AmbiguousMove(MoveError):
    """Text that fits more than one legal move."""


class PluginError(CardtableError):
    """A plugin's own code failed."""


def summarize(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"it tried to exit the program (status {error.code})"
    if isinstance(error, CardtableError):
        return str(error).rstrip(".")
    return f"{type(error).__name__}: {error}".rstrip(".: ")


@contextmanager
def blaming(culprit: str) -> Iterator[None]:
    """Turn whatever a plugin's code raises into a PluginError that names it."""
    try:
        yield
    except CardtableError:
        raise
    except (Exception, SystemExit) as error:
        raise PluginError(f"{culprit} failed: {summarize(error)}.") from error


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion to append to a message, with its leading space; empty if nothing is close."""
    close = get_close_matches(word.lower(), list(known), n=1, cutoff=0.6)
    return f' Did you mean "{close[0]}"?' if close else ""
