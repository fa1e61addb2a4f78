"""Checks that a saved game comes back the same. Each raises Violation."""

import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from types import FrameType
from typing import Any

from cardtable.errors import CardtableError, PluginError
from cardtable.games.ruleset import Ruleset, rule_values
from cardtable.options.models import preferences
from cardtable.play.history import History
from cardtable.play.session import Session
from cardtable.testing.invariants import difference
from cardtable.testing.report import Violation
from cardtable.tracebacks import plugin_line

_TIME_FUNCTIONS = ("time", "monotonic", "perf_counter", "process_time", "localtime", "gmtime")
_CLOCKS = {
    *_TIME_FUNCTIONS,
    *(f"{name}_ns" for name in _TIME_FUNCTIONS),
    "datetime.now",
    "datetime.utcnow",
    "date.today",
}


def check_saving(session: Session) -> None:
    session.rewind(len(session.moves) - 1)  # so that a move to redo is saved too
    history = session.history
    if session.can_redo:
        session.redo()
    # A player's preferences may be different by the time that they resume.
    switched = {key: not value for key, value in preferences(session.ruleset.options).items() if type(value) is bool}
    try:
        _compare(session, history, switched)
    except Violation as violation:
        _compare(session, history, {})
        raise Violation(f"{violation} It depends on a preference, which only a front end may read.") from violation


def _compare(session: Session, history: History, changes: Mapping[str, Any]) -> None:
    ruleset = session.ruleset
    try:
        options = ruleset.options.model_dump(mode="json") | rule_values(ruleset) | dict(changes)
        options, cards, saved = json.loads(json.dumps([options, str(session.deal), history]))
        again = ruleset.game.ruleset(**options)
        with _without_clocks(again):
            resumed = Session(again, cards)
            resumed.restore(History(*saved), session.times)
    except PluginError:
        raise
    except (CardtableError, TypeError, ValueError) as error:
        raise Violation(f"The game cannot be saved and resumed. {error}") from error
    if resumed.options != ruleset.options.model_copy(update=changes):
        raise Violation("The options changed when they were saved and read back.")
    if resumed.can_redo:
        resumed.redo()
    for step, other in zip(session.steps, resumed.steps, strict=True):
        if differing := difference(step, other):
            raise Violation(f"Saving and resuming the game changed {differing}.")


@contextmanager
def _without_clocks(ruleset: Ruleset) -> Iterator[None]:
    """Too little time passes in a check for a score that follows the clock to change, so watch for the calls."""
    lines: list[str] = []

    def notice(frame: FrameType, event: str, function: Any) -> None:
        if event == "c_call" and function.__qualname__ in _CLOCKS:
            lines.append(plugin_line([(frame, frame.f_lineno)]))

    earlier = sys.getprofile()
    if earlier is None and any(not type(term).__module__.startswith("cardtable.") for term in ruleset.terms):
        sys.setprofile(notice)
    try:
        yield
    finally:
        if earlier is None:
            sys.setprofile(None)
    if line := next(filter(None, lines), None):
        advice = "Use turn.seconds, which is saved with each move."
        raise Violation(f"The game reads the clock {line}, so its score would change when it is resumed. {advice}")
