"""The moves and commands that are typed at the table."""

import sys
import time

from cardtable import App, CardtableError, Controller, IllegalMove, InvalidMove, Session
from cardtable.frontend import _, day_in_words, did_you_mean, listed, move_examples, ngettext, typed_path
from cardtable_frontends.text import menus, records
from cardtable_frontends.text.console import say
from cardtable_frontends.text.narration import figures, hint_in_words, pile_title, scoring_lines, standing, title
from cardtable_frontends.text.presets import preset_commands
from cardtable_frontends.text.prompt import Command, Place, awaited, dealt, find_command
from cardtable_frontends.text.report import Report
from cardtable_frontends.text.unprompted import say_live_verdict

_PLAYBACK_PAUSE = {"off": 0, "fast": 0.3, "normal": 0.8, "slow": 2}  # seconds between the moves of a solution


class TableScreen:
    def __init__(self, app: App, session: Session) -> None:
        self._app, self._actions, self._session = app, app.actions, session
        self._game = session.ruleset.game
        self._report = Report(app, session)

    @property
    def _examples(self) -> str:
        return listed(move_examples(self._session.ruleset), "or")

    @property
    def _commands(self) -> list[Command]:
        """Made each time, since the language may have changed."""
        app, session, game = self._app, self._session, self._game
        return [
            Command(
                "table", _("describe the table; add a pile for that one alone"), self._look, ["look", "board", "show"]
            ),
            Command("moves", _("list the moves that are open"), self._moves, ["legal"]),
            Command("undo", _("take back a move"), self._undo, ["u"]),
            Command("redo", _("make it again"), self._redo),
            Command("home", _("send every card that can go to the foundations"), self._home),
            Command("finish", _("play out a game that is face up and known to be won"), self._finish),
            Command("pause", _("stop the clock until your next move"), self._pause),
            Command("tutor", _("count the open moves; add on or off to do so after every move"), self._tutor),
            Command("score", _("show how the score adds up, and the time"), self._score),
            Command("hint", _("suggest a move; add fair to use only what you have seen, or perfect"), self._hint),
            Command("verdict", _("ask whether the game can still be won; add on or off for every move"), self._verdict),
            Command("back", _("return to the last position that could be won"), self._back),
            Command("keep", _("play on, though no useful move is left"), lambda rest: say(_("Play on."))),
            Command("solution", _("watch the solver finish the game; Control C stops it"), self._solution, ["solve"]),
            Command("new", _("start a fresh deal; add a deal number to choose which"), self._new),
            Command("daily", _("play today's deal; add a date for an earlier day's"), self._daily),
            Command("restart", _("start this deal again"), lambda rest: app.restart(session)),
            Command("rules", _("read the rules; add a topic for that one alone"), self._rules),
            Command("options", _("list the game's options"), lambda rest: menus.show_settings(app, game)),
            Command("set OPTION VALUE", _("change an option"), lambda rest: menus.change_setting(app, game, rest)),
            Command(
                "stats", _("show the game's statistics"), lambda rest: records.statistics(app, game), ["statistics"]
            ),
            Command("recent", _("list your last games; add a number to deal one again"), self._recent),
            Command("calendar", _("tell of the daily deals that you have won"), lambda rest: records.calendar(app)),
            Command("export FILE", _("write this game to a file"), self._export),
            Command("menu", _("choose another game; this one is kept"), lambda rest: "launcher", ["games", "launcher"]),
            Command("help", _("list these commands"), self._help, ["?", "h"]),
            *preset_commands(app, game),
            *menus.shared_commands(app),
        ]

    def enter(self) -> None:
        if day := self._app.records.day_of(self._session):
            say(_("This is the daily deal of {date}.", date=day_in_words(day)))
        self._report.table()
        if introduction := self._app.introduction(self._session):
            say(*introduction)
            self._app.introduced(self._game)
        say(_("Type a move, such as {examples}, or help.", examples=self._examples))

    def handle(self, line: str) -> Place | None:
        self._report.dead_end.collect()
        # A game's own word for a move comes before any command of the same name.
        own = line.lower() in (rule.word.lower() for rule in self._session.ruleset.rules if rule.gesture == "pile")
        if not own and (command := find_command(self._commands, line)):
            return command()
        self._play(line)
        return None

    def _play(self, text: str) -> None:
        try:
            with self._report.moves_made():
                self._session.play(text, assist=True)
        except IllegalMove as refusal:
            if self._app.preferences.audio and sys.stdout.isatty():
                print(end="\a")
            say(_("Refused. {reason}", reason=refusal) if self._session.options.messages else _("Refused."))
        except InvalidMove as error:
            guess = "" if error.suggestion else did_you_mean(text[:40], [each.name for each in self._commands])
            say(str(error) + (guess or " " + _("Type help for the commands.")))

    def _look(self, rest: str) -> None:
        session, wanted = self._session, rest.lower()
        if not wanted:
            self._report.table()
            return
        names = {pile: (pile.name, pile.role, _(pile.noun), pile_title(pile)) for pile in session.ruleset.piles}
        piles = [pile for pile in names if wanted in map(str.lower, names[pile])]
        lines = [self._report.narrator().pile(pile) for pile in piles]
        say(*lines or [_('There is no pile "{name}".', name=rest[:40])])

    def _moves(self, rest: str) -> None:
        session = self._session
        with session.guarded():
            lines = [f"{session.text(move)}: {session.spoken(move)}." for move in session.legal]
        say(*lines or [_("No move is open.")])

    def _undo(self, rest: str) -> None:
        before = self._session.view
        self._session.undo()
        self._report.rewind(before)

    def _redo(self, rest: str) -> None:
        with self._report.moves_made():
            self._session.redo()

    def _home(self, rest: str) -> None:
        with self._report.moves_made():
            Controller(self._session).send_home()

    def _finish(self, rest: str) -> None:
        with self._report.moves_made():
            line = awaited(self._actions.play_out(self._session))
        if not line.moves:
            say(line.message)

    def _pause(self, rest: str) -> None:
        self._session.clock.run(False)
        say(_("The clock is stopped until your next move."))

    def _tutor(self, rest: str) -> None:
        if rest:
            menus.change_setting(self._app, self._game, f"tutor {rest}")
        if not rest or self._session.options.tutor:
            say(self._session.tutor)

    def _score(self, rest: str) -> None:
        terms = [f"{label}: {points}." for label, points in self._session.breakdown]
        terms += scoring_lines(self._session)
        say(title(self._app, self._session), *terms, figures(self._session, with_score=True))

    def _hint(self, rest: str) -> None:
        kinds = {"": self._actions.hint, "fair": self._actions.fair_hint, "perfect": self._actions.perfect_hint}
        if rest.lower() not in kinds:
            raise CardtableError(_("Type hint, hint fair or hint perfect."))
        say(hint_in_words(self._session, awaited(kinds[rest.lower()](self._session))))

    def _verdict(self, rest: str) -> None:
        if rest:
            menus.change_setting(self._app, None, f"verdict {rest}")
            say_live_verdict(self._app, self._session)
        else:
            say(awaited(self._actions.verdict(self._session)).message)

    def _back(self, rest: str) -> None:
        before = self._session.view
        found = awaited(self._actions.go_back(self._session))
        say(found.message)
        if found.moves is not None:
            self._report.rewind(before)

    def _solution(self, rest: str) -> None:
        session = self._session
        line = awaited(self._actions.solution(session))
        say(line.message)
        pause = _PLAYBACK_PAUSE[self._app.preferences.animation] if sys.stdout.isatty() else 0
        try:
            for move in line.moves:
                time.sleep(pause)
                session.play(move)
                say(*self._report.moves_since(len(session.moves) - 1))
        except KeyboardInterrupt:
            say("", _("Stopped. The game is yours from here."))
            self._report.table()
        else:
            if line.moves:
                say(*standing(self._app, session))
                records.tell_of_win(self._app, session)

    def _new(self, rest: str) -> Session:
        return dealt(self._actions.deal(self._game, rest or None))

    def _daily(self, rest: str) -> Session:
        return records.daily(self._app, self._game, rest)

    def _recent(self, rest: str) -> Session | None:
        return records.recent(self._app, self._session, rest)

    def _rules(self, rest: str) -> None:
        menus.show_rules(self._session.ruleset, self._session.options, rest)

    def _export(self, rest: str) -> None:
        path = typed_path(rest)
        if path.is_file():
            raise CardtableError(_("{path} already exists. Choose another name.", path=path))
        self._app.export_game(self._session, path)
        moves = len(self._session.moves)
        wrote = ngettext(
            "Wrote this game, with {count} move, to {path}.",
            "Wrote this game, with {count} moves, to {path}.",
            moves,
            path=path,
        )
        say(wrote)

    def _help(self, rest: str) -> None:
        if rest:
            self._rules(rest)
            return
        say(_("Type one move or command a line. Moves look like {examples}.", examples=self._examples))
        say(_("A card is its rank and then its suit: Qh is the queen of hearts, and Td or 10d the 10 of diamonds."))
        menus.show_commands(self._commands)
