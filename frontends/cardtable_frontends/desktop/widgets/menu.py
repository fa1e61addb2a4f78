"""The menu bar and its menus, by mouse and by keyboard."""

from __future__ import annotations

import string
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from cardtable import Box
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.conventions import shown_key
from cardtable_frontends.desktop.widgets import controls
from cardtable_frontends.desktop.widgets.ui import Action, Layer, Region, Ui

_ROW, _SEPARATOR_HEIGHT, _INSET = 27, 9, 5
_TITLE_PADDING = 20


class Item(NamedTuple):
    """A line of a menu. It is greyed out if it has neither action nor items, and a separator if it has no label."""

    id: str = ""
    label: str = ""
    action: Action | None = None
    keys: tuple[str, ...] = ()  # the first is shown
    ticked: bool = False
    items: Sequence[Item] = ()

    @property
    def enabled(self) -> bool:
        return bool(self.action or self.items)


SEPARATOR = Item()


def with_access_keys(menus: Sequence[Item]) -> list[Item]:
    """Alt opens each menu with the first free letter of its label, or of its id if the label has none from A to Z."""
    keyed: list[Item] = []
    for menu in menus:
        keys = (f"Alt+{letter.upper()}" for letter in menu.label + menu.id if letter in string.ascii_letters)
        free = [key for key in keys if not any(key in other.keys for other in keyed)]
        keyed.append(menu._replace(keys=(*free[:1], *([] if keyed else ["F10"]))))
    return keyed


def every_item(items: Sequence[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from every_item(item.items)


class MenuBar(Layer):
    def __init__(self, menus: Callable[[], Sequence[Item]], titles: Callable[[], Sequence[Item]]) -> None:
        """`titles` gives the menus without their items, which is quicker."""
        self._menus, self._titles = menus, titles
        self._path: list[int] = []  # the open menu, then the highlighted line at each depth (-1 for none)

    @property
    def is_open(self) -> bool:
        return bool(self._path)

    def cancel(self) -> None:
        self._path = []

    def shortcut(self, name: str) -> None:
        """Open a menu, or act on the item, that has this key."""
        menus = self._menus()
        for index, menu in enumerate(menus):
            if name in menu.keys:
                self._path = [index, _next(menu.items, -1, 1)]
                return
        if item := next((item for item in every_item(menus) if name in item.keys), None):
            self._choose([], item)

    def _lines(self, depth: int) -> Sequence[Item]:
        items = self._menus()
        for index in self._path[:depth]:
            items = items[index].items if 0 <= index < len(items) else ()
        return items

    def _choose(self, path: list[int], item: Item, *, by_key: bool = False) -> None:
        if item.items:
            self._path = [*path, _next(item.items, -1, 1) if by_key else -1]
        elif item.action:
            self.cancel()
            item.action()

    def _highlight(self, path: list[int], item: Item) -> None:
        self._path = [*path, -1] if item.items else path

    def key(self, name: str) -> bool:
        path = self._path
        lines = self._lines(len(path) - 1)
        item = lines[path[-1]] if 0 <= path[-1] < len(lines) else SEPARATOR
        if name in ("Up", "Down", "Tab", "Shift+Tab"):
            path[-1] = _next(lines, path[-1], 1 if name in ("Down", "Tab") else -1)
        elif name in ("Enter", "Space") or (name == "Right" and item.items):
            self._choose(path, item, by_key=True)
        elif name in ("Left", "Esc") and len(path) > 2:
            path.pop()
        elif name in ("Left", "Right"):
            menus = self._menus()
            index = (path[0] + (1 if name == "Right" else -1)) % len(menus)
            self._path = [index, _next(menus[index].items, -1, 1)]
        elif name in ("Esc", "F10"):
            self.cancel()
        elif len(name) == 1:
            path[-1] = _next(lines, path[-1], 1, initial=name)
        else:
            self.shortcut(name)
        return True

    def free_part(self, ui: Ui) -> Box:
        """The part of the bar to the right of the titles."""
        taken = _INSET + sum(ui.canvas.measure(menu.label) + _TITLE_PADDING for menu in self._titles())
        return ui.canvas.box.top_part(theme.BAR_HEIGHT).without_left(taken)

    def draw_titles(self, ui: Ui) -> list[Box]:
        boxes, x = [], float(_INSET)
        for index, menu in enumerate(self._titles()):
            box = Box(x, 3, ui.canvas.measure(menu.label) + _TITLE_PADDING, theme.BAR_HEIGHT - 6)
            is_open, region_id = self._path[:1] == [index], f"menu {menu.id}"
            hover = partial(self._highlight, [index], Item(items=[SEPARATOR])) if self.is_open else None
            ui.add(Region(region_id, box, focusable=False, on_press=partial(self._toggle, index), on_hover=hover))
            if is_open or ui.is_hovered(region_id):
                ui.canvas.fill(box, theme.HOVER if is_open else theme.RAISED, theme.RADIUS)
            ui.canvas.text(menu.label, box, align="centre")
            boxes.append(box)
            x = box.right
        return boxes

    def _toggle(self, index: int, _x: float, _y: float) -> None:
        self._path = [] if self._path[:1] == [index] else [index, -1]

    def draw(self, ui: Ui) -> None:
        ui.add(Region("outside the menu", ui.canvas.box, focusable=False, on_press=lambda x, y: self.cancel()))
        titles = self.draw_titles(ui)
        for menu, box in zip(with_access_keys(self._titles()), titles, strict=True):
            _underline_access_key(ui, menu, box)
        x, y = titles[self._path[0]].x, float(theme.BAR_HEIGHT)
        for depth in range(1, len(self._path)):
            x, y = self._draw_menu(ui, depth, x, y)

    def _draw_menu(self, ui: Ui, depth: int, x: float, y: float) -> tuple[float, float]:
        """Returns where a submenu of the highlighted line would go."""
        canvas, lines = ui.canvas, self._lines(depth)
        keys = [shown_key(item.keys[0]) if item.keys else "" for item in lines]
        needs = [canvas.measure(item.label) + canvas.measure(key) for item, key in zip(lines, keys, strict=True)]
        width = max(needs, default=0) + 88
        heights = [_ROW if item.label else _SEPARATOR_HEIGHT for item in lines]
        squeeze = min((canvas.box.height - theme.BAR_HEIGHT - 3 * _INSET) / max(sum(heights), 1), 1)
        height = sum(heights) * squeeze + 2 * _INSET
        box = Box(min(x, canvas.box.right - width), max(min(y, canvas.box.bottom - height), 0), width, height)
        controls.panel(ui, box, 9)
        y = lit_y = box.y + _INSET
        for index, (item, key) in enumerate(zip(lines, keys, strict=True)):
            row = Box(box.x + _INSET, y, width - 2 * _INSET, heights[index] * squeeze)
            y = row.bottom
            if not item.label:
                canvas.fill(row.centred(row.width - 12, 1), theme.LINE)
                continue
            path = [*self._path[:depth], index]
            choose, light = partial(self._choose, path, item), partial(self._highlight, path, item)
            ui.add(Region(f"item {item.id}", row, choose, focusable=False, on_hover=light))
            if self._path[depth] == index and item.enabled:
                canvas.fill(row, theme.HOVER, 5)
                lit_y = row.y
            if item.ticked:
                canvas.icon("tick", row.left_part(30), theme.ACCENT if item.enabled else theme.DISABLED, 15)
            canvas.text(item.label, row.without_left(30), colour=theme.TEXT if item.enabled else theme.DISABLED)
            canvas.text(key, row.grown(-10, 0), theme.SMALL, theme.MUTED if item.enabled else theme.DISABLED, "right")
            if item.items:
                canvas.icon("more", row.right_part(26), theme.MUTED, 14)
        return box.right - 3, lit_y - _INSET


def _underline_access_key(ui: Ui, menu: Item, box: Box) -> None:
    measure, label = ui.canvas.measure, menu.label
    if (at := next((at for at, letter in enumerate(label) if f"Alt+{letter.upper()}" in menu.keys), None)) is not None:
        left = box.centre[0] - measure(label) / 2 + measure(label[:at])
        ui.canvas.fill(Box(left, box.centre[1] + 8, measure(label[at]), 1), theme.TEXT)


def _next(lines: Sequence[Item], start: int, step: int, initial: str = "") -> int:
    """The next line that can be chosen, wrapping round, and whose label as shown starts with `initial`."""
    origin = start if start >= 0 or step > 0 else 0
    order = ((origin + step * count) % len(lines) for count in range(1, len(lines) + 1))
    return next((index for index in order if lines[index].enabled and lines[index].label.startswith(initial)), start)
