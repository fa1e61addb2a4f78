"""The launcher: every installed game, by family, with search and the recent ones."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

from cardtable import Game
from cardtable.play.geometry import Box
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.tiles import TEXT_HEIGHT, Tile
from cardtable_frontends.desktop.widgets import controls
from cardtable_frontends.desktop.widgets.controls import Button
from cardtable_frontends.desktop.widgets.dialog import Message
from cardtable_frontends.desktop.widgets.scroller import Scroller
from cardtable_frontends.desktop.widgets.text_field import TextField
from cardtable_frontends.desktop.widgets.ui import DIRECTIONS, Layer, Ui, nearest

if TYPE_CHECKING:
    from cardtable_frontends.desktop.desk import Desk

_MARGIN, _GAP, _NARROWEST_TILE = 24, 14, 215
_RECENT_HEIGHT = 52
_ALL = "All games"


class Launcher(Layer):
    def __init__(self, desk: Desk) -> None:
        app = desk.app
        self._desk = desk
        self._games = sorted(app.catalog.games.values(), key=lambda game: (not game.featured, game.name.casefold()))
        self._tiles = {game.id: Tile(desk, game) for game in self._games}
        self._saved = {saved.game: saved for saved in app.saved_games()}
        self._recent = [app.catalog.games[game_id] for game_id in app.recent_games()]
        self._families = list(dict.fromkeys(game.family for game in self._games))
        self._family = _ALL
        self._scroller = Scroller("games")
        self._search = TextField("search", prompt="Search games", icon="search", changed=self._searched)
        self._troubles = [f"Plugin {each.name}: {problem}" for each in app.catalog.plugins for problem in each.problems]
        self._troubles += [
            f'Saved game of "{saved.game}": {saved.problem}'
            for saved in self._saved.values()
            if saved.game not in app.catalog.games
        ]

    def _searched(self, _text: str) -> None:
        self._show(_ALL)

    def _show(self, family: str) -> None:
        self._family, self._scroller.offset = family, 0

    def _choose_family(self, family: str) -> None:
        self._search.set("")
        self._show(family)

    def matches(self) -> list[Game]:
        words = self._search.value.casefold().split()
        found = [
            game
            for game in self._games
            if self._family in (_ALL, game.family)
            and all(word in f"{game.name} {game.id} {game.family} {game.summary}".casefold() for word in words)
        ]
        if not words:
            # A game that a family is named after is one that people come looking for.
            return sorted(
                found, key=lambda game: (not game.featured, game.name != game.family, self._families.index(game.family))
            )
        query = " ".join(words)
        return sorted(
            found, key=lambda game: (not game.name.casefold().startswith(query), query not in game.name.casefold())
        )

    def key(self, name: str) -> bool:
        ui = self._desk.ui
        tiles = [region for region in ui.regions.values() if region.id.startswith(("recent ", "play "))]
        here = next((tile for tile in tiles if tile.id == ui.focus), None)
        if name == "Enter" and ui.focus in ("", "search") and tiles and tiles[0].action:
            tiles[0].action()
        elif name == "Ctrl+F":
            ui.focus = "search"
        elif name == "Esc":
            self._choose_family(_ALL)
        elif (
            name in DIRECTIONS
            and tiles
            and (here or ui.focus not in ui.regions or (name, ui.focus) == ("Down", "search"))
        ):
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
            self._desk.ui.focus = "search"
            self._search.insert(text)

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        canvas.fill(canvas.box.top_part(theme.BAR_HEIGHT), theme.BAR)
        width = min(canvas.box.width - 2 * _MARGIN, 1440)
        page = Box((canvas.box.width - width) / 2, theme.BAR_HEIGHT + 14, width, 40)
        canvas.text("Cardtable", page, theme.DISPLAY)
        self._search.draw(ui, page.right_part(min(260, width / 2)).grown(0, -4))
        if self._troubles:
            self._draw_troubles(ui)
        top = self._draw_families(ui, page.moved(0, 50).top_part(28)) + 14
        self._scroller.draw(ui, Box(page.x, top, width, canvas.box.bottom - top - 4), partial(self._draw_games, ui))

    def _draw_troubles(self, ui: Ui) -> None:
        room = ui.canvas.box.top_part(theme.BAR_HEIGHT).grown(-6, -3).without_left(260)
        more = f"  (and {len(self._troubles) - 1} more)" if len(self._troubles) > 1 else ""
        button = Button("Details", lambda: self._desk.open(Message("Plugin problems", "\n\n".join(self._troubles))))
        controls.button(ui, button, room.right_part(72), font=theme.LABEL)
        ui.canvas.text(self._troubles[0] + more, room.left_part(room.width - 84), theme.SMALL, theme.BAD, "right")

    def _draw_families(self, ui: Ui, row: Box) -> float:
        """Returns where they end."""
        x, y = row.x, row.y
        for family in [_ALL, *self._families]:
            chip = Button(family, partial(self._choose_family, family), primary=family == self._family)
            width = min(controls.button_width(ui, chip, theme.LABEL, 13), 200)
            if x + width > row.right:
                if y > row.y:
                    break  # search finds the rest
                x, y = row.x, y + row.height + 6
            controls.button(ui, chip, Box(x, y, width, row.height), region_id=f"family {family}", font=theme.LABEL)
            x += width + 6
        return y + row.height

    def _draw_games(self, ui: Ui, area: Box) -> float:
        across = max(int((area.width + _GAP) // (_NARROWEST_TILE + _GAP)), 1)
        width = (area.width - _GAP * (across - 1)) / across
        height = round(width * 0.62) + TEXT_HEIGHT
        games, y = self.matches(), area.y
        if self._recent and self._family == _ALL and not self._search.value.strip():
            for column, game in enumerate(self._recent[:across]):
                box = Box(area.x + column * (width + _GAP), y, width, _RECENT_HEIGHT)
                self._tiles[game.id].draw_recent(ui, box, self._saved.get(game.id))
            y += _RECENT_HEIGHT + _GAP
        for index, game in enumerate(games):
            row, column = divmod(index, across)
            box = Box(area.x + column * (width + _GAP), y + row * (height + _GAP), width, height)
            self._tiles[game.id].draw(ui, box, self._saved.get(game.id))
        if not games:
            text = f'No game matches "{self._search.value.strip()}".' if self._games else "No games are installed."
            ui.canvas.text(text, Box(area.x, y + 60, area.width, 30), theme.HEADING, theme.MUTED, "centre")
        return y - area.y + math.ceil(len(games) / across) * (height + _GAP)
