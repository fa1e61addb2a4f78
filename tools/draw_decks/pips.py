"""Where the pips of the two to the ten go."""

from .geometry import Point
from .suits import pip

_COLUMN, _END_ROW = 41, 103


def _pairs(*rows: float) -> list[Point]:
    return [(column, row) for row in rows for column in (-1, 1)]


def _middle(*rows: float) -> list[Point]:
    return [(0, row) for row in rows]


_LAYOUTS = {
    "2": _middle(-0.85, 0.85),
    "3": _middle(-0.95, 0, 0.95),
    "4": _pairs(-0.85, 0.85),
    "5": _pairs(-0.85, 0.85) + _middle(0),
    "6": _pairs(-0.95, 0, 0.95),
    "7": _pairs(-1, 0, 1) + _middle(-1 / 2),
    "8": _pairs(-1, 0, 1) + _middle(-1 / 2, 1 / 2),
    "9": _pairs(-1, -0.38, 0.38, 1) + _middle(0),
    "T": _pairs(-1.05, -0.3, 0.3, 1.05) + _middle(-0.675, 0.675),
}
_HEIGHTS = {"2": 72, "3": 70, "4": 60, "5": 60, "6": 60, "7": 56, "8": 56, "9": 52, "T": 50}


def pip_field(rank: str, suit: str, colour: str) -> str:
    return "\n".join(
        pip(suit, column * _COLUMN, row * _END_ROW, _HEIGHTS[rank], colour, upside_down=row > 0)
        for column, row in _LAYOUTS[rank]
    )
