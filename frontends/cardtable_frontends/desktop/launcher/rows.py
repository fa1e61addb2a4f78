"""A game in little room: a line of the compact list, or a shortcut among the favourites and recent games."""

from functools import partial

from cardtable import Box, Game
from cardtable.frontend import _, clock, ngettext
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.launcher.entries import Entries
from cardtable_frontends.desktop.launcher.presets import list_presets
from cardtable_frontends.desktop.widgets import Button, Region, Ui, controls
from cardtable_frontends.desktop.widgets.dropdown import dropdown, dropdown_width

SHORTCUT_HEIGHT = 48
_ONE_LINE, _TWO_LINES = 30, 46
_STAR, _NAME, _FAMILY, _BUTTON = 32, 190, 120, 30


def _columns(ui: Ui, row: Box) -> tuple[Box, Box, Box, Box, Box]:
    """The places of the name, summary, family, packs and win rate."""
    rate_width = max(ui.canvas.measure(_("Can be won"), theme.LABEL), 70) + 14
    rate = row.right_part(2 * _BUTTON + 10 + rate_width).left_part(rate_width)
    packs_width = ui.canvas.measure(_("Packs"), theme.LABEL) + 4
    packs = rate.moved(-packs_width, 0).left_part(packs_width)
    family = packs.moved(-_FAMILY, 0).left_part(_FAMILY - 6)
    name = row.without_left(_STAR + 2).left_part(min(_NAME, family.x - row.x - _STAR - 8))
    return name, Box(name.right + 8, row.y, family.x - name.right - 24, row.height), family, packs, rate


def row_height(ui: Ui, entries: Entries, row: Box) -> float:
    """Summaries go under the names if any would be cut beside them. Every game counts, so that a search moves none."""
    _name, room, *_others = _columns(ui, row)
    for game in entries.services.app.catalog.games.values():
        presets = dropdown_width(ui, _presets_label(entries, game)) if entries.presets_of(game) else 0
        if not game.preset_of and ui.canvas.measure(_(game.summary), theme.SMALL) + presets > room.width:
            return _TWO_LINES
    return _ONE_LINE


def draw_column_headings(ui: Ui, row: Box) -> None:
    _name, _summary, family, packs, rate = _columns(ui, row)
    ui.canvas.text(_("Family"), family, theme.LABEL, theme.MUTED)
    ui.canvas.text(_("Packs"), packs, theme.LABEL, theme.MUTED, "right")
    ui.canvas.text(_("Can be won"), rate, theme.LABEL, theme.MUTED, "right")


def draw_row(ui: Ui, entries: Entries, game: Game, row: Box, query: str = "") -> None:
    canvas, library = ui.canvas, entries.library
    controls.list_row(ui, f"play {game.id}", row, partial(entries.play, game))
    if not row.overlap(canvas.clip):
        return
    top = row.top_part(_ONE_LINE)
    entries.draw_star(ui, game, top.left_part(_STAR).grown(-2))
    name, summary, family, packs, rate = _columns(ui, top)
    alias, continuing = library.alias_for(game, query), entries.continuing(game)
    canvas.text(_(game.name), name, theme.STRONG, theme.ACCENT if continuing else theme.TEXT)
    summary = _draw_presets(ui, entries, game, summary)
    if row.height > _ONE_LINE:
        summary = name.union(rate).moved(0, row.height - _ONE_LINE + 2)
    line = _("Also called {name}", name=alias) if alias else continuing or _(game.summary)
    canvas.text(line, summary, theme.SMALL, theme.ACCENT if line == continuing else theme.MUTED)
    canvas.text(_(game.family), family, theme.SMALL, theme.MUTED)
    canvas.text(str(library.packs(game) or ""), packs, theme.SMALL, theme.MUTED, "right")
    share, colour = entries.win_rate(game)
    canvas.text(share or _("not known"), rate, theme.SMALL, colour, "right")
    for index, button in enumerate(entries.buttons(game)):
        box = top.right_part(2 * _BUTTON).left_part(_BUTTON).moved(index * _BUTTON, 0)
        controls.button(ui, button._replace(label=""), box.grown(-1), flat=True)


def _presets_label(entries: Entries, game: Game) -> str:
    return ngettext("{count} preset", "{count} presets", len(entries.presets_of(game)))


def _draw_presets(ui: Ui, entries: Entries, game: Game, room: Box) -> Box:
    """At the right of the room, if the game has any and they fit. Returns what is left."""
    presets, label = entries.presets_of(game), _presets_label(entries, game)
    if not presets or (width := dropdown_width(ui, label)) > room.width:
        return room
    box = room.right_part(width).grown(0, -2)
    dropdown(ui, Button(f"presets {game.id}", label, partial(list_presets, ui, entries, presets, box)), box, flat=True)
    return room.left_part(room.width - width)


def draw_shortcut(ui: Ui, entries: Entries, game: Game, box: Box, kind: str) -> None:
    """`kind` begins its region's id, since a game may be both a favourite and recent."""
    canvas, region_id = ui.canvas, f"{kind} {game.id}"
    ui.add(Region(region_id, box, partial(entries.play, game)))
    if not box.overlap(canvas.clip):
        return
    canvas.fill(box, canvas.palette.panel, 11)
    canvas.outline(box, theme.ACCENT if ui.is_hovered(region_id) else theme.LINE, 11)
    ui.focus_ring(region_id, box, 11)
    text = Box(box.x + 13, box.y + 4, box.width - 50, 22)
    canvas.text(_(game.name), text, theme.STRONG)
    if continuing := entries.continuing(game):
        line = f"{continuing}  ·  {clock(entries.saved[game.id].seconds)}"
        canvas.text(line, text.moved(0, 18), theme.SMALL, theme.ACCENT)
    else:
        canvas.text(_("New game"), text.moved(0, 18), theme.SMALL, theme.MUTED)
    entries.draw_star(ui, game, box.right_part(40).centred(28, 28), f"{kind}-star")
