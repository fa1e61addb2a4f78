"""The score's breakdown, and the statistics."""

from collections.abc import Sequence

from cardtable import App, Box, Session
from cardtable.frontend import N_, Record, _, clock
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.widgets import Dialog, Ui

# Each heading, with its width.
_COLUMNS = [
    (N_("Played"), 52), (N_("Won"), 76), (N_("Assisted"), 60), (N_("Streak"), 52), (N_("Longest"), 60),
    (N_("Best score"), 74), (N_("Best time"), 70),
]  # fmt: skip
_COLUMNS_WIDTH = sum(width for _heading, width in _COLUMNS)


def signed(points: int) -> str:
    return f"{points:,}".replace("-", "\N{MINUS SIGN}")


class ScoreSheet(Dialog):
    width = 500
    reads_only = True

    def __init__(self, session: Session) -> None:
        super().__init__(_("Score"))
        with session.guarded():
            notes = [_(str(term.describe())) for term in session.ruleset.terms]
        self._lines = list(zip(session.breakdown, notes, strict=True))
        self._total = session.score

    def draw_body(self, ui: Ui, box: Box) -> float:
        canvas, y = ui.canvas, box.y
        for (label, points), note in self._lines:
            row = Box(box.x, y, box.width, 22)
            canvas.text(label, row.left_part(row.width - 70), theme.STRONG)
            canvas.text(signed(points), row, theme.STRONG, align="right")
            y += 32 + canvas.paragraph(note, Box(box.x, y + 22, box.width - 70, 0), theme.SMALL, theme.MUTED)
        canvas.fill(Box(box.x, y, box.width, 1), theme.LINE)
        total = Box(box.x, y + 8, box.width, 28)
        canvas.text(_("Total"), total, theme.HEADING)
        canvas.text(signed(self._total), total, theme.HEADING, theme.ACCENT, "right")
        return total.bottom - box.y


def _figures(record: Record) -> list[str]:
    none = "\N{EN DASH}"
    return [
        f"{record.played:,}",
        f"{record.won:,} ({record.won / max(record.played, 1):.0%})",
        str(record.assisted),
        str(record.streak),
        str(record.best_streak),
        none if record.best_score is None else signed(record.best_score),
        none if record.best_time is None else clock(record.best_time),
    ]


class Statistics(Dialog):
    width = 740
    reads_only = True

    def __init__(self, app: App, first_game: str | None) -> None:
        super().__init__(_("Statistics"))
        self._names = {game.id: _(game.name) for game in app.catalog.games.values()}
        self._records = sorted(app.statistics(), key=lambda record: record.game != first_game)

    def draw_body(self, ui: Ui, box: Box) -> float:
        canvas = ui.canvas
        if not self._records:
            return canvas.paragraph(_("No game has been finished yet. Wins and losses will be counted here."), box)
        self._draw_cells(ui, [_(heading) for heading, _width in _COLUMNS], box.top_part(22), theme.LABEL, theme.MUTED)
        y, width = box.y + 26, box.width - _COLUMNS_WIDTH - 6
        for record in self._records:
            canvas.fill(Box(box.x, y, box.width, 1), theme.LINE)
            canvas.text(self._names.get(record.game, record.game), Box(box.x, y + 6, width, 22), theme.STRONG)
            self._draw_cells(ui, _figures(record), Box(box.x, y + 6, box.width, 22), theme.BODY, theme.TEXT)
            y += 34 + canvas.paragraph(record.rules_label, Box(box.x, y + 27, box.width, 0), theme.SMALL, theme.MUTED)
        return y - box.y

    def _draw_cells(self, ui: Ui, cells: Sequence[str], row: Box, font: theme.Font, colour: theme.Colour) -> None:
        x = row.right - _COLUMNS_WIDTH
        for cell, (_heading, width) in zip(cells, _COLUMNS, strict=True):
            ui.canvas.text(cell, Box(x - 30, row.y, width + 30, row.height), font, colour, "right")
            x += width
