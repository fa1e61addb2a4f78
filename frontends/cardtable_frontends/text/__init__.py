"""The terminal front end. This module is imported at every launch, so the rest waits until it is chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardtable import Frontend, Session, hookimpl

if TYPE_CHECKING:
    from cardtable.app.application import App


def _run(app: App, session: Session | None) -> None:
    from cardtable_frontends.text.terminal import run

    run(app, session)


@hookimpl
def cardtable_frontends() -> list[Frontend]:
    return [Frontend("text", _run)]
