"""What surrounds the cards: the tool buttons, the status line, and the panel at the end of a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardtable.language.phrases import capitalized, clock, counted
from cardtable.play.geometry import Box
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.widgets import controls
from cardtable_frontends.desktop.widgets.controls import Button
from cardtable_frontends.desktop.widgets.ui import Ui

if TYPE_CHECKING:
    from cardtable_frontends.desktop.table.screen import TableScreen

_MENU_TITLES_WIDTH = 250
_PLAYABLE_WEIGHT = 4  # how much more it matters to see a top card than a covered one


def signed(number: int) -> str:
    return f"{number:,}".replace("-", "\N{MINUS SIGN}")


def draw_tools(ui: Ui, table: TableScreen) -> None:
    session, commands = table.session, table.desk.commands
    bar = ui.canvas.box.top_part(theme.BAR_HEIGHT)
    tools = [
        Button("Games", table.desk.show_launcher, icon="games"),
        Button("New", commands.new_game if table.desk.art.deck else None, icon="new"),
        Button("Undo", session.undo if session.can_undo else None, icon="undo"),
        Button("Redo", session.redo if session.can_redo else None, icon="redo"),
        Button("Hint", table.advice.hint if session.status == "playing" else None, icon="hint"),
    ]
    right = bar.right - 6
    for tool in reversed(tools):
        width = controls.button_width(ui, tool, theme.LABEL, 8)
        box = Box(right - width, 3, width, bar.height - 6)
        controls.button(ui, tool, box, region_id=f"tool {tool.label}", flat=True, focusable=False, font=theme.LABEL)
        right = box.x
    name, number = session.ruleset.game.name, session.deal.number
    room = Box(_MENU_TITLES_WIDTH, 0, right - _MENU_TITLES_WIDTH - 8, bar.height)
    title = f"{name}  ·  Deal {number}" if number else name
    title = title if ui.canvas.measure(title, theme.LABEL) <= room.width else name
    width = min(ui.canvas.measure(title, theme.LABEL), room.width)
    x = max(room.x, min(bar.centre[0] - width / 2, room.right - width))
    ui.canvas.text(title, Box(x, 0, width, bar.height), theme.LABEL, theme.MUTED)


def draw_status(ui: Ui, table: TableScreen) -> None:
    canvas, session, view = ui.canvas, table.session, table.spread.view
    bar = canvas.box.bottom_part(theme.BAR_HEIGHT)
    canvas.fill(bar, theme.BAR)
    # A stock that is dealt no cards is only somewhere to click.
    dealt = session.steps[0].position
    stocks = [pile for pile in session.ruleset.piles_of("stock") if view.piles[pile] or dealt.cards(pile)]
    figures = [(capitalized(pile.noun), str(len(view.piles[pile]))) for pile in stocks]
    if view.redeals_left is not None:
        figures.append(("Redeals left", "No limit" if view.redeals_left == "unlimited" else str(view.redeals_left)))
    figures += [("Score", signed(session.score)), ("Time", clock(session.clock.seconds))]
    right = bar.right
    for label, value in reversed(figures):
        value_width = max(canvas.measure(value, theme.STRONG), 16)
        width = canvas.measure(label, theme.SMALL) + 6 + value_width
        box = Box(right - width - 16, bar.y, width, bar.height)
        canvas.text(label, box, theme.SMALL, theme.MUTED)
        canvas.text(value, box.right_part(value_width), theme.STRONG)
        right = box.x
    if verdict := table.advice.verdict:
        text, colour = verdict
        width = canvas.measure(text, theme.LABEL) + 20
        pill = Box(right - width - 14, bar.y + 6, width, bar.height - 12)
        canvas.fill(pill, theme.faded(colour, 0.16), pill.height / 2)
        canvas.text(text, pill, theme.LABEL, colour, "centre")
        right = pill.x
    canvas.text(table.status_line(), Box(14, bar.y, right - 24, bar.height))
    if session.clock.running and not table.desk.hidden:
        ui.again(1.005 - session.clock.seconds % 1)


def ending_buttons(table: TableScreen) -> list[Button]:
    session, commands = table.session, table.desk.commands
    new = Button("New game", commands.new_game if table.desk.art.deck else None, primary=True)
    if session.status == "won":
        return [Button("Choose game", table.desk.show_launcher), Button("Statistics", commands.show_statistics), new]
    return [
        Button("Undo", session.undo if session.can_undo else None),
        Button("Last winnable", table.advice.go_back if commands.can_go_back() else None),
        Button("Restart", commands.restart if table.desk.art.deck else None),
        new,
    ]


def draw_ending(ui: Ui, table: TableScreen, *, takes_focus: bool) -> None:
    canvas, session, spread = ui.canvas, table.session, table.spread
    won, buttons = session.status == "won", ending_buttons(table)
    lines = [*session.breakdown, ("Score", session.score)] if won and len(session.breakdown) > 1 else []
    width, height = controls.row_width(ui, buttons) + 2 * theme.PADDING, 152 + 24 * len(lines) + (8 if lines else 0)
    box = spread.area.centred(width, height)
    if not won:
        # The player will want to see what went wrong.
        room = spread.area.grown(-14)
        places = [
            Box(x, y, width, height)
            for x in (box.x, room.right - width, room.x)
            for y in (room.bottom - height, box.y, room.y)
        ]
        playable = [pile for pile in spread.boxes if not session.position.is_covered(pile) and spread.boxes[pile]]
        wanted = [*spread.taken(), *map(spread.top, playable * _PLAYABLE_WEIGHT)]
        box = min(places, key=lambda place: sum(map(place.overlap, wanted)))
    controls.panel(ui, box)
    inner = box.grown(-theme.PADDING, -14)
    title, colour = ("You won!", theme.ACCENT) if won else ("No moves left", theme.TEXT)
    canvas.text(title, inner.top_part(44), theme.DISPLAY if won else theme.TITLE, colour, "centre")
    facts = [counted(len(session.moves), "move"), clock(session.clock.seconds)]
    facts += [] if lines else [f"Score {signed(session.score)}"]
    facts += ["with help"] if won and session.assisted else []
    canvas.text("  ·  ".join(facts), inner.top_part(22).moved(0, 44), colour=theme.MUTED, align="centre")
    for row, (label, points) in enumerate(lines):
        line = Box(inner.x + 40, inner.y + 78 + 24 * row, inner.width - 80, 24)
        font = theme.STRONG if row == len(lines) - 1 else theme.BODY
        canvas.text(label, line.left_part(line.width - 60), font)
        canvas.text(signed(points), line, font, align="right")
    controls.button_row(ui, buttons, inner.x, inner.bottom - theme.CONTROL_HEIGHT - 6)
    if takes_focus:
        ui.default_focus(buttons[-1].label)
