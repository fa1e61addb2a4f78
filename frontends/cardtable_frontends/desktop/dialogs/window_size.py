"""Choosing the size of the window."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from cardtable import CardtableError
from cardtable.app.application import App
from cardtable.play.geometry import Box
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.widgets import controls
from cardtable_frontends.desktop.widgets.controls import Button
from cardtable_frontends.desktop.widgets.dialog import Dialog
from cardtable_frontends.desktop.widgets.ui import Ui

if TYPE_CHECKING:
    from cardtable_frontends.desktop.desk import Desk

Size = tuple[int, int]
SMALLEST = (480, 360)
_FOUR_BY_THREE = [(800, 600), (1024, 768), (1152, 864), (1280, 960), (1600, 1200)]
_WIDE = [(1280, 720), (1366, 768), (1600, 900), (1920, 1080), (2560, 1440)]
_ROW = 36


def _fits(size: Size, screen: Size) -> bool:
    return size[0] <= screen[0] and size[1] <= screen[1]


def _named(size: Size) -> str:
    return f"{size[0]} \N{MULTIPLICATION SIGN} {size[1]}"


def _too_large(size: Size, screen: Size) -> str:
    return f"A window of {_named(size)} is larger than this screen, which is {_named(screen)}."


def first_size(saved: Size | None, screen: Size) -> Size:
    """The saved size if it fits the screen, else a usual one that does."""
    return next(size for size in [*filter(None, [saved]), (1024, 768), (800, 600), screen] if _fits(size, screen))


def remember(app: App, size: Size) -> None:
    # A tiling window manager may impose a size that the settings would refuse.
    with suppress(CardtableError):
        app.set_preference("window", f"{size[0]}x{size[1]}")


def settle_at_launch(desk: Desk) -> None:
    saved, screen = desk.app.preferences.window_size, desk.host.screen_size
    if saved and not _fits(saved, screen):
        desk.app.notify(f"{_too_large(saved, screen)} It has opened at {_named(first_size(saved, screen))} instead.")
    if desk.app.preferences.full_screen:
        desk.host.set_full_screen(True)
    elif saved is None and desk.table is None:
        desk.open(WindowSize(desk, title="Welcome! Choose a window size"))


class WindowSize(Dialog):
    width = 460

    def __init__(self, desk: Desk, title: str = "Window size") -> None:
        super().__init__(title)
        self._desk = desk
        self._size = first_size(desk.app.preferences.window_size, desk.host.screen_size)
        self._error = ""
        self.first_focus = _named(self._size)

    def close(self) -> None:
        super().close()
        # Keeping the size that it opened at is a choice too, and is not asked about again.
        if self._desk.app.preferences.window_size is None:
            remember(self._desk.app, self._size)

    def _choose(self, size: Size) -> None:
        desk = self._desk
        if not _fits(size, desk.host.screen_size):
            self._error = f"{_too_large(size, desk.host.screen_size)} Nothing was changed."
            desk.sound("refuse")
            return
        if desk.app.preferences.full_screen:
            desk.commands.toggle_full_screen()
        remember(desk.app, size)
        desk.host.set_size(size)
        self.close()

    def buttons(self) -> Sequence[Button]:
        return [Button("Keep this size", self.close, primary=True)]

    def draw_body(self, ui: Ui, box: Box) -> float:
        canvas, width = ui.canvas, box.width / 2 - 6
        for x, heading, sizes in [(box.x, "4:3, recommended", _FOUR_BY_THREE), (box.right - width, "Wide", _WIDE)]:
            canvas.text(heading, Box(x + 12, box.y, width, 22), theme.LABEL, theme.MUTED)
            for index, size in enumerate(sizes):
                row = Box(x, box.y + 26 + index * _ROW, width, _ROW - 2)
                controls.list_row(ui, _named(size), row, partial(self._choose, size), chosen=size == self._size)
                colour = theme.TEXT if _fits(size, self._desk.host.screen_size) else theme.DISABLED
                canvas.text(_named(size), row.grown(-12, 0), colour=colour)
                if size == self._size:
                    canvas.icon("tick", row.right_part(34), theme.ACCENT, 16)
        top = 36 + len(_WIDE) * _ROW
        note = self._error or "You can also drag the window's edges, and choose again under Options."
        canvas.paragraph(note, box.moved(0, top), theme.SMALL, theme.BAD if self._error else theme.MUTED)
        return top + 2 * theme.SMALL.line
