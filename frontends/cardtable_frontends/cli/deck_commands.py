"""`cardtable decks`."""

from __future__ import annotations

from typing import Annotated

import typer

from cardtable import CardtableError
from cardtable.errors import did_you_mean
from cardtable.storage.folders import expanded
from cardtable_frontends.cli.arguments import JsonOption, print_json
from cardtable_frontends.cli.columns import columns
from cardtable_frontends.cli.launch import opened_app
from cardtable_frontends.text.console import say

commands = typer.Typer(help="List and preview the card decks.", rich_markup_mode=None)


@commands.command("list")
def list_(as_json: JsonOption = False) -> None:
    """List the decks, and say what is wrong with any that cannot be used."""
    from cardtable.decks import deck_problem, find_decks

    with opened_app() as app:
        found = [(deck, deck_problem(deck, app.folders.cache)) for deck in find_decks(app.deck_folders())]
        if as_json:
            print_json(
                [
                    {"name": deck.name, "path": str(deck.path), "valid": problem is None, "problem": problem}
                    for deck, problem in found
                ]
            )
        else:
            say(*columns([["Name", "Path", "Problem"], *([d.name, d.path, problem or "none"] for d, problem in found)]))
            say("", f"Put your own decks in {app.folders.decks}")


@commands.command()
def preview(
    name: Annotated[str, typer.Argument(metavar="NAME", help='A deck, as "cardtable decks list" names it.')],
    out: Annotated[str, typer.Option("--out", metavar="FILE.png", help="The picture to write.")],
) -> None:
    """Draw every face and both backs on one sheet."""
    from cardtable.decks import find_decks, save_preview

    with opened_app() as app:
        decks = find_decks(app.deck_folders())
        by_name = {deck.path.name.casefold(): deck for deck in reversed(decks)}
        by_name |= {deck.name.casefold(): deck for deck in decks}
        if name.casefold() not in by_name:
            advice = did_you_mean(name, [deck.name for deck in decks]) or ' "cardtable decks list" lists them.'
            raise CardtableError(f'There is no deck "{name}".{advice}')
        save_preview(by_name[name.casefold()], expanded(out), app.folders.cache)
        say(f"Wrote {out}.")
