"""The hooks that a plugin may implement. Each is called once, at start-up."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import pluggy

from cardtable.errors import CardtableError

if TYPE_CHECKING:
    from cardtable.app.application import App
    from cardtable.games.game import Game, Scheme
    from cardtable.play.session import Session

GROUP = "cardtable"
hookimpl = pluggy.HookimplMarker(GROUP)
_hookspec = pluggy.HookspecMarker(GROUP)


@dataclass(frozen=True)
class Frontend:
    """`run` plays until the user quits: at the table if it is given a session, else from the launcher."""

    name: str
    run: Callable[[App, Session | None], None]

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name.strip() or not callable(self.run):
            raise TypeError("a Frontend takes a name and a function to run")


class FrontendUnavailable(CardtableError):
    """Raised by a front end that cannot start here, such as a window with no display."""


class Hooks:
    @_hookspec
    def cardtable_games(self) -> Iterable[Game]:
        """Games for the launcher."""
        return ()

    @_hookspec
    def cardtable_scoring_schemes(self) -> Iterable[Scheme]:
        """Ways of scoring, for your own games or anyone's."""
        return ()

    @_hookspec
    def cardtable_deck_sources(self) -> Iterable[Path]:
        """Folders that hold card decks."""
        return ()

    @_hookspec
    def cardtable_frontends(self) -> Iterable[Frontend]:
        """Ways to play, chosen with `--frontend NAME`."""
        return ()
