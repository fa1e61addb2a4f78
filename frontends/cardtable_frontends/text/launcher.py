"""Choosing a game."""

import random
import re
from functools import partial
from itertools import chain

from cardtable import App, CardtableError, Game, Session
from cardtable.frontend import _, clock, did_you_mean, listed, ngettext, plain_key
from cardtable_frontends.text import menus, records
from cardtable_frontends.text.console import say
from cardtable_frontends.text.listing import Listing
from cardtable_frontends.text.prompt import Command, Place, dealt, find_command, first_word

_GAMES_ASKED = 8


class Launcher:
    def __init__(self, app: App) -> None:
        self._app = app
        self._listing = Listing(app)

    @property
    def _commands(self) -> list[Command]:
        """Made each time, since the language may have changed."""
        app = self._app
        return [
            Command(
                "play GAME", _("continue that game, or start it; its name or number alone does the same"), self._play
            ),
            Command("new GAME", _("start a fresh deal; add a deal number to choose which"), self._new),
            Command("continue", _("go back to the last game that you played"), self._continue, ["c", "resume"]),
            Command(
                "games", _("list the games; add words to search or filter"), self._games, ["list", "find", "search"]
            ),
            Command("menu", _("show the first screen again"), lambda rest: self.enter()),
            Command("random", _("play any game; add words as for games to narrow the choice"), self._random),
            Command("favourite GAME", _("list it on the first screen"), partial(self._favour, True), ["favorite"]),
            Command("unfavourite GAME", _("stop listing it there"), partial(self._favour, False), ["unfavorite"]),
            Command("daily GAME", _("play today's deal; add a date for an earlier day's"), self._daily),
            Command("rules GAME", _("read its rules"), self._rules),
            Command("options GAME", _("list its options"), self._options),
            Command("set GAME OPTION VALUE", _("change an option; leave out the game for a preference"), self._set),
            Command("stats", _("show statistics; add a game for that one alone"), self._stats, ["statistics"]),
            Command("reset", _("forget all statistics, after asking; add a game for that one alone"), self._reset),
            Command("calendar", _("tell of the daily deals that you have won"), lambda rest: records.calendar(app)),
            Command("help", _("list these commands"), lambda rest: menus.show_commands(self._commands), ["?", "h"]),
            *menus.shared_commands(app),
        ]

    def enter(self) -> None:
        self._listing.show_first()
        for game_id, moves, seconds, problem in self._app.saved_games():
            name = menus.game_name(self._app, game_id)
            if problem:
                say(_("A saved game of {game} is kept, but cannot be opened. {reason}", game=name, reason=problem))
            else:
                offer = ngettext(
                    "You can continue {game}, after {count} move and {time}.",
                    "You can continue {game}, after {count} moves and {time}.",
                    moves,
                    game=name,
                    time=clock(seconds),
                )
                say(offer)
        if broken := [plugin.name for plugin in self._app.catalog.plugins if plugin.problems]:
            say(_('Plugins with problems: {plugins}. "cardtable plugin list" explains.', plugins=listed(broken)))
        say(_("Type a game's name or number, or games to list them all, or help, or quit."))

    def handle(self, line: str) -> Place | None:
        command = None if self._named(line) else find_command(self._commands, line)
        return command() if command else self._play(line)

    def _named(self, text: str) -> Game | None:
        """By number, id or name, and failing those by another name."""
        wanted, games = _letters(text), [*self._app.catalog.games.values(), *self._app.library.recent()]
        numbered = (game for number, game in enumerate(self._listing.games, 1) if wanted == str(number))
        named = (game for game in games if wanted in (_letters(game.id), _letters(_(game.name))))
        also_named = (game for game in games if wanted in (_letters(_(alias)) for alias in game.aliases))
        return next(chain(numbered, named, also_named), None) if wanted else None

    def _split(self, text: str) -> tuple[Game, str]:
        """The game that the text starts with, whose name may be several words, and what follows."""
        if not text:
            raise CardtableError(_("Name a game too."))
        words = text.split()
        for count in range(min(len(words), 6), 0, -1):
            if game := self._named(" ".join(words[:count])):
                return game, " ".join(words[count:])
        known = [*self._app.catalog.games, *(command.name for command in self._commands)]
        advice = did_you_mean(text[:40], known) or " " + _("Type games to list them, or help.")
        raise CardtableError(_('There is no game "{name}".', name=text[:40]) + advice)

    def _play(self, rest: str) -> Session:
        game, deal = self._split(rest)
        return dealt(self._app.actions.deal(game, deal) if deal else self._app.actions.play(game))

    def _new(self, rest: str) -> Session:
        game, deal = self._split(rest)
        return dealt(self._app.actions.deal(game, deal or None))

    def _games(self, rest: str) -> None:
        self._listing = Listing(self._app)  # the settings file may have other presets by now
        self._listing.show(rest)

    def _random(self, rest: str) -> Session:
        return dealt(self._app.actions.play(random.choice(self._listing.found(rest))))

    def _favour(self, favourite: bool, rest: str) -> None:
        game = self._split(rest)[0]
        self._app.library.set_favourite(game, favourite)
        name = _(game.name)
        say(_("{game} is a favourite.", game=name) if favourite else _("{game} is not a favourite.", game=name))

    def _daily(self, rest: str) -> Session:
        return records.daily(self._app, *self._split(rest))

    def _continue(self, rest: str) -> Session:
        saved = [self._app.known_games()[each.game] for each in self._app.saved_games() if not each.problem]
        for game in [self._split(rest)[0]] if rest else saved:
            if session := self._app.resume(game):
                return session
        raise CardtableError(_("There is no game to continue."))

    def _rules(self, rest: str) -> None:
        game, topic = self._split(rest)
        menus.show_rules(self._app.ruleset(game), self._app.options(game), topic)
        if not topic:
            say(self._app.library.about(game))

    def _options(self, rest: str) -> None:
        game = self._split(rest)[0]
        menus.show_settings(self._app, game, _("To change one, type set {game}, its name and a value.", game=game.id))

    def _set(self, rest: str) -> None:
        key = plain_key(first_word(rest.replace("=", " "))[0])
        if not rest:
            raise CardtableError(_("Type set, a game, an option and a value. For a preference, leave out the game."))
        if key in self._app.preference_settings():
            menus.change_setting(self._app, None, rest)
        elif not self._named(key) and (game := self._first_with_option(key)):
            line = f"set {game.id} {rest[:40]}"
            raise CardtableError(_("That option belongs to a game, so name one first: {command}.", command=line))
        else:
            menus.change_setting(self._app, *self._split(rest))

    def _first_with_option(self, key: str) -> Game | None:
        """Only the first few are asked, since asking a game loads its plugin."""
        return next((game for game in self._listing.games[:_GAMES_ASKED] if key in game.settings()), None)

    def _stats(self, rest: str) -> None:
        records.statistics(self._app, self._split(rest)[0] if rest else None)

    def _reset(self, rest: str) -> None:
        records.reset(self._app, self._split(rest)[0] if rest else None)


def _letters(name: str) -> str:
    """A name without its case, hyphens and apostrophes. Spaces between digits stay, so "1 2" is not game 12."""
    return re.sub(r"(?<!\d) | (?!\d)|[^\w ]|_", "", name.lower())
