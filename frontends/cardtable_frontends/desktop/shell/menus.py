"""The menus and their shortcuts, built from the present state whenever they are shown or a key is pressed."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from cardtable.frontend import REDEAL_CHOICES, Choice, _, pgettext
from cardtable_frontends.desktop.dialogs.deals import deals_choices
from cardtable_frontends.desktop.dialogs.window_size import set_full_screen
from cardtable_frontends.desktop.services import Services
from cardtable_frontends.desktop.shell.commands import Commands
from cardtable_frontends.desktop.widgets.menu import SEPARATOR, Item, with_access_keys


def titles() -> list[Item]:
    """The menus without their items, which is all that a frame needs while they are closed."""
    labels = {
        "file": pgettext("menu", "File"),
        "game": pgettext("menu", "Game"),
        "solver": pgettext("menu", "Solver"),
        "options": pgettext("menu", "Options"),
        "help": pgettext("menu", "Help"),
    }
    return [Item(name, label) for name, label in labels.items()]


class Menus:
    def __init__(self, services: Services, commands: Commands) -> None:
        self._services, self._app, self._commands = services, services.app, commands
        self._available = commands.available()
        self._game = commands.table.session.ruleset.game if commands.table else None

    def build(self) -> list[Item]:
        contents = self._file(), self._game_menu(), self._solver(), self._options(), self._help()
        return [title._replace(items=items) for title, items in zip(with_access_keys(titles()), contents, strict=True)]

    def _file(self) -> list[Item]:
        return [
            self._command("launcher", _("Choose game"), "Ctrl+G"),
            self._command("deck", _("Load deck…"), "Ctrl+L"),
            SEPARATOR,
            self._command("import", _("Import game…"), "Ctrl+O"),
            self._command("export", _("Export game…"), "Ctrl+S"),
            self._command("paste", _("Paste a deal"), "Ctrl+V"),
            SEPARATOR,
            self._command("quit", _("Quit"), "Ctrl+Q"),
        ]

    def _game_menu(self) -> list[Item]:
        return [
            self._command("new", _("New game"), "Ctrl+N", "F2"),
            self._command("restart", _("Restart"), "Ctrl+R"),
            self._command("number", _("Deal by number…"), "Ctrl+D"),
            self._command("daily", _("Daily deal"), "Ctrl+Shift+D"),
            self._command("calendar", _("Daily calendar…")),
            Item("deals", _("Deals"), items=self._deals()),
            SEPARATOR,
            self._command("undo", _("Undo"), "Ctrl+Z", "U"),
            self._command("redo", _("Redo"), "Ctrl+Y", "Ctrl+Shift+Z"),
            self._command("send home", _("Send cards home"), "A"),
            self._command("pause", _("Pause"), "P"),
            SEPARATOR,
            Item("redeals", _("No. of redeals"), items=self._redeals()),
            self._command("game options", _("Game options…"), "Ctrl+,"),
            self._command("score", _("Score…"), "F3"),
            self._command("statistics", _("Statistics…"), "F4"),
        ]

    def _solver(self) -> list[Item]:
        return [
            self._command("hint", _("Hint"), "H"),
            self._command("finish", _("Finish"), "F"),
            self._command("last winnable", _("Back to the last winnable position"), "Ctrl+B"),
            self._command("solution", _("Show me the solution"), "Ctrl+P"),
            SEPARATOR,
            self._preference_switch("verdict", _("Live verdict")),
        ]

    def _options(self) -> list[Item]:
        full = self._app.preferences.full_screen
        return [
            self._preference_switch("audio", _("Audio"), "Ctrl+M"),
            self._option_switch("tutor", _("Tutor"), "T"),
            self._option_switch("messages", _("Messages")),
            self._option_switch("autoplay", _("Autoplay")),
            self._preference_choice("hints", _("Hints")),
            SEPARATOR,
            self._command("deck", _("Deck…")),
            self._command("table", _("Table…"), "Ctrl+T"),
            self._preference_choice("back", _("Back graphic")),
            self._command("window size", _("Window size…")),
            Item("full_screen", _("Full screen"), partial(set_full_screen, self._services, not full), ("F11",), full),
            SEPARATOR,
            self._command("preferences", _("Preferences…")),
            self._preference_switch("save_preferences_on_exit", _("Save preferences on exit")),
        ]

    def _help(self) -> list[Item]:
        return [
            self._command("overview", _("Overview"), "F1"),
            self._command("index", _("Index"), "Shift+F1"),
            self._command("using help", _("Using help")),
            SEPARATOR,
            self._command("about", _("About")),
        ]

    def _command(self, name: str, label: str, *keys: str) -> Item:
        return Item(name, label, self._available.get(name), keys)

    def _preference_switch(self, key: str, label: str, *keys: str) -> Item:
        on = getattr(self._app.preferences, key)
        return Item(key, label, partial(self._app.set_preference, key, not on), keys, on)

    def _preference_choice(self, key: str, label: str) -> Item:
        choices, now = self._services.preference_settings[key].choices, getattr(self._app.preferences, key)
        return Item(key, label, items=_one_of(key, choices, now, partial(self._app.set_preference, key)))

    def _option_switch(self, key: str, label: str, *keys: str) -> Item:
        if (game := self._game) is None or key not in game.options.model_fields:
            return Item(key, label, keys=keys)
        is_on = bool(getattr(self._app.options(game), key))
        return Item(key, label, partial(self._commands.change_options, game, {key: not is_on}), keys, is_on)

    def _deals(self) -> list[Item]:
        if (game := self._game) is None:
            return []
        choices = deals_choices(game)
        now = self._app.options(game).deals
        return _one_of("deals", choices, now, lambda value: self._commands.change_options(game, {"deals": value}))

    def _redeals(self) -> list[Item]:
        if (game := self._game) is None or "redeals" not in game.options.model_fields:
            return []
        choices = [Choice(value, _(label)) for value, label in REDEAL_CHOICES]
        now = self._app.options(game).model_dump()["redeals"]
        if now not in [choice.value for choice in choices]:
            choices.insert(-1, Choice(now, str(now)))
        return _one_of("redeals", choices, now, lambda value: self._commands.change_options(game, {"redeals": value}))


def _one_of(key: str, choices: Iterable[Choice], now: object, change: Callable[[Any], None]) -> list[Item]:
    return [Item(f"{key} {value}", label, partial(change, value), ticked=value == now) for value, label in choices]
