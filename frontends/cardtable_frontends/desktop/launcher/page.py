"""The part of the launcher that scrolls: its sections, as tiles or as a compact list."""

import math
from collections.abc import Mapping, Sequence

from cardtable import Box, Game
from cardtable.frontend import _
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.launcher import rows
from cardtable_frontends.desktop.launcher.entries import Entries
from cardtable_frontends.desktop.launcher.tile import TEXT_HEIGHT, Tiles
from cardtable_frontends.desktop.widgets import Ui

_GAP, _NARROWEST_TILE, _HEADING = 14, 215, 27


class Page:
    """Draws one frame, from the top of `area` down."""

    def __init__(self, ui: Ui, entries: Entries, tiles: Tiles, area: Box, *, compact: bool) -> None:
        self._ui, self._entries, self._tiles, self._area, self._compact = ui, entries, tiles, area, compact
        self._across = max(int((area.width + _GAP) // (_NARROWEST_TILE + _GAP)), 1)
        self._width = (area.width + _GAP) / self._across - _GAP
        self.height = 0.0

    def draw_sections(self, games: Sequence[Game]) -> None:
        entries = self._entries
        first = [game for game in games if game.featured or game.starter]
        featured = sum(game.featured for game in first)
        if entries.is_returning and not self._compact:
            # A player who has been here before should see their own games without scrolling.
            first = first[: math.ceil(max(featured, 1) / self._across) * self._across]
        placed = {*first, *entries.added}
        leading = {_("Featured"): first[:featured], _("Start here"): first[featured:]}
        rest = {
            _("Added by you"): [game for game in entries.added if game not in first],
            _("More games"): [game for game in games if game not in placed],
        }
        if not (entries.shown_favourites or entries.recent):
            self.draw_games(leading | rest)
            return
        self.draw_games(leading)
        self._shortcuts(_("Favourites"), entries.shown_favourites, "favourite")
        self._shortcuts(_("Played lately"), entries.recent[: self._across], "recent")
        self.draw_games(rest)

    def draw_games(self, sections: Mapping[str, Sequence[Game]], query: str = "") -> None:
        """By their headings, which may be empty."""
        if not self._compact:
            for game, box in self._grid(sections, round(self._width * 0.58) + TEXT_HEIGHT, _GAP):
                self._tiles.draw(self._ui, game, box, query)
            return
        for heading, games in sections.items():
            if games:
                self._heading(heading)
                self.height += _HEADING
                self._draw_list(games, query)

    def _draw_list(self, games: Sequence[Game], query: str) -> None:
        ui, area = self._ui, self._area
        height = rows.row_height(ui, self._entries, area.grown(-4))
        panel = Box(area.x, area.y + self.height, area.width, len(games) * height + 8)
        rows.draw_column_headings(ui, panel.grown(-4, 0).top_part(_HEADING - 4).moved(0, -_HEADING))
        ui.canvas.fill(panel, ui.canvas.palette.panel, 11)
        for index, game in enumerate(games):
            row = panel.grown(-4).top_part(height).moved(0, index * height)
            rows.draw_row(ui, self._entries, game, row, query)
        self.height += panel.height + _GAP

    def _shortcuts(self, heading: str, games: Sequence[Game], kind: str) -> None:
        for game, box in self._grid({heading: games}, rows.SHORTCUT_HEIGHT, 8):
            rows.draw_shortcut(self._ui, self._entries, game, box, kind)

    def _heading(self, text: str, column: int = 0) -> None:
        box = Box(self._left(column) + 2, self._area.y + self.height, self._width, _HEADING - 4)
        self._ui.canvas.text(text, box, theme.STRONG, self._ui.canvas.palette.ink)

    def _left(self, column: int) -> float:
        return self._area.x + column * (self._width + _GAP)

    def _grid(self, sections: Mapping[str, Sequence[Game]], height: float, gap: float) -> list[tuple[Game, Box]]:
        """A place for each game, in rows that are added to the page. A section may start in the middle of a row."""
        cells = [(game, "" if index else name) for name, games in sections.items() for index, game in enumerate(games)]
        places = []
        for start in range(0, len(cells), self._across):
            row = cells[start : start + self._across]
            if headings := {column: heading for column, (_game, heading) in enumerate(row) if heading}:
                for column, heading in headings.items():
                    self._heading(heading, column)
                self.height += _HEADING
            top = self._area.y + self.height
            places += [(game, Box(self._left(at), top, self._width, height)) for at, (game, _name) in enumerate(row)]
            self.height += height + gap
        return places
