"""The bar above the table: which game and deal this is, and the tool buttons."""

from collections.abc import Mapping
from datetime import date

from cardtable import Box, Session
from cardtable.frontend import N_, _, day_in_words
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.dialogs.deals import deals_label
from cardtable_frontends.desktop.services import Services
from cardtable_frontends.desktop.widgets import Action, Button, Ui, controls

# Each tool's label, by the id of its command and icon.
_TOOLS = {"launcher": N_("Games"), "new": N_("New"), "undo": N_("Undo"), "redo": N_("Redo"), "hint": N_("Hint")}
_LEAST_TITLE = 70  # with less room than this for the title, the tools drop their labels


def draw_toolbar(
    ui: Ui, services: Services, session: Session, commands: Mapping[str, Action], day: date | None
) -> None:
    """`day` is given for a daily deal."""
    bar = services.layers.menu.free_part(ui)
    ui.canvas.fill(ui.canvas.box.top_part(bar.height), ui.canvas.palette.bar)
    tools = [Button(f"tool {name}", _(label), commands.get(name), icon=name) for name, label in _TOOLS.items()]
    if sum(controls.button_width(ui, tool, theme.LABEL, 8) for tool in tools) > bar.width - _LEAST_TITLE:
        tools = [tool._replace(label="") for tool in tools]
    if "finish" in commands:
        is_early = services.app.actions.finish_is_early(session)  # if so, the button is not highlighted
        tools.insert(0, Button("tool finish", _("Finish"), commands["finish"], primary=not is_early, icon="finish"))
    right = bar.right - 6
    for tool in reversed(tools):
        width = controls.button_width(ui, tool, theme.LABEL, 8)
        box = Box(right - width, 3, width, bar.height - 6)
        controls.button(ui, tool, box, flat=True, focusable=False, font=theme.LABEL)
        right = box.x
    room = bar.left_part(max(right - bar.x, 16)).grown(-8, 0)
    *longer, shortest = _titles(session, day)
    title = next((each for each in longer if ui.canvas.measure(each, theme.LABEL) <= room.width), shortest)
    width = min(ui.canvas.measure(title, theme.LABEL), room.width)
    x = max(room.x, min(ui.canvas.box.centre[0] - width / 2, room.right - width))
    ui.canvas.text(title if room.width > 40 else "", Box(x, 0, width, bar.height), theme.LABEL, theme.MUTED)


def _titles(session: Session, day: date | None) -> list[str]:
    """Longest first."""
    name, number = _(session.ruleset.game.name), session.deal.number
    if day:
        words = {"game": name, "date": day_in_words(day)}
        dated = _("{game}  ·  Daily deal, {date}", **words), _("Daily, {date}", **words)
        return [*dated, _("Daily deal"), _("Daily")]
    if session.difficulty and number:
        words = {"game": name, "difficulty": deals_label(session.difficulty)}
        whole = _("{game}  ·  Deal {number}  ·  {difficulty}", number=number, **words)
        return [whole, _("{game}  ·  {difficulty}", **words), words["difficulty"]]
    if number:
        return [_("{game}  ·  Deal {number}", game=name, number=number), _("Deal {number}", number=number), name]
    return [name]
