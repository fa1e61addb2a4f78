"""Card backs. Each reads the same either way up, and has a paper margin that separates stacked cards."""

from collections.abc import Callable
from dataclasses import dataclass

from .colours import CREAM, GOLD
from .geometry import around, disc, discs, lozenge, petal, placed, polar, staggered, star
from .svg import both_ends, card, clipped, element, fill, group, inked, line, panel


@dataclass(frozen=True)
class Dye:
    ground: str
    shade: str
    tint: str


NAVY = Dye("#1f3f80", "#152a5a", "#7f9fd8")
CRIMSON = Dye("#a81c30", "#741022", "#e58078")
PLUM = Dye("#562a78", "#381852", "#ab84cc")
AZURE = Dye("#1470b0", "#0c4577", "#8cc8ee")
COBALT = Dye("#1c50b0", "#123478", "#7ea8ee")
BRICK = Dye("#b8322a", "#841c1a", "#f0917a")

Motif = Callable[[Dye], str]


def _rosette(dye: Dye, radius: float) -> str:
    def sized(outline: str) -> str:
        return placed(outline, scale=radius / 50)

    return group(
        inked(sized(disc(0, 0, 50)), dye.shade, 2, GOLD),
        fill(sized(discs((polar(45, 10 * step) for step in range(36)), 1.2)), CREAM),
        fill(sized(around(petal(14, 38, 10), 8, 22.5)), dye.tint),
        inked(sized(around(petal(4, 42, 14), 8)), CREAM, 1.2, dye.shade),
        fill(sized(around(petal(15, 32, 4), 8)), dye.ground),
        inked(sized(disc(0, 0, 8)), GOLD, 1.6, dye.shade),
    )


def rings(dye: Dye) -> str:
    """Interlocking circles under a pointed cartouche."""
    centres = staggered(range(-3, 3), range(-8, 9), 44, 22)
    centres = [(x + 22, y) for x, y in centres if abs(x + 22) < 130 and abs(x + 22) / 50 + abs(y) / 80 > 1]
    cartouche = "M0 -112C14 -84 72 -62 72 0C72 62 14 84 0 112C-14 84 -72 62 -72 0C-72 -62 -14 -84 0 -112Z"
    sprig = placed(star(4, 13, 4), 0, -72) + discs([(0, -92), (-21, -61), (21, -61)], 2.4)
    return group(
        line(discs(centres, 22), dye.tint, 1.2),
        fill("".join(lozenge(x, y, 3.4, 3.4) for x, y in centres), GOLD),
        inked(cartouche, dye.ground, 7, dye.shade),
        line(cartouche, GOLD, 2),
        line(placed(cartouche, scale=0.92), dye.tint, 0.9),
        fill(around(sprig, 2), GOLD),
        _rosette(dye, 51),
    )


def sunburst(dye: Dye) -> str:
    """Rays from a compass star, with a fan in each corner."""
    fan = group(
        *(
            inked(disc(x, -156, 44), dye.shade, 1.8, GOLD)
            + fill(placed(around(petal(12, 39, 6), 20, 9), x, -156), dye.tint)
            + fill(disc(x, -156, 10), GOLD)
            for x in (-106, 106)
        )
    )
    return group(
        fill(around("M0 0L-9 -210L9 -210Z", 36), dye.shade),
        line(around("M0 -60L0 -210", 36, 5), dye.tint, 0.8),
        both_ends("fans", fan),
        inked(lozenge(0, 0, 88, 132), dye.ground, 7, dye.shade),
        line(lozenge(0, 0, 88, 132), GOLD, 2),
        line(lozenge(0, 0, 81, 121.5), dye.tint, 0.9),
        fill(around(placed(star(4, 16, 4.5), 0, -88), 2), CREAM),
        fill(star(16, 64, 48), GOLD),
        _rosette(dye, 47),
    )


def harlequin(dye: Dye) -> str:
    """A quilt of lozenges."""
    centres = [(42.0 * column, 52.0 * row) for row in range(-3, 4) for column in range(-3, 4)]
    return group(
        inked("".join(lozenge(x, y, 21, 26) for x, y in centres), dye.shade, 1, dye.tint),
        fill("".join(lozenge(x, y, 5, 7.5) for x, y in centres), dye.tint),
        fill("".join(placed(star(4, 9, 2.8), x + 21, y + 26) for x, y in centres), GOLD),
        fill(disc(0, 0, 64), dye.ground),
        line(disc(0, 0, 64), dye.tint, 1.2),
        _rosette(dye, 58),
    )


def scallops(dye: Dye) -> str:
    """Overlapping shells that open away from the middle."""
    rows = []
    for row in range(-8, 1):
        centres = staggered(range(-3, 4 - row % 2), range(row, row + 1), 42, 20)
        rows += [
            inked(discs(centres, 21), dye.shade if row % 2 else dye.ground, 1.2, GOLD if row % 2 else dye.tint),
            line(
                "".join(f"M{x - r:g} {y:g}a{r} {r} 0 0 1 {2 * r} 0" for x, y in centres for r in (14, 7)), dye.tint, 0.9
            ),
        ]
    upper_half = element("path", d="M-125 -175L125 -175L125 .5L-125 .5Z")
    return group(
        both_ends("shells", clipped("half", upper_half, *rows)), fill(disc(0, 0, 60), dye.shade), _rosette(dye, 55)
    )


def back(motif: Motif, dye: Dye) -> str:
    return card(
        panel(9, 8, fill=dye.shade),
        panel(17, 3, fill=dye.ground),
        clipped("field", panel(17, 3), motif(dye)),
        panel(17, 3, fill="none", stroke=GOLD, stroke_width=1.8),
    )
