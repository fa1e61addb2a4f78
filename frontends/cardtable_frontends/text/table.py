"""Playing one game."""

from __future__ import annotations

import datetime
import sys
import time
from collections.abc import Callable
from typing import NoReturn

from cardtable import CardtableError, IllegalMove, InvalidMove, Session
from cardtable.app.application import App
from cardtable.errors import did_you_mean
from cardtable.games import notation
from cardtable.language.phrases import counted, listed
from cardtable_frontends.text import menus
from cardtable_frontends.text.advice import Advice
from cardtable_frontends.text.console import say
from cardtable_frontends.text.narration import Narrator, standing, title
from cardtable_frontends.text.prompt import Command, GoTo, find_command, typed_path

_PLAYBACK_PAUSE = {"off": 0, "fast": 0.3, "normal": 0.8, "slow": 2}  # seconds between the moves of a solution


class TableScreen:
    def __init__(self, app: App, advice: Advice, session: Session) -> None:
        self._app = app
        self._advice = advice
        self._session = session
        self._game = game = session.ruleset.game
        self._commands = [
            Command(
                "table", "describe the table; add a pile for that one alone", self._look, ["look", "board", "show"]
            ),
            Command("moves", "list the moves that are open", self._moves, ["legal"]),
            Command("undo", "take back a move", self._undo, ["u"]),
            Command("redo", "make it again", self._redo),
            Command("tutor", "count the open moves; add on or off to do so after every move", self._tutor),
            Command("score", "show how the score adds up, and the time", self._score),
            Command("hint", "ask the solver, which sees hidden cards, for a move", self._hint),
            Command("verdict", "ask whether the game can still be won; add on or off for every move", self._verdict),
            Command("back", "return to the last position that could be won", self._back),
            Command("solution", "watch the solver finish the game; Control C stops it", self._solution, ["solve"]),
            Command("new", "start a fresh deal; add a deal number to choose which", self._new),
            Command("daily", "start today's deal", self._daily),
            Command("restart", "start this deal again", self._restart),
            Command("rules", "read the rules; add a topic for that one alone", self._rules),
            Command("options", "list the game's options", self._options),
            Command("set OPTION VALUE", "change an option", lambda rest: menus.change_setting(app, game, rest)),
            Command("stats", "show the game's statistics", lambda _: menus.show_statistics(app, game), ["statistics"]),
            Command("export FILE", "write this game to a file", self._export),
            Command("menu", "choose another game; this one is kept", self._menu, ["games", "launcher"]),
            Command("help", "list these commands", self._help, ["?", "h"]),
            *menus.shared_commands(app),
        ]

    def enter(self) -> None:
        self._look("")
        say(f"Type a move, such as {self._examples()}, or help.")

    def handle(self, line: str) -> None:
        # A game's own word for a move comes before any command of the same name.
        own = line.lower() in (rule.word.lower() for rule in self._session.ruleset.rules if rule.gesture == "pile")
        if not own and (command := find_command(self._commands, line)):
            command()
        else:
            self._play(line)

    def leave(self) -> None:
        self._app.leave(self._session)

    def _play(self, text: str) -> None:
        session, made = self._session, len(self._session.moves)
        try:
            self._change(lambda: session.play(text, assist=True), lambda: self._told(made))
        except IllegalMove as refusal:
            if self._app.preferences.audio and sys.stdout.isatty():
                print(end="\a")
            say(f"Refused. {refusal}" if session.options.messages else "Refused.")
        except InvalidMove as error:
            guess = "" if "Did you mean" in str(error) else did_you_mean(text[:40], [c.name for c in self._commands])
            say(f"{error}{guess or ' Type help for the commands.'}")

    def _change(self, change: Callable[[], None], summary: Callable[[], list[str]]) -> None:
        """Nothing is said until the change has been made, and so saved."""
        before = self._session.view
        change()
        narrator = self._narrator()
        described = narrator.table() if self._app.preferences.terminal == "compact" else narrator.changes(before)
        say(*summary(), *described, *standing(self._session))
        self._live_verdict()

    def _told(self, since: int) -> list[str]:
        """The moves after the first `since`."""
        before, first, *more = self._session.steps[since:]
        assert first.move is not None
        followed = [f"Then, by themselves: {', '.join(step.text for step in more)}."] if more else []
        return [f"Move {since + 1}, {first.text}. {notation.spoken(before.position, first.move)}.", *followed]

    def _narrator(self) -> Narrator:
        return Narrator(self._session.view, compact=self._app.preferences.terminal == "compact")

    def _examples(self) -> str:
        return listed(notation.examples(self._session.ruleset), "or")

    def _look(self, rest: str) -> None:
        session, wanted = self._session, rest.lower()
        if not wanted:
            say(title(session), *self._narrator().table(), *standing(session))
            self._live_verdict()
            return
        piles = [
            pile
            for pile in session.ruleset.piles
            if wanted in (pile.name, pile.role, pile.noun, pile.label.removeprefix("the "))
        ]
        say(*[self._narrator().pile(pile) for pile in piles] or [f'There is no pile "{rest[:40]}".'])

    def _moves(self, _: str) -> None:
        session = self._session
        with session.guarded():
            lines = [f"{session.text(move)}: {notation.spoken(session.position, move)}." for move in session.legal]
        say(*lines or ["No move is open."])

    def _undo(self, _: str) -> None:
        self._change(self._session.undo, self._went_back)

    def _went_back(self) -> list[str]:
        made = len(self._session.moves)
        return [f"Back to the position after move {made}." if made else "Back to the deal."]

    def _redo(self, _: str) -> None:
        made = len(self._session.moves)
        self._change(self._session.redo, lambda: self._told(made))

    def _tutor(self, rest: str) -> None:
        if rest:
            menus.change_setting(self._app, self._game, f"tutor {rest}")
        if not rest or self._session.options.tutor:
            say(self._session.tutor)

    def _score(self, _: str) -> None:
        session = self._session
        say(title(session), *(f"{label}: {points}." for label, points in session.breakdown), standing(session)[0])

    def _hint(self, _: str) -> None:
        say(self._advice.hint(self._session))

    def _verdict(self, rest: str) -> None:
        if rest:
            menus.change_setting(self._app, None, f"verdict {rest}")
            self._live_verdict()
        else:
            say(self._advice.verdict(self._session))

    def _live_verdict(self) -> None:
        if self._app.preferences.verdict and self._session.status == "playing":
            say(self._advice.quick_verdict(self._session))

    def _back(self, _: str) -> None:
        message, moves = self._advice.last_winnable(self._session)
        say(message)
        if moves is not None:
            self._change(lambda: self._session.rewind(moves), self._went_back)

    def _solution(self, _: str) -> None:
        session = self._session
        message, moves = self._advice.solution(session)
        say(message)
        pause = _PLAYBACK_PAUSE[self._app.preferences.animation] if sys.stdout.isatty() else 0
        try:
            for move in moves:
                time.sleep(pause)
                session.play(move)
                say(*self._told(len(session.moves) - 1))
        except KeyboardInterrupt:
            say("", "Stopped. The game is yours from here.")
            self._look("")
        else:
            if moves:
                say(*standing(session))

    def _new(self, rest: str) -> NoReturn:
        raise GoTo(self._advice.new_game(self._game, rest))

    def _daily(self, _: str) -> NoReturn:
        raise GoTo(self._advice.daily_game(self._game, datetime.date.today()))

    def _restart(self, _: str) -> NoReturn:
        raise GoTo(self._app.restart(self._session))

    def _rules(self, rest: str) -> None:
        menus.show_rules(self._session.ruleset, self._session.options, rest)

    def _options(self, _: str) -> None:
        menus.show_options(self._app, self._game)
        say("To change one, type set, its name and a value.")

    def _export(self, rest: str) -> None:
        path = typed_path(rest)
        if path.is_file():
            raise CardtableError(f"{path} already exists. Choose another name.")
        self._app.export_game(self._session, path)
        say(f"Wrote this game, with {counted(len(self._session.moves), 'move')}, to {path}.")

    def _menu(self, _: str) -> NoReturn:
        raise GoTo(None)

    def _help(self, rest: str) -> None:
        if rest:
            self._rules(rest)
            return
        say(
            f"Type one move or command a line. Moves look like {self._examples()}.",
            "A card is its rank and then its suit: Qh is the queen of hearts, and Td or 10d the 10 of diamonds.",
        )
        menus.show_commands(self._commands)
