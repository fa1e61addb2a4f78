"""The bundled decks, and how a card is put together."""

from collections.abc import Mapping
from dataclasses import dataclass

from . import backs, colours
from .aces import ace
from .courts import COURT_RANKS, double_headed
from .indices import LARGE, RANKS, STANDARD, IndexSize, index
from .pips import pip_field
from .suits import SUITS
from .svg import both_ends, card, moved


@dataclass(frozen=True)
class Deck:
    name: str
    liveries: Mapping[str, colours.Livery]
    index_size: IndexSize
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

DECKS = (
    Deck("classic", _TWO_COLOURS, STANDARD, ((backs.rings, backs.NAVY), (backs.sunburst, backs.CRIMSON))),
    Deck("four-colour", _FOUR_COLOURS, STANDARD, ((backs.harlequin, backs.PLUM), (backs.scallops, backs.PETROL))),
    Deck("large-index", _TWO_COLOURS, LARGE, ((backs.sunburst, backs.COBALT), (backs.harlequin, backs.BRICK))),
)


def _picture(rank: str, suit: str, livery: colours.Livery) -> str:
    if rank == "A":
        return ace(suit, livery)
    if rank in COURT_RANKS:
        return double_headed(rank, suit, livery)
    return pip_field(rank, suit, livery.pip)


def _face(deck: Deck, rank: str, suit: str) -> str:
    livery = deck.liveries[suit]
    return card(
        moved(0, 0, _picture(rank, suit, livery), scale=0.76 if deck.index_size is LARGE else 1),
        both_ends("index", index(rank, suit, livery.pip, deck.index_size)),
    )


def draw_deck(deck: Deck) -> dict[str, str]:
    """SVG text by file name: `AS.svg` to `KC.svg`, with T for ten, and the backs `1B.svg` and `2B.svg`."""
    files = {f"{rank}{suit}.svg": _face(deck, rank, suit) for suit in SUITS for rank in RANKS}
    return files | {f"{place}B.svg": backs.back(*design) for place, design in enumerate(deck.backs, start=1)}
