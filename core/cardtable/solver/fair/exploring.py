"""Looks ahead as far as a player could.

A plan ends where it first shows an unseen card. The search goes on from there, leaving such cards alone, since the best
card to turn is the one that leaves the most to be done afterwards.
"""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from cardtable.model import Card, Move, Pile, Position
from cardtable.model.dealing import watching_shuffles
from cardtable.solver.fair.evaluation import Evaluation
from cardtable.solver.fair.knowledge import Knowledge
from cardtable.solver.fair.moves import lister_for
from cardtable.solver.fair.talon import Talon
from cardtable.solver.inference.stand_ins import likeness_of
from cardtable.solver.search.budget import Budget

Line = tuple[Move, ...]

_POSITIONS_BETWEEN_CHECKS = 50
_PERSISTENCE = 3  # how many times as long it looks while it has found nothing


class Option(NamedTuple):
    """A line worth following."""

    line: Line
    reveals: tuple[Pile, ...] = ()  # the piles on which its last move shows an unseen card
    wins: bool = False


class _Node(NamedTuple):
    position: Position
    line: Line
    effort: int  # the cost of the moves
    option: Option | None  # the line up to the first card that it shows, if it has shown one


class Explorer:
    def __init__(self, known: Knowledge) -> None:
        self._ruleset, self._known, self._lister = known.ruleset, known, lister_for(known.ruleset)
        self._start = known.sample(0)
        self._evaluation = Evaluation(likeness_of(known.ruleset), known.unseen, self._start)
        self._talon = Talon(known)
        self._turn_cost = 0 if self._talon.is_endless else self._evaluation.weights.turn
        self._slow_listings = 0  # asking the rule engine for the moves costs about as much as a position
        self._shuffles: list[tuple[Card, ...]] = []
        self._costs: dict[Option, int] = {}  # the least that each can lead to
        self._advances: dict[Option, int] = {}  # those that only make progress
        self._tidiest: tuple[int, Line] = self._evaluation.cost(self._start), ()

    @property
    def _has_found(self) -> bool:
        return bool(self._costs or self._advances)

    @property
    def tidiest(self) -> Line:
        """The line to the best-looking position that `options` met, if that is better than the present one."""
        return self._tidiest[1]

    def is_tidier(self, position: Position) -> bool:
        return self._evaluation.cost(position) < self._evaluation.cost(self._start)

    def options(self, budget: Budget, most_positions: int) -> list[Option]:
        """Best first. Lines that only make progress are given if none shows a card."""
        start, most = self._start, most_positions * self._evaluation.weights.horizon
        met: set[Hashable] = {self._lister.key(start)}
        queue = [(0, 0, _Node(start, (), 0, None))]
        with watching_shuffles(salt=1) as self._shuffles:
            while queue and len(met) + self._slow_listings < most * (1 if self._has_found else _PERSISTENCE):
                node = heappop(queue)[-1]
                for moves, before, after in self._successors(node):
                    if (key := self._lister.key(after)) in met and not self._shuffles:
                        continue
                    met.add(key)
                    if len(met) % _POSITIONS_BETWEEN_CHECKS == 0:
                        budget.spend(_POSITIONS_BETWEEN_CHECKS)
                    if node.option is None and self._ruleset.goal.reached(after):
                        return [Option(node.line + moves, wins=True)]
                    if entry := self._visit(node, moves, before, after):
                        heappush(queue, (entry[0], -len(met), entry[1]))
        costs = self._costs or self._advances
        return sorted(costs, key=lambda option: (costs[option], len(option.line)))

    def _visit(self, node: _Node, moves: Line, before: Position, after: Position) -> tuple[int, _Node] | None:
        """Note any option that ends or gains here. Gives the node to go on from, with its cost."""
        weights, line, option = self._evaluation.weights, node.line + moves, node.option
        if option is None and (reveals := self._reveals(moves[-1], after)):
            option = Option(line, reveals)
            if self._shuffles or moves[-1].rule.gesture == "pile":
                # What a draw brings cannot be judged, so the position is judged as it is left for the draw.
                self._costs[option] = self._evaluation.cost(before) + node.effort + weights.draw
                return None
        effort = (
            node.effort + (weights.later_move if node.option else weights.move) + self._turn_cost * (len(moves) - 1)
        )
        cost = self._evaluation.cost(after) + effort
        if option:
            self._costs[option] = min(cost, self._costs.get(option, cost))
        elif not self._costs and self._known.is_progress(after):
            self._advances[Option(line)] = cost
        elif cost - effort < self._tidiest[0]:
            self._tidiest = cost - effort, line
        return cost, _Node(after, line, effort, option)

    def _reveals(self, move: Move, after: Position) -> tuple[Pile, ...]:
        return (move.source,) if self._shuffles else tuple(self._known.revealed(after))

    def _successors(self, node: _Node) -> Iterator[tuple[Line, Position, Position]]:
        """Each move, and each play from a waste after any number of draws, which then count as one with it."""
        talon = self._talon
        for drawn, position in [((), node.position), *talon.turned(node.position)]:
            self._slow_listings += not self._lister.is_quick
            for move in self._lister.legal(position, talon.rules, talon.wastes if drawn else ()):
                if not (node.option and self._needs_unseen(position, move)):
                    self._shuffles.clear()
                    after = self._ruleset.after(position, move)
                    if not (node.option and self._shuffles):
                        yield (*drawn, move), position, after

    def _needs_unseen(self, position: Position, move: Move) -> bool:
        if move.rule.gesture == "pile":
            return not self._known.unseen.isdisjoint(position.piles[move.source])
        return not self._known.unseen.isdisjoint([move.card(position), *map(position.top, move.piles)])
