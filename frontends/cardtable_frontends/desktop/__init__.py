"""The window. This module is imported by every command, so pyglet is left until it is run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardtable import Frontend, Session, hookimpl

if TYPE_CHECKING:
    from cardtable.app.application import App


def _run(app: App, session: Session | None) -> None:
    from cardtable_frontends.desktop.launch import run

    run(app, session)


@hookimpl
def cardtable_frontends() -> list[Frontend]:
    return [Frontend("desktop", _run)]
