"""What the launcher and the table have in common: options, preferences, rules and importing."""

import re
from collections.abc import Iterable

from cardtable import App, CardtableError, Game, Options, Ruleset
from cardtable.frontend import _, help_topics, listed, plain_key, shown_value, typed_path, typed_value
from cardtable_frontends.text.console import say
from cardtable_frontends.text.prompt import Command


def shared_commands(app: App) -> list[Command]:
    return [
        Command("preferences", _("list the preferences that all games share"), lambda rest: show_settings(app)),
        Command("import FILE", _("open an exported game"), lambda rest: app.import_game(typed_path(rest))),
        Command("quit", _("stop; a game in progress is kept"), lambda rest: "exit", ["q", "exit"]),
    ]


def show_commands(commands: Iterable[Command]) -> None:
    say(*(f"{command.usage}: {command.help}." for command in commands))


def show_rules(ruleset: Ruleset, options: Options, typed: str = "") -> None:
    topics = help_topics(ruleset, options)
    wanted = [topic for topic in topics if typed.lower() in topic.heading.lower()]
    if not wanted:
        known = listed(topic.heading.lower() for topic in topics)
        raise CardtableError(_('There is no topic "{name}". The topics are {topics}.', name=typed[:40], topics=known))
    for topic in wanted:
        say(f"{topic.heading}.", *topic.paragraphs)


def show_settings(app: App, game: Game | None = None, advice: str = "") -> None:
    """The game's options, or else the preferences."""
    values = app.preferences.model_dump(mode="json")
    shared = [(setting, values[key]) for key, setting in app.preference_settings().items()]
    for setting, value, *_others in app.game_settings(game) if game else shared:
        now = _("{key} is {value}.", key=setting.key, value=shown_value(value))
        allowed = _("Use {allowed}.", allowed=setting.allowed)
        say(" ".join(f"{now} {setting.description} {allowed}".split()))
    say(advice or _("To change one, type set, its name and a value."))


def change_setting(app: App, game: Game | None, text: str) -> None:
    """Set one of the game's options, or else a preference, from "KEY VALUE" or "KEY=VALUE"."""
    match = re.fullmatch(r"([^\s=]+)[\s=]+(.+)", text)
    if not match:
        raise CardtableError(_("Type set, a name and a value, such as: set tutor on."))
    key, value = plain_key(match[1]), typed_value(match[2])
    options = {plain_key(name): name for name in game.settings()} if game else {}
    if game is None or (key in app.preference_settings() and key not in options):
        if key == "deck" and not (value := app.installed_deck(str(value))):
            raise CardtableError(_('There is no deck "{name}". "cardtable decks list" lists them.', name=match[2][:40]))
        app.set_preference(key, value)
        say(_("{key} is now {value}.", key=key, value=shown_value(getattr(app.preferences, key))))
        return
    app.set_options(game, {key: value})
    now = {plain_key(each.setting.key): (each.setting.key, each.value) for each in app.game_settings(game)}
    name, value = now.get(key, (key, value))  # a term of another scheme is not listed
    shown = shown_value(value)
    if app.is_rule(game, name):
        say(_("{key} is now {value}, from the next deal.", key=name, value=shown))
    else:
        say(_("{key} is now {value}.", key=name, value=shown))


def game_name(app: App, game_id: str) -> str:
    """The id stands in for the name of a game that is no longer installed."""
    return _(game.name) if (game := app.known_games().get(game_id)) else game_id
