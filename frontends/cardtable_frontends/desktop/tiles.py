"""A game's tile in the launcher: a picture of its real layout, a line about it, and its options."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from cardtable import Card, CardtableError, Game, Session
from cardtable.app.application import SavedGame
from cardtable.language.phrases import clock, counted
from cardtable.play.geometry import Box, Geometry
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.table.painting import paint_slot
from cardtable_frontends.desktop.widgets import controls
from cardtable_frontends.desktop.widgets.controls import Button
from cardtable_frontends.desktop.widgets.ui import Region, Ui

if TYPE_CHECKING:
    from cardtable_frontends.desktop.desk import Desk

TEXT_HEIGHT = 108
_PICTURED_DEAL = 7


class Tile:
    def __init__(self, desk: Desk, game: Game) -> None:
        self._desk, self._game = desk, game
        self._problem = ""
        self._winnable = False
        self._picture: tuple[object, list[Box], list[tuple[Card | None, Box]]] = (None, [], [])

    def _refresh(self, size: tuple[float, float]) -> None:
        desk = self._desk
        key = size, desk.art.aspect, desk.options_changes
        if key == self._picture[0]:
            return
        self._picture = key, [], []
        try:
            session = Session(desk.app.ruleset(self._game), _PICTURED_DEAL)
        except CardtableError as error:
            self._problem = str(error)
            return
        self._problem, self._winnable, piles = "", session.options.deals == "winnable", session.view.piles
        geometry = Geometry(list(piles), Box(0, 0, *size), desk.art.aspect)
        cards = []
        for pile, faces in piles.items():
            shown = list(zip(faces, geometry.cards(pile, len(faces), faces.count(None)), strict=True))
            cards += shown[-1:] if pile.fan == "none" else shown
        self._picture = key, [geometry.slot(pile) for pile in piles if pile.slot and not piles[pile]], cards

    def _play(self) -> None:
        if self._desk.art.deck:
            self._desk.commands.play(self._game)

    def draw_recent(self, ui: Ui, box: Box, saved: SavedGame | None) -> None:
        canvas, region_id = ui.canvas, f"recent {self._game.id}"
        ui.add(Region(region_id, box, self._play))
        canvas.fill(box, theme.PANEL, 11)
        canvas.outline(box, theme.ACCENT if ui.is_hovered(region_id) else theme.LINE, 11)
        text = Box(box.x + 13, box.y + 6, box.width - 46, 22)
        canvas.text(self._game.name, text, theme.STRONG)
        if saved and not saved.problem:
            line = f"Continue  ·  {counted(saved.moves, 'move')}  ·  {clock(saved.seconds)}"
            canvas.text(line, text.moved(0, 18), theme.SMALL, theme.ACCENT)
        else:
            canvas.text("Played lately  ·  Deal again", text.moved(0, 18), theme.SMALL, theme.MUTED)
        canvas.icon("more", box.right_part(36), theme.MUTED)
        ui.focus_ring(region_id, box, 11)

    def draw(self, ui: Ui, box: Box, saved: SavedGame | None) -> None:
        canvas, game, region_id = ui.canvas, self._game, f"play {self._game.id}"
        ui.add(Region(region_id, box, self._play))
        if not box.overlap(canvas.clip):
            return
        lit = ui.is_hovered(region_id)
        picture = box.top_part(box.height - TEXT_HEIGHT).grown(-6)
        canvas.fill(box, theme.PANEL, 11)
        canvas.fill(picture, theme.rgb(0x27875A) if lit else theme.rgb(0x1F7048), 6)
        canvas.outline(box, theme.ACCENT if lit else theme.LINE, 11, 1.5 if lit else 1)
        self._draw_picture(ui, picture.grown(-5))
        text = Box(box.x + 13, picture.bottom + 6, box.width - 26, 26)
        canvas.text(game.name, text, theme.HEADING)
        line = self._problem or game.summary
        canvas.paragraph(line, text.moved(0, 26).top_part(38), theme.SMALL, theme.BAD if self._problem else theme.MUTED)
        if saved:
            self._draw_badge(ui, picture, saved)
        ui.focus_ring(region_id, box, 11)
        self._draw_options(ui, box.grown(-6).bottom_part(28))

    def _draw_picture(self, ui: Ui, area: Box) -> None:
        canvas, scale = ui.canvas, ui.canvas.scale
        self._refresh((round(area.width * scale), round(area.height * scale)))
        _, slots, cards = self._picture
        if not canvas.shown:
            return
        for slot in slots:
            paint_slot(canvas, slot.scaled(1 / scale).moved(area.x, area.y))
        for face, box in cards:
            self._desk.art.paint(canvas, face, box.scaled(1 / scale).moved(area.x, area.y))

    def _draw_badge(self, ui: Ui, picture: Box, saved: SavedGame) -> None:
        text = "Save kept, but cannot be opened" if saved.problem else f"Continue  ·  {counted(saved.moves, 'move')}"
        badge = picture.grown(-6).bottom_part(24).centred(ui.canvas.measure(text, theme.LABEL) + 22, 24)
        ui.canvas.glow(badge.moved(0, 1), theme.faded(theme.BLACK, 0.5), 12, 4)
        ui.canvas.fill(badge, theme.BAD if saved.problem else theme.ACCENT, 12)
        ui.canvas.text(text, badge, theme.LABEL, theme.ON_ACCENT, "centre")

    def _draw_options(self, ui: Ui, row: Box) -> None:
        if self._problem:
            return
        commands = self._desk.commands
        options = Button("Options", partial(commands.show_options, self._game), icon="options")
        box = row.left_part(controls.button_width(ui, options, theme.LABEL, 7))
        controls.button(ui, options, box, region_id=f"options {self._game.id}", flat=True, font=theme.LABEL)
        switch = row.right_part(104).moved(-7, 0)
        ui.canvas.text(
            "Winnable", switch.left_part(66), theme.SMALL, theme.TEXT if self._winnable else theme.MUTED, "right"
        )
        change = partial(commands.set_winnable, self._game)
        controls.switch(ui, f"winnable {self._game.id}", switch, self._winnable, change, size=0.8)
