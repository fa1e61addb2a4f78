"""Choosing the table. Each choice applies at once."""

import os
from collections.abc import Sequence
from functools import partial

from cardtable import Box, Card
from cardtable.decks import BITMAP_SUFFIXES, BackdropJob
from cardtable.frontend import Choice, _
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.card_art import CORNER
from cardtable_frontends.desktop.dialogs.files import FileDialog
from cardtable_frontends.desktop.graphics.canvas import Canvas
from cardtable_frontends.desktop.graphics.picture import Picture
from cardtable_frontends.desktop.services import Services
from cardtable_frontends.desktop.table_art import PALETTES
from cardtable_frontends.desktop.widgets import Button, Dialog, Ui, controls

_COLUMNS = 4
_PREVIEW_SIZE = (144, 100)
_LABEL_HEIGHT, _INSET = 28, 7
_SHOWN_CARDS = (None, Card.parse("Ks"), Card.parse("Qh"))


class TableChooser(Dialog):
    width = 680
    footer_height = 30

    def __init__(self, services: Services) -> None:
        super().__init__(_("Table"))
        self._services, self._app = services, services.app
        self._job: BackdropJob | None = None
        self._picture: Picture | None = None
        self.first_focus = f"table {self._app.preferences.table}"

    def close(self) -> None:
        super().close()
        if self._job:
            self._job.cancel()

    def buttons(self) -> Sequence[Button]:
        return [Button("browse", _("Choose a picture…"), self._browse), *super().buttons()]

    def _browse(self) -> None:
        from platformdirs import user_pictures_path

        table_art, pictures = self._services.table_art, user_pictures_path()
        # The last picture's whole drive may have gone.
        around_last = table_art.picture_file.parents if table_art.picture_file else []
        start = next(filter(os.path.isdir, [*around_last, pictures, *pictures.parents]), pictures)
        title, use = _("Choose a picture"), table_art.choose_picture
        self._services.layers.open(FileDialog(title, _("Use"), use, start, suffixes=BITMAP_SUFFIXES))

    def _choose(self, table: str) -> None:
        if table == "picture" and (self._job is None or self._job.problem):
            self._browse()
        else:
            self._app.set_preference("table", table)

    def draw_body(self, ui: Ui, box: Box) -> float:
        self._update_picture(ui)
        tables, width = self._services.preference_settings["table"].choices, box.width / _COLUMNS
        height = (width - 2 * _INSET) * _PREVIEW_SIZE[1] / _PREVIEW_SIZE[0] + _INSET + _LABEL_HEIGHT
        for index, table in enumerate(tables):
            row, column = divmod(index, _COLUMNS)
            self._draw_table(ui, table, Box(box.x + column * width, box.y + row * (height + 4), width, height))
        return -(-len(tables) // _COLUMNS) * (height + 4)

    def _update_picture(self, ui: Ui) -> None:
        path = self._services.table_art.picture_file
        if path != (self._job.path if self._job else None):
            if self._job:
                self._job.cancel()
            size = round(_PREVIEW_SIZE[0] * ui.scale), round(_PREVIEW_SIZE[1] * ui.scale)
            self._job, self._picture = BackdropJob(path, size, self._app.folders.cache) if path else None, None
        if self._job and not self._job.done:
            ui.again(0.1)
        elif self._job and self._job.pixels and not self._picture:
            self._picture = Picture(*self._job.size, self._job.pixels)

    def _draw_table(self, ui: Ui, table: Choice, tile: Box) -> None:
        canvas, palette, in_use = ui.canvas, PALETTES[table.value], table.value == self._app.preferences.table
        controls.list_row(ui, f"table {table.value}", tile, partial(self._choose, table.value), chosen=in_use)
        cloth = tile.top_part(tile.height - _LABEL_HEIGHT + _INSET).grown(-_INSET)
        if table.value == "picture" and self._picture:
            canvas.picture(self._picture, cloth)
        else:
            canvas.fill(cloth, palette.felt, 2)
        if table.value == "picture" and not self._picture:
            canvas.icon("new", cloth, theme.MUTED, 30)
        else:
            self._draw_cards(canvas, palette, cloth)
        canvas.outline(cloth, theme.ACCENT if in_use else theme.LINE, 2, 2 if in_use else 1)
        label, colour = tile.bottom_part(_LABEL_HEIGHT), theme.ACCENT if in_use else theme.TEXT
        canvas.text(table.label, label, theme.LABEL, colour, "centre")

    def _draw_cards(self, canvas: Canvas, palette: theme.Palette, cloth: Box) -> None:
        """A short column of the deck in use, and an empty foundation."""
        art = self._services.art
        width = min(cloth.height * 0.56 * art.aspect, cloth.width * 0.36)
        card = cloth.centred(width, width / art.aspect).moved(0, -cloth.height * 0.115)
        for face, drop in zip(_SHOWN_CARDS, (0, 0.07, 0.23), strict=True):
            art.paint(canvas, face, card.moved(-width * 0.62, drop * cloth.height))
        slot = card.moved(width * 0.62, 0)
        canvas.fill(slot, palette.slot, width * CORNER)
        canvas.outline(slot, palette.slot_edge, width * CORNER)
        canvas.text("A", slot, theme.Font(round(width * 0.46), "Semibold"), palette.slot_mark, "centre")

    def draw_footer(self, ui: Ui, box: Box) -> None:
        text = _("You can also drop a picture on this window.")
        ui.canvas.text(text, box.bottom_part(20).without_left(_INSET), theme.SMALL, theme.MUTED)
