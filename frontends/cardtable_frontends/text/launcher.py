"""Choosing a game."""

from __future__ import annotations

import re
from typing import NoReturn

from cardtable import CardtableError, Game
from cardtable.app.application import App
from cardtable.errors import did_you_mean
from cardtable.language.phrases import clock, counted, listed
from cardtable.options.fields import plain_key
from cardtable_frontends.text import menus
from cardtable_frontends.text.advice import Advice
from cardtable_frontends.text.console import say
from cardtable_frontends.text.prompt import Command, GoTo, find_command, first_word


class Launcher:
    def __init__(self, app: App, advice: Advice) -> None:
        self._app = app
        self._advice = advice
        self._games = list(app.catalog.games.values())
        self._commands = [
            Command("play GAME", "continue that game, or start it; its name or number alone does the same", self._play),
            Command("new GAME", "start a fresh deal; add a deal number to choose which", self._new),
            Command("continue", "go back to the last game that you played", self._continue, ["c", "resume"]),
            Command("games", "list the games", lambda _: self.enter(), ["list", "menu"]),
            Command("rules GAME", "read its rules", self._rules),
            Command("options GAME", "list its options", self._options),
            Command("set GAME OPTION VALUE", "change an option; leave out the game for a preference", self._set),
            Command("stats", "show statistics; add a game for that one alone", self._stats, ["statistics"]),
            Command("help", "list these commands", lambda _: menus.show_commands(self._commands), ["?", "h"]),
            *menus.shared_commands(app),
        ]

    def enter(self) -> None:
        say(f"Cardtable has {counted(len(self._games), 'game')}.")
        say(*(f"{number}. {game.name}. {game.summary}".strip() for number, game in enumerate(self._games, 1)))
        for saved in self._app.saved_games():
            name = game.name if (game := self._app.catalog.games.get(saved.game)) else saved.game
            if saved.problem:
                say(f"A saved game of {name} is kept, but cannot be opened. {saved.problem}")
            else:
                say(f"You can continue {name}, after {counted(saved.moves, 'move')} and {clock(saved.seconds)}.")
        if broken := [plugin.name for plugin in self._app.catalog.plugins if plugin.problems]:
            say(f'Plugins with problems: {listed(broken)}. "cardtable plugin list" explains.')
        say("Type a game's name or number, or help, or quit.")

    def handle(self, line: str) -> None:
        command = None if self._named(line) else find_command(self._commands, line)
        if command:
            command()
        else:
            self._play(line)

    def leave(self) -> None:
        pass

    def _named(self, text: str) -> Game | None:
        for number, game in enumerate(self._games, 1):
            if _letters(text) in (str(number), _letters(game.id), _letters(game.name)):
                return game
        return None

    def _split(self, text: str) -> tuple[Game, str]:
        """The game that the text starts with, whose name may be several words, and what follows."""
        if not text:
            raise CardtableError("Name a game too.")
        words = text.split()
        for count in range(min(len(words), 6), 0, -1):
            if game := self._named(" ".join(words[:count])):
                return game, " ".join(words[count:])
        known = [*self._app.catalog.games, *(command.name for command in self._commands)]
        advice = did_you_mean(text[:40], known) or " Type games to list them, or help."
        raise CardtableError(f'There is no game "{text[:40]}".{advice}')

    def _play(self, rest: str) -> NoReturn:
        game, deal = self._split(rest)
        raise GoTo((None if deal else self._app.resume(game)) or self._advice.new_game(game, deal))

    def _new(self, rest: str) -> NoReturn:
        raise GoTo(self._advice.new_game(*self._split(rest)))

    def _continue(self, rest: str) -> NoReturn:
        saved = [self._app.catalog.games[each.game] for each in self._app.saved_games() if not each.problem]
        for game in [self._split(rest)[0]] if rest else saved:
            if session := self._app.resume(game):
                raise GoTo(session)
        raise CardtableError("There is no game to continue.")

    def _rules(self, rest: str) -> None:
        game, topic = self._split(rest)
        menus.show_rules(self._app.ruleset(game), self._app.options(game), topic)

    def _options(self, rest: str) -> None:
        game, _ = self._split(rest)
        menus.show_options(self._app, game)
        say(f"To change one, type set {game.id}, its name and a value.")

    def _set(self, rest: str) -> None:
        key = plain_key(first_word(rest.replace("=", " "))[0])
        if not rest:
            raise CardtableError("Type set, a game, an option and a value. For a preference, leave out the game.")
        if key in type(self._app.preferences).model_fields:
            menus.change_setting(self._app, None, rest)
        elif not self._named(key) and (game := next((each for each in self._games if key in each.settings()), None)):
            raise CardtableError(f"That option belongs to a game, so name one first: set {game.id} {rest[:40]}.")
        else:
            menus.change_setting(self._app, *self._split(rest))

    def _stats(self, rest: str) -> None:
        menus.show_statistics(self._app, self._split(rest)[0] if rest else None)


def _letters(name: str) -> str:
    """A name without its case, hyphens and apostrophes. Spaces between digits stay, so "1 2" is not game 12."""
    return re.sub(r"(?<!\d) | (?!\d)|[^\w ]|_", "", name.lower())
