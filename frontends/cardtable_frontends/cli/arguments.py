"""The arguments that several commands share, and how they are read."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from cardtable import CardtableError, Deal, Game, Ruleset
from cardtable.app.application import App
from cardtable.language.phrases import listed
from cardtable.model.dealing import deal_number
from cardtable.options.fields import plain_key, typed_value
from cardtable.storage.files import MEGABYTE, read_stream, read_text
from cardtable.storage.folders import expanded
from cardtable_frontends.cli.launch import opened_app
from cardtable_frontends.text.console import say, warn
from cardtable_frontends.text.prompt import without_litter

__all__ = [
    "CardsOption",
    "DealOption",
    "DealRangeOption",
    "GameArgument",
    "JsonOption",
    "SetOption",
    "at_most_one",
    "chosen_game",
    "deal_number",
    "deal_numbers",
    "exactly_one",
    "first_deal",
    "opened_app",
    "parse_settings",
    "piped_deal",
    "print_json",
    "read_deals",
    "say",
    "warn",
]

_LARGEST_CARDS_FILE = 200 * MEGABYTE

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help='A game\'s id, as "cardtable games" lists it.')]
SetOption = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Override a game option for this run.")
]
DealOption = Annotated[str | None, typer.Option("--deal", metavar="N", help="A numbered deal.")]
DealRangeOption = Annotated[str | None, typer.Option("--deal", metavar="N[-M]", help="A numbered deal, or a range.")]
CardsOption = Annotated[
    str | None, typer.Option("--cards", metavar="FILE", help="Cards in deal order, a deal a line; - is standard input.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def print_json(value: object) -> None:
    """On one line and in ASCII, which every console and pipe carries unchanged."""
    say(json.dumps(value))


def parse_settings(assignments: Iterable[str] | None) -> dict[str, Any]:
    """The values of `--set`, not yet checked against any game. The last for a key wins."""
    written: dict[str, tuple[str, Any]] = {}
    for assignment in assignments or ():
        key, equals, value = assignment.partition("=")
        if not (key.strip() and equals):
            raise CardtableError(f'--set takes KEY=VALUE, such as tutor=true, not "{assignment[:60]}".')
        written[plain_key(key)] = key.strip(), typed_value(value)
    return dict(written.values())


def chosen_game(app: App, name: str, assignments: Iterable[str] | None = None) -> Game:
    """The game with this id. From here on `app.ruleset(game)` includes the values of `--set`."""
    game = app.game(name)
    if values := parse_settings(assignments):
        app.override_options(game, values)
    return game


def at_most_one(**given: object) -> list[str]:
    """Refuse options that exclude each other, each passed by its name: `at_most_one(deal=deal, cards=cards)`."""
    used = [f"--{name}" for name, value in given.items() if value is not None and value is not False]
    if len(used) > 1:
        raise CardtableError(f"Use only one of {listed(used)}.")
    return used


def exactly_one(**given: object) -> None:
    if not at_most_one(**given):
        raise CardtableError(f"Say which deal, with {listed((f'--{name}' for name in given), 'or')}.")


def deal_numbers(text: str) -> range:
    """ "N", or "N-M" with both ends included."""
    ends = re.fullmatch(r"([^-]+?)(?:-|\u2013|\.\.)(.+)", text)
    first, last = map(deal_number, ends.groups() if ends else (text, text))
    if last < first:
        raise CardtableError(f"The range of deals {first}-{last} runs backwards.")
    return range(first, last + 1)


def read_deals(ruleset: Ruleset, file: str | Path) -> list[Deal]:
    """Every deal in a `--cards` file. There is at least one."""
    name, lines = _deal_lines(str(file))
    return [_deal(ruleset, name, number, cards) for number, cards in lines]


def first_deal(ruleset: Ruleset, file: str | Path) -> Deal:
    """For a command that takes one deal. It says so if the file has others."""
    name, lines = _deal_lines(str(file))
    deal = _deal(ruleset, name, *lines[0])
    if len(lines) > 1:
        warn(f"{name} has {len(lines)} lines of cards; the first is used.")
    return deal


def piped_deal(ruleset: Ruleset) -> Deal:
    """The first deal on standard input, leaving the lines after it to be read as moves."""
    for number, line in enumerate(iter(sys.stdin.readline, ""), 1):
        if cards := _cards_on(without_litter(line)):
            return _deal(ruleset, "Standard input", number, cards)
    raise CardtableError("Standard input holds no deal.")


def _deal_lines(file: str) -> tuple[str, list[tuple[int, str]]]:
    if file == "-":
        name, text = "Standard input", read_stream(sys.stdin.buffer, "Standard input", _LARGEST_CARDS_FILE)
    else:
        name, text = file, read_text(expanded(file), _LARGEST_CARDS_FILE)
    numbered = enumerate(re.split(r"\r\n|\r|\n", text.content), 1)
    lines = [(number, cards) for number, line in numbered if (cards := _cards_on(line))]
    if not lines:
        raise CardtableError(f"{name} holds no deal.")
    return name, lines


def _cards_on(line: str) -> str:
    cards = re.sub("[\"';,\ufeff\u200b\x1a]", " ", line.partition("\t")[0]).strip()
    return "" if cards.startswith("#") else cards


def _deal(ruleset: Ruleset, name: str, number: int, cards: str) -> Deal:
    try:
        return ruleset.deal(cards)
    except CardtableError as error:
        raise CardtableError(f"{name}, line {number}: {error}") from error
