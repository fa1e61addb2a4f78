"""`cardtable plugin`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from cardtable import CardtableError, Plugin
from cardtable.frontend import N_, _, deal_number
from cardtable_frontends.cli.arguments import (
    AsJson,
    DealNumber,
    DealRange,
    GameOrFile,
    Settings,
    deal_numbers,
    file_path,
    parse_settings,
    plugin_file,
)
from cardtable_frontends.cli.launch import opened_app
from cardtable_frontends.cli.output import answer, table
from cardtable_frontends.cli.status import REFUSED
from cardtable_frontends.text.console import say, warn

commands = typer.Typer(name="plugin", help=N_("List, start, check and preview plugins."))
_LARGEST_PREVIEW = 4096


@commands.command("list", help=N_("List the plugins, and say what is wrong with any that fail."))
def list_(as_json: AsJson = False) -> None:
    with opened_app() as app:
        plugins = app.catalog.reloaded().plugins
        rows = ([each.name, _(_status(each)), each.source, ", ".join(each.provides)] for each in plugins)
        lines = table([_("Name"), _("Status"), _("Source"), _("Provides")], rows)
        if remarks := [f"{each.name}: {remark}" for each in plugins for remark in (*each.notes, *each.problems)]:
            lines += ["", *remarks]
        lines += ["", _("Put single-file plugins in {folder}", folder=app.folders.plugins)]
        lines += [_("Plugins are trusted code: install only those you trust.")]
        answer(as_json, [{**asdict(plugin), "status": _status(plugin)} for plugin in plugins], lines)


def _status(plugin: Plugin) -> str:
    if plugin.problems:
        return N_("faulty") if plugin.provides else N_("broken")
    if plugin.notes and not plugin.provides:
        return N_("steps aside")
    return N_("disabled") if plugin.disabled else N_("ok")


@commands.command(help=N_("Write a working game to change: the project cardtable-NAME, or in the portable zip a file."))
def new(name: Annotated[str, typer.Argument(metavar="NAME", help=N_("The new game's id, such as my-game."))]) -> None:
    with opened_app() as app:
        if getattr(sys, "frozen", False):  # The portable program has no pip, and so cannot install a project.
            program, file = _quoted(sys.argv[0]), app.new_plugin_file(name)
            say(_("Wrote {file}, which you can edit. To play it and check it:", file=file), "")
        else:
            program, folder = "cardtable", app.new_plugin(name, Path())
            say(_("Wrote {folder}. To install it, play it and check it:", folder=folder), "")
            say(f"    {_quoted(sys.executable)} -m pip install -e ./{folder}")
    for command in (f"play {name} --watch", f"plugin check {name}"):
        say(f"    {program} {command}")


def _quoted(program: str) -> str:
    return f'"{program}"' if " " in program else program


@commands.command(help=N_("Put games through the conformance suite. It plays deals 1-5 unless told otherwise."))
def check(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="GAME...", help=N_("Games' ids, or plugins' .py files."))
    ] = None,
    every: Annotated[bool, typer.Option("--all", help=N_("Check every game and every plugin."))] = False,
    deal: DealRange = None,
    moves: Annotated[
        int, typer.Option("--moves", metavar="N", min=0, help=N_("The most moves to play in a deal."))
    ] = 120,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    from cardtable_frontends.cli.checking import Check, chosen_subjects

    with opened_app() as app:
        if bool(names) == every:
            raise CardtableError(_("Name the games or files to check, or else use --all."))
        trial = Check(parse_settings(settings), deal_numbers(deal or "1-5"), moves)
        subjects = chosen_subjects(app, names or [])
    if not trial.run(subjects, as_json=as_json, listing=every or len(names or []) > 1):
        raise typer.Exit(REFUSED)


@commands.command(help=N_("Draw a game's dealt table as the window does. It needs no display."))
def preview(
    name: GameOrFile,
    out: Annotated[str, typer.Option("--out", metavar="FILE.png", help=N_("The picture to write."))],
    deal: DealNumber = None,
    size: Annotated[str, typer.Option("--size", metavar="WxH", help=N_("The window's size, in pixels."))] = "1024x768",
    settings: Settings = None,
) -> None:
    from cardtable_frontends.desktop.preview import picture_of

    with opened_app() as app:
        if (path := file_path(out)).suffix.lower() != ".png":
            advice = _("The preview is a PNG picture, so its name must end in .png, unlike {path}.", path=out)
            raise CardtableError(advice)
        session = app.start_watching(plugin_file(name) or name, deal_number(deal or "1"), parse_settings(settings))
        problems = app.watch.problems if app.watch else []
        if not session:
            raise CardtableError(" ".join(problems))
        app.set_preference("window", size)
        if not (pixels := app.preferences.window_size) or max(pixels) > _LARGEST_PREVIEW:
            raise CardtableError(_("Give a size of at most {limit} pixels each way.", limit=_LARGEST_PREVIEW))
        picture, notices = picture_of(app, session, pixels)
    warn(*problems, *notices)
    try:
        picture.save(path, "PNG")
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise CardtableError(_("{path} could not be written: {reason}.", path=out, reason=reason)) from error
    say(_("Wrote {path}.", path=out))
