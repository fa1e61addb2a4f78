"""What the menus and buttons do, which includes changing the screen."""

from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from cardtable import Game, Session
from cardtable.frontend import Dealt, Pending, RuleChange, _
from cardtable_frontends.desktop.dialogs import questions
from cardtable_frontends.desktop.dialogs.about import about
from cardtable_frontends.desktop.dialogs.deals import DealNumber, FindingDeal
from cardtable_frontends.desktop.dialogs.decks import DeckChooser
from cardtable_frontends.desktop.dialogs.help import Help
from cardtable_frontends.desktop.dialogs.records.score import ScoreSheet
from cardtable_frontends.desktop.dialogs.window_size import WindowSize
from cardtable_frontends.desktop.services import Services
from cardtable_frontends.desktop.shell.files import Files
from cardtable_frontends.desktop.table.panels.pause import Pause
from cardtable_frontends.desktop.table.screen import TableScreen
from cardtable_frontends.desktop.widgets import Action, Button, Layer

if TYPE_CHECKING:
    from cardtable_frontends.desktop.launcher.screen import Launcher


class Commands:
    def __init__(self, services: Services) -> None:
        self._services, self._app, self._layers = services, services.app, services.layers
        self.files = Files(services, self.show_table)
        self._launcher: Launcher | None = None

    def available(self) -> dict[str, Action]:
        """The commands that can be used now, by id. The menus and the table's buttons grey out the others."""
        services, show, table = self._services, self._layers.open, self.table
        session = table.session if table else None
        commands: dict[str, Action] = {
            "deck": lambda: show(DeckChooser(services)),
            "quit": services.host.quit,
            "statistics": partial(self._show_statistics, session),
            "window size": lambda: show(WindowSize(services, _("Window size"))),
            "preferences": self._show_preferences,
            "table": self.files.choose_table,
            "overview": lambda: show(Help(services.ui, session, "Overview")),
            "index": lambda: show(Help(services.ui, session, "index")),
            "using help": lambda: show(Help(services.ui, session, "using help")),
            "about": lambda: show(about(self._app, session)),
        }
        if services.art.deck:
            commands["import"] = self.files.import_game
        if services.art.deck and self._app.catalog.games:
            commands["calendar"] = partial(self._show_calendar, session.ruleset.game if session else None)
        return commands | self._available_at(table) if table else commands

    def _available_at(self, table: TableScreen) -> dict[str, Action]:
        session, can_deal = table.session, self._services.art.deck is not None
        game, playing = session.ruleset.game, session.status == "playing"
        show, actions = self._layers.open, self._app.actions
        commands: dict[str, tuple[bool, Action]] = {
            "launcher": (True, self.show_launcher),
            "export": (True, partial(self.files.export_game, session)),
            "new": (can_deal, partial(self.new_game, game)),
            "restart": (can_deal, partial(self._restart, session)),
            "number": (can_deal, lambda: show(DealNumber(session.deal.number, partial(self.new_game, game)))),
            "paste": (can_deal, partial(self._paste, game)),
            "daily": (can_deal, partial(self._daily_unless_won, game)),
            "undo": (session.can_undo, session.undo),
            "redo": (session.can_redo, session.redo),
            "hint": (playing, table.advice.hint),
            "send home": (playing and table.scene.controller.has_foundations, table.send_home),
            "pause": (playing, lambda: show(Pause())),
            "finish": (playing and table.verdict.offers_finish, partial(self._finish, table)),
            "last winnable": (actions.can_go_back(session) and session.ruleset.can_be_won, table.advice.go_back),
            "solution": (playing and session.ruleset.can_be_won, table.advice.show_solution),
            "game options": (True, partial(self.show_options, game)),
            "score": (True, lambda: show(ScoreSheet(session))),
        }
        return {name: action for name, (enabled, action) in commands.items() if enabled}

    def _finish(self, table: TableScreen) -> None:
        if self._app.actions.finish_is_early(table.session):
            self._layers.open(questions.before_finish(self._app, table.advice.finish))
        else:
            table.advice.finish()

    # Screens

    @property
    def table(self) -> TableScreen | None:
        return self._layers.screen if isinstance(self._layers.screen, TableScreen) else None

    def show_launcher(self) -> None:
        from cardtable_frontends.desktop.launcher.screen import Launcher

        if self.table:
            self._services.art.free_memory()
        self._leave_screen()
        if self._launcher:
            self._launcher.come_back()
        self._layers.screen = self._launcher = self._launcher or Launcher(self._services, self)
        self._services.host.set_title("Cardtable")

    def show_table(self, session: Session) -> TableScreen:
        self._leave_screen(keeping=session)
        try:
            self._layers.screen = table = TableScreen(self._services, self.available, session)
        except Exception:  # a game's own code can fail here, and the window must not be left with no screen
            self.show_launcher()
            raise
        self._services.host.set_title(f"{' '.join(_(session.ruleset.game.name).split())} - Cardtable")
        return table

    def renew_screen(self) -> None:
        focus, self._launcher = self._services.ui.focus, None
        if table := self.table:
            self.show_table(table.session)
        else:
            self.show_launcher()
        self._services.ui.focus = focus  # it may be in a dialog, which stays open

    def _leave_screen(self, keeping: Session | None = None) -> None:
        self._services.ui.focus = ""
        if table := self.table:
            self._layers.screen = Layer()
            table.close()
            if table.session is not keeping:  # leaving a stuck game would count it as lost
                self._app.leave(table.session)

    # Dealing

    def play(self, game: Game) -> None:
        self._show_when_dealt(self._app.actions.play(game), _("Finding a winnable deal"))

    def new_game(self, game: Game, number: int | None = None) -> None:
        self._show_when_dealt(self._app.actions.deal(game, number), _("Finding a winnable deal"))

    def _paste(self, game: Game) -> None:
        self._show_when_dealt(self._app.actions.paste(game, self._services.host.clipboard(), _("The clipboard")), "")

    def _daily(self, game: Game, day: date) -> None:
        self._show_when_dealt(self._app.actions.daily(game, day), _("Finding the daily deal"))

    def _daily_unless_won(self, game: Game) -> None:
        if (today := date.today()) in self._app.records.days_won(game):
            self._show_calendar(game)
        else:
            self._daily(game, today)

    def _restart(self, session: Session) -> None:
        self.show_table(self._app.restart(session))

    def _show_when_dealt(self, dealing: Pending[Dealt], title: str) -> None:
        if not dealing.done:
            self._layers.open(FindingDeal(title, dealing, partial(self._show_when_dealt, dealing, title)))
            return
        dealt = dealing.result()
        self._show_dealt(dealt.session, dealt.warning or dealt.note)

    def _show_dealt(self, session: Session, message: str = "") -> None:
        table, game = self.show_table(session), session.ruleset.game
        saved = () if session.touched else self._app.saved_games()
        if any(each.game == game.id and not each.problem for each in saved):
            back = Button("go back", _("Go back to it"), partial(self.play, game))
            table.tell(f"{message} {_('Your last game is kept until you move.')}".strip(), 8 if message else 5, back)
        elif message:
            table.tell(message, 5 if session.touched else 6)

    # Records

    def _show_statistics(self, session: Session | None) -> None:
        from cardtable_frontends.desktop.dialogs.records.statistics import Statistics

        self._layers.open(Statistics(self._services, session, self._show_dealt))

    def _show_calendar(self, game: Game | None) -> None:
        from cardtable_frontends.desktop.dialogs.records.calendar import DailyCalendar

        self._layers.open(DailyCalendar(self._services, game, self._daily))

    # Options

    def _show_preferences(self) -> None:
        from cardtable_frontends.desktop.dialogs.preferences import Preferences

        self._layers.open(Preferences(self._services))

    def show_options(self, game: Game) -> None:
        from cardtable_frontends.desktop.dialogs.options.form import OptionsForm

        change = partial(self.change_options, game)
        self._layers.open(OptionsForm(self._services, game, change, self.new_game, offers_deal=self.table is None))

    def change_options(self, game: Game, changes: Mapping[str, Any]) -> None:
        """While a table is in view, `game` is the one on it."""
        self._services.options_changes += 1
        if self.table is None:
            self._app.set_options(game, changes)
        elif change := self._app.actions.change_options(self.table.session, changes):
            self._offer_to_start_again(self.table.session, change)

    def _offer_to_start_again(self, session: Session, change: RuleChange) -> None:
        game = session.ruleset.game
        again = partial(self.new_game, game) if change.needs_new_deal else partial(self._restart, session)
        if not session.touched:
            again()
        elif session.status == "playing":
            self._layers.open(questions.after_rule_change(change, again))
        elif self.table:
            self.table.tell(_("Your choice applies from the next deal."), 5)
