"""Starting a front end."""

from __future__ import annotations

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from cardtable import CardtableError, Frontend, FrontendUnavailable, Game, Session
from cardtable.app.application import App
from cardtable.errors import did_you_mean
from cardtable.language.phrases import listed
from cardtable.options.fields import plain_key
from cardtable_frontends.cli import Terminated
from cardtable_frontends.text.advice import Advice
from cardtable_frontends.text.console import warn

_DEFAULT, _FALLBACK = "desktop", "text"


@contextmanager
def opened_app() -> Iterator[App]:
    """An App that is closed afterwards, with the notices that no front end has shown sent to standard error."""
    app = App()
    try:
        yield app
    finally:
        app.close()
        warn(*app.take_notices())


def launch_quickly(game_name: str | None) -> None:
    with opened_app() as app:
        session = None
        if game_name is not None:
            game = app.game(game_name)
            session = app.resume(game) or fresh_game(app, game)
        run_frontend(app, None, session)


def fresh_game(app: App, game: Game) -> Session:
    """A random deal, proved winnable if the options ask for that."""
    with Advice(app) as advice:
        return advice.new_game(game)


def find_frontend(app: App, name: str) -> Frontend:
    frontends = app.catalog.frontends
    for frontend in frontends.values():
        if plain_key(frontend.name) == plain_key(name):
            return frontend
    for plugin in app.catalog.plugins:
        if plain_key(plugin.name) == plain_key(name) and (plugin.problems or plugin.disabled):
            reason = "It is turned off in the settings." if plugin.disabled else " ".join(plugin.problems)
            raise FrontendUnavailable(f'The front end "{plugin.name}" cannot be used. {reason}')
    advice = did_you_mean(name, frontends) or (f" Choose {listed(frontends, 'or')}." if frontends else "")
    raise FrontendUnavailable(f'There is no front end "{name}".{advice}')


@contextmanager
def _unwinding_when_told_to_end() -> Iterator[None]:
    """So that closing the terminal, or logging out, stores the clock and the preferences as quitting does."""

    def end(number: int, _: object) -> None:
        raise Terminated(number)

    endings = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]
    with ExitStack() as stack:
        for number in endings:
            # Only the main thread may set a handler, and under nohup there is one to respect.
            if signal.getsignal(number) == signal.SIG_DFL:
                with suppress(ValueError):
                    stack.callback(signal.signal, number, signal.signal(number, end))
        yield


@_unwinding_when_told_to_end()
def run_frontend(app: App, name: str | None, session: Session | None) -> None:
    """Play until the player quits. Only a front end that was not asked for by name is replaced by the terminal."""
    # A window shows these too, but the terminal keeps them where they can be copied.
    told = [] if name is not None and plain_key(name) == _FALLBACK else app.settings_notices()
    warn(*told)
    try:
        find_frontend(app, _DEFAULT if name is None else name).run(app, session)
    except FrontendUnavailable as error:
        warn(*(notice for notice in app.take_notices() if notice not in told))
        if name is not None:
            raise
        if _FALLBACK not in app.catalog.frontends:
            raise CardtableError(f"{error} The terminal front end is not available either.") from error
        warn(f"{error} Playing in the terminal instead.")
        app.catalog.frontends[_FALLBACK].run(app, session)
