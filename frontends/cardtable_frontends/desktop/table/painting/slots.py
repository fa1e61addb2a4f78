"""Paints the places of piles."""

import math
from collections.abc import Collection, Mapping

from cardtable import Box, Pile
from cardtable.frontend import _, ngettext
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.card_art import CORNER
from cardtable_frontends.desktop.graphics.canvas import Canvas
from cardtable_frontends.desktop.table.layout import Layout

_MAT, _MAT_EDGE = 0.045, theme.rgb(0xFFE9B0)  # its margin is in card widths
_SUIT_ICONS = dict(zip("♣♦♥♠", "cdhs", strict=True))  # the typeface has no suits
_CLOSED = 0.35  # the opacity of a space that takes no card


def paint_slot(canvas: Canvas, box: Box, opacity: float = 1) -> None:
    canvas.fill(box, theme.faded(canvas.palette.slot, opacity), box.width * CORNER)
    canvas.outline(box, theme.faded(canvas.palette.slot_edge, opacity), box.width * CORNER, max(box.width / 70, 1))


def _paint_hole(canvas: Canvas, box: Box) -> None:
    """A dark well with a lit rim, just large enough for a card to lie in."""
    size = math.hypot(box.width, box.height) * 1.04
    well = box.centred(size, size)
    canvas.glow(well.grown(size / 16), theme.faded(theme.BLACK, 0.55), size, size / 7)
    canvas.glow(well.grown(size / 60), theme.faded(theme.ACCENT, 0.8), size, size / 22)
    canvas.outline(well.grown(1), theme.ACCENT_HOVER, size, 3)
    canvas.fill(well, theme.BLACK, size)


def _paint_mat(canvas: Canvas, box: Box) -> None:
    """A border that shows round the cards, so that a foundation can be told from the piles beside it."""
    mat, radius = box.grown(box.width * _MAT), box.width * (CORNER + _MAT)
    canvas.fill(mat, canvas.palette.slot, radius)
    canvas.outline(mat, theme.faded(_MAT_EDGE, canvas.palette.slot_mark[3]), radius, max(box.width / 70, 1))


def paint_slots(canvas: Canvas, layout: Layout, turnable: Collection[Pile], marks: Mapping[Pile, str]) -> None:
    """An empty pile shows that a click turns cards over onto it, or its mark, or by fading that it takes nothing."""
    for pile, box in drawn_slots(layout.slots).items():
        if pile.role in ("tableau", "reserve") and not (pile in marks or pile in turnable or pile.hole):
            paint_slot(canvas, box, _CLOSED)
            continue
        (_paint_hole if pile.hole else _paint_mat if pile.role == "foundation" else paint_slot)(canvas, box)
        if cards := layout.view.piles[pile]:
            if pile.role == "discard":
                _paint_removed_count(canvas, box, len(cards))
        elif pile in turnable:
            canvas.icon("redeal", box, theme.faded(canvas.palette.ink, 0.75), box.width * 0.5)
        elif pile.role == "stock" and layout.view.redeals_left:
            canvas.icon("redeal", box, theme.faded(canvas.palette.slot_mark, 0.5), box.width * 0.5)
        else:
            _paint_purpose(canvas, pile, box, marks.get(pile, ""))


def drawn_slots(slots: Mapping[Pile, Box]) -> dict[Pile, Box]:
    """The slots to draw. Foundations that are stacked on one another share one, under the first of them."""
    drawn: dict[Pile, Box] = {}
    last: Pile | None = None
    for pile, box in slots.items():
        if last and last.role == pile.role == "foundation" and box.overlap(drawn[last]):
            drawn[last] = drawn[last].union(box)
        elif pile.slot:
            drawn[pile], last = box, pile
    return drawn


def _paint_purpose(canvas: Canvas, pile: Pile, box: Box, mark: str) -> None:
    if pile.role == "stock":
        canvas.icon("cross", box, canvas.palette.slot_mark, box.width * 0.42)
    elif any(map(str.islower, mark)):
        _paint_words(canvas, mark, box)
    elif signs := mark.split():
        lines = box.centred(box.width, len(signs) * box.width / 2).top_part(box.width / 2)
        for index, sign in enumerate(signs):
            _paint_sign(canvas, sign, lines.moved(0, index * lines.height))
    elif pile.role not in ("tableau", "foundation") and not pile.caption:
        _paint_words(canvas, _(pile.noun), box)


def _paint_words(canvas: Canvas, words: str, box: Box) -> None:
    font, inner = theme.Font(round(box.width * 0.18), "Semibold"), box.grown(-box.width / 9)
    lines = inner.centred(inner.width, min(canvas.height_of(words, inner.width, font), inner.height))
    canvas.paragraph(words, lines, font, canvas.palette.slot_mark, "centre")


def _paint_sign(canvas: Canvas, sign: str, line: Box) -> None:
    """A rank, a suit or both, as large as fits."""
    suit = _SUIT_ICONS.get(sign[-1])
    rank, size = sign[:-1] if suit else sign, line.width * 0.46
    rank_width, suit_width = canvas.measure(rank, theme.Font(size, "Semibold")), 0.8 * size if suit else 0
    fitting = min(0.76 * line.width / (rank_width + suit_width), 1)
    box = line.centred((rank_width + suit_width) * fitting, line.height)
    rank_box = box.left_part(rank_width * fitting).grown(4, 0)
    canvas.text(rank, rank_box, theme.Font(size * fitting, "Semibold"), canvas.palette.slot_mark, "centre")
    if suit:
        canvas.icon(suit, box.right_part(suit_width * fitting), canvas.palette.slot_mark, 0.7 * size * fitting)


def _paint_removed_count(canvas: Canvas, box: Box, count: int) -> None:
    words, font = ngettext("{count} removed", "{count} removed", count), theme.Font(round(box.width * 0.15), "Semibold")
    words = words if canvas.measure(words, font) < box.width else str(count)
    canvas.text(words, box.bottom_part(box.height * 0.24), font, theme.faded(canvas.palette.ink, 0.75), "centre")
