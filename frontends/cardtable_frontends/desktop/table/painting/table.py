"""Paints all that lies on the felt, from the bottom up."""

from cardtable_frontends.desktop.card_art import CardArt
from cardtable_frontends.desktop.table.input.pointer import Pointer
from cardtable_frontends.desktop.table.painting.cards import paint_cards, paint_lifted
from cardtable_frontends.desktop.table.painting.hint import paint_hint
from cardtable_frontends.desktop.table.painting.marks import marks_of
from cardtable_frontends.desktop.table.painting.slots import paint_slots
from cardtable_frontends.desktop.table.scene import Scene
from cardtable_frontends.desktop.widgets import Ui


def paint_table(ui: Ui, art: CardArt, scene: Scene, pointer: Pointer, *, moving: bool) -> None:
    canvas, layout, session, hold = ui.canvas, scene.layout, scene.session, pointer.hold
    paint_slots(canvas, layout, {move.source for move in session.legal if not move.size}, scene.empty_marks)
    paint_cards(canvas, art, scene, ui.now, hold.keys if hold else [], marks_of(ui, scene, hold, moving=moving))
    if scene.hint:
        paint_hint(canvas, art, layout, session, scene.hint)
    if lifted := pointer.lifted:
        paint_lifted(canvas, art, scene, ui.now, lifted)
