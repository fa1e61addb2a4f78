"""What the courts hold. Each object stands on its own axis, x = 0, and is gripped at y = 150."""

from collections.abc import Callable

from .colours import CREAM, GOLD, LEAF, OLD_GOLD, SKIN, STEEL, WHITE, WOOD, Livery
from .geometry import around, both_sides, disc, discs, lozenge, petal, placed, star, symmetric, turned
from .svg import fill, group, inked, line, moved


def _shaft(top: float, colour: str, half_width: float = 2.6) -> str:
    return inked(symmetric(f"M0 {top}L{half_width} {top}L{half_width} 169L0 171"), colour, 1.2)


def _stem(top: float) -> str:
    leaves = placed(turned(petal(0, 24, 10), 36), 0, 120) + placed(turned(petal(0, 22, 10), -34), 0, 130)
    return inked(leaves, LEAF, 1.1) + _shaft(top, LEAF, 1.7)


def _sword(livery: Livery) -> str:
    return group(
        inked(symmetric("M0 38L7 53L6 132L0 132"), STEEL),
        fill("M0 41L0 131L-5.2 131L-6.2 53.3Z", WHITE),
        line("M0 56L0 130", width=0.8),
        _shaft(134, livery.lining, 3.2),
        inked(symmetric("M0 129Q10 132 16 126L19 131Q12 139 0 137") + disc(0, 168, 5), GOLD, 1.2),
        inked(lozenge(0, 133, 4, 6), livery.lining, 1),
    )


def _sceptre(livery: Livery) -> str:
    return group(
        _shaft(90, GOLD, 3),
        inked(symmetric("M0 52L3 52L2 58L7 57L7 63L2 62L3 70L0 70"), GOLD, 1.1),
        inked(disc(0, 80, 12), livery.robe),
        inked("M-12 77Q0 81 12 77L12 82Q0 87 -12 82Z", GOLD, 1),
        inked("".join(disc(0, y, 6, 3) for y in (94, 112, 130)), GOLD, 1.1),
    )


def _axe(livery: Livery) -> str:
    return group(
        _shaft(62, livery.lining, 3),
        inked("M2 74Q12 74 17 62C30 74 30 96 17 108Q12 94 2 94Z", STEEL),
        line("M19 70C25 79 25 91 19 100", WHITE, 2),
        inked("M-3 78L-15 84L-3 90Z" + lozenge(0, 57, 4.5, 10), STEEL, 1.2),
        inked(symmetric("M0 71L4.5 71L4.5 97L0 97"), GOLD, 1.2),
        fill(discs([(0, 77), (0, 84), (0, 91)], 1.5), livery.lining),
    )


def _mace(livery: Livery) -> str:
    return group(
        _shaft(90, GOLD, 3),
        inked(symmetric("M0 56L5 63L14 68L11 78L14 88L4 98L0 98"), GOLD),
        inked(symmetric("M0 60Q12 78 0 97"), livery.lining, 1.1),
        inked(disc(0, 55, 3.4) + disc(0, 78, 2.6), WHITE, 1),
        inked(disc(0, 101, 6.5, 3) + disc(0, 130, 6, 3), GOLD, 1.1),
    )


def _lily(livery: Livery) -> str:
    return group(
        _stem(94),
        inked(both_sides("M0 100C2 84 9 74 15 77C20 80 19 88 15 91C13 84 7 88 4 100Z"), WHITE, 1.2),
        inked(symmetric("M0 60C11 74 7 86 0 100"), WHITE, 1.2),
        line("M0 72L0 92", OLD_GOLD),
        inked(disc(0, 100, 6.5, 3), livery.lining, 1.1),
    )


def _rose(livery: Livery) -> str:
    bloom = group(
        inked(around(petal(6, 20, 9), 5, 36), LEAF, 1),
        inked(around(disc(0, -9, 7.8), 5), livery.robe, 1.1),
        inked(around(disc(0, -5, 4.4), 5, 36), WHITE, 0.9),
        inked(disc(0, 0, 3.6), GOLD, 0.9),
    )
    return _stem(94) + moved(2, 84, bloom)


def _star_wand(livery: Livery) -> str:
    head = (
        inked(star(8, 18, 8.5), GOLD, 1.2)
        + inked(disc(0, 0, 5.2), livery.lining, 1)
        + fill(disc(-1.5, -1.5, 1.4), WHITE)
    )
    return _shaft(90, CREAM, 2.2) + moved(1, 82, head) + inked(discs([(0, 108), (0, 128)], 3.8), GOLD, 1)


def _fan(livery: Livery) -> str:
    feathers = [
        moved(
            3, 118, inked(petal(0, 50, 15), livery.lining, 1.1), inked(disc(0, -31, 3.2, 4.6), GOLD, 0.8), degrees=angle
        )
        for angle in (32, -18, 16, -1)
    ]
    return group(*feathers, _shaft(118, GOLD, 2.2), inked(disc(1, 118, 6), GOLD, 1.2))


def _spear(livery: Livery) -> str:
    return group(
        _shaft(76, WOOD),
        inked("M3 88L26 91L18 99L26 107L3 109Z", livery.lining, 1.2),
        inked(symmetric("M0 40Q4 56 9 67L2.5 81L0 81"), STEEL),
        line("M0 48L0 79", width=0.8),
        inked(disc(0, 83, 5.5, 3), GOLD, 1.1),
    )


def _lute(livery: Livery) -> str:
    return group(
        inked(discs(((x, y) for x in (-7, 7) for y in (63, 70)), 2.4), GOLD, 0.9),
        inked(symmetric("M0 57L5 58L4.5 76L3.4 78L3.8 112L0 112"), WOOD, 1.2),
        inked(symmetric("M0 100C7 102 18 118 18 131C18 143 10 149 0 149"), GOLD),
        inked(disc(0, 123, 5.5), livery.lining, 1),
        line("M-1.6 77L-2 137M1.6 77L2 137", CREAM, 0.7),
        line("M-6 137L6 137", width=2.2),
    )


def _torch(livery: Livery) -> str:
    return group(
        _shaft(100, WOOD, 3),
        inked(
            "M0 96C-16 92 -13 78 -8 70Q-7 76 -4 77C-7 66 -2 58 4 53C2 66 14 70 13 83C13 91 7 96 0 96Z", livery.robe, 1.2
        ),
        fill("M0 94C-8 90 -2 82 1 73C4 81 10 90 0 94Z", GOLD),
        inked(symmetric("M0 94L12 94Q11 104 4 108L4 114L0 114"), GOLD, 1.2),
    )


def _arrow(livery: Livery) -> str:
    vanes = both_sides("M1.5 112L10 120L10 138L1.5 130Z")
    return group(
        inked(vanes, CREAM, 1.1),
        line(both_sides("M3 118L9 124M3 124L9 130"), livery.lining, 2),
        _shaft(68, WOOD, 2),
        inked(symmetric("M0 50L11 78L0 71"), STEEL, 1.3),
    )


_OBJECTS: dict[str, Callable[[Livery], str]] = {
    "KS": _sword,
    "KH": _sceptre,
    "KD": _axe,
    "KC": _mace,
    "QS": _lily,
    "QH": _rose,
    "QD": _star_wand,
    "QC": _fan,
    "JS": _spear,
    "JH": _lute,
    "JD": _torch,
    "JC": _arrow,
}


def held_object(rank: str, suit: str, livery: Livery) -> str:
    """The court's attribute, with the hand that holds it."""
    return group(
        _OBJECTS[rank + suit](livery),
        inked("M7 143L17 141Q23 152 19 164L7 159Z", CREAM, 1.2),
        inked(
            "M-6 143Q2 138 8 142Q14 150 9 159Q2 163 -5 161Q-9 159 -7 156"
            "Q-10 154 -8 151.5Q-10 149 -7.5 147Q-9 144 -6 143Z",
            SKIN,
            1.2,
        ),
        line("M-7.5 147L2 146.5M-8 151.5L2 151.5M-7 156L2 156.5", width=0.8),
    )
