"""Commands that play games, or tell of them."""

from __future__ import annotations

import datetime
import io
import re
import sys
import textwrap
from contextlib import suppress
from typing import Annotated

import typer

from cardtable import CardtableError, MoveError, Session
from cardtable.app.application import App
from cardtable.language.phrases import clock, counted, listed
from cardtable.model.dealing import deal_number
from cardtable.options.fields import plain_key
from cardtable.options.models import changed_rules
from cardtable.play.help import options_in_force, topics
from cardtable.storage.folders import expanded
from cardtable_frontends.cli.arguments import (
    CardsOption,
    DealOption,
    GameArgument,
    JsonOption,
    SetOption,
    at_most_one,
    chosen_game,
    exactly_one,
    first_deal,
    parse_settings,
    piped_deal,
    print_json,
)
from cardtable_frontends.cli.columns import columns
from cardtable_frontends.cli.launch import fresh_game, opened_app, run_frontend
from cardtable_frontends.text.advice import Advice
from cardtable_frontends.text.console import say

FrontendOption = Annotated[
    str | None, typer.Option("--frontend", metavar="NAME", help='How to play: "desktop" (the default) or "text".')
]
_FileArgument = Annotated[str, typer.Argument(metavar="FILE")]
_TEXT_WIDTH = 79


def play(
    context: typer.Context,
    name: GameArgument,
    deal: DealOption = None,
    cards: CardsOption = None,
    daily: Annotated[bool, typer.Option("--daily", help="Today's deal, which can be won.")] = False,
    settings: SetOption = None,
    frontend: FrontendOption = None,
) -> None:
    """Go straight to the table. With no deal named, resume the saved game."""
    at_most_one(deal=deal, cards=cards, daily=daily)
    with opened_app() as app:
        game = chosen_game(app, name, settings)
        if deal is not None:
            session = app.new_game(game, deal_number(deal))
        elif cards == "-":
            session = app.new_game(game, piped_deal(app.ruleset(game)))
            _read_from_the_keyboard_again()
        elif cards is not None:
            session = app.new_game(game, first_deal(app.ruleset(game), cards))
        elif daily:
            with Advice(app) as advice:
                session = advice.daily_game(game, datetime.date.today())
        else:
            session = app.resume(game) or fresh_game(app, game)
            if kept := _rules_kept(app, session, settings):
                app.notify(f"The saved game keeps the {kept} that it was dealt with; --set applies from the next deal.")
        run_frontend(app, context.obj if frontend is None else frontend, session)


def _read_from_the_keyboard_again() -> None:
    """If a deal was piped in with no moves after it, so that the terminal front end can still be played."""
    if sys.stdin.isatty() or not sys.stdout.isatty():
        return
    if moves := sys.stdin.read().strip():
        sys.stdin = io.StringIO(moves)
    else:
        with suppress(OSError):
            sys.stdin = open("CONIN$" if sys.platform == "win32" else "/dev/tty", errors="replace")  # noqa: PTH123, SIM115


def _rules_kept(app: App, session: Session, settings: list[str] | None) -> str:
    """The options named by `--set` that a saved game was dealt with other values of."""
    named = set(map(plain_key, parse_settings(settings)))
    changed = changed_rules(session.options, app.options(session.ruleset.game))
    return listed(f'"{key}"' for key in changed if plain_key(key) in named)


def games(as_json: JsonOption = False) -> None:
    """List the installed games."""
    with opened_app() as app:
        found = app.catalog.games.values()
        if as_json:
            print_json([{"id": g.id, "name": g.name, "family": g.family, "source": g.source} for g in found])
        else:
            say(*columns([["Id", "Name", "Family", "Source"], *([g.id, g.name, g.family, g.source] for g in found)]))
        for plugin in app.catalog.plugins:
            for problem in plugin.problems:
                app.notify(f'There is a problem with the plugin "{plugin.name}". {problem}')


def rules(name: GameArgument, settings: SetOption = None, as_json: JsonOption = False) -> None:
    """Show a game's rules, and the options in force."""
    with opened_app() as app:
        game = chosen_game(app, name, settings)
        ruleset = app.ruleset(game)
        if as_json:
            options = ruleset.options.model_dump(mode="json")
            print_json({"id": game.id, "name": game.name, "rules": topics(ruleset), "options": options})
            return
        say(game.name)
        for heading, paragraphs in {**topics(ruleset), "Options": options_in_force(ruleset)}.items():
            say("", heading, *map(_wrapped, paragraphs))


def _wrapped(paragraph: str) -> str:
    """Only for a terminal: a script wants each paragraph on one line."""
    if not sys.stdout.isatty():
        return f"  {paragraph}"
    return textwrap.fill(paragraph, _TEXT_WIDTH, initial_indent="  ", subsequent_indent="    ")


def deal(
    name: GameArgument,
    number: Annotated[str, typer.Argument(metavar="N")],
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print the cards of a numbered deal, first dealt first."""
    with opened_app() as app:
        dealt = app.ruleset(chosen_game(app, name, settings)).deal(deal_number(number))
        if as_json:
            print_json([str(card) for card in dealt.cards])
        else:
            say(dealt)


def replay(
    name: GameArgument,
    deal: DealOption = None,
    cards: CardsOption = None,
    saved: Annotated[bool, typer.Option("--saved", help="Start from the saved game.")] = False,
    moves: Annotated[
        list[str] | None, typer.Option("--moves", metavar="MOVES", help='Such as "draw Kh 6h+7c".')
    ] = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Make moves and report where they lead. Nothing is stored."""
    exactly_one(deal=deal, cards=cards, saved=saved)
    with opened_app() as app:
        game = chosen_game(app, name, settings)
        if saved:
            session = app.last_saved(game)
            if kept := _rules_kept(app, session, settings):
                app.notify(f"The saved game keeps the {kept} that it was dealt with.")
        else:
            ruleset = app.ruleset(game)
            session = Session(ruleset, first_deal(ruleset, cards or "") if deal is None else deal_number(deal))
        _make_moves(session, " ".join(moves or ()))
        with session.guarded():
            legal = [session.text(move) for move in session.legal]
        if as_json:
            print_json({"status": session.status, "score": session.score, "moves": session.moves, "legal": legal})
        else:
            say(f"Status: {session.status}", f"Score: {session.score}")
            say(f"Moves: {' '.join(session.moves) or 'none'}", f"Legal: {' '.join(legal) or 'none'}")


def _make_moves(session: Session, moves: str) -> None:
    # Spaces around a link, as in "6h + 7c", do not end a move.
    joined = re.sub(r" ?([-+>]) ?", r"\1", " ".join(re.sub(r"[,;\ufeff]", " ", moves).split()))
    for number, text in enumerate(joined.split(), 1):
        try:
            session.play(text)
        except MoveError as error:
            raise type(error)(f"Move {number}, {text[:40]}, is refused. {error}") from error


def stats(name: Annotated[str | None, typer.Argument(metavar="[GAME]")] = None, as_json: JsonOption = False) -> None:
    """Show statistics, for each game and set of rules."""
    with opened_app() as app:
        # A game that is no longer installed still has its records.
        records = app.statistics(name) or (app.statistics(app.catalog.game(name).id) if name is not None else [])
        if as_json:
            print_json([record._asdict() for record in records])
            return
        rows = [
            [
                *(each.game, each.rules_label, each.played, each.won, each.assisted, each.streak, each.best_streak),
                "-" if each.best_score is None else each.best_score,
                "-" if each.best_time is None else clock(each.best_time),
            ]
            for each in records
        ]
        heading = ["Game", "Rules", "Played", "Won", "Assisted", "Streak", "Best streak", "Best score", "Best time"]
        say(*columns([heading, *rows]) if rows else ["No games have been finished yet."])


def export(
    name: GameArgument,
    file: _FileArgument,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Write the saved game to a file that can be shared."""
    with opened_app() as app:
        game = app.game(name)
        session, path = app.last_saved(game), expanded(file)
        if path.is_file() and not force:
            raise CardtableError(f"{path} already exists. Choose another name, or add --force to replace it.")
        app.export_game(session, path)
        say(f"Wrote {game.name}, with {counted(len(session.moves), 'move')}, to {path}.")


def import_(context: typer.Context, file: _FileArgument, frontend: FrontendOption = None) -> None:
    """Open an exported game at the table."""
    with opened_app() as app:
        run_frontend(app, context.obj if frontend is None else frontend, app.import_game(expanded(file)))
