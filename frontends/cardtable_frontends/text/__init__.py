"""The terminal front end. This module is imported at every launch, so the rest waits until it is chosen."""

import cardtable as ct


def _run(app: "ct.App", session: ct.Session | None) -> None:
    from cardtable_frontends.text.terminal import run

    run(app, session)


@ct.hookimpl
def cardtable_frontends() -> list[ct.Frontend]:
    return [ct.Frontend("text", _run)]
