"""The window. This module is imported by every command, so pyglet is imported only when it is run."""

import cardtable as ct


def _run(app: "ct.App", session: ct.Session | None) -> None:
    from cardtable_frontends.desktop.launch import run

    run(app, session)


@ct.hookimpl
def cardtable_frontends() -> list[ct.Frontend]:
    return [ct.Frontend("desktop", _run)]
