"""Best-first search over a board. It drops only what is seen or proved lost, so running dry proves that none wins."""

from __future__ import annotations

from heapq import heappop, heappush

from cardtable.solver.building.board import Board
from cardtable.solver.building.deadlock import is_deadlocked
from cardtable.solver.building.nodes import STOCK, Node, Step, advance
from cardtable.solver.building.stepper import Stepper
from cardtable.solver.search import Budget

_WORK_BETWEEN_CHECKS = 400
_WORK_TO_EXPAND = 3  # besides one for each step found
_NO_RECORD = 10**6


class _Stage:
    """Positions about equally far into the game, which can fairly be compared.

    Stages take turns, so that the search keeps trying other beginnings while it works on the endings it has.
    """

    def __init__(self, records: dict[object, int]) -> None:
        # Priority, then a falling serial number so that the newest of equals goes first.
        self.queue: list[tuple[int, int, int, Step]] = []
        self.records = records  # for each column, the least cost of a position that made it


class Explorer:
    """A search that can be paused. Once it is `finished`, `won` is the winning node, or None if there is none."""

    def __init__(self, board: Board, budget: Budget) -> None:
        self.board, self._budget = board, budget
        self.won: Node | None = None
        self.finished = False
        self.work = 0
        self._serial = self._unspent = 0
        self._seen: set[int] = set()
        self._records: dict[int, dict[object, int]] = {}
        self._stages: dict[int, _Stage] = {}
        self._stepper = Stepper(board)
        if not is_deadlocked(board):
            self._visit(board.root)

    def run(self, work: float) -> bool:
        """Search on for about this much work, and say whether it has finished."""
        stop, weights = self.work + work, self.board.weights
        while not self.finished and self.work < stop:
            queues = [stage.queue for _, stage in sorted(self._stages.items()) if stage.queue]
            self.finished = not queues
            for queue in queues:
                turn = weights.turn
                while queue and turn > 0:
                    _, _, is_stale, step = heappop(queue)
                    turn -= weights.stale_turn if is_stale else 1
                    if self._visit(advance(step)):
                        return True
        return self.finished

    def _visit(self, node: Node) -> bool:
        forced = self._stepper.forced
        if step := forced(node):
            while step:
                node = advance(step)
                step = forced(node)
            if node[1] in self._seen:
                return False
        self._seen.add(node[1])
        if not node[2]:
            self.won, self.finished = node, True
            return True
        self._expand(node)
        return False

    def _stage(self, stock_stage: int, depth: int) -> _Stage:
        number = stock_stage * 10_000 + depth // self.board.weights.stage_moves
        if number not in self._stages:
            self._stages[number] = _Stage(
                self._records.setdefault(number if self.board.weights.own_records else stock_stage, {})
            )
        return self._stages[number]

    def _expand(self, node: Node) -> None:
        board, seen, serial = self.board, self._seen, self._serial
        width, per_step, stale = board.width, board.weights.step, board.weights.stale
        stock_stage = node[0][STOCK].stage
        here = self._stage(stock_stage, node[3])
        steps = self._stepper.steps(node)
        for step in steps:
            (piles, key, cost, depth, _), source, left, target, joined, _ = step
            was, onto = piles[source], piles[target]
            key += left.key + joined.key - was.key - onto.key
            if key in seen:
                continue
            seen.add(key)
            cost += left.cost + joined.cost - was.cost - onto.cost
            stage = self._stage(left.stage, depth) if source == STOCK and left.stage != stock_stage else here
            records, penalty = stage.records, stale
            if 0 <= source < width and cost < records.get(left, _NO_RECORD):
                records[left], penalty = cost, 0
            if target >= 0:
                if cost < records.get(joined, _NO_RECORD):
                    records[joined], penalty = cost, 0
            elif not 0 <= source < width:
                penalty = 0
            serial -= 1
            heappush(stage.queue, (cost + depth * per_step + penalty, serial, penalty, step))
        self._serial = serial
        self._unspent += len(steps) + _WORK_TO_EXPAND
        if self._unspent >= _WORK_BETWEEN_CHECKS:
            self.work += self._unspent
            self._budget.spend(self._unspent)
            self._unspent = 0
