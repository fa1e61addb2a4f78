"""Buttons, switches, choices, panels and the progress bar."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from cardtable import Box
from cardtable.frontend import Choice
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.widgets.ui import Action, Region, Ui

GAP = 8
SWITCH_WIDTH = 38
_ICON_ROOM = 22


class Button(NamedTuple):
    id: str
    label: str
    action: Action | None  # None greys it out
    primary: bool = False
    icon: str = ""


def button_width(ui: Ui, spec: Button, font: theme.Font = theme.STRONG, padding: float = 16) -> float:
    return ui.canvas.measure(spec.label, font) + 2 * padding + (_ICON_ROOM if spec.icon else 0)


def button(
    ui: Ui, spec: Button, box: Box, *, flat: bool = False, focusable: bool = True, font: theme.Font = theme.STRONG
) -> None:
    canvas, region_id = ui.canvas, spec.id
    ui.add(Region(region_id, box, spec.action, focusable=focusable and spec.action is not None))
    lit = ui.is_hovered(region_id) and spec.action is not None
    colour = theme.DISABLED if spec.action is None else theme.ON_ACCENT if spec.primary else theme.TEXT
    if spec.primary and spec.action:
        canvas.fill(box, theme.ACCENT_HOVER if lit else theme.ACCENT, theme.RADIUS)
    elif lit or not flat:
        canvas.fill(box, theme.HOVER if lit else theme.RAISED, theme.RADIUS)
    content = box.centred(min(button_width(ui, spec, font, 0), box.width - 4), box.height)
    if spec.icon:
        canvas.icon(spec.icon, content.left_part(18 if spec.label else content.width), colour, 16)
        content = content.without_left(_ICON_ROOM)
    canvas.text(spec.label, content, font, colour)
    ui.focus_ring(region_id, box)


def row_width(ui: Ui, specs: Sequence[Button]) -> float:
    return sum(max(button_width(ui, spec), 72) + GAP for spec in specs) - GAP


def button_row(ui: Ui, specs: Sequence[Button], x: float, y: float) -> None:
    for spec in specs:
        width = row_width(ui, [spec])
        button(ui, spec, Box(x, y, width, theme.CONTROL_HEIGHT))
        x += width + GAP


def switch(ui: Ui, region_id: str, box: Box, on: bool, change: Callable[[bool], object], size: float = 1) -> None:
    """Drawn at the right of the box, all of which takes the click."""
    ui.add(Region(region_id, box, partial(change, not on)))
    track = box.right_part(SWITCH_WIDTH * size).centred(SWITCH_WIDTH * size, 22 * size)
    lit = ui.is_hovered(region_id)
    off_colour = theme.faded(theme.WHITE, 0.28 if lit else 0.18)
    ui.canvas.fill(track, (theme.ACCENT_HOVER if lit else theme.ACCENT) if on else off_colour, track.height / 2)
    knob = (track.right_part if on else track.left_part)(track.height).grown(-3 * size)
    ui.canvas.fill(knob, theme.ON_ACCENT if on else theme.TEXT, knob.height / 2)
    ui.focus_ring(region_id, track, track.height / 2)


def choices_width(ui: Ui, offered: Sequence[Choice]) -> float:
    return sum(ui.canvas.measure(choice.label, theme.LABEL) + 22 for choice in offered) + 4


def choices(
    ui: Ui, region_id: str, box: Box, offered: Sequence[Choice], value: Any, change: Callable[[Any], object]
) -> None:
    """A strip of which one part is chosen. It is one stop for the keyboard: left and right change it."""
    values = [choice.value for choice in offered]
    at = values.index(value) if value in values else -1

    def step(key: str) -> bool:
        if key in ("Left", "Right"):
            change(values[max(0, min(at + (1 if key == "Right" else -1), len(values) - 1))])
        elif key == "Space":
            change(values[(at + 1) % len(values)])
        return key in ("Left", "Right", "Space")

    ui.add(Region(region_id, box, on_key=step))
    ui.canvas.fill(box, ui.canvas.palette.well, theme.RADIUS)
    x, squeeze = box.x + 2, (box.width - 4) / (choices_width(ui, offered) - 4)
    for index, choice in enumerate(offered):
        part = Box(x, box.y + 2, (ui.canvas.measure(choice.label, theme.LABEL) + 22) * squeeze, box.height - 4)
        spec = Button(f"{region_id}:{choice.value}", choice.label, partial(change, choice.value), primary=index == at)
        button(ui, spec, part, flat=True, focusable=False, font=theme.LABEL)
        x = part.right
    ui.focus_ring(region_id, box)


def list_row(ui: Ui, region_id: str, box: Box, action: Action | None, *, chosen: bool = False) -> None:
    """The background of one row of a list."""
    ui.add(Region(region_id, box, action))
    if chosen or (action and ui.is_hovered(region_id)):
        ui.canvas.fill(box, theme.faded(theme.ACCENT, 0.16) if chosen else theme.RAISED, theme.RADIUS)
    ui.focus_ring(region_id, box.grown(-3), theme.RADIUS - 3)


def panel(ui: Ui, box: Box, radius: float = 12) -> None:
    """A raised surface, which also stops clicks from reaching what lies under it."""
    ui.canvas.glow(box.moved(0, 6), theme.faded(theme.BLACK, 0.45), radius, 18)
    ui.canvas.fill(box, ui.canvas.palette.panel, radius)
    ui.canvas.outline(box, ui.canvas.palette.panel_edge, radius)
    ui.add(Region(f"panel at {box.x:.0f},{box.y:.0f}", box, focusable=False))


def progress_bar(ui: Ui, box: Box, fraction: float) -> None:
    ui.canvas.fill(box, theme.faded(theme.BLACK, 0.35), box.height / 2)
    ui.canvas.fill(box.left_part(max(box.width * fraction, box.height)), theme.ACCENT, box.height / 2)
