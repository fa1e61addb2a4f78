"""The menus, built from the present state whenever they are shown or a shortcut is pressed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from cardtable.options.fields import Choice, settings_of
from cardtable.options.models import REDEAL_CHOICES
from cardtable.settings.preferences import Preferences
from cardtable_frontends.desktop.dialogs.decks import DeckChooser
from cardtable_frontends.desktop.dialogs.help import Help, about
from cardtable_frontends.desktop.dialogs.records import ScoreSheet
from cardtable_frontends.desktop.dialogs.window_size import WindowSize
from cardtable_frontends.desktop.widgets.menu import RULE, Item

if TYPE_CHECKING:
    from cardtable_frontends.desktop.desk import Desk

TITLES = ("File", "Game", "Options", "Help")


def menus_of(desk: Desk) -> list[Item]:
    contents = _file(desk), _game(desk), _options(desk), _help(desk)
    return [Item(title, items=items) for title, items in zip(TITLES, contents, strict=True)]


def _file(desk: Desk) -> list[Item]:
    table, commands = desk.table, desk.commands
    return [
        Item("Choose game", desk.show_launcher if table else None, ("Ctrl+G",)),
        Item("Load deck…", lambda: desk.open(DeckChooser(desk)), ("Ctrl+L",)),
        RULE,
        Item("Import game…", commands.import_game if desk.art.deck else None, ("Ctrl+O",)),
        Item("Export game…", commands.export_game if table else None, ("Ctrl+S",)),
        RULE,
        Item("Quit", desk.host.quit, ("Ctrl+Q",)),
    ]


def _game(desk: Desk) -> list[Item]:
    table, commands = desk.table, desk.commands
    session = table.session if table else None
    can_deal = table is not None and desk.art.deck is not None
    advice = table.advice if table and table.session.status == "playing" else None
    return [
        Item("New game", commands.new_game if can_deal else None, ("Ctrl+N", "F2")),
        Item("Restart", commands.restart if can_deal else None, ("Ctrl+R",)),
        Item("Deal by number…", commands.deal_by_number if can_deal else None, ("Ctrl+D",)),
        Item("Daily deal", commands.daily_deal if can_deal else None, ("Ctrl+Shift+D",)),
        _game_switch(desk, "Winnable deals only", "deals", on="winnable", off="random"),
        RULE,
        Item("Undo", session.undo if session and session.can_undo else None, ("Ctrl+Z", "U")),
        Item("Redo", session.redo if session and session.can_redo else None, ("Ctrl+Y", "Ctrl+Shift+Z")),
        RULE,
        Item("Hint", advice.hint if advice else None, ("H",)),
        Item(
            "Back to the last winnable position",
            table.advice.go_back if table and commands.can_go_back() else None,
            ("Ctrl+B",),
        ),
        Item("Show me the solution", advice.show_solution if advice else None, ("Ctrl+P",)),
        RULE,
        Item("No. of redeals", items=_redeals(desk)),
        Item("Game options…", commands.show_options if table else None, ("Ctrl+,",)),
        Item("Score…", (lambda: desk.open(ScoreSheet(session))) if session else None, ("F3",)),
        Item("Statistics…", commands.show_statistics, ("F4",)),
    ]


def _options(desk: Desk) -> list[Item]:
    return [
        _app_switch(desk, "Audio", "audio", "Ctrl+M"),
        _game_switch(desk, "Tutor", "tutor")._replace(keys=("T",)),
        _game_switch(desk, "Messages", "messages"),
        _app_switch(desk, "Live verdict", "verdict"),
        RULE,
        _app_choice(desk, "Back graphic", "back"),
        Item("Window size…", lambda: desk.open(WindowSize(desk))),
        Item("Full screen", desk.commands.toggle_full_screen, ("F11",), desk.app.preferences.full_screen),
        _app_choice(desk, "Animation speed", "animation"),
        RULE,
        _app_switch(desk, "Save preferences on exit", "save_preferences_on_exit"),
    ]


def _help(desk: Desk) -> list[Item]:
    return [
        Item("Overview", lambda: desk.open(Help(desk, "Overview")), ("F1",)),
        Item("Index", lambda: desk.open(Help(desk, "Index")), ("Shift+F1",)),
        Item("Using help", lambda: desk.open(Help(desk, "Using help"))),
        RULE,
        Item("About", lambda: desk.open(about(desk.app))),
    ]


def _app_switch(desk: Desk, label: str, key: str, *keys: str) -> Item:
    on = getattr(desk.app.preferences, key)
    return Item(label, partial(desk.app.set_preference, key, not on), keys, on)


def _app_choice(desk: Desk, label: str, key: str) -> Item:
    now = getattr(desk.app.preferences, key)
    choices = settings_of(Preferences)[key].choices
    return Item(
        label,
        items=[
            Item(name, partial(desk.app.set_preference, key, value), ticked=value == now) for value, name in choices
        ],
    )


def _game_switch(desk: Desk, label: str, key: str, on: Any = True, off: Any = False) -> Item:
    if desk.table is None:
        return Item(label)
    game = desk.table.session.ruleset.game
    is_on = getattr(desk.app.options(game), key) == on
    return Item(label, partial(desk.commands.change_options, game, {key: off if is_on else on}), ticked=is_on)


def _redeals(desk: Desk) -> Sequence[Item]:
    game = desk.table.session.ruleset.game if desk.table else None
    if game is None or "redeals" not in game.options.model_fields:
        return ()
    now = desk.app.options(game).model_dump()["redeals"]
    choices = list(REDEAL_CHOICES)
    if now not in [choice.value for choice in choices]:
        choices.insert(-1, Choice(now, str(now)))
    change = partial(desk.commands.change_options, game)
    return [Item(label, partial(change, {"redeals": value}), ticked=value == now) for value, label in choices]
