"""Assembles kings, queens and jacks from their parts."""

from .colours import OLD_GOLD, PAPER, Livery
from .geometry import placed, symmetric, turned
from .heads import jack_head, king_head, queen_head
from .headwear import cap, circlet, crown, tiara
from .regalia import held_object
from .robes import garments, sash, torso
from .svg import HEIGHT, both_ends, clipped, element, group, inked, line, moved

COURT_RANKS = "JQK"

_SILVER, _BLOND, _COPPER, _CHESTNUT, _RAVEN = "#e6e8ee", "#f3cd72", "#d9803c", "#a2643a", "#3c3650"
_HAIR = {
    "K": {"S": _SILVER, "H": "#f7ecd4", "D": _COPPER, "C": _CHESTNUT},
    "Q": {"S": _RAVEN, "H": _BLOND, "D": "#7a4028", "C": _COPPER},
    "J": {"S": _CHESTNUT, "H": _COPPER, "D": _BLOND, "C": _BLOND},
}
_SASH_SLOPE = 0.12
_TOP = -HEIGHT / 2
_NICHE_CENTRE, _NICHE_RADIUS = 75, 64


def _head(rank: str, suit: str, livery: Livery) -> str:
    hair, gaze = _HAIR[rank][suit], 1 if (suit in "SD") == (rank != "Q") else -1
    if rank == "K":
        return king_head(suit, hair, gaze) + crown(suit, livery)
    if rank == "Q":
        return tiara(suit, livery) + queen_head(suit, hair, gaze) + circlet(livery)
    return jack_head(suit, hair, gaze) + cap(suit, livery)


def _niche(livery: Livery) -> str:
    arch = symmetric("M0 -1C.552 -1 1 -.552 1 0L1 1L0 1")
    rays = "".join(turned(f"M0 -30L0 {3 - _NICHE_RADIUS}", 12 * step) for step in range(-10, 11))
    return moved(
        0,
        _NICHE_CENTRE,
        inked(placed(arch, scale=_NICHE_RADIUS), livery.backdrop, 1.3, OLD_GOLD),
        line(rays, PAPER, 1.6),
    )


def _figure(rank: str, suit: str, livery: Livery, slope: float, hand_x: float) -> str:
    outline = torso(rank, slope)
    return group(
        _niche(livery),
        clipped("torso", element("path", d=outline), garments(rank, suit, livery)),
        line(outline, width=1.6),
        _head(rank, suit, livery),
        moved(hand_x, 0, held_object(rank, suit, livery)),
    )


def double_headed(rank: str, suit: str, livery: Livery) -> str:
    figure = moved(0, _TOP, _figure(rank, suit, livery, _SASH_SLOPE, hand_x=61))
    return group(both_ends("figure", figure), sash(rank, _SASH_SLOPE, livery))


def portrait(rank: str, suit: str, livery: Livery) -> str:
    """One enlarged figure, standing on its sash at the foot of the card."""
    figure = moved(0, _TOP, _figure(rank, suit, livery, 0, hand_x=59))
    return moved(0, 152, figure, sash(rank, 0, livery), scale=1.2)
