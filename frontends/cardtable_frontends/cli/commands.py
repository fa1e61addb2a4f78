"""The tree of commands."""

from __future__ import annotations

from functools import cache
from typing import Annotated

import typer

from cardtable_frontends.cli import (
    BAD_INPUT,
    DONE,
    INTERRUPTED,
    config_commands,
    deck_commands,
    game_commands,
    plugin_commands,
    solver_commands,
)
from cardtable_frontends.cli.launch import opened_app, run_frontend
from cardtable_frontends.text.console import say, warn

# With no markup mode, help is plain text and rich is never imported.
cardtable = typer.Typer(
    add_completion=False, rich_markup_mode=None, context_settings={"help_option_names": ["-h", "--help"]}
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"Cardtable {version('cardtable')}")
        raise typer.Exit


@cardtable.callback(invoke_without_command=True)
def launcher(
    context: typer.Context,
    frontend: game_commands.FrontendOption = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Solitaire. With no command, opens the launcher."""
    context.obj = frontend
    if context.invoked_subcommand is None:
        with opened_app() as app:
            run_frontend(app, frontend, None)


cardtable.command()(game_commands.play)
cardtable.command()(game_commands.games)
cardtable.command()(game_commands.rules)
# So that a negative number is refused as a deal, not as an option.
cardtable.command(context_settings={"ignore_unknown_options": True})(game_commands.deal)
cardtable.command()(game_commands.replay)
cardtable.command()(solver_commands.solve)
cardtable.command()(solver_commands.survey)
cardtable.command()(game_commands.stats)
cardtable.command()(game_commands.export)
cardtable.command("import")(game_commands.import_)
cardtable.add_typer(config_commands.commands, name="config")
cardtable.add_typer(deck_commands.commands, name="decks")
cardtable.add_typer(plugin_commands.commands, name="plugin")


_built = cache(typer.main.get_command)


def run(arguments: list[str]) -> int:
    """Not typer's own entry point, which would echo the user's text unfiltered and choose its own exit statuses."""
    command = _built(cardtable)
    try:
        with command.make_context("cardtable", arguments) as context:
            command.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    except typer.Abort:
        return INTERRUPTED
    except Exception as error:
        # By its shape, because the class lives in click or in typer, depending on typer's version.
        if not hasattr(error, "format_message"):
            raise
        message = error.format_message()
        path = getattr(getattr(error, "ctx", None), "command_path", "cardtable")
        stop_mark = "" if message.endswith((".", "?", "?)")) else "."
        warn(message if "\n" in message else f'{message}{stop_mark} Try "{path} --help".')
        return BAD_INPUT
    return DONE
