"""What stands in for a traceback: an error in one clause, with the line of the plugin that is at fault."""

import inspect
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import PurePath
from types import FrameType
from typing import Any

from cardtable.errors import CardtableError, PluginError
from cardtable.language import _

_LONGEST_REASON = 300
_PYDANTIC_DETAIL = r" \[type=.*?\] For further information visit \S+"


def summarize(error: BaseException) -> str:
    """What went wrong, as a clause on one line."""
    try:
        text = " ".join(str(error).split()).rstrip(".")
    except Exception:
        text = ""
    if isinstance(error, CardtableError):
        return text
    text = re.sub(_PYDANTIC_DETAIL, "", text)
    if len(text) > _LONGEST_REASON:
        text = text[:_LONGEST_REASON] + "..."
    if isinstance(error, SystemExit):
        if isinstance(error.code, int | None):
            return _("it tried to exit the program with status {status}", status=error.code or 0) + _origin(error)
        return _('it tried to exit the program, saying "{text}"', text=text) + _origin(error)
    return f"{type(error).__name__}: {text}".rstrip(": ") + _origin(error)


def summarize_with_line(error: BaseException, suspect: object) -> str:
    """As `summarize`, but even our own errors name a line of the plugin's, if only that of `suspect`."""
    _suspects(error).append(suspect)
    has_line = isinstance(error, PluginError) and error.__cause__ and _origin(error.__cause__)
    return summarize(error) + (_origin(error) if isinstance(error, CardtableError) and not has_line else "")


@contextmanager
def suspecting(suspect: object) -> Iterator[None]:
    """An error that passes through no line of a plugin's is laid at this function, class or `plugin_line`."""
    try:
        yield
    except Exception as error:
        _suspects(error).append(suspect)
        raise


def _suspects(error: BaseException) -> list[object]:
    suspects: list[object] = vars(error).setdefault("_suspects", [])
    return suspects


def _origin(error: BaseException) -> str:
    """The last line of a plugin's own code that the error passed through, since no traceback is shown."""
    from traceback import walk_tb

    frames = list(walk_tb(error.__traceback__))[::-1]
    # A part of the plugin's may have failed in a method that it inherits.
    suspects = [*_suspects(error), *(type(frame.f_locals.get("self")) for frame, _line in frames)]
    line = plugin_line(frames) or next(filter(None, map(line_of, suspects)), "")
    return line and f" {line}"


def plugin_line(frames: Iterable[tuple[FrameType, int]]) -> str:
    """Such as "(mine.py, line 7)", for the first of these frames that is in a plugin's own code."""
    for frame, line in frames:
        if "__file__" in frame.f_globals and _is_plugin(frame.f_globals.get("__name__")):
            return _place(frame.f_code.co_filename, line)
    return ""


def calling_line() -> str:
    """The `plugin_line` of the call that is under way."""
    frame = inspect.currentframe()
    while frame and not (line := plugin_line([(frame, frame.f_lineno)])):
        frame = frame.f_back
    return line if frame else ""


def line_of(code: Any) -> str:
    """As `plugin_line`, for where a plugin's function or class is defined. Text is taken to be such a line already."""
    if isinstance(code, str):
        return code
    if _is_plugin(getattr(code, "__module__", None)):
        with suppress(OSError, TypeError, SyntaxError):
            lines, first = inspect.getsourcelines(code)
            decorators = next((count for count, line in enumerate(lines) if not line.lstrip().startswith("@")), 0)
            return _place(inspect.getfile(code), first + decorators)
    return ""


def _is_plugin(module: object) -> bool:
    package = module.partition(".")[0] if isinstance(module, str) else "cardtable"
    return package not in {"cardtable", "pluggy", "pydantic"} and package not in sys.stdlib_module_names


def _place(file: str, line: int) -> str:
    return _("({file}, line {line})", file=PurePath(file).name, line=line)


@contextmanager
def blaming(sentence: str, name: str, report: Callable[[str], None] | None = None) -> Iterator[None]:
    """Turn whatever a plugin's code raises into a PluginError, and pass its text to `report`.

    `sentence` is a message with the arguments `name` and `reason`.
    """
    try:
        yield
    except CardtableError:
        raise
    except (Exception, SystemExit) as error:
        message = _(sentence, name=name, reason=summarize(error))
        if report is not None:
            report(message)
        raise PluginError(message) from error
