"""`cardtable plugin`."""

from __future__ import annotations

import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from cardtable import CardtableError, Catalog, Plugin, PluginError
from cardtable.language.phrases import counted, listed
from cardtable.options.fields import plain_key
from cardtable_frontends.cli import REFUSED
from cardtable_frontends.cli.arguments import (
    DealRangeOption,
    GameArgument,
    JsonOption,
    SetOption,
    deal_numbers,
    parse_settings,
    print_json,
)
from cardtable_frontends.cli.columns import columns
from cardtable_frontends.cli.launch import opened_app
from cardtable_frontends.text.console import say

commands = typer.Typer(help="List, start and check plugins.", rich_markup_mode=None)


@commands.command("list")
def list_(as_json: JsonOption = False) -> None:
    """List the plugins, and say what is wrong with any that fail."""
    with opened_app() as app:
        plugins = app.catalog.plugins
        if as_json:
            print_json([{**asdict(plugin), "status": _status(plugin)} for plugin in plugins])
            return
        rows = ([each.name, _status(each), each.source, ", ".join(each.provides)] for each in plugins)
        say(*columns([["Name", "Status", "Source", "Provides"], *rows]), "")
        if problems := [f"{plugin.name}: {problem}" for plugin in plugins for problem in plugin.problems]:
            say(*problems, "")
        say(
            f"Put single-file plugins in {app.folders.plugins}",
            "Plugins are trusted code: install only those you trust.",
        )


def _status(plugin: Plugin) -> str:
    if plugin.problems:
        return "faulty" if plugin.provides else "broken"
    return "disabled" if plugin.disabled else "ok"


@commands.command()
def new(name: Annotated[str, typer.Argument(metavar="NAME", help="The new game's id, such as my-game.")]) -> None:
    """Write the project cardtable-NAME here, with a working game and its tests."""
    from cardtable.plugins.scaffold import write_project

    with opened_app() as app:
        folder = write_project(name, Path(), app.catalog)
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    say(
        f"Wrote {folder}. To install it, play it and check it:",
        "",
        f"    {python} -m pip install -e ./{folder}",
        f"    cardtable play {name}",
        f"    cardtable plugin check {name}",
    )


@commands.command()
def check(
    name: GameArgument,
    deal: DealRangeOption = None,
    moves: Annotated[int, typer.Option("--moves", metavar="N", min=0, help="The most moves to play in a deal.")] = 120,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Put a game through the conformance suite. It plays deals 1-5 unless told otherwise."""
    from cardtable.testing import check_game

    with opened_app() as app:
        # With no cache, so that the plugin is really imported and what fails here is not remembered against it.
        catalog = Catalog(app.folders.plugins, app.preferences.disabled_plugins)
    plugin = catalog.plugin_for(name)
    problems = plugin.problems if plugin else []
    if plugin and problems and plain_key(name) not in map(plain_key, catalog.games):
        raise PluginError(f'The plugin "{plugin.name}" is broken. {" ".join(problems)}')
    if plain_key(name) not in map(plain_key, catalog.games):
        _refuse_a_plugins_name(catalog, name)
    game, deals = catalog.game(name), deal_numbers(deal or "1-5")
    with redirect_stdout(sys.stderr):
        report = check_game(game, options=parse_settings(settings), deals=deals, moves=moves)
    passed = report.passed and not problems
    if as_json:
        failures = [{**asdict(failure), "command": failure.command} for failure in report.failures]
        print_json({"game": game.id, "passed": passed, "failures": failures, "problems": problems})
    else:
        say(*str(report).splitlines())
        if problems:
            say(f"Its plugin has {counted(len(problems), 'problem')}.", *problems)
    if not passed:
        raise typer.Exit(REFUSED)


def _refuse_a_plugins_name(catalog: Catalog, name: str) -> None:
    for plugin in catalog.plugins:
        if plain_key(plugin.name) == plain_key(name) and plugin.provides:
            raise CardtableError(
                f'"{name}" is a plugin, which provides {listed(plugin.provides)}. '
                "Name a game: checking it also checks its scoring schemes."
            )
