"""The help browser: the game's own topics, under the options in force, and those of the window."""

from functools import partial

from cardtable import Box, Session
from cardtable.frontend import N_, Topic, _, help_topics, value_in_words
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.conventions import shown_key
from cardtable_frontends.desktop.widgets import Dialog, Ui, controls

_ROW = 30
# What the index says of each topic, by its key.
_SUBJECTS = {
    "Glossary": N_("The words that these pages use"),
    "Messages": N_("Refused moves, and the tutor"),
    "Moving cards": N_("Which moves are allowed"),
    "Overview": N_("The aim, and how the cards are laid out"),
    "Redeals": N_("Going through the cards again"),
    "Removing cards": N_("Which cards may go, and how"),
    "Score": N_("How points are won and lost"),
    "Undo": N_("Taking moves back"),
    "hints": N_("What the solver can do for you"),
    "options": N_("The options that this game is played with"),
    "playing": N_("The mouse and the keyboard"),
    "using help": N_("Finding your way in these pages"),
}
_NO_GAME = [
    N_("Click a game to play it, or to continue where you left off: every move is saved as you make it."),
    N_("Type to search by any of a game's names, or filter by family, packs and how often it can be won. A star keeps "
       "a game near the top. Rules, or F1 on a tile, explains a game before you deal."),
    N_("Options sets a game's rules and scoring. Beside it, choose any deal, or only those that the solver has proved "
       "can be won. Daily opens a calendar with one such deal for each day."),
    N_("Open this help at the table for that game's rules, redeals, score and glossary."),
]  # fmt: skip
_PLAYING = [
    N_("Click a card, or double-click it, to play it to its best place. Where cards are paired, click one and then "
       "the other. Or drag cards: the places that will take them light up."),
    N_("A right click lets go of a selected card. Otherwise it sends a card to its foundation or, on the felt, every "
       "card that can go. Hold the right button on a buried card to see it whole."),
    N_("Shaded cards cannot be lifted. Preferences, under Options, can turn that off, ask for a double click to "
       "move, swap the table's sides and enlarge the text."),
    N_("Arrow keys move the focus; Up and Down also take more or fewer cards of a column, and with Shift show its "
       "buried cards. Tab jumps to the next card that can be played."),
    N_("Enter plays the focused card. Space picks it up, and Space again puts it down; Tab then visits the places "
       "that will take it. Esc lets go. D draws, A sends cards home, H hints, U undoes, P pauses and T turns the "
       "tutor on or off."),
    N_("F10 opens the menus, and so does Alt with the letter that is then underlined in a menu's name. {control}+G "
       "goes back to the list of games."),
]  # fmt: skip
_HINTS = [
    N_("There are two kinds of hint, chosen under Hints in the Options menu. Enter makes the hinted move."),
    N_("A perfect hint sees every card, even face down. It is a move on a winning line: keep following such hints and "
       "you will win. If the solver runs out of time, the hint says that it is a guess."),
    N_("A fair hint uses only the cards that you have seen, as a good player would. It can lose a game that could be "
       "won, and it never tells you how the game will end."),
    N_("When moves remain but none of them leads anywhere, you are told so. That gives no hidden card away."),
    N_("Deals, in the Game menu, can be limited to winnable ones, or to the easiest, middle or hardest third of "
       "those."),
    N_("Live verdict, in the Solver menu, keeps telling you whether the game can still be won. That menu can also "
       "take you back to the last winnable position, or play the solution until you click or press a key."),
    N_("Finish appears once every card is face up and the solver knows a win. When it is gold the rest is routine, "
       "and the win is your own. Before that it asks first, and counts as a played solution."),
    N_("A win after a hint, going back or a played solution is counted as assisted. A played solution never erases a "
       "loss or extends a streak."),
]  # fmt: skip
_USING_HELP = [
    N_("Choose a topic at the left with the mouse, or with Up and Down. The wheel, Page Up and Page Down scroll a "
       "long one, and Esc closes the help."),
    N_("A game's topics are written from its rules as they stand, so they change with its options."),
]  # fmt: skip


def _topics(session: Session | None) -> list[Topic]:
    def page(key: str, heading: str, paragraphs: list[str]) -> Topic:
        return Topic(key, heading, [_(paragraph, control=shown_key("Ctrl")) for paragraph in paragraphs])

    return [
        page("index", _("Index"), []),
        *(_game_topics(session) if session else [page("Overview", _("Overview"), _NO_GAME)]),
        page("playing", _("Playing"), _PLAYING),
        page("hints", _("Hints"), _HINTS),
        page("using help", _("Using help"), _USING_HELP),
    ]


def _game_topics(session: Session) -> list[Topic]:
    values = session.options.model_dump(mode="json")
    options = [
        _("{option}: {value}.", option=each.title, value=value_in_words(values[key], each)) + " " + each.description
        for key, each in session.ruleset.game.settings().items()
    ]
    return [*help_topics(session.ruleset, session.options), Topic("options", _("Options"), options)]


class Help(Dialog):
    width = 720
    side_width = 170
    fixed_height = 12 * _ROW

    def __init__(self, ui: Ui, session: Session | None, topic: str) -> None:
        super().__init__(_("{game} help", game=_(session.ruleset.game.name)) if session else _("Help"))
        self._ui, self._pages = ui, {each.key: each for each in _topics(session)}
        self._show(topic)

    def _show(self, topic: str) -> None:
        self._topic, self.scroller.offset = topic, 0
        self.first_focus = f"topic {topic}"

    def key(self, name: str) -> bool:
        if name not in ("Up", "Down") or not self._ui.focus.startswith("topic "):
            return super().key(name)
        keys = list(self._pages)
        self._show(keys[(keys.index(self._topic) + (1 if name == "Down" else -1)) % len(keys)])
        self._ui.focus, self._ui.shows_focus = self.first_focus, True
        return True

    def draw_side(self, ui: Ui, box: Box) -> None:
        height = min(_ROW, box.height / len(self._pages))
        for index, (key, page) in enumerate(self._pages.items()):
            row, chosen = Box(box.x - 8, box.y + index * height, box.width - 14, height), key == self._topic
            controls.list_row(ui, f"topic {key}", row, partial(self._show, key), chosen=chosen)
            ui.canvas.text(page.heading, row.grown(-10, 0), colour=theme.ACCENT if chosen else theme.TEXT)

    def draw_body(self, ui: Ui, box: Box) -> float:
        canvas, page = ui.canvas, self._pages[self._topic]
        canvas.text(page.heading, box.top_part(_ROW), theme.HEADING, theme.ACCENT)
        y = box.y + _ROW + 6
        for paragraph in page.paragraphs:
            y += canvas.paragraph(paragraph, Box(box.x, y, box.width, 0)) + 10
        indexed = [each for each in self._pages.values() if each is not page] if page.key == "index" else []
        for topic in sorted(indexed, key=lambda each: each.heading):
            row = Box(box.x, y, box.width, 28)
            controls.list_row(ui, f"index {topic.key}", row, partial(self._show, topic.key))
            canvas.text(topic.heading, row.grown(-6, 0), theme.STRONG, theme.FOCUS)
            canvas.text(_(_SUBJECTS.get(topic.key, "")), row.without_left(130), theme.SMALL, theme.MUTED)
            y = row.bottom
        return y - box.y
