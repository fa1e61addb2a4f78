"""Scoring: a pure fold over the moves, in named terms that add up to the score."""

from collections.abc import Hashable
from typing import NamedTuple

from cardtable.language import N_
from cardtable.model.moves import Move
from cardtable.model.parts import Part
from cardtable.model.position import Position


class Turn(NamedTuple):
    """A move as scoring sees it."""

    before: Position
    move: Move
    after: Position
    won: bool
    score: int  # the whole score before the move


class Tally(NamedTuple):
    """One term's points so far, and whatever it needs to remember."""

    points: int = 0
    memo: Hashable = None


class Term(Part):
    """One line of the score. It must keep its state in the tally, so that undo restores it exactly."""

    label = N_("Points")

    def start(self, position: Position) -> Tally:
        return Tally()

    def after(self, tally: Tally, turn: Turn) -> Tally:
        return tally
