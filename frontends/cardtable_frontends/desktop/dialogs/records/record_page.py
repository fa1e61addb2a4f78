"""One record in full: its figures, a chart of the latest games, and a list of them."""

from collections.abc import Callable
from functools import partial

from cardtable import Box, Session
from cardtable.frontend import Choice, PlayedGame, Record, _, clock, day_in_words, grouped, ngettext
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.dialogs.records.chart import COLOURS, draw_chart
from cardtable_frontends.desktop.dialogs.records.score import signed
from cardtable_frontends.desktop.services import Services
from cardtable_frontends.desktop.widgets import Button, Ui, controls

NO_FIGURE = "\N{EN DASH}"
_TILE_HEIGHT, _CHART_HEIGHT, _ROW, _GAP = 76, 84, 32, 8


def figure(written: Callable[[int], str], value: float | None) -> str:
    return NO_FIGURE if value is None else written(int(value))


class RecordPage:
    def __init__(self, services: Services, record: Record, show_table: Callable[[Session], object]) -> None:
        self._services, self.record, self._show_table = services, record, show_table
        records = services.app.records
        self._rules, self._details = records.rules_name(record), records.details(record)
        if (balance := records.balance(record)) is not None:
            self._rules += "  ·  " + _("Balance {points}", points=signed(balance))
        played = sum(each.played for each in services.app.statistics() if each.game == record.game)
        if others := played - record.played:
            self._rules += "  ·  " + ngettext(
                "{count} game with other rules or deals is under All games.",
                "{count} games with other rules or deals are under All games.",
                others,
            )
        self._has_wins = records.has_wins(record)
        self._charted = "score"

    def draw(self, ui: Ui, box: Box) -> float:
        y = box.y + ui.canvas.paragraph(self._rules, box, colour=theme.MUTED) + 10
        y += self._draw_tiles(ui, Box(box.x, y, box.width, 0)) + 8
        if recent := self._details.recent:
            y += self._draw_chart(ui, Box(box.x, y, box.width, 0)) + 10
        for index, played in enumerate(recent):
            self._draw_played(ui, index, played, Box(box.x, y + index * _ROW, box.width, _ROW))
        return y + len(recent) * _ROW - box.y

    def _tiles(self) -> list[tuple[str, str, str]]:
        """Each one's label, figure and note."""
        record, details = self.record, self._details
        played, best_score = grouped(record.played), figure(signed, record.best_score)
        if not self._has_wins:
            average = figure(signed, details.average_score and round(details.average_score))
            return [(_("Played"), played, ""), (_("Best score"), best_score, ""), (_("Average score"), average, "")]
        helped = ngettext("{count} with help", "{count} with help", record.assisted) if record.assisted else ""
        return [
            (_("Played"), played, ngettext("{count} won", "{count} won", record.won)),
            (_("Win rate"), f"{record.won / max(record.played, 1):.0%}", helped),
            (_("Streak"), str(record.streak), _("best {figure}", figure=record.best_streak)),
            (_("Best score"), best_score, self._average(signed, details.average_score)),
            (_("Best time"), figure(clock, record.best_time), self._average(clock, details.average_time)),
            (_("Fewest moves"), figure(str, details.fewest_moves), self._average(str, details.average_moves)),
        ]

    def _average(self, written: Callable[[int], str], value: float | None) -> str:
        """Or why there is no figure, in spite of a win."""
        if value is None:
            return _("without help") if self.record.assisted else ""
        return _("average {figure}", figure=written(round(value)))

    def _draw_tiles(self, ui: Ui, box: Box) -> float:
        canvas, tiles = ui.canvas, self._tiles()
        widest = max(canvas.measure(text, theme.SMALL) for label, _figure, note in tiles for text in (label, note))
        across = len(tiles) if len(tiles) * (widest + 12 + _GAP) <= box.width + _GAP else 3
        width = (box.width + _GAP) / across - _GAP
        for index, (label, value, note) in enumerate(tiles):
            row, column = divmod(index, across)
            tile = Box(box.x + column * (width + _GAP), box.y + row * (_TILE_HEIGHT + _GAP), width, _TILE_HEIGHT)
            canvas.fill(tile, canvas.palette.well, theme.RADIUS)
            line = tile.grown(-4, 0).top_part(20)
            canvas.text(label, line.moved(0, 5), theme.SMALL, theme.MUTED, "centre")
            canvas.text(value, line.moved(0, 28), theme.TITLE, theme.TEXT, "centre")
            canvas.text(note, line.moved(0, 51), theme.SMALL, theme.MUTED, "centre")
        return len(tiles) // across * (_TILE_HEIGHT + _GAP)

    def _draw_chart(self, ui: Ui, box: Box) -> float:
        recent, heading = self._details.recent, box.top_part(28)
        ui.canvas.text(ngettext("The last game", "The last {count} games", len(recent)), heading, theme.STRONG)
        offered = [Choice("score", _("Score")), Choice("seconds", _("Time")), Choice("moves", _("Moves"))]
        strip = heading.right_part(controls.choices_width(ui, offered))
        controls.choices(ui, "charted", strip, offered, self._charted, partial(setattr, self, "_charted"))
        bars = [(getattr(played, self._charted), played.outcome) for played in reversed(recent)]
        written = clock if self._charted == "seconds" else signed
        draw_chart(ui.canvas, box.moved(0, 36).top_part(_CHART_HEIGHT), bars, written)
        return 36 + _CHART_HEIGHT

    def _draw_played(self, ui: Ui, index: int, played: PlayedGame, row: Box) -> None:
        canvas = ui.canvas
        canvas.fill(row.top_part(1), theme.FAINT_LINE)
        canvas.fill(row.left_part(10).centred(8, 8), COLOURS[played.outcome], 4)
        again = Button(f"again {index}", _("Deal again"), partial(self._deal_again, played))
        button = row.right_part(controls.button_width(ui, again, theme.LABEL, 10)).grown(0, -3)
        if played.deal and played.game in self._services.app.catalog.games and self._services.art.deck:
            controls.button(ui, again, button, font=theme.LABEL)
        # Each cell has its share of the row's width.
        cells = [
            (played.outcome_in_words, 0.17),
            (day_in_words(played.day) if played.day else "", 0.21),
            (_("Deal {number}", number=played.deal) if isinstance(played.deal, int) else "", 0.21),
            ("" if played.score is None else _("Score {points}", points=signed(played.score)), 0.16),
            ("" if played.moves is None else ngettext("{count} move", "{count} moves", played.moves), 0.15),
            (clock(played.seconds), 0.1),
        ]
        x, width = row.x + 18, button.x - row.x - 22
        for column, (text, share) in enumerate(cells):
            colour = theme.MUTED if column else theme.TEXT
            canvas.text(text, Box(x, row.y, width * share - 4, row.height), theme.SMALL, colour)
            x += width * share

    def _deal_again(self, played: PlayedGame) -> None:
        self._show_table(self._services.app.records.deal_again(played))
