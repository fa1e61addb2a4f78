"""The four suit signs."""

from .geometry import placed, symmetric
from .svg import element

SUITS = "SHDC"

# Each is 100 high and centred on the origin. The club's deep notches tell it from the spade at 8 px.
_OUTLINES = {
    "S": symmetric(
        "M0 -51C11 -31 44 -14 44 11C44 25 34 33 23 33C14 33 7 28 3.5 21C4 34 9 43 18 47L18 50L0 50",
    ),
    "H": symmetric("M0 -25C3 -39 12 -47 24 -47C38 -47 47 -36 47 -21C47 5 14 23 0 49"),
    "D": symmetric("M0 -52Q17 -23 41 0Q17 23 0 52"),
    "C": symmetric(
        "M0 -50C12.5 -50 21.5 -41 21.5 -29C21.5 -20 15 -13 7 -4C14 -8 20 -11 28 -11C40 -11 49 -2 49 10.5"
        "C49 23 40 32 28 32C17 32 9 25 3.5 15C4 32 9 43 18 47L18 50L0 50"
    ),
}


def suit_outline(suit: str, x: float, y: float, height: float) -> str:
    return placed(_OUTLINES[suit], x, y, height / 100)


def pip(suit: str, x: float, y: float, height: float, colour: str, *, upside_down: bool = False) -> str:
    """A sign that counts towards the card's rank, unlike those in the corners."""
    return element("path", class_="pip", d=suit_outline(suit, x, y, -height if upside_down else height), fill=colour)
