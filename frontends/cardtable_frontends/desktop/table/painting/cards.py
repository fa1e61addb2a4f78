"""Paints the cards."""

from collections.abc import Sequence

from cardtable import Pile
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.card_art import CORNER, CardArt
from cardtable_frontends.desktop.graphics.canvas import Canvas
from cardtable_frontends.desktop.table.painting.captions import paint_captions, paint_line_scores
from cardtable_frontends.desktop.table.painting.labels import paint_counts, paint_small_index, squeezed_piles
from cardtable_frontends.desktop.table.painting.marks import Mark, paint_mark
from cardtable_frontends.desktop.table.scene import Scene


def paint_cards(
    canvas: Canvas, art: CardArt, scene: Scene, now: float, held: Sequence[int] = (), marks: Sequence[Mark] = ()
) -> None:
    """All but those that are `held`."""
    lying, flying = scene.sprites.in_order(now, without=held)
    poses, squeezed = [sprite.pose(now) for sprite in lying], squeezed_piles(scene.layout)
    for index, (sprite, (face, box)) in enumerate(zip(lying, poses, strict=True), 1):
        above = poses[index][1] if index < len(poses) else None
        # Of cards lying exactly on one another only the top is drawn, or their shadows would add up to black.
        if above != box:
            tint = _tint(scene, *sprite.place) if face else theme.WHITE
            art.paint(canvas, face, box, tint)
            if face and above and sprite.place[0] in squeezed and lying[index].place[0] == sprite.place[0]:
                paint_small_index(canvas, face, box, above, tint)
    for mark in marks:  # before the counts, which a ring would strike through
        paint_mark(canvas, scene.layout, mark)
    paint_counts(canvas, scene)
    paint_captions(canvas, scene.layout)
    paint_line_scores(canvas, scene.layout, scene.line_scores, with_points=scene.shows_points)
    for sprite in flying:
        art.paint(canvas, *sprite.pose(now))


def paint_lifted(canvas: Canvas, art: CardArt, scene: Scene, now: float, keys: Sequence[int]) -> None:
    """Cards above all others: those being dragged, or a buried one that the player is looking at."""
    sprites = [scene.sprites.all[key] for key in keys]
    lifted = sprites[0].box(now).union(sprites[-1].box(now))
    canvas.glow(lifted.moved(2, 8), theme.faded(theme.BLACK, 0.4), scene.layout.card_width * CORNER, 12)
    for sprite in sprites:
        art.paint(canvas, *sprite.pose(now))


def _tint(scene: Scene, pile: Pile, index: int) -> theme.Colour:
    depth = len(scene.session.position.piles[pile]) - index
    if any(pile == pick.pile and depth <= pick.size for pick in scene.controller.selection):
        return theme.SELECTED_CARD
    return theme.BLOCKED_CARD if pile.role != "foundation" and depth > scene.unshaded(pile) else theme.WHITE
