"""Playing for the score, in a game that has no win or a deal that cannot be won."""

import math
import random
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from cardtable.games.ruleset import Ruleset
from cardtable.model import Move, Position, Tally, description_of
from cardtable.model.descriptions import Unknown
from cardtable.solver.search.budget import Budget, OutOfBudget
from cardtable.solver.search.lines import appearance, while_legal
from cardtable.solver.search.scores import scored, total
from cardtable.solver.search.scoring.annealing import Annealing

_WIDTHS = 6, 30, 150
_MOST_MOVES, _PATIENCE = 400, 40  # the second is how many moves a beam may go with no better score
_ROLLOUTS = 30  # at each of two levels

_Policy = dict[Hashable, float]  # how much each card is drawn to each pile


class Line(NamedTuple):
    position: Position
    tallies: Sequence[Tally]
    moves: tuple[Move, ...] = ()

    @property
    def score(self) -> int:
        return total(self.tallies)

    def then(self, ruleset: Ruleset, move: Move) -> "Line":
        return Line(*scored(ruleset, self.position, self.tallies, move), (*self.moves, move))

    def after(self, ruleset: Ruleset, moves: Sequence[Move]) -> "Line":
        return reduce(lambda line, move: line.then(ruleset, move), moves, self)


def is_won_on_points(ruleset: Ruleset) -> bool:
    """A guess, from a hand-written goal in a game where cards are only laid out."""
    return _only_lays(ruleset) and bool(ruleset.terms) and isinstance(description_of(ruleset.goal), Unknown)


def _only_lays(ruleset: Ruleset) -> bool:
    """Whether no card moves twice."""
    targets = {pile for rule in ruleset.rules for pile in rule.targets}
    return all(rule.targets and targets.isdisjoint(rule.sources) for rule in ruleset.rules)


def by_any_means(ruleset: Ruleset, start: Line, budget: Budget) -> Line:
    """For a game whose scoring might suit any of the ways of searching."""
    if _only_lays(ruleset) and (annealed := _by_annealing(ruleset, start, budget)):
        return annealed
    found = by_beam(ruleset, start, budget.part(0.6)), Rollouts(ruleset, start, budget.part()).best()
    return max(found, key=lambda line: (ruleset.goal.reached(line.position), line.score))


def _by_annealing(ruleset: Ruleset, start: Line, budget: Budget) -> Line | None:
    """None unless the score can be read from the last position, and the rules let cards change places."""
    first = start
    while len(first.moves) < _MOST_MOVES and (moves := ruleset.legal(first.position)):
        first = first.then(ruleset, moves[0])
    lays_singly = all(move.size == 1 for move in first.moves) and len({move.target for move in first.moves}) > 1
    if not (lays_singly and first.score) or total(ruleset.tallies(first.position)) != first.score:
        return None
    moves = Annealing(ruleset, start.position, list(first.moves), budget.part(0.9)).best()
    return start.after(ruleset, moves) if while_legal(ruleset, start.position, moves) == moves else None


def by_beam(ruleset: Ruleset, start: Line, budget: Budget) -> Line:
    """The best score met on the way. It suits a score that grows card by card."""
    best = start
    with suppress(OutOfBudget):
        for width in _WIDTHS:
            for line in _leaders(ruleset, start, width, budget):
                best = max(best, line, key=lambda each: (ruleset.goal.reached(each.position), each.score))
    return best


def _leaders(ruleset: Ruleset, start: Line, width: int, budget: Budget) -> Iterator[Line]:
    """Each line that wins, or scores more than any shorter one in the beam."""
    best, beam, seen = start, [(0, start)], set[Hashable]()
    while beam and len(beam[0][1].moves) < min(len(best.moves) + _PATIENCE, _MOST_MOVES):
        longer: list[tuple[int, Line]] = []
        for appeal, line in beam:
            moves = ruleset.legal(line.position)
            budget.spend(len(ruleset.piles) + 4 * len(moves))
            longer += [(appeal + each.rule.appeal(line.position, each), line.then(ruleset, each)) for each in moves]
        beam = []
        for appeal, line in sorted(longer, key=lambda each: (each[1].score, each[0]), reverse=True):
            state = appearance(line.position), *(tally.memo for tally in line.tallies)
            if len(beam) < width and state not in seen:
                seen.add(state)
                beam.append((appeal, line))
        if beam and (beam[0][1].score > best.score or ruleset.goal.reached(beam[0][1].position)):
            yield (best := beam[0][1])


class Rollouts:
    """Nested rollout policy adaptation: plays to the end at random, and leans ever more towards the best game so far.

    It suits a score that shows only at the end.
    """

    def __init__(self, ruleset: Ruleset, start: Line, budget: Budget) -> None:
        self._ruleset, self._start, self._budget, self._random = ruleset, start, budget, random.Random(0)
        self._best: Line | None = None

    def best(self) -> Line:
        with suppress(OutOfBudget):
            self._nested(2, {})
        return self._best or self._start

    def _nested(self, level: int, policy: _Policy) -> tuple[int, list[tuple[Hashable, list[Hashable]]]]:
        """The best score, and each choice that led to it with the choices that there were."""
        if not level:
            return self._rollout(policy)
        best = self._nested(level - 1, policy)
        if all(len(choices) == 1 for _, choices in best[1]):  # every game would be the same
            return best
        for _ in range(_ROLLOUTS):
            policy = dict(policy)
            for chosen, choices in best[1]:
                odds = [math.exp(policy.get(each, 0)) for each in choices]
                whole = sum(odds)
                for each, share in zip(choices, odds, strict=True):
                    policy[each] = policy.get(each, 0) + (each == chosen) - share / whole
            best = max(self._nested(level - 1, policy), best, key=lambda each: each[0])
        return best

    def _rollout(self, policy: _Policy) -> tuple[int, list[tuple[Hashable, list[Hashable]]]]:
        line, made = self._start, list[tuple[Hashable, list[Hashable]]]()
        while len(made) < _MOST_MOVES and (moves := self._ruleset.legal(line.position)):
            self._budget.spend(8 + len(moves) // 2)
            choices: list[Hashable] = [(each.size and each.card(line.position), each.target) for each in moves]
            [index] = self._random.choices(range(len(moves)), [math.exp(policy.get(each, 0)) for each in choices])
            made.append((choices[index], choices))
            line = line.then(self._ruleset, moves[index])
        if self._best is None or line.score > self._best.score:
            self._best = line
        return line.score, made
