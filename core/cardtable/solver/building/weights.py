"""How bad each feature of a position looks. Weights only order the search; they never cut anything from it."""

from __future__ import annotations

from dataclasses import dataclass

from cardtable.solver.building.shape import Shape


@dataclass(frozen=True, slots=True)
class Weights:
    card: int = 10  # each card not yet home; above 0, so that only a win costs nothing
    floor: int = 0  # a column that is not empty
    king_floor: int = 0  # the same, when its bottom card is the last to go home
    loose: int = 0  # a card that is not built on the one beneath
    rising: int = 0  # more, if it is the higher of the two
    burial: int = 0  # more, by how low the lowest card beneath is
    off_suit: int = 0  # a card built on another suit
    blocker: int = 0  # a loose card with a lower one somewhere beneath
    built_blocker: int = 0  # a built card with the same
    suit_blocker: int = 0  # any card with a lower one of its own suit beneath
    hidden: int = 0  # a face-down card
    hidden_depth: int = 0  # more, for each card beneath it
    cell: int = 0  # a card in a cell
    crowding: int = 0  # more, by the square of their number
    reserve: int = 20  # a card in a reserve
    talon: int = 0  # a card in the stock or waste
    waste: int = 0  # more in the waste, when redeals are limited
    waste_blocker: int = 0  # more, by how much higher it is than the lowest beneath
    waste_low: int = 0  # more, by how low it is
    uneven: int = 0  # foundations that lag behind the highest
    step: int = 2  # each move made so far
    stale: int = 30  # a move that makes only columns already seen in better positions
    stage_cards: int = 1


def weights_for(shape: Shape) -> Weights:
    if shape.collect:
        return Weights(card=1, floor=30, king_floor=20, loose=20, rising=4, off_suit=10, hidden=6, step=1)
    if shape.waste and not shape.redeals_freely:
        return Weights(
            floor=15,
            king_floor=5,
            loose=6,
            blocker=6,
            suit_blocker=6,
            hidden=15,
            waste=8,
            waste_blocker=2,
            stage_cards=3,
        )
    if shape.waste or shape.build.lift == "any":
        return Weights(card=4, loose=6, blocker=4, suit_blocker=4, hidden=15, hidden_depth=2, talon=4, step=1)
    return Weights(
        floor=10, king_floor=4, loose=4, blocker=8, built_blocker=8, suit_blocker=4, cell=8, crowding=2, step=3
    )
