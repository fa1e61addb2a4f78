"""Opening the window, or saying why it cannot open."""

from __future__ import annotations

import gc
import os
import sys
from functools import cache
from typing import TYPE_CHECKING, Any

import pyglet
import pyglet.lib

from cardtable import FrontendUnavailable, Session
from cardtable.app.application import App
from cardtable.errors import summarize

if TYPE_CHECKING:
    from cardtable_frontends.desktop.window import Window


_SONAME_VERSIONS = {"GL": 1, "X11": 6, "Xext": 6, "Xi": 6, "Xinerama": 1, "Xrandr": 2, "Xrender": 1, "Xxf86vm": 1}


@cache
def _name_libraries() -> None:
    """Otherwise pyglet runs ldconfig once for each, which is a noticeable part of start-up."""
    loader: Any = pyglet.lib.loader
    search = loader.find_library

    def find(name: str) -> object:
        return f"lib{name}.so.{_SONAME_VERSIONS[name]}" if name in _SONAME_VERSIONS else search(name)

    loader.find_library = find


def open_window(app: App, session: Session | None = None) -> Window:
    if sys.platform not in ("win32", "darwin") and not pyglet.options.headless and not os.environ.get("DISPLAY"):
        raise FrontendUnavailable("No window can open because there is no display.")
    # These are read when pyglet.window is first imported.
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    pyglet.options["dpi_scaling"] = "platform"  # sizes and mouse places in real pixels everywhere
    if sys.platform == "linux":
        _name_libraries()
    try:
        from cardtable_frontends.desktop.window import Window

        window = Window(app)
    except Exception as error:
        raise FrontendUnavailable(_explained(error)) from error
    window.desk.start(session)
    return window


def _explained(error: Exception) -> str:
    if type(error).__name__ == "NoSuchDisplayException":
        return f'No window can open because the display "{os.environ.get("DISPLAY", "")}" cannot be reached.'
    return f"No window can open: it needs OpenGL 3.3, which could not be started ({summarize(error)})."


def run(app: App, session: Session | None) -> None:
    window = open_window(app, session)
    # What start-up made is there to stay, and a collection that walked it would drop frames.
    gc.freeze()
    gc.set_threshold(20_000)
    try:
        pyglet.app.run(None)
    finally:
        window.shut()
