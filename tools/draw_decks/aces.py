"""The aces: a sign in a compass ring, and the ornamental ace of spades."""

from .colours import GOLD, OLD_GOLD, PAPER, Livery
from .geometry import along, around, both_sides, disc, discs, lozenge, petal, placed, polar, star, symmetric, turned
from .suits import pip, suit_outline
from .svg import fill, group, line, moved


def ace(suit: str, livery: Livery) -> str:
    if suit == "S":
        return _ornamental_spade(livery)
    return group(
        fill(disc(0, 0, 74), livery.backdrop),
        line(disc(0, 0, 74), OLD_GOLD, 1.4),
        fill(discs((polar(81, 7.5 * step) for step in range(48) if step % 24), 1.3), OLD_GOLD),
        fill(around(lozenge(0, -88, 4.5, 10), 2), OLD_GOLD),
        pip(suit, 0, {"H": 5, "D": 0, "C": -4}[suit], 104, livery.pip),
    )


def _ornamental_spade(livery: Livery) -> str:
    rays = "".join(turned(f"M0 -60L0 {-92 if step % 2 else -100}", 6 * step) for step in range(-20, 21))
    return group(
        moved(0, 4, line(rays, OLD_GOLD, 1)),
        line(suit_outline("S", 0, -4, 176), PAPER, 14),
        pip("S", 0, -4, 176, livery.pip),
        _filigree(),
        _laurel(),
        fill(placed(star(4, 13, 3.5), 0, -118), OLD_GOLD),
    )


def _filigree() -> str:
    border = (
        "M0 -79C20 -51 70 -24 70 15C70 35 56 47 40 47C26 47 16 38 16 26C16 15 24 8 34 8"
        "C43 8 49 14 49 22C49 29 44 33 38 33C33 33 30 30 30 26"
    )
    fleur = symmetric("M0 -56C13 -40 10 -26 2.5 -12L2.5 -4C3 1 6 4 0 12") + both_sides(
        "M4 -11C7 -27 16 -35 24 -31C32 -26 29 -15 21 -14C24 -22 13 -25 8 -11Z"
    )
    beads = discs(along((36, -28), (58, -8), (61, 11), 8), 1.4)
    return group(
        line(both_sides(border), GOLD, 1.8),
        fill(both_sides(disc(33, 25, 3.8) + beads), GOLD),
        fill(placed(fleur, 0, 4), PAPER),
        fill(symmetric("M0 -7L10 -7Q12.5 -4.5 10 -2L0 -2") + lozenge(0, 72, 4, 7), GOLD),
    )


def _laurel() -> str:
    stem = along((6, 104), (36, 106), (55, 80), 6)
    leaves = "".join(
        placed(turned(petal(0, 14, 5.5), 92 - 11 * step + spread), x, y)
        for step, (x, y) in enumerate(stem)
        for spread in ((0,) if step == len(stem) - 1 else (-36, 36))
    )
    return line(both_sides("M0 104L6 104Q36 106 55 80"), OLD_GOLD, 1.2) + fill(both_sides(leaves), OLD_GOLD)
