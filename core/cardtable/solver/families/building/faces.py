"""What the rules say about card faces, as tables indexed by face."""

from __future__ import annotations

from cardtable.model.cards import ACE, FACES, Card
from cardtable.model.position import Position
from cardtable.solver.families.building.shape import Shape

_SUIT_CLASSES = {
    # For each suit (clubs, diamonds, hearts, spades): its class, and the class that may lie on it.
    "alternate colour": ((0, 1, 1, 0), (1, 0, 0, 1)),
    "colour": ((0, 1, 1, 0), (0, 1, 1, 0)),
    "suit": ((0, 1, 2, 3), (0, 1, 2, 3)),
    "any suit": ((0, 0, 0, 0), (0, 0, 0, 0)),
}


class Faces:
    """A face is rank * 4 + suit, both from 0. A card may lie on a base when `kind[card] == wants[base]`."""

    def __init__(self, shape: Shape, position: Position) -> None:
        build, self.ranks = shape.build, shape.ruleset.top_rank
        self.in_pack = sorted({card.face for card in shape.ruleset.pack})
        self.copies = [0] * FACES
        for card in shape.ruleset.pack:
            self.copies[card.face] += 1
        own, wanted = _SUIT_CLASSES[build.by]
        # The face one rank down in the same suit, or -1.
        self.lower = [
            face - 4 if face >= 4 else face + 4 * (self.ranks - 1) if build.wrap else -1 for face in range(FACES)
        ]
        # One bit each, so that a set of kinds is an int.
        self.kind = [1 << (face - face % 4 + own[face % 4]) for face in range(FACES)]
        self.wants = [0 if low < 0 else 1 << (low - low % 4 + wanted[low % 4]) for low in self.lower]
        self.children = [[card for card in self.in_pack if self.kind[card] == wants] for wants in self.wants]
        self.fits_space = [
            build.spaces == "any" or (build.spaces == "king" and face // 4 == self.ranks - 1) for face in range(FACES)
        ]
        # How many cards of its suit go home before it.
        self.base = (shape.found.base_rank(position) if shape.found else ACE) - 1
        self.height = [(face // 4 - self.base) % self.ranks for face in range(FACES)]

    def at_height(self, suit: int, height: int) -> int:
        return (height + self.base) % self.ranks * 4 + suit


def faces_of(cards: tuple[Card, ...]) -> bytes:
    return bytes(card.face for card in cards)
