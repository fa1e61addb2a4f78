"""`cardtable config`."""

from __future__ import annotations

from typing import Any

import typer

from cardtable import PluginError
from cardtable.app.application import App
from cardtable.errors import did_you_mean
from cardtable.language.phrases import listed
from cardtable.options.fields import plain_key
from cardtable.plugins.discovery import names_of
from cardtable.storage.folders import find_folders
from cardtable_frontends.cli import REFUSED
from cardtable_frontends.cli.arguments import JsonOption, print_json
from cardtable_frontends.cli.launch import opened_app
from cardtable_frontends.text.console import say, warn

_MOST_WARNINGS = 100

commands = typer.Typer(help="Find, create, check and show the settings file.", rich_markup_mode=None)


@commands.command()
def path(as_json: JsonOption = False) -> None:
    """Print where the settings file is, or would be."""
    (print_json if as_json else say)(str(find_folders().settings_file))


@commands.command()
def init() -> None:
    """Write a commented settings file, unless there is one already."""
    from cardtable.settings.writer import create_settings

    with opened_app() as app:
        file = app.folders.settings_file
        created = create_settings(file, app.catalog.games.values())
        say(f"Wrote {file}." if created else f"{file} already exists, and is left as it is.")


@commands.command()
def check(as_json: JsonOption = False) -> None:
    """List every problem in the settings file."""
    with App() as app:
        file, problems = app.folders.settings_file, app.settings.problems(app.catalog)
        absent = app.settings.absent_games(app.catalog)
        missing_deck = None if app.installed_deck(app.preferences.deck) else app.preferences.deck
        missing_plugins = _unknown_plugins(app)
    if as_json:
        print_json(problems)
    elif problems:
        say(*problems)
    else:
        say(f"{file} has no problems." if file.exists() else f"There is no {file}, so the defaults apply.")
        if absent:
            say(f"It keeps settings for games that are not installed: {listed(absent)}.")
    if missing_deck:
        warn(f'The deck "{missing_deck}" is not installed. "cardtable decks list" names those that are.')
    warn(*missing_plugins)
    if problems:
        raise typer.Exit(REFUSED)


def _unknown_plugins(app: App) -> list[str]:
    """Only a warning, since a plugin may have been removed after it was disabled."""
    known = {plain_key(name) for plugin in app.catalog.plugins for name in names_of(plugin)}
    names = [plugin.name for plugin in app.catalog.plugins]
    return [
        f'There is no plugin "{name[:60]}" to disable.{did_you_mean(name[:60], names)}'
        for name in app.preferences.disabled_plugins[:_MOST_WARNINGS]
        if plain_key(name) not in known
    ]


@commands.command()
def show(as_json: JsonOption = False) -> None:
    """Print the settings in force, shaped like the file."""
    from cardtable.settings.writer import assignment

    with opened_app() as app:
        preferences = app.preferences.model_dump(mode="json")
        games: dict[str, dict[str, Any]] = {}
        for game in app.catalog.games.values():
            try:
                games[game.id] = app.options(game).model_dump(mode="json")
            except PluginError as error:
                app.notify(str(error))
        if as_json:
            print_json({"app": preferences, "games": games})
            return
        sections = {"app": preferences, **{f"games.{game_id}": values for game_id, values in games.items()}}
        for name, values in sections.items():
            say(f"[{name}]", *(assignment(key, value) for key, value in values.items()), "")
