"""Crowns for kings, tiaras for queens and caps for jacks."""

from .colours import CREAM, GOLD, OLD_GOLD, WHITE, Livery
from .geometry import along, both_sides, disc, discs, lozenge, petal, symmetric
from .suits import suit_outline
from .svg import fill, group, inked, line, moved


def crown(suit: str, livery: Livery) -> str:
    points, pearls = {
        "S": ("M0 17L9 40L18 23L23 42L35 25L27 56L0 56", [(18, 22), (35, 24)]),
        "H": ("M0 22Q5 42 12 40Q18 39 18 27Q21 42 27 40Q32 38 36 29L27 56L0 56", [(0, 21), (18, 26), (36, 28)]),
        "D": ("M0 17L9 27L5 36Q14 45 22 36L21 27L34 23L27 56L0 56", [(34, 23)]),
        "C": ("M0 24L8 24L8 38L16 38L18 26L34 29L27 56L0 56", [(0, 20), (26, 23)]),
    }[suit]
    return group(
        inked(symmetric("M0 25C16 25 29 32 27 52L0 52"), livery.robe),
        inked(symmetric(points), GOLD),
        inked(both_sides(discs(pearls, 3.2)), WHITE, 1.1),
        fill(suit_outline(suit, 0, 42, 13) + both_sides(disc(19, 47, 2)), livery.pip),
        inked(symmetric("M0 51Q15 51 28 53Q31 58 27 63Q15 61 0 61"), CREAM),
        fill(lozenge(0, 56, 4, 3.4) + both_sides(lozenge(21, 57.3, 3.4, 3)), livery.lining),
        fill(both_sides(disc(10.5, 56.3, 1.8)), livery.robe),
    )


def tiara(suit: str, livery: Livery) -> str:
    """A fan of leaves, narrower and rounder than a king's crown."""
    angles, width = {"S": ((42, 21, 0), 11), "H": ((34, 0), 21), "D": ((45, 30, 15, 0), 9), "C": ((40, 20, 0), 15)}[
        suit
    ]
    leaves = []
    for angle in angles:
        reach = 52 - angle / 7
        for lean in sorted({-angle, angle}):
            leaf = inked(petal(14, reach, width + 3), GOLD, 1.2) + fill(petal(28, reach - 9, width / 3), livery.robe)
            leaves.append(moved(0, 75, leaf, inked(disc(0, -reach, 2.6), WHITE, 1), degrees=lean))
    return group(*leaves)


def circlet(livery: Livery) -> str:
    return group(
        inked(symmetric("M0 47Q15 47 26 55L24 62Q14 55 0 55"), livery.lining, 1.2),
        fill(discs(along((-21, 56.3), (0, 45.8), (21, 56.3), 9), 1.6), WHITE),
    )


def cap(suit: str, livery: Livery) -> str:
    crown_of_cap, seams = {
        "S": ("M-26 58C-30 36 -16 26 2 26C20 26 30 38 26 58Z", "M-12 54Q-13 36 2 27M14 54Q16 38 2 27M1 54L2 27"),
        "H": (
            "M-25 58C-42 52 -36 32 -8 30C22 26 46 36 40 48Q36 56 25 58Z",
            "M-14 53Q-20 42 -12 33M2 52Q2 40 6 31M17 53Q24 44 23 34",
        ),
        "D": ("M-25 58L-32 33Q2 22 35 33L25 58Z", "M-15 54L-18 32M0 53L1 29M15 54L20 32"),
        "C": ("M-27 58C-24 40 -4 24 22 23C18 34 28 44 27 58Z", "M-12 53Q-4 36 15 27M8 53Q8 38 17 28"),
    }[suit]
    plume = "M-20 56C-12 36 -24 17 -43 22C-56 26 -58 42 -52 54C-49 46 -45 42 -41 42C-34 42 -27 50 -20 56Z"
    barbs = "M-20 55C-24 36 -42 22 -51 42M-25 44L-23 34M-31 37L-30 27M-38 34L-39 25M-44 35L-48 29"
    return group(
        inked(crown_of_cap, livery.robe),
        line(seams, livery.robe_pattern, 1.3),
        inked(plume, WHITE if suit in "SH" else GOLD, 1.2),
        line(barbs, OLD_GOLD, 1),
        inked("M-28 54Q0 46 28 54Q31 59 27 65Q0 57 -27 65Q-31 59 -28 54Z", livery.lining),
        fill(discs(along((-9, 56), (7, 54.5), (23, 58.3), 5), 1.5), GOLD),
        inked(disc(-20, 57, 5.5), GOLD, 1.2),
        fill(disc(-20, 57, 2.2), livery.robe),
    )
