"""The terminal front end's loop: a screen reads lines until one of them leads to another screen."""

from __future__ import annotations

import sys
from contextlib import suppress

from cardtable import CardtableError, Session
from cardtable.app.application import App
from cardtable_frontends.text.advice import Advice
from cardtable_frontends.text.console import say, warn
from cardtable_frontends.text.launcher import Launcher
from cardtable_frontends.text.prompt import GoTo, Quit, read_line
from cardtable_frontends.text.table import TableScreen


def run(app: App, session: Session | None) -> None:
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 - importing it gives input() line editing and history.
    with Advice(app, say) as advice, suppress(Quit):
        while True:
            session = _visit(app, Launcher(app, advice) if session is None else TableScreen(app, advice, session))


def _visit(app: App, screen: Launcher | TableScreen) -> Session | None:
    """Returns where to go next."""
    line = None
    try:
        warn(*app.take_notices())
        while True:
            try:
                if line is None:
                    screen.enter()
                elif line:
                    app.reread_settings()
                    screen.handle(line)
            except CardtableError as error:
                say(error)
            warn(*app.take_notices())
            line = read_line()
    except GoTo as way:
        return way.session
    finally:
        screen.leave()
