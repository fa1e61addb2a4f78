"""The tree of commands."""

from contextlib import nullcontext
from typing import Annotated, Any

import typer

from cardtable.frontend import N_, _, in_english, use_chosen_language
from cardtable_frontends.cli import play_command
from cardtable_frontends.cli.arguments import FrontendName
from cardtable_frontends.cli.launch import opened_app, run_frontend
from cardtable_frontends.cli.status import BAD_INPUT, DONE, INTERRUPTED
from cardtable_frontends.text.console import say, warn

# typer has no translations, so its own phrases are replaced in what it writes.
_IN_HELP = (
    N_("Usage:"), N_("Arguments:"), N_("Options:"), N_("Commands:"), N_("[required]"), N_("[default:"),
)  # fmt: skip
_HELP_OPTION = N_("Show this message and exit.")
_IN_ERRORS = (
    N_("Missing command"), N_("Missing argument"), N_("Missing option"), N_("No such command"), N_("No such option"),
    N_("Did you mean"), N_("Possible options"), N_("Got unexpected extra argument(s)"), N_("Invalid value for"),
    N_("requires an argument"), N_("does not take a value"), N_("Option '"),
    N_("Input should be a valid integer, unable to parse string as an integer"),
    N_("Input should be a valid number, unable to parse string as a number"),
)  # fmt: skip


def _tree(arguments: list[str]) -> typer.Typer:
    """Building every command takes a twentieth of a launch, so the launcher and `play` do without the others."""
    # With no markup mode, help is plain text and rich is never imported.
    tree = typer.Typer(
        add_completion=False, rich_markup_mode=None, context_settings={"help_option_names": ["-h", "--help"]}
    )
    tree.callback(invoke_without_command=True, help=N_("Solitaire. With no command, opens the launcher."))(launcher)
    for group in [play_command.commands, *([] if arguments[:1] in ([], ["play"]) else _other_groups())]:
        tree.add_typer(group)
    return tree


def _other_groups() -> list[typer.Typer]:
    from cardtable_frontends.cli import (
        config_commands,
        deck_commands,
        game_commands,
        plugin_commands,
        record_commands,
        solver_commands,
    )

    about_games = [game_commands.commands, solver_commands.commands, record_commands.commands]
    return [
        *about_games,
        game_commands.saved_game_commands,
        config_commands.commands,
        deck_commands.commands,
        plugin_commands.commands,
        config_commands.shortcut_commands,
    ]


def launcher(
    context: typer.Context,
    frontend: FrontendName = None,
    show_version: Annotated[bool, typer.Option("--version", help=N_("Print the version."))] = False,
) -> None:
    if show_version:
        from importlib.metadata import version

        say(f"Cardtable {version('cardtable')}")
        raise typer.Exit
    context.obj = frontend
    if context.invoked_subcommand is None:
        with opened_app() as app:
            run_frontend(app, frontend, None)


def _translate_help(command: Any) -> None:
    for part in command, *command.params:
        part.help = _(part.help or "")
    english = command.get_help
    command.get_help = lambda context: _replaced(english(context), (*_IN_HELP, _HELP_OPTION))
    for subcommand in getattr(command, "commands", {}).values():
        _translate_help(subcommand)


def _replaced(text: str, phrases: tuple[str, ...]) -> str:
    for phrase in phrases:
        text = text.replace(phrase, _(phrase))
    return text


def run(arguments: list[str]) -> int:
    """An `App` brings the player's language, so a command opens one before it says anything."""
    # A script must read the same JSON on every computer.
    with in_english() if "--json" in arguments else nullcontext():
        return _run(arguments)


def _run(arguments: list[str]) -> int:
    """Not typer's own entry point, which would echo the user's text unfiltered and choose its own exit statuses."""
    command = typer.main.get_command(_tree(arguments))
    if {"-h", "--help"}.intersection(arguments):
        use_chosen_language()
        _translate_help(command)
    try:
        with command.make_context("cardtable", arguments) as context:
            command.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    except typer.Abort:
        return INTERRUPTED
    except Exception as error:
        # A usage error. Its class lives in click or in typer, depending on typer's version.
        if not hasattr(error, "format_message"):
            raise
        use_chosen_language()
        message = _replaced(error.format_message(), _IN_ERRORS)
        path = getattr(getattr(error, "ctx", None), "command_path", "cardtable")
        sentence = message if message.endswith((".", "?", "?)")) else f"{message}."
        warn(message if "\n" in message else _('{reason} Try "{command} --help".', reason=sentence, command=path))
        return BAD_INPUT
    return DONE
