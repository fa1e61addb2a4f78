"""Best-first search over a board. It drops only positions already seen, so running dry proves that none wins."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from heapq import heappop, heappush
from typing import TypeAlias

from cardtable.solver.building.board import STOCK, Board, Node, Step, advance
from cardtable.solver.search import Budget

_STEPS_BETWEEN_CHECKS = 600
_TURN = 10

# Priority, then a falling serial number so that the newest of equals goes first.
Queue: TypeAlias = list[tuple[int, int, Step]]


def explore(board: Board, budget: Budget) -> list[Step] | None:
    """The steps of a win, or None if there is none."""
    with _collector_paused():
        try:
            won = _Explorer(board, budget).run()
        finally:
            board.columns.clear()
    if won is None:
        return None
    steps = []
    while step := won[4]:
        steps.append(step)
        won = step[0]
    return steps[::-1]


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Nodes form no cycles, and scanning millions of them would stall the search for too long to stop in time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class _Stage:
    """The positions that have used the same share of the stock, and so can fairly be compared."""

    def __init__(self) -> None:
        self.queue: Queue = []
        self.records: dict[object, int] = {}  # for each column, the least cost of a position that made it


class _Explorer:
    def __init__(self, board: Board, budget: Budget) -> None:
        self._board, self._budget = board, budget
        self._seen: set[int] = set()
        self._stages: dict[int, _Stage] = {}
        self._serial = self._unspent = 0

    def run(self) -> Node | None:
        node = self._board.root
        while step := self._board.forced(node):
            node = advance(step)
        if not node[2]:
            return node
        self._seen.add(node[1])
        self._expand(node)
        while waiting := [self._stages[number] for number in sorted(self._stages) if self._stages[number].queue]:
            for stage in waiting:
                if won := self._take_turn(stage.queue):
                    return won
        return None

    def _take_turn(self, queue: Queue) -> Node | None:
        forced, seen = self._board.forced, self._seen
        for _ in range(_TURN):
            if not queue:
                break
            node = advance(heappop(queue)[2])
            if step := forced(node):
                while step:
                    node = advance(step)
                    step = forced(node)
                if node[1] in seen:
                    continue
                seen.add(node[1])
            if not node[2]:
                return node
            self._expand(node)
        return None

    def _stage(self, number: int) -> _Stage:
        if number not in self._stages:
            self._stages[number] = _Stage()
        return self._stages[number]

    def _expand(self, node: Node) -> None:
        board, seen, serial = self._board, self._seen, self._serial
        width, per_step, stale = board.width, board.weights.step, board.weights.stale
        here = self._stage(node[0][STOCK].stage)
        steps = board.steps(node)
        for step in steps:
            (piles, key, cost, depth, _), source, left, target, joined, _ = step
            was, onto = piles[source], piles[target]
            key += left.key + joined.key - was.key - onto.key
            if key in seen:
                continue
            seen.add(key)
            cost += left.cost + joined.cost - was.cost - onto.cost
            stage = self._stage(left.stage) if source == STOCK else here
            records, penalty = stage.records, stale
            if 0 <= source < width and cost < records.get(left, 99999):
                records[left], penalty = cost, 0
            if target >= 0 and cost < records.get(joined, 99999):
                records[joined], penalty = cost, 0
            if source < 0 and target < 0:
                penalty = 0
            serial -= 1
            heappush(stage.queue, (cost + depth * per_step + penalty, serial, step))
        self._serial = serial
        self._unspent += len(steps) + 1
        if self._unspent >= _STEPS_BETWEEN_CHECKS:
            self._budget.spend(self._unspent)
            self._unspent = 0
