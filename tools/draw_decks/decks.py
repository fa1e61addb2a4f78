"""The bundled decks, and how a card is put together."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from . import backs, colours
from .aces import ace
from .courts import COURT_RANKS, double_headed, portrait
from .indices import LARGE, RANKS, STANDARD, index
from .pips import pip_field, plaque
from .suits import SUITS
from .svg import both_ends, card, moved


@dataclass(frozen=True)
class Deck:
    name: str
    liveries: Mapping[str, colours.Livery]
    face: Callable[[str, str, colours.Livery], str]
    backs: tuple[tuple[backs.Motif, backs.Dye], ...]


_TWO_COLOURS = {
    "S": colours.BLACK_AND_RED,
    "H": colours.RED_AND_BLUE,
    "D": colours.RED_AND_PLUM,
    "C": colours.BLACK_AND_TEAL,
}
# Red suits stay warm and black suits cool, because many games build in alternating colours.
_FOUR_COLOURS = {
    "S": colours.BLACK_AND_SLATE,
    "H": colours.RED_AND_BLUE,
    "D": colours.ORANGE_AND_PLUM,
    "C": colours.BLUE_AND_TEAL,
}


def traditional_face(rank: str, suit: str, livery: colours.Livery) -> str:
    if rank == "A":
        picture = ace(suit, livery)
    elif rank in COURT_RANKS:
        picture = double_headed(rank, suit, livery)
    else:
        picture = pip_field(rank, suit, livery.pip)
    return card(picture, both_ends("index", index(rank, suit, livery.pip, STANDARD)))


def large_index_face(rank: str, suit: str, livery: colours.Livery) -> str:
    """One way up, with no rows of pips: they would be smaller than the corner signs and get counted with them."""
    if rank == "A":
        picture = moved(0, 52, ace(suit, livery), scale=0.96)
    elif rank in COURT_RANKS:
        picture = portrait(rank, suit, livery)
    else:
        picture = plaque(rank, suit, livery)
    return card(picture, index(rank, suit, livery.pip, LARGE))


DECKS = (
    Deck("classic", _TWO_COLOURS, traditional_face, ((backs.rings, backs.NAVY), (backs.sunburst, backs.CRIMSON))),
    Deck(
        "four-colour", _FOUR_COLOURS, traditional_face, ((backs.harlequin, backs.PLUM), (backs.scallops, backs.AZURE))
    ),
    Deck(
        "large-index", _TWO_COLOURS, large_index_face, ((backs.sunburst, backs.COBALT), (backs.harlequin, backs.BRICK))
    ),
)


def draw_deck(deck: Deck) -> dict[str, str]:
    """SVG text by file name: `AS.svg` to `KC.svg`, with T for ten, and the backs `1B.svg` and `2B.svg`."""
    files = {f"{rank}{suit}.svg": deck.face(rank, suit, deck.liveries[suit]) for suit in SUITS for rank in RANKS}
    return files | {f"{place}B.svg": backs.back(*design) for place, design in enumerate(deck.backs, start=1)}
