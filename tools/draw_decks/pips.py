"""The middle of the two to the ten: rows of pips, or a plaque in large print."""

from .colours import OLD_GOLD, Livery
from .geometry import Point, symmetric
from .indices import lettering
from .suits import pip
from .svg import group, inked

_COLUMN, _END_ROW = 38, 104


def _pairs(*rows: float) -> list[Point]:
    return [(column, row) for row in rows for column in (-1, 1)]


def _middle(*rows: float) -> list[Point]:
    return [(0, row) for row in rows]


_LAYOUTS = {
    "2": _middle(-0.85, 0.85),
    "3": _middle(-0.95, 0, 0.95),
    "4": _pairs(-0.85, 0.85),
    "5": _pairs(-0.85, 0.85) + _middle(0),
    "6": _pairs(-0.9, 0, 0.9),
    "7": _pairs(-1, 0, 1) + _middle(-1 / 2),
    "8": _pairs(-1, 0, 1) + _middle(-1 / 2, 1 / 2),
    "9": _pairs(-1.04, -0.39, 0.39, 1.04) + _middle(0),
    "T": _pairs(-1.08, -0.32, 0.32, 1.08) + _middle(-0.7, 0.7),
}
_HEIGHTS = {"2": 68, "3": 66, "4": 54, "5": 54, "6": 54, "7": 51, "8": 51, "9": 48, "T": 46}


def pip_field(rank: str, suit: str, colour: str) -> str:
    return "\n".join(
        pip(suit, column * _COLUMN, row * _END_ROW, _HEIGHTS[rank], colour, upside_down=row > 0)
        for column, row in _LAYOUTS[rank]
    )


def plaque(rank: str, suit: str, livery: Livery) -> str:
    """The number over one pip, in an arch. Both keep out of the strip that a sideways fan shows."""
    arch = symmetric("M0 -66C40 -66 70 -36 70 4L70 156Q70 162 64 162L0 162")
    return group(
        inked(arch, livery.backdrop, 1.5, OLD_GOLD),
        lettering(rank, 0, -28, 62, 86, 15, livery.pip),
        pip(suit, 0, 115, 74, livery.pip),
    )
