"""A game's tile in the launcher: a picture of its layout, its presets, a line about it, and its options."""

from functools import partial

from cardtable import Box, Game
from cardtable.frontend import _, capitalized, ngettext
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.dialogs.deals import deals_choices, deals_label
from cardtable_frontends.desktop.launcher.entries import Entries
from cardtable_frontends.desktop.launcher.presets import draw_chips
from cardtable_frontends.desktop.launcher.previews import Preview, Previews
from cardtable_frontends.desktop.widgets import Button, Region, Ui, controls
from cardtable_frontends.desktop.widgets.dropdown import ChoiceList, dropdown, dropdown_width

TEXT_HEIGHT = 123


class Tiles:
    def __init__(self, entries: Entries, previews: Previews) -> None:
        self._entries, self._previews, self._services = entries, previews, entries.services

    def draw(self, ui: Ui, game: Game, box: Box, query: str = "") -> None:
        canvas, palette, region_id = ui.canvas, ui.canvas.palette, f"play {game.id}"
        ui.add(Region(region_id, box, partial(self._entries.play, game)))
        if not box.overlap(canvas.clip):
            return
        preview, lit = self._previews.get(ui, game), ui.is_hovered(region_id)
        picture = box.top_part(box.height - TEXT_HEIGHT).grown(-6)
        canvas.fill(box, palette.panel, 11)
        canvas.fill(picture, palette.tile_hover if lit else palette.tile, 6)
        canvas.outline(box, theme.ACCENT if lit else theme.LINE, 11, 1.5 if lit else 1)
        ui.focus_ring(region_id, box, 11)
        self._previews.paint(ui, game, draw_chips(ui, self._entries, game, picture.grown(-5)).grown(-3))
        text = Box(box.x + 13, picture.bottom + 5, box.width - 26, 26)
        canvas.text(_(game.name), text.left_part(text.width - 24), theme.HEADING)
        self._entries.draw_star(ui, game, text.right_part(28).moved(7, 0))
        if preview and preview.problem:
            canvas.paragraph(preview.problem, text.moved(0, 28).top_part(76), theme.SMALL, theme.BAD)
            return
        self._draw_facts(ui, game, preview, query, text.moved(0, 25).top_part(19))
        canvas.paragraph(_(game.summary), text.moved(0, 47).top_part(38), theme.SMALL, theme.MUTED)
        self._draw_buttons(ui, game, preview or Preview({}), box.grown(-6).bottom_part(28))

    def _draw_facts(self, ui: Ui, game: Game, preview: Preview | None, query: str, line: Box) -> None:
        canvas = ui.canvas
        if saved := self._entries.saved.get(game.id):
            text = self._entries.continuing(game) or _("Save kept, but cannot be opened")
            badge = line.left_part(min(canvas.measure(text, theme.LABEL) + 16, line.width))
            canvas.fill(badge, theme.BAD if saved.problem else theme.ACCENT, badge.height / 2)
            canvas.text(text, badge, theme.LABEL, theme.ON_ACCENT, "centre")
        else:
            facts, colour = self._facts(game, preview, query)
            canvas.text(facts, line, theme.SMALL, colour)

    def _facts(self, game: Game, preview: Preview | None, query: str) -> tuple[str, theme.Colour]:
        library = self._entries.library
        if alias := library.alias_for(game, query):
            return _("Also called {name}", name=alias), theme.ACCENT
        if game.preset_of and library.is_players_preset(game):
            return _("Your preset of {game}", game=_(game.preset_of.name)), theme.FOCUS
        if preview and not preview.can_be_won:
            return _("Played for the score"), theme.FOCUS
        if preview and preview.has_own_rules:
            return _("Your own rules"), theme.FOCUS  # the measured figure is not theirs
        (rate, colour), packs = self._entries.win_rate(game), library.packs(game) or 1
        facts = [_("{share} can be won", share=rate) if rate else _("Win rate not known")]
        facts += [ngettext("{count} pack", "{count} packs", packs)] if packs > 1 else []
        return capitalized("  ·  ".join(facts)), colour

    def _draw_buttons(self, ui: Ui, game: Game, preview: Preview, row: Box) -> None:
        label = deals_label(preview.deals)
        box = row.right_part(min(dropdown_width(ui, label), row.width - 60))
        worded = [button._replace(icon="") for button in self._entries.buttons(game)]
        fit = sum(controls.button_width(ui, each, theme.LABEL, 7) for each in worded) <= row.width - box.width
        for button in worded if fit else [each._replace(label="") for each in self._entries.buttons(game)]:
            place = row.left_part(controls.button_width(ui, button, theme.LABEL, 7) if fit else 30)
            controls.button(ui, button, place, flat=True, font=theme.LABEL)
            row = row.without_left(place.width)
        if preview.can_be_won:
            choose, is_chosen = partial(self._list_deals, ui, game, box), preview.deals not in ("", "random")
            dropdown(ui, Button(f"deals {game.id}", label, choose, primary=is_chosen), box, flat=True)

    def _list_deals(self, ui: Ui, game: Game, anchor: Box) -> None:
        def change(deals: str) -> None:
            self._entries.commands.change_options(game, {"deals": deals})
            self._services.app.actions.prepare_deal(game)

        offered = deals_choices(game)
        self._services.layers.open(ChoiceList(ui, anchor, offered, self._services.app.options(game).deals, change))
