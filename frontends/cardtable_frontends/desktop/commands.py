"""What the menus and buttons do."""

from __future__ import annotations

import datetime
import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardtable import Deal, Game, Session
from cardtable.decks import Deck, install_deck
from cardtable.language.phrases import listed
from cardtable.options.models import changed_rules
from cardtable_frontends.desktop.dialogs.deals import DealNumber, FindingDeal
from cardtable_frontends.desktop.dialogs.files import EXPORT_SUFFIX, GAME_SUFFIXES, FileDialog
from cardtable_frontends.desktop.dialogs.options import OptionsForm
from cardtable_frontends.desktop.dialogs.records import Statistics
from cardtable_frontends.desktop.table.notice import Notice
from cardtable_frontends.desktop.widgets.controls import Button
from cardtable_frontends.desktop.widgets.dialog import Message

if TYPE_CHECKING:
    from cardtable_frontends.desktop.desk import Desk


class Commands:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._app = desk, desk.app
        self._folder = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises where there is none)

    @property
    def _session(self) -> Session:
        assert self._desk.table is not None
        return self._desk.table.session

    # Dealing

    def play(self, game: Game) -> None:
        """Continue the game's save, or else deal."""
        if session := self._app.resume(game):
            self._desk.show_table(session)
        else:
            self.new_game(game)

    def new_game(self, game: Game | None = None) -> None:
        game = game or self._session.ruleset.game
        if self._app.options(game).deals == "random":
            self._deal(game, None)
        else:
            query = self._desk.advisor.next_deal(self._app.ruleset(game))
            self._desk.open(FindingDeal("Finding a winnable deal", query, partial(self._deal, game)))

    def daily_deal(self) -> None:
        game = self._session.ruleset.game
        query = self._desk.advisor.daily_deal(self._app.ruleset(game), datetime.date.today())
        self._desk.open(FindingDeal("Finding today's deal", query, partial(self._continue_or_deal, game)))

    def _continue_or_deal(self, game: Game, deal: Deal, message: str) -> None:
        if session := self._app.resume(game, deal):
            self._desk.show_table(session)
            assert self._desk.table is not None
            self._desk.table.notice = Notice("You have already begun today's deal. This is where you were.", seconds=5)
        else:
            self._deal(game, deal, message or "This is today's deal. It can be won, and everyone gets the same cards.")

    def deal_by_number(self) -> None:
        session = self._session
        self._desk.open(DealNumber(session.deal.number, partial(self._deal, session.ruleset.game)))

    def restart(self) -> None:
        self._desk.show_table(self._app.restart(self._session))

    def _deal(self, game: Game, deal: Deal | int | None, message: str = "") -> None:
        left = self._desk.table.session if self._desk.table else None
        self._desk.show_table(self._app.new_game(game, deal))
        assert self._desk.table is not None
        if message:
            self._desk.table.notice = Notice(message, seconds=6)
        elif left and left.touched and left.status == "playing":
            back = Button("Go back to it", partial(self.play, left.ruleset.game))
            self._desk.table.notice = Notice("Your last game is kept until you move.", buttons=[back], seconds=5)

    def can_go_back(self) -> bool:
        session = self._session
        return bool(session.moves) and session.status != "won" and session.options.undo != "off"

    # Options

    def show_options(self, game: Game | None = None) -> None:
        self._desk.open(OptionsForm(self._desk, game or self._session.ruleset.game))

    def set_winnable(self, game: Game, on: bool) -> None:
        self.change_options(game, {"deals": "winnable" if on else "random"})

    def change_options(self, game: Game, changes: Mapping[str, Any]) -> None:
        before = self._app.options(game)
        self._app.set_options(game, changes)
        self._desk.options_changes += 1
        after, table = self._app.options(game), self._desk.table
        changed = changed_rules(before, after)
        if table is None or table.session.ruleset.game.id != game.id or not changed:
            return
        session, needs_new_deal = table.session, after.deals == "winnable"
        if not changed_rules(session.options, after) or (changed == ["deals"] and not needs_new_deal):
            return
        again = Button("New deal now", self.new_game) if needs_new_deal else Button("Restart now", self.restart)
        if not session.touched and again.action:
            again.action()
        elif session.status == "playing":
            titles = listed(game.settings()[key].title for key in changed)
            text = f"You changed {titles}, but a game keeps the rules that it was dealt with. Start again, or wait?"
            wait = Button("Wait for the next deal", None, primary=True)
            self._desk.open(Message("The rules have changed", text, [again, wait]))

    def toggle_full_screen(self) -> None:
        full = not self._app.preferences.full_screen
        self._desk.host.set_full_screen(full)
        self._app.set_preference("full_screen", full)

    def show_statistics(self) -> None:
        table = self._desk.table
        self._desk.open(Statistics(self._app, table.session.ruleset.game.id if table else None))

    # Files

    def import_game(self) -> None:
        self._desk.open(FileDialog("Import game", "Import", self._import, self._folder))

    def _import(self, path: Path) -> None:
        self._desk.show_table(self._app.import_game(path))
        self._folder = path.parent

    def export_game(self) -> None:
        session = self._session
        name = f"{session.ruleset.game.id}-{session.deal.number or 'game'}{EXPORT_SUFFIX}"
        self._desk.open(FileDialog("Export game", "Export", partial(self._export, session), self._folder, name))

    def _export(self, session: Session, path: Path) -> None:
        self._app.export_game(session, path)
        self._folder = path.parent
        if table := self._desk.table:
            table.notice = Notice(f"Exported to {path}", seconds=6)

    def use_deck(self, deck: Deck) -> None:
        self._desk.art.use(deck)
        self._app.set_preference("deck", deck.name)

    def take_dropped(self, path: Path) -> None:
        """A deck to install and use, or an exported game to open."""
        if path.suffix.lower() in GAME_SUFFIXES:
            self._import(path)
        else:
            installed = install_deck(path, self._app.folders.decks)
            self.use_deck(next((deck for deck in self._desk.art.available() if deck.path == installed.path), installed))
        for dialog in self._desk.dialogs:
            dialog.close()
