"""Opening the window, or saying why it cannot open."""

from __future__ import annotations

import gc
import os
import sys
from typing import TYPE_CHECKING

import pyglet

from cardtable import FrontendUnavailable, Session
from cardtable.app import App
from cardtable.errors import summarize

if TYPE_CHECKING:
    from cardtable_frontends.desktop.window import Window


def open_window(app: App, session: Session | None = None) -> Window:
    if sys.platform not in ("win32", "darwin") and not pyglet.options.headless and not os.environ.get("DISPLAY"):
        raise FrontendUnavailable("No window can open because there is no display.")
    # These are read when pyglet.window is first imported.
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    pyglet.options["dpi_scaling"] = "platform"  # sizes and mouse places in real pixels everywhere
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
    # Start-up makes many objects and no garbage, so collecting during it only delays the first frame.
    gc.disable()
    try:
        window = open_window(app, session)
    finally:
        gc.freeze()
        gc.enable()
    try:
        pyglet.app.run(None)
    finally:
        window.shut()
