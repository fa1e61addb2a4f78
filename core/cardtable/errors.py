"""Errors whose text is a sentence fit to show a user."""

from collections.abc import Iterable

from cardtable.language import N_, _


class CardtableError(Exception):
    """Bad input or a failure, explained for the user."""


class MoveError(CardtableError):
    """A move that was not made."""


class InvalidMove(MoveError):
    """Text that does not spell a move."""

    suggestion: str | None = None  # the move that the message offers instead


class IllegalMove(MoveError):
    """A move that the rules refuse; the text is the rule that it broke."""


class AmbiguousMove(MoveError):
    """Text that fits more than one legal move."""


class PluginError(CardtableError):
    """A plugin's own code failed."""


# Python gives these in English, whatever the system's language.
_USUAL_REASONS = (
    N_("No such file or directory"), N_("Permission denied"), N_("Is a directory"), N_("Not a directory"),
    N_("No space left on device"), N_("Read-only file system"), N_("File name too long"),
)  # fmt: skip


def system_reason(error: Exception) -> str:
    """The system's words for an error, fit to end a sentence."""
    reason = str(getattr(error, "strerror", None) or error)
    reason = _(reason) if reason in _USUAL_REASONS else reason
    return reason[:1].lower() + reason[1:].rstrip(".")


def require_choice(subject: str, value: object, choices: Iterable[str]) -> None:
    """For an author's argument. Raises ValueError."""
    if value not in (known := list(choices)):
        raise ValueError(f"{subject} is one of {known}, not {value!r}")


def closest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word.lower(), list(known), n=1, cutoff=likeness)), None)


def did_you_mean(word: str, known: Iterable[str], *, likeness: float = 0.6) -> str:
    """A suggestion to append to a message, with its leading space; empty if nothing is close."""
    close = closest(word, known, likeness)
    return "" if close is None else " " + _('Did you mean "{word}"?', word=close)
