"""What the launcher and the table have in common: options, statistics, rules and importing."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any, NoReturn

from cardtable import CardtableError, Game, Options, Ruleset
from cardtable.app.application import App, Record
from cardtable.language.phrases import clock, listed
from cardtable.options.fields import Setting, plain_key, settings_of, shown_value, typed_value
from cardtable.options.models import is_preference
from cardtable.play.help import topics
from cardtable.settings.preferences import Preferences
from cardtable_frontends.text.console import say
from cardtable_frontends.text.prompt import Command, GoTo, Quit, typed_path


def shared_commands(app: App) -> list[Command]:
    def preferences(_: str) -> None:
        say(*_settings_lines(settings_of(Preferences), app.preferences.model_dump(mode="json")))
        say("To change one, type set, its name and a value.")

    def import_game(rest: str) -> NoReturn:
        raise GoTo(app.import_game(typed_path(rest)))

    def stop(_: str) -> NoReturn:
        raise Quit

    return [
        Command("preferences", "list the preferences that all games share", preferences),
        Command("import FILE", "open an exported game", import_game),
        Command("quit", "stop; a game in progress is kept", stop, ["q", "exit"]),
    ]


def show_commands(commands: Iterable[Command]) -> None:
    say(*(f"{command.usage}: {command.help}." for command in commands))


def show_rules(ruleset: Ruleset, options: Options, topic: str = "") -> None:
    every = topics(ruleset, options)
    wanted = {heading: text for heading, text in every.items() if topic.lower() in heading.lower()}
    if not wanted:
        raise CardtableError(f'There is no topic "{topic[:40]}". The topics are {listed(map(str.lower, every))}.')
    for heading, paragraphs in wanted.items():
        say(f"{heading}.", *paragraphs)


def show_options(app: App, game: Game) -> None:
    say(*_settings_lines(game.settings(), app.options(game).model_dump(mode="json")))


def _settings_lines(settings: Mapping[str, Setting], values: Mapping[str, Any]) -> list[str]:
    return [
        " ".join(f"{key} is {shown_value(values[key])}. {setting.description} Use {setting.allowed}.".split())
        for key, setting in settings.items()
    ]


def change_setting(app: App, game: Game | None, text: str) -> None:
    """Set one of the game's options, or else a preference, from "KEY VALUE" or "KEY=VALUE"."""
    match = re.fullmatch(r"([^\s=]+)[\s=]+(.+)", text)
    if not match:
        raise CardtableError("Type set, a name and a value, such as: set tutor on.")
    key, value = plain_key(match[1]), typed_value(match[2])
    options = {plain_key(name): name for name in game.settings()} if game else {}
    if game is None or (key in Preferences.model_fields and key not in options):
        if key == "deck" and not (value := app.installed_deck(str(value))):
            raise CardtableError(f'There is no deck "{match[2][:40]}". "cardtable decks list" lists them.')
        app.set_preference(key, value)
        say(f"{key} is now {shown_value(getattr(app.preferences, key))}.")
        return
    app.set_options(game, {key: value})
    name = options[key]
    when = "" if is_preference(game.options, name) else ", from the next deal"
    say(f"{name} is now {shown_value(app.options(game).model_dump(mode='json')[name])}{when}.")


def show_statistics(app: App, game: Game | None) -> None:
    records = app.statistics(game.id if game else None)
    say(*[_record_line(app, record) for record in records] or ["No games have been finished yet."])


def _record_line(app: App, record: Record) -> str:
    game = app.catalog.games.get(record.game)
    facts = [
        f"Played {record.played}, won {record.won}" + (f", {record.assisted} with help" if record.assisted else ""),
        f"Streak {record.streak}, best {record.best_streak}",
        *([] if record.best_score is None else [f"Best score {record.best_score}"]),
        *([] if record.best_time is None else [f"Best time {clock(record.best_time)}"]),
    ]
    return f"{game.name if game else record.game}. {record.rules_label}. {'. '.join(facts)}."
