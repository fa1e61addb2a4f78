"""The aces: a sign in a compass ring, and the ornamental ace of spades."""

from .colours import GOLD, OLD_GOLD, PAPER, Livery
from .geometry import along, around, both_sides, disc, discs, lozenge, petal, placed, polar, star, turned
from .suits import pip, suit_outline
from .svg import fill, group, line, moved


def ace(suit: str, livery: Livery) -> str:
    if suit == "S":
        return ornamental_spade(livery)
    return group(
        fill(disc(0, 0, 74), livery.backdrop),
        line(disc(0, 0, 74), OLD_GOLD, 1.4),
        fill(discs((polar(81, 7.5 * step) for step in range(48) if step % 24), 1.3), OLD_GOLD),
        fill(around(lozenge(0, -88, 4.5, 10), 2), OLD_GOLD),
        pip(suit, 0, {"H": 5, "D": 0, "C": -4}[suit], 104, livery.pip),
    )


def ornamental_spade(livery: Livery) -> str:
    rays = "".join(turned(f"M0 -60L0 {-96 if step % 2 else -106}", 6 * step) for step in range(-23, 24))
    return group(
        moved(0, 4, line(rays, OLD_GOLD, 1)),
        line(suit_outline("S", 0, -4, 176), PAPER, 14),
        pip("S", 0, -4, 176, livery.pip),
        _filigree(),
        _laurel(),
        fill(placed(star(4, 13, 3.5), 0, -122), OLD_GOLD),
    )


def _filigree() -> str:
    border = (
        "M0 -79C20 -51 70 -24 70 15C70 35 56 47 40 47C26 47 16 38 16 26C16 15 24 8 34 8"
        "C43 8 49 14 49 22C49 29 44 33 38 33C33 33 30 30 30 26"
    )
    fan = "".join(turned(petal(7, length, 9), angle) for angle, length in ((27, 47), (54, 39)))
    beads = discs(along((9, -56), (25, -38), (44, -20), 7) + along((49, -14), (59, -2), (60, 12), 4), 1.4)
    return group(
        line(both_sides(border), GOLD, 1.8),
        fill(both_sides(disc(33, 25, 3.8) + beads), GOLD),
        fill(placed(petal(7, 60, 12) + both_sides(fan), 0, 8), PAPER),
        fill(lozenge(0, 12, 5, 8) + lozenge(0, 72, 4, 7), GOLD),
    )


def _laurel() -> str:
    stem = along((6, 108), (48, 110), (76, 72), 7)
    leaves = "".join(
        placed(turned(petal(0, 16, 6), 92 - 9.5 * step + spread), x, y)
        for step, (x, y) in enumerate(stem)
        for spread in ((0,) if step == len(stem) - 1 else (-36, 36))
    )
    return line(both_sides("M0 108L6 108Q48 110 76 72"), OLD_GOLD, 1.2) + fill(both_sides(leaves), OLD_GOLD)
