"""Routes the pointer and the keys to regions and layers."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardtable_frontends.desktop.shell.shell import Shell
from cardtable_frontends.desktop.widgets import Layer, Region


class Input:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._ui, self._layers = shell, shell.ui, shell.layers
        self._held: Layer | None = None  # the layer that took the press, if no region did

    @contextmanager
    def _handling(self, *, needs_regions: bool = True) -> Iterator[None]:
        with self._shell.services.guarded():
            if needs_regions:
                # Two events may come between frames, and the second must see what the first has changed.
                self._shell.update_regions()
            yield
        self._shell.changed()

    def _top(self, x: float, y: float) -> Region | None:
        return next(iter(self._ui.under(x, y)), None)

    def hover(self, x: float, y: float) -> None:
        region = self._top(x, y)
        if (region.id if region else "") != self._ui.hovered:
            with self._handling():
                region = self._top(x, y)
                self._ui.hovered = region.id if region else ""
                if region and region.on_hover:
                    region.on_hover()

    def press(self, x: float, y: float) -> None:
        with self._handling():
            ui, region = self._ui, self._top(x, y)
            ui.shows_focus, ui.pressed = False, region.id if region else ""
            self._held = None if region else self._layers.top
            if self._held:
                self._held.press(x, y)
            elif region:
                ui.focus = region.id if region.focusable else ui.focus
                if region.on_press:
                    region.on_press(x, y)

    def drag(self, x: float, y: float) -> None:
        region = self._ui.regions.get(self._ui.pressed)
        if self._held:
            with self._handling(needs_regions=False):
                self._held.drag(x, y)
        elif region and region.on_drag:
            with self._handling():
                region.on_drag(x, y)
        else:
            self.hover(x, y)

    def release(self, x: float, y: float) -> None:
        held, pressed = self._held, self._ui.pressed
        self._held, self._ui.pressed = None, ""
        with self._handling(needs_regions=held is None):
            region = self._top(x, y)
            if held:
                if held is self._layers.top:
                    held.release(x, y)
            # A menu item may also be reached by dragging down from the menu's title.
            elif region and region.action and (region.id == pressed or (pressed and self._layers.menu.is_open)):
                region.action()

    def cancel(self) -> None:
        with self._handling():
            self._layers.top.cancel()

    def scroll(self, x: float, y: float, notches: float) -> None:
        with self._handling():
            if scroll := next((region.on_scroll for region in self._ui.under(x, y) if region.on_scroll), None):
                scroll(notches)

    def key(self, name: str) -> None:
        with self._handling():
            layers, ui = self._layers, self._ui
            focused = ui.regions.get(ui.focus)
            if focused and focused.on_text and name == "Ctrl+V":
                focused.on_text(" ".join(self._shell.services.host.clipboard().split()))
            elif focused and focused.on_key and focused.on_key(name):
                pass
            elif focused and focused.action and name in ("Enter", "Space"):
                focused.action()
            elif layers.top.key(name):
                pass
            elif ui.move_focus(name):
                ui.shows_focus = True
            elif not layers.dialogs or name == "Ctrl+Q":
                layers.menu.shortcut(name)

    def text(self, text: str) -> None:
        with self._handling():
            focused = self._ui.regions.get(self._ui.focus)
            if focused and focused.on_text:
                focused.on_text(text)
            else:
                self._layers.top.text(text)

    def drop(self, paths: list[Path]) -> None:
        for path in paths:
            with self._handling():
                self._shell.commands.take_dropped(path)
