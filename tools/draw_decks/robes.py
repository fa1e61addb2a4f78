"""The courts' clothes: the cut shows the rank, and the weave the suit."""

from .colours import CREAM, GOLD, INK, WHITE, Livery
from .geometry import (
    along,
    around,
    both_sides,
    disc,
    discs,
    lozenge,
    number,
    petal,
    placed,
    polygon,
    staggered,
    star,
    symmetric,
    turned,
)
from .suits import suit_outline
from .svg import fill, group, inked, line

# From the neck to where the arm hangs straight.
_SHOULDERS = {
    "K": "M0 110L18 110C36 116 56 117 72 124C88 131 96 141 96 156",
    "Q": "M0 112L18 113C30 119 44 120 58 124C78 130 90 138 90 156",
    "J": "M0 110L18 111C30 117 38 119 46 120C70 112 93 128 93 156",
}
_HALF_WIDTHS = {"K": 96, "Q": 90, "J": 93}


def torso(rank: str, slope: float) -> str:
    """The body's outline, cut off by a line of this slope through the card's centre."""
    half_width = _HALF_WIDTHS[rank]
    outline = symmetric(f"{_SHOULDERS[rank]}L{half_width} 175L0 175")
    for side in (half_width, -half_width):
        outline = outline.replace(f"L{side} 175", f"L{side} {number(175 + side * slope)}")
    return outline


def _weave(suit: str, livery: Livery) -> str:
    motif = {
        "S": star(4, 6, 1.9),
        "H": "M-7 -2Q0 9 7 -2Q0 4 -7 -2Z" + disc(0, -2.5, 1.6),
        "D": lozenge(0, 0, 3.8, 5.6),
        "C": around(petal(0.6, 6.6, 3.6), 4, 45),
    }[suit]
    spots = staggered(range(2, 7), range(12, 19), 16, 10)
    return fill(both_sides("".join(placed(motif, x, y) for x, y in spots)), livery.robe_pattern)


def _badge(suit: str, y: float, livery: Livery) -> str:
    return group(
        inked(disc(0, y, 13.5), GOLD, 1.2),
        inked(disc(0, y, 10.8), WHITE, 0.7),
        fill(suit_outline(suit, 0, y + (0.7 if suit == "H" else -0.3), 15), livery.pip),
    )


def _king(suit: str, livery: Livery) -> str:
    tails = [(36, 128), (48, 129), (38, 142), (31, 154), (34, 168), (29, 182)]
    tail = symmetric("M0 -4Q3.4 2 0 4.5")
    return group(
        inked(symmetric("M0 110L30 110L26 185L0 185"), livery.lining),
        line("".join(f"M-26 {y}L0 {y + 9}L26 {y}" for y in (160, 168)), GOLD, 1.6),
        inked(both_sides("M18 108L62 118C60 136 44 142 41 162L40 185L23 185L23 150Z"), WHITE),
        fill(both_sides("".join(placed(tail, x, y) for x, y in tails)), INK),
        inked(both_sides(discs(along((24, 134), (21, 143), (13, 148), 4), 3)), GOLD, 0.9),
        _badge(suit, 153, livery),
    )


def _queen(suit: str, livery: Livery) -> str:
    return group(
        inked(symmetric("M0 110L46 110C46 146 24 160 22 180L0 180"), livery.lining),
        inked(both_sides("M42 112L54 114C54 148 33 162 31 180L20 180C22 158 42 146 42 112Z"), GOLD, 1.2),
        fill(
            both_sides(discs(along((47.5, 126), (45, 143), (30, 165), 7), 1.8)),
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
        inked(symmetric("M0 110L44 110L38 185L0 185"), GOLD),
        inked(symmetric("M0 110L36 110L30 185L0 185"), livery.robe, 1.1),
        line(both_sides("M22 126L19 185M10 126L9 185"), livery.robe_pattern, 2),
        fill(both_sides(discs(along((39, 124), (36.8, 150), (34.6, 177), 8), 1.4)), INK),
        inked(both_sides("M0 124L11 108L30 114L20 136Z"), WHITE, 1.2),
        _badge(suit, 150, livery),
    )


def garments(rank: str, suit: str, livery: Livery) -> str:
    """Cloth that overruns the torso; the caller trims it."""
    cut = {"K": _king, "Q": _queen, "J": _jack}[rank]
    return group(fill("M-100 105L100 105L100 190L-100 190Z", livery.robe), _weave(suit, livery), cut(suit, livery))


def sash(rank: str, slope: float, livery: Livery) -> str:
    """The band across the torso's cut, centred on the origin."""
    end = _HALF_WIDTHS[rank] + 1
    band = polygon((x, x * slope + y) for x, y in ((-end, -6.5), (end, -6.5), (end, 6.5), (-end, 6.5)))
    jewels = "".join(lozenge(x, x * slope, 4.6, 3.8) for x in range(-84, 85, 14))
    studs = "".join(lozenge(x, x * slope, 1.4, 1.4) for x in range(-77, 78, 14))
    return group(inked(band, GOLD), fill(jewels, livery.robe), fill(studs, INK))
