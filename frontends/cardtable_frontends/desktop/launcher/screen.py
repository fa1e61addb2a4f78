"""The launcher: every installed game, with search, filters, the daily deal and a random game."""

import random
from datetime import date
from functools import partial

from cardtable import Box, Game
from cardtable.frontend import Filter, _, ngettext
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.launcher.entries import Entries, LauncherCommands
from cardtable_frontends.desktop.launcher.filters import Filters
from cardtable_frontends.desktop.launcher.page import Page
from cardtable_frontends.desktop.launcher.previews import Previews
from cardtable_frontends.desktop.launcher.tile import Tiles
from cardtable_frontends.desktop.services import Services
from cardtable_frontends.desktop.widgets import DIRECTIONS, Button, Layer, Message, Scroller, Ui, controls
from cardtable_frontends.desktop.widgets.ui import nearest

_MARGIN, _WIDEST_PAGE, _WIDEST_SEARCH, _NARROWEST_SEARCH = 24, 1440, 260, 150


class Launcher(Layer):
    """There is one for the whole run, so that the player comes back to the same filters and place."""

    def __init__(self, services: Services, commands: LauncherCommands) -> None:
        self._services, self._commands, self._app = services, commands, services.app
        self._scroller = Scroller("games")
        self._filters = Filters(services, self._find_from_top)
        self._previews = Previews(services)
        self._options_changes = services.options_changes
        self._read()

    def come_back(self) -> None:
        if self._filters.wanted.query:
            self._filters.clear()
        was_returning = self._entries.is_returning
        self._read()
        if self._entries.is_returning != was_returning and self._filters.wanted == Filter():
            self._scroller.offset = 0  # the sections have moved

    def _read(self) -> None:
        app = self._app
        self._installed, self._today = app.catalog.games, date.today()
        self._entries = Entries(self._services, self._commands)
        self._tiles = Tiles(self._entries, self._previews)
        self._games = app.library.find(self._filters.wanted)
        self._streak, self._daily_is_won = app.records.daily_streak(), self._today in app.records.days_won()
        self._problems = [
            _("Plugin {name}: {problem}", name=plugin.name, problem=problem)
            for plugin in app.catalog.plugins
            for problem in plugin.problems
        ] + [
            _('Saved game of "{game}": {problem}', game=saved.game, problem=saved.problem)
            for saved in self._entries.saved.values()
            if saved.problem and saved.game not in self._installed
        ]

    def _find_from_top(self) -> None:
        self._games, self._scroller.offset = self._app.library.find(self._filters.wanted), 0

    def key(self, name: str) -> bool:
        ui = self._services.ui
        tiles = [region for region in ui.regions.values() if region.id.startswith(("favourite ", "recent ", "play "))]
        here = next((tile for tile in tiles if tile.id == ui.focus), None)
        enters_tiles = ui.focus not in ui.regions or (name, ui.focus) == ("Down", "search")
        first = tiles[0] if tiles and ui.focus in ("", "search") else None
        asked = here or (first if self._filters.wanted.query else None)
        if name == "Enter" and first and first.action:
            first.action()
        elif name == "Ctrl+F":
            ui.focus = "search"
        elif name == "Esc":
            self._filters.clear()
        elif name == "F1" and asked and (game := self._installed.get(asked.id.partition(" ")[2])):
            self._entries.show_rules(game)
        elif name in DIRECTIONS and tiles and (here or enters_tiles):
            # Arrows go from tile to tile; Tab reaches what is on them.
            beyond = nearest(here.box, [(tile, tile.box) for tile in tiles], name) if here else tiles[0]
            if beyond is None:
                return name != "Up"
            ui.set_focus(beyond)
            ui.shows_focus = True
        else:
            return self._scroller.key(name)
        return True

    def text(self, text: str) -> None:
        if text.strip():
            self._services.ui.focus = "search"
            self._filters.search.insert(text)

    def draw(self, ui: Ui) -> None:
        if self._options_changes != self._services.options_changes or self._installed is not self._app.catalog.games:
            self._options_changes = self._services.options_changes
            self._previews.forget()
            self._read()
        elif self._today != date.today():
            self._read()
        canvas = ui.canvas
        canvas.fill(canvas.box.top_part(theme.BAR_HEIGHT), canvas.palette.bar)
        width = min(canvas.box.width - 2 * _MARGIN, _WIDEST_PAGE)
        header = Box((canvas.box.width - width) / 2, theme.BAR_HEIGHT + 10, width, 40)
        self._draw_header(ui, header)
        if self._problems:
            self._draw_problems(ui)
        self._filters.draw(ui, header.moved(0, 46).top_part(28), len(self._games))
        top = header.y + 84
        self._scroller.draw(ui, Box(header.x, top, width, canvas.box.bottom - top - 4), partial(self._draw_games, ui))
        self._previews.end_frame(ui)

    def _draw_header(self, ui: Ui, row: Box) -> None:
        ui.canvas.text("Cardtable", row, theme.DISPLAY)
        row = row.without_left(ui.canvas.measure("Cardtable", theme.DISPLAY) + 14).grown(0, -4)
        streak = ngettext("Daily  ·  {count} day", "Daily  ·  {count} days", self._streak)
        daily = streak if self._streak else _("Daily")
        calendar, won = self._commands.available().get("calendar"), self._daily_is_won
        any_game = partial(self._play_any, self._games) if self._games else None
        buttons = [
            Button("daily", daily, calendar, primary=not won, icon="tick" if won else "calendar"),
            Button("random", _("Random"), any_game, icon="dice"),
        ]
        widths = [controls.button_width(ui, button, padding=11) for button in buttons]
        if row.width - sum(widths) - 16 < _NARROWEST_SEARCH:
            buttons[1], widths[1] = buttons[1]._replace(label=""), row.height + 4
        search = row.right_part(min(_WIDEST_SEARCH, row.width - sum(widths) - 16))
        x = search.x - sum(widths) - 16
        for button, width in zip(buttons, widths, strict=True):
            controls.button(ui, button, Box(x, row.y, width, row.height))
            x += width + 8
        self._filters.search.draw(ui, search)

    def _play_any(self, games: list[Game]) -> None:
        self._entries.play(random.SystemRandom().choice(games))

    def _draw_problems(self, ui: Ui) -> None:
        room = self._services.layers.menu.free_part(ui).grown(-6, -3)
        first, *others = self._problems
        if others:
            first += "  " + ngettext("(and {count} more)", "(and {count} more)", len(others))
        details = Message(_("Plugin problems"), "\n\n".join(self._problems))
        button = Button("details", _("Details"), partial(self._services.layers.open, details))
        controls.button(ui, button, room.right_part(72), font=theme.LABEL)
        ui.canvas.text(first, room.left_part(room.width - 84), theme.SMALL, theme.BAD, "right")

    def _draw_games(self, ui: Ui, area: Box) -> float:
        wanted, compact = self._filters.wanted, self._app.preferences.launcher == "list"
        if not self._scroller.offset:
            # Further down, a new row of favourites would move the tile that was starred from under the pointer.
            self._entries.shown_favourites = self._entries.favourites
        page = Page(ui, self._entries, self._tiles, area, compact=compact)
        if not self._games:
            box = Box(area.x, area.y + 60, area.width, 0)
            ui.canvas.paragraph(_nothing_found(wanted), box, theme.HEADING, theme.MUTED, "centre")
        elif wanted == Filter():
            page.draw_sections(self._games)
        else:
            page.draw_games({"": self._games}, wanted.query)
        return page.height


def _nothing_found(wanted: Filter) -> str:
    if wanted == Filter():
        return _("No games are installed.")
    if wanted == Filter(wanted.query):
        return _('No game matches "{query}".', query=wanted.query)
    return _("No game passes these filters.")
