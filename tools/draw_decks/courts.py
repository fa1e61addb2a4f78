"""Assembles kings, queens and jacks from their parts."""

from .colours import OLD_GOLD, PAPER, Livery
from .geometry import placed, symmetric, turned
from .heads import jack_head, king_head, queen_head
from .headwear import cap, circlet, crown, tiara
from .regalia import held_object
from .robes import TORSO, garments, sash
from .svg import HEIGHT, both_ends, clipped, element, group, inked, line, moved

COURT_RANKS = "JQK"

_SILVER, _BLOND, _COPPER, _CHESTNUT, _RAVEN = "#e6e8ee", "#f3cd72", "#d9803c", "#a2643a", "#3c3650"
_HAIR = {
    "K": {"S": _SILVER, "H": "#f7ecd4", "D": _COPPER, "C": _CHESTNUT},
    "Q": {"S": _RAVEN, "H": _BLOND, "D": "#7a4028", "C": _COPPER},
    "J": {"S": _CHESTNUT, "H": _COPPER, "D": _BLOND, "C": _BLOND},
}
_SASH_DEGREES = 7
_NICHE = symmetric("M0 11C36 11 64 36 64 74L64 175L0 175")


def _head(rank: str, suit: str, livery: Livery) -> str:
    hair, gaze = _HAIR[rank][suit], 1 if (suit in "SD") == (rank != "Q") else -1
    if rank == "K":
        return king_head(suit, hair, gaze) + crown(suit, livery)
    if rank == "Q":
        return tiara(suit, livery) + queen_head(suit, hair, gaze) + circlet(livery)
    return jack_head(suit, hair, gaze) + cap(suit, livery)


def _niche(livery: Livery) -> str:
    rays = placed("".join(turned("M0 -30L0 -80", 12 * step) for step in range(-10, 11)), 0, 78)
    return inked(_NICHE, livery.backdrop, 1.3, OLD_GOLD) + clipped(
        "niche", element("path", d=placed(_NICHE, 0, 3, 0.95, 1)), line(rays, PAPER, 1.6)
    )


def _head_and_hand(rank: str, suit: str, livery: Livery) -> str:
    return _head(rank, suit, livery) + moved(61, 0, held_object(rank, suit, livery))


def double_headed(rank: str, suit: str, livery: Livery) -> str:
    top = -HEIGHT / 2
    torso = placed(TORSO, 0, top)
    above_sash = element("path", d=turned("M-110 -90L110 -90L110 0L-110 0Z", _SASH_DEGREES))
    return group(
        both_ends("backdrop", moved(0, top, _niche(livery))),
        clipped(
            "torso",
            element("path", d=torso),
            both_ends("cloth", clipped("half", above_sash, moved(0, top, garments(rank, suit, livery)))),
            moved(0, 0, sash(livery), degrees=_SASH_DEGREES),
        ),
        line(torso, width=1.6),
        both_ends("figure", moved(0, top, _head_and_hand(rank, suit, livery))),
    )
