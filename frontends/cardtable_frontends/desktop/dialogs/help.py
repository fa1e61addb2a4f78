"""The help browser: the game's own topics, under the options in force, and those of the window."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from cardtable import Session, Setting
from cardtable.app.application import App
from cardtable.play.geometry import Box
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.dialogs.options import as_typed
from cardtable_frontends.desktop.widgets import controls
from cardtable_frontends.desktop.widgets.dialog import Dialog, Message
from cardtable_frontends.desktop.widgets.menu import shown_key
from cardtable_frontends.desktop.widgets.ui import Ui

if TYPE_CHECKING:
    from cardtable_frontends.desktop.desk import Desk

_NO_GAME = [
    "Click a game to play it, or to continue where you left off: every move is saved as you make it.",
    "Type to search, or pick a family. Options sets a game's rules and scoring, and Winnable deals only games that "
    "the solver has proved can be won.",
    "Open this help at the table for that game's rules, redeals, score and glossary.",
]
_WINDOW_TOPICS = {
    "Playing": [
        "Click a card, or double-click it, to play it to its best place. Where cards are paired, click one and then "
        "the other. Or drag cards: the places that will take them light up. A right click lets go.",
        "Arrow keys move the focus; Up and Down also take more or fewer cards of a column. Tab jumps to the next card "
        "that can be played.",
        "Enter plays the focused card. Space picks it up, and Space again puts it down; Tab then visits the places "
        "that will take it. Esc lets go. D draws, H hints, U undoes and T turns the tutor on or off.",
        f"F10, or Alt with a first letter, opens a menu. {shown_key('Ctrl+G')} goes back to the list of games.",
    ],
    "Hints": [
        "The solver sees every card, including those that lie face down, so a hint may rely on a card that you "
        "cannot see yet.",
        "A hint is a move on a winning line: keep following hints and you will win. If the solver runs out of time, "
        "the hint says that it is a guess. Enter makes the hinted move.",
        "Live verdict, under Options, keeps telling you whether the game can still be won. The Game menu can also "
        "take you back to the last winnable position, or play the solution until you click or press a key.",
        "A win after a hint, going back or a played solution is counted as assisted.",
    ],
    "Using help": [
        "Choose a topic at the left with the mouse, or with Up and Down. The wheel, Page Up and Page Down scroll a "
        "long one, and Esc closes the help.",
        "A game's topics are written from its rules as they stand, so they change with its options.",
    ],
}
_SUBJECTS = {
    "Glossary": "The words that these pages use",
    "Hints": "What the solver can do for you",
    "Messages": "Refused moves, and the tutor",
    "Moving cards": "Which moves are allowed",
    "Options": "The options that this game is played with",
    "Overview": "The aim, and how the cards are laid out",
    "Playing": "The mouse and the keyboard",
    "Redeals": "Going through the cards again",
    "Removing cards": "Which cards may go, and how",
    "Score": "How points are won and lost",
    "Undo": "Taking moves back",
    "Using help": "Finding your way in these pages",
}
_ROW = 30


def _options_page(session: Session) -> list[str]:
    values = session.options.model_dump(mode="json")
    return [
        f"{setting.title}: {_in_words(setting, values[key])}. {setting.description}"
        for key, setting in session.ruleset.game.settings().items()
    ]


def _in_words(setting: Setting, value: object) -> str:
    if setting.is_switch:
        return "On" if value else "Off"
    return next((choice.label for choice in setting.choices if choice.value == value), as_typed(value))


class Help(Dialog):
    width = 720
    side_width = 170
    fixed_height = 12 * _ROW

    def __init__(self, desk: Desk, topic: str) -> None:
        session = desk.table.session if desk.table else None
        super().__init__(f"{session.ruleset.game.name} help" if session else "Help")
        pages = {"Overview": _NO_GAME}
        if session:
            pages = session.help
            pages["Options"] = _options_page(session)
        self._pages = {"Index": [], **pages, **_WINDOW_TOPICS}
        self._ui = desk.ui
        self._show(topic)

    def _show(self, topic: str) -> None:
        self._topic, self.scroller.offset = topic, 0
        self.first_focus = f"topic {topic}"

    def key(self, name: str) -> bool:
        if name not in ("Up", "Down") or not self._ui.focus.startswith("topic "):
            return super().key(name)
        names = list(self._pages)
        self._show(names[(names.index(self._topic) + (1 if name == "Down" else -1)) % len(names)])
        self._ui.focus, self._ui.shows_focus = self.first_focus, True
        return True

    def draw_side(self, ui: Ui, box: Box) -> None:
        height = min(_ROW, box.height / len(self._pages))
        for index, topic in enumerate(self._pages):
            row = Box(box.x - 8, box.y + index * height, box.width - 14, height)
            controls.list_row(ui, f"topic {topic}", row, partial(self._show, topic), chosen=topic == self._topic)
            ui.canvas.text(topic, row.grown(-10, 0), colour=theme.ACCENT if topic == self._topic else theme.TEXT)

    def draw_body(self, ui: Ui, box: Box) -> float:
        canvas = ui.canvas
        canvas.text(self._topic, box.top_part(_ROW), theme.HEADING, theme.ACCENT)
        y = box.y + _ROW + 6
        for paragraph in self._pages[self._topic]:
            y += canvas.paragraph(paragraph, Box(box.x, y, box.width, 0)) + 10
        for topic in sorted(self._pages.keys() - {"Index"}) if self._topic == "Index" else ():
            row = Box(box.x, y, box.width, 28)
            controls.list_row(ui, f"index {topic}", row, partial(self._show, topic))
            canvas.text(topic, row.grown(-6, 0), theme.STRONG, theme.FOCUS)
            canvas.text(_SUBJECTS.get(topic, ""), row.without_left(130), theme.SMALL, theme.MUTED)
            y = row.bottom
        return y - box.y


def about(app: App) -> Message:
    from importlib.metadata import version

    return Message(
        f"Cardtable {version('cardtable')}",
        "Desktop solitaire with a solver, and a framework for writing your own games. It is free software, under "
        f"the MIT licence.\n\nSettings: {app.folders.settings_file}\nSaves and statistics: {app.folders.data}\n"
        f"Decks: {app.folders.decks}\nPlugins: {app.folders.plugins}",
    )
