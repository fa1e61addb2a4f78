"""Setting Cardtable up: `cardtable config` and `cardtable shortcut`."""

import sys
from typing import Annotated

import typer

from cardtable import App
from cardtable.frontend import N_, _, find_folders, listed, use_chosen_language
from cardtable_frontends.cli.arguments import AsJson
from cardtable_frontends.cli.launch import opened_app
from cardtable_frontends.cli.output import answer
from cardtable_frontends.cli.status import REFUSED
from cardtable_frontends.text.console import say, warn

commands = typer.Typer(name="config", help=N_("Find, create, check and show the settings file."))
shortcut_commands = typer.Typer()


@commands.command(help=N_("Print where the settings file is, or would be."))
def path(as_json: AsJson = False) -> None:
    file = str(find_folders().settings_file)
    answer(as_json, file, [file])


@commands.command(help=N_("Write a commented settings file, unless there is one already."))
def init() -> None:
    with opened_app() as app:
        if app.config.create():
            say(_("Wrote {path}.", path=app.folders.settings_file))
        else:
            say(_("{path} already exists, and is left as it is.", path=app.folders.settings_file))


@commands.command(help=N_("List every problem in the settings file."))
def check(as_json: AsJson = False) -> None:
    with App() as app:
        file, problems = app.folders.settings_file, app.config.problems()
        if file.exists():
            all_clear = [_("{path} has no problems.", path=file)]
        else:
            all_clear = [_("There is no {path}, so the defaults apply.", path=file)]
        if absent := listed(app.config.absent_games()):
            all_clear.append(
                _("It keeps settings for games that are not installed, or are turned off: {games}.", games=absent)
            )
        answer(as_json, problems, problems or all_clear)
        warn(*app.config.warnings())
    if problems:
        raise typer.Exit(REFUSED)


@commands.command(help=N_("Print the settings in force, shaped like the file."))
def show(as_json: AsJson = False) -> None:
    with opened_app() as app:
        answer(as_json, app.config.in_force(), [app.config.as_toml()])


@shortcut_commands.command(help=N_("Add Cardtable to the system's applications."))
def shortcut(remove: Annotated[bool, typer.Option("--remove", help=N_("Take it away again."))] = False) -> None:
    from cardtable_frontends.windowed.shortcut import shortcut_for

    use_chosen_language()
    entry = shortcut_for(sys.platform)
    if not remove:
        entry.add()
        say(_("Cardtable is now among your applications, as {path}.", path=entry.path))
    elif entry.remove():
        say(_("Removed {path}.", path=entry.path))
    else:
        say(_("There is no shortcut to remove."))
