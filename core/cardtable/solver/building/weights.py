"""How bad each feature of a position looks. Weights only order the search; they never cut anything from it."""

from __future__ import annotations

from dataclasses import dataclass

from cardtable.solver.building.shape import Shape


@dataclass(frozen=True, slots=True)
class Weights:
    card: int = 10  # each card not yet home; above 0, so that only a win costs nothing
    floor: int = 0  # a column that is not empty
    low_floor: int = 0  # more, unless its bottom card is the last of a suit to go home
    loose: int = 0  # a card that is not built on the one beneath
    rising: int = 0  # more, if it is the higher of the two
    burial: int = 0  # more, by how low the lowest card beneath is
    high: int = 0  # more, by its height
    loose_king: int = 0  # more, if it is the last of a suit to go home
    first_break: int = 0  # more, if it is the first in its column, which could otherwise be emptied at once
    second_break: int = 0  # more, if it is the second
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
    waste_suit_blocker: int = 0  # more, for each lower card of its suit beneath
    waste_low: int = 0  # more, by how low it is
    uneven: int = 0  # foundations that lag behind the highest
    step: int = 2  # each move made so far
    stale: int = 30  # a move that makes only columns already seen in better positions
    stage_cards: int = 1
    stage_moves: int = 9999
    own_records: int = 0
    stale_turn: int = 1
    turn: int = 10


def weights_for(shape: Shape) -> Weights:
    if shape.collect:
        return Weights(
            card=2,
            floor=40,
            low_floor=15,
            loose=36,
            rising=8,
            off_suit=20,
            hidden=10,
            step=2,
            stale=600,
            first_break=15,
            second_break=6,
            loose_king=10,
            high=4,
            stale_turn=5,
        )
    if shape.waste and not shape.redeals_freely and shape.build.lift == "one":
        return Weights(
            floor=20,
            low_floor=20,
            loose=10,
            blocker=10,
            suit_blocker=12,
            waste=16,
            waste_blocker=6,
            waste_low=6,
            waste_suit_blocker=4,
            stage_cards=2,
            stale=100,
            turn=6,
            first_break=8,
            burial=4,
            step=1,
        )
    if shape.waste or shape.build.lift == "any":
        return Weights(
            card=8,
            loose=12,
            blocker=8,
            suit_blocker=8,
            hidden=30,
            hidden_depth=4,
            talon=8,
            step=2,
            stale=60,
            stage_moves=4,
            turn=3,
            reserve=40,
            burial=4,
            stage_cards=30,
        )
    return Weights(
        card=20,
        floor=8,
        low_floor=12,
        loose=8,
        blocker=16,
        built_blocker=16,
        suit_blocker=8,
        cell=16,
        crowding=4,
        step=6,
        stale=100,
        burial=4,
        first_break=4,
    )
