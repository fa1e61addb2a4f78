"""The courts' clothes: the cut shows the rank, and the weave the suit."""

from .colours import CREAM, GOLD, INK, WHITE, Livery
from .geometry import along, around, both_sides, disc, discs, lozenge, petal, placed, staggered, star, symmetric, turned
from .suits import suit_outline
from .svg import fill, group, inked, line

# Symmetric about the card's middle, y = 175, so the two figures share one outline.
TORSO = symmetric(
    "M0 110L18 111C36 119 62 119 77 129C92 139 97 156 97 175C97 194 92 211 77 221C62 231 36 231 18 239L0 240"
)


def _weave(suit: str, livery: Livery) -> str:
    motif = {
        "S": star(4, 6, 1.9),
        "H": "M-7 -2Q0 9 7 -2Q0 4 -7 -2Z" + disc(0, -2.5, 1.6),
        "D": lozenge(0, 0, 3.8, 5.6),
        "C": around(disc(0, -2.8, 2.1), 3),
    }[suit]
    spots = staggered(range(2, 7), range(12, 24), 16, 10)
    return fill(both_sides("".join(placed(motif, x, y) for x, y in spots)), livery.robe_pattern)


def _badge(suit: str, y: float, livery: Livery) -> str:
    return group(
        inked(disc(0, y, 13.5), GOLD, 1.2),
        inked(disc(0, y, 10.8), WHITE, 0.7),
        fill(suit_outline(suit, 0, y + (0.7 if suit == "H" else -0.3), 15), livery.pip),
    )


def _king(suit: str, livery: Livery) -> str:
    tails = [(36, 128), (48, 129), (38, 142), (31, 154), (34, 168), (29, 182), (33, 196), (29, 210), (33, 224)]
    tail = symmetric("M0 -4Q3.4 2 0 4.5")
    return group(
        inked(symmetric("M0 110L30 110L26 240L0 240"), livery.lining),
        line("".join(f"M-26 {y}L0 {y + 9}L26 {y}" for y in range(166, 236, 10)), GOLD, 1.6),
        inked(both_sides("M18 108L62 118C60 136 44 142 41 162L40 240L23 240L23 150Z"), WHITE),
        fill(both_sides("".join(placed(tail, x, y) for x, y in tails)), INK),
        inked(both_sides(discs(along((24, 134), (21, 143), (13, 148), 4), 3)), GOLD, 0.9),
        _badge(suit, 153, livery),
    )


def _queen(suit: str, livery: Livery) -> str:
    return group(
        inked(symmetric("M0 110L46 110C46 146 24 160 22 180L30 240L0 240"), livery.lining),
        line("".join(f"M-13 {y}L13 {y + 11}M13 {y}L-13 {y + 11}" for y in range(170, 236, 11)), GOLD, 1.3),
        inked(both_sides("M42 112L54 114C54 148 33 162 31 180L39 240L28 240L20 180C22 158 42 146 42 112Z"), GOLD, 1.2),
        fill(
            both_sides(
                discs(along((47.5, 126), (45, 143), (30, 165), 7) + along((26.5, 174), (26, 188), (32, 228), 8), 1.8)
            ),
            livery.lining,
        ),
        inked(both_sides(discs(along((26, 122), (22, 140), (4, 141), 6), 4.6)), CREAM, 0.9),
        _badge(suit, 154, livery),
    )


def _jack(suit: str, livery: Livery) -> str:
    slashes = "".join(placed(turned(petal(-13, 13, 6), -20), x, y) for x, y in ((56, 137), (67, 141), (78, 147)))
    return group(
        inked(both_sides("M40 110L100 110L100 162Q72 170 44 152Z"), livery.lining),
        fill(both_sides(slashes), CREAM),
        inked(symmetric("M0 110L44 110L38 175L40 240L0 240"), GOLD),
        inked(symmetric("M0 110L36 110L30 175L32 240L0 240"), livery.robe, 1.1),
        line(both_sides("M22 126L19 175L20 240M10 126L9 240"), livery.robe_pattern, 2),
        fill(both_sides(discs(along((39, 123), (32, 170), (35.5, 230), 14), 1.4)), INK),
        inked(both_sides("M0 124L11 108L30 114L20 136Z"), WHITE, 1.2),
        _badge(suit, 150, livery),
    )


def garments(rank: str, suit: str, livery: Livery) -> str:
    """Cloth that overruns `TORSO`; the caller trims it."""
    cut = {"K": _king, "Q": _queen, "J": _jack}[rank]
    return group(fill(TORSO, livery.robe), _weave(suit, livery), cut(suit, livery))


def sash(livery: Livery) -> str:
    """The band where the two figures meet, lying along the x axis."""
    return group(
        inked("M-110 -6.5L110 -6.5L110 6.5L-110 6.5Z", GOLD),
        fill("".join(lozenge(14 * step, 0, 4.6, 3.6) for step in range(-7, 8)), livery.robe),
        fill(discs(((14 * step + 7, 0) for step in range(-8, 8)), 1.2), INK),
    )
