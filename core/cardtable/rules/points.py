"""The usual terms of a score.

Most count where cards lie rather than how they got there, so moving a card back and forth earns nothing.
"""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.language.phrases import counted, listed
from cardtable.model.piles import Pile, Piles, any_of, flattened, spoken
from cardtable.model.position import Position
from cardtable.model.scoring import Tally, Term, Turn


def _points(number: int) -> str:
    return counted(number, "point") if number >= 0 else f"Minus {counted(-number, 'point')}"


def _lying(piles: Sequence[Pile]) -> str:
    """Such as "on the foundations". Cards elsewhere are those that are left."""
    home = all(pile.role in ("foundation", "discard") for pile in piles)
    return f"{'on' if home else 'left in'} {spoken(piles)}"


class Stake(Term):
    """Points that a game starts with."""

    def __init__(self, label: str, points: int) -> None:
        self.label, self.points = label, points

    def start(self, position: Position) -> Tally:
        return Tally(self.points)

    def describe(self) -> str:
        return f"{_points(self.points)} to start with."


class _ForPiles(Term):
    def __init__(self, label: str, piles: Piles, points: int = 1) -> None:
        self.label, self.piles, self.points = label, flattened(piles), points


class CardsIn(_ForPiles):
    """Points for each card that lies on these piles now."""

    def start(self, position: Position) -> Tally:
        return Tally(self.points * position.total(self.piles))

    def after(self, tally: Tally, turn: Turn) -> Tally:
        return self.start(turn.after)

    def describe(self) -> str:
        return f"{_points(self.points)} for each card {_lying(self.piles)}."


class PerSuit(CardsIn):
    """Points for each whole suit that lies on these piles now."""

    def start(self, position: Position) -> Tally:
        return Tally(self.points * sum(len(position.piles[pile]) // self.ruleset.top_rank for pile in self.piles))

    def describe(self) -> str:
        return f"{_points(self.points)} for each whole suit {_lying(self.piles)}."


class CardsGone(_ForPiles):
    """Points for each card fewer on these piles than at the start."""

    def after(self, tally: Tally, turn: Turn) -> Tally:
        return Tally(tally.points + self.points * (turn.before.total(self.piles) - turn.after.total(self.piles)))

    def describe(self) -> str:
        return f"{_points(self.points)} for each card taken from {spoken(self.piles)}."


class CardsAtWin(_ForPiles):
    """Points for each card on these piles when the game is won."""

    def after(self, tally: Tally, turn: Turn) -> Tally:
        return Tally(self.points * turn.after.total(self.piles) if turn.won else 0)

    def describe(self) -> str:
        return f"{_points(self.points)} for each card still in {spoken(self.piles)} at a win."


class CardsTurned(_ForPiles):
    """Points for each face-down card turned up on these piles."""

    def after(self, tally: Tally, turn: Turn) -> Tally:
        turned = sum(turn.before.face_down(pile) - turn.after.face_down(pile) for pile in self.piles)
        return Tally(tally.points + self.points * turned)

    def describe(self) -> str:
        return f"{_points(self.points)} for each card turned up in {spoken(self.piles)}."


class Streak(_ForPiles):
    """`points` for the first card played from these piles, twice that for the next, and so on until any other move."""

    def after(self, tally: Tally, turn: Turn) -> Tally:
        if turn.move.source not in self.piles:
            return Tally(tally.points)
        length = tally.memo + 1 if isinstance(tally.memo, int) else 1
        return Tally(tally.points + self.points * length, length)

    def describe(self) -> str:
        return (
            f"{_points(self.points)} for the first card of a run from {spoken(self.piles)}, {2 * self.points} for the "
            f"second, {3 * self.points} for the third, and so on. Drawing ends the run."
        )


class ClearBonus(Term):
    """A bonus fixed when these piles are first cleared: `bonuses[redeals used]`, or 0 past the end of the list."""

    def __init__(self, label: str, piles: Piles, bonuses: Sequence[int]) -> None:
        self.label, self.piles, self.bonuses = label, flattened(piles), tuple(bonuses)

    def after(self, tally: Tally, turn: Turn) -> Tally:
        if tally.memo or turn.after.total(self.piles):
            return tally
        used = turn.after.redeals
        return Tally(self.bonuses[used] if used < len(self.bonuses) else 0, memo=True)

    def describe(self) -> str:
        if not self.bonuses:
            return f"No bonus for clearing {spoken(self.piles)}."
        if len(self.bonuses) == 1 and not any(rule.word == "redeal" for rule in self.ruleset.rules):
            return f"{_points(self.bonuses[0])} for clearing {spoken(self.piles)}."
        passes = [f"{bonus} after {counted(used, 'redeal')}" for used, bonus in enumerate(self.bonuses)]
        passes[0] = f"{counted(self.bonuses[0], 'point')} on the first pass"
        return f"A bonus for clearing {spoken(self.piles)}: {listed([*passes, 'nothing later'])}."


class PerMove(Term):
    """Points for each move, or only for those between these piles."""

    def __init__(self, label: str, points: int, *, sources: Piles = (), targets: Piles = ()) -> None:
        self.label, self.points = label, points
        self.sources, self.targets = flattened(sources), flattened(targets)

    def after(self, tally: Tally, turn: Turn) -> Tally:
        ends = ((turn.move.source, self.sources), (turn.move.target, self.targets))
        return Tally(tally.points + self.points * all(not piles or pile in piles for pile, piles in ends))

    def describe(self) -> str:
        route = [f" {word} {any_of(piles)}" for word, piles in [("from", self.sources), ("to", self.targets)] if piles]
        return f"{_points(self.points)} for each move{''.join(route)}."


class RedealCost(Term):
    """A charge for each redeal after the first `free`, which never takes the score below zero."""

    def __init__(self, label: str, cost: int, *, free: int = 0) -> None:
        self.label, self.cost, self.free = label, cost, free

    def after(self, tally: Tally, turn: Turn) -> Tally:
        if turn.after.redeals > max(turn.before.redeals, self.free):
            return Tally(tally.points - min(self.cost, max(turn.score, 0)))
        return tally

    def describe(self) -> str:
        later = f" after the first {self.free}" if self.free else ""
        return f"{_points(-self.cost)} for each redeal{later}, though this never takes the score below zero."
