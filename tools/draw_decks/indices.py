"""The corner indices, in a slab-serif lettering drawn as strokes so that one design serves every weight."""

from dataclasses import dataclass

from .geometry import placed
from .suits import suit_outline
from .svg import HEIGHT, WIDTH, element, fill, group

RANKS = "A23456789TJQK"

# Centre lines in a box 60 wide and 100 high.
_SIX = "M52 7C47 2 41 -1 33 -1C10 -1 0 22 0 56L0 68"
_SIX_BOWL = "M0 68C0 49 13 38 30 38C48 38 60 50 60 69C60 88 48 101 30 101C12 101 0 88 0 68Z"
_LETTERING = {
    "A": "M1 100L27 0L33 0L59 100M11 68L49 68M-4 100L10 100M50 100L64 100",
    "2": "M2 22C3 8 14 -1 30 -1C47 -1 58 9 58 26C58 55 6 66 1 100L59 100L59 92",
    "3": "M4 7L4 0L56 0L26 40C47 38 60 50 60 69C60 89 47 101 29 101C16 101 6 96 0 86",
    "4": "M46 100L46 0L40 0L-2 66L-2 72L62 72",
    "5": "M53 0L9 0L5 46C12 40 20 37 30 37C48 37 60 49 60 68C60 88 47 101 29 101C16 101 6 96 1 87",
    "6": _SIX + _SIX_BOWL,
    "7": "M1 9L1 0L59 0L59 3C38 32 25 62 23 100",
    "8": "M30 46C15 46 4 37 4 22C4 8 15 -1 30 -1C45 -1 56 8 56 22C56 37 45 46 30 46Z"
    "M30 46C48 46 60 57 60 74C60 90 48 101 30 101C12 101 0 90 0 74C0 57 12 46 30 46Z",
    "9": placed(_SIX + _SIX_BOWL, 60, 100, -1),
    "T": "M-15 8L-5 0L-3 0L-3 100M51 -1C68 -1 74 16 74 50C74 84 68 101 51 101C34 101 28 84 28 50C28 16 34 -1 51 -1Z",
    "J": "M30 0L59 0M47 0L47 72C47 91 39 101 24 101C10 101 2 92 2 76",
    "Q": "M29 -1C51 -1 61 17 61 49C61 81 51 99 29 99C7 99 -3 81 -3 49C-3 17 7 -1 29 -1ZM30 70C42 80 46 104 66 107",
    "K": "M5 0L5 100M-3 0L13 0M-3 100L13 100M53 0L7 60M26 41L56 100M46 0L61 0M48 100L63 100",
}


@dataclass(frozen=True)
class IndexSize:
    """Measured from the card's top left corner. Everything stays within a fanned card's visible strips."""

    centre_x: float
    top: float
    width: float
    height: float
    weight: float
    side_sign: float
    corner_sign: float


STANDARD = IndexSize(centre_x=33, top=17, width=27, height=41, weight=7.6, side_sign=33, corner_sign=38)
LARGE = IndexSize(centre_x=38, top=15, width=36, height=49, weight=11, side_sign=52, corner_sign=58)


def index(rank: str, suit: str, colour: str, size: IndexSize) -> str:
    """The rank, a sign below it for sideways fans, and a sign across from it for downward fans."""
    x, top = size.centre_x - WIDTH / 2, size.top - HEIGHT / 2
    letter = placed(_LETTERING[rank], x - size.width / 2, top, size.width / 60, size.height / 100)
    below = top + size.height + size.weight + 4 + size.side_sign / 2
    signs = suit_outline(suit, x, below, size.side_sign)
    signs += suit_outline(suit, 2 - x - size.corner_sign / 20, top + size.height / 2, size.corner_sign)
    return group(
        element("path", d=letter, fill="none", stroke=colour, stroke_width=size.weight, stroke_linecap="square"),
        fill(signs, colour),
        class_="index",
    )
