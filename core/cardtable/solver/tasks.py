"""What the solver's worker can be asked to do, and how to ask it."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any, NamedTuple, TypeAlias, TypeVar

from cardtable.errors import CardtableError, PluginError
from cardtable.games.ruleset import Ruleset
from cardtable.model.cards import Card
from cardtable.model.dealing import LAST_DEAL, Deal, random_number
from cardtable.model.moves import Move
from cardtable.model.position import Position
from cardtable.solver.advice import autoplay
from cardtable.solver.advice.guessing import guess
from cardtable.solver.search import lines
from cardtable.solver.search.budget import Budget, OutOfBudget, memory_in_use
from cardtable.solver.serialization import PlainMove, SerializedRuleset, deserialize, plain_moves, real_moves
from cardtable.solver.solving import Solution, Verdict, decide, solution_within
from cardtable.workers import worker_main
from cardtable.workers.worker import Profile, Worker

T = TypeVar("T")
Start: TypeAlias = Deal | Position
Proof: TypeAlias = tuple[list[PlainMove], list[str]]

# The interpreter's own code takes the memory in all towards 512 MB.
SOLVER = Profile(__name__, memory=480 * 2**20, stuck_after=10.0, working_directory=True)
_REPLACE_ABOVE = 120 * 2**20
# Most winnable deals are easy, so moving on soon finds one faster than persisting does.
_FIRST_SECONDS, _FIRST_NODES, _GROWTH = 0.04, 20_000, 1.4
_DAILY_NODES, _MOST_NODES_PER_DEAL, _LEAST_NODES_PER_DEAL = 3_000_000, 400_000, 500


def run_task(worker: Worker, ruleset: SerializedRuleset, task: Callable[..., T], *arguments: object) -> T:
    """Call a method of `Tasks` in the worker. Raises GameNotFound, PluginError or WorkerError."""
    result: T
    result, memory = worker.run("run_serialized", ruleset, task, arguments)
    if memory > _REPLACE_ABOVE:
        # Only a process that ends gives back the memory that a large search left behind.
        worker.end()
    return result


def run_serialized(serialized: SerializedRuleset, task: Callable[..., T], arguments: Any) -> tuple[T, int]:
    """The worker's side of `run_task`: the result, and the memory that the process is left holding."""
    ruleset = deserialize(serialized)
    try:
        with ruleset.game.guarded():
            return task(Tasks(ruleset, worker_main.cancelled), *arguments), memory_in_use()
    except CardtableError as error:
        # Only its text, since the parent may be unable to unpickle a plugin's own kind of error.
        raise PluginError(str(error)) from None


class Tasks(NamedTuple):
    """Arguments and results are plain values, so that they can pass between processes."""

    ruleset: Ruleset
    cancelled: Callable[[], bool] = lambda: False

    def solve(self, deal: Deal, timeout: float | None) -> Solution:
        return solution_within(self.ruleset, deal, self._budget(timeout))

    def judge(self, start: Start, played: list[PlainMove], seconds: float, auto: bool) -> tuple[Verdict, Proof, str]:
        """The verdict after these moves, its proof, and why if it is unknown."""
        position = self._history(start, played)[-1]
        verdict, line, why = decide(self.ruleset, position, self._budget(seconds))
        return verdict, self._proof(position, line, self._budget(seconds), auto), why

    def guess(self, start: Start, played: list[PlainMove], auto: bool) -> list[PlainMove]:
        """One move, or none if nothing new is within reach."""
        try:
            move = guess(self.ruleset, self._history(start, played), self._budget(), auto=auto)
        except OutOfBudget:
            return []
        return plain_moves(self.ruleset, [move] if move else [])

    def find_deal(self, seconds: float, auto: bool) -> tuple[int, Proof | None]:
        """A random deal that can be won; failing that, one that is at least not known to be lost."""
        whole, share, fallback = Budget(), _FIRST_SECONDS, random_number()
        while (left := seconds - whole.seconds_used) > 0 and not self.cancelled():
            number = random_number()
            verdict, proof, _ = self.judge(self.ruleset.deal(number), [], min(share, left), auto)
            if verdict == "winnable":
                return number, proof
            if verdict == "unknown":
                share, fallback = share * _GROWTH, number
        return fallback, None

    def find_daily(self, day: int, auto: bool) -> tuple[int, Proof | None]:
        """The first of the day's deals that can be won. Only nodes are counted, so every machine finds the same."""
        spent, share, attempt, fallback = 0, _FIRST_NODES, 0, None
        while spent < _DAILY_NODES and not self.cancelled():
            number = daily_number(self.ruleset.game.id, day, attempt)
            position, budget = self.ruleset.start(self.ruleset.deal(number)), self._budget(nodes=share)
            verdict, line, _ = decide(self.ruleset, position, budget)
            if verdict == "winnable":
                return number, self._proof(position, line, self._budget(nodes=share), auto)
            if verdict == "unknown":
                share, fallback = min(share * 3 // 2, _MOST_NODES_PER_DEAL), fallback or number
            spent, attempt = spent + max(budget.spent, _LEAST_NODES_PER_DEAL), attempt + 1
        return fallback or daily_number(self.ruleset.game.id, day, attempt), None

    def cards_along(self, deal: Deal, played: list[PlainMove]) -> list[tuple[tuple[Card, ...], ...]]:
        """Where the cards lie after each move, for the conformance suite to compare between processes."""
        return [position.piles for position in self._history(deal, played)]

    def _budget(self, seconds: float | None = None, nodes: int | None = None) -> Budget:
        return Budget(seconds, nodes, cancelled=self.cancelled)

    def _proof(self, position: Position, line: list[Move], budget: Budget, auto: bool) -> Proof:
        """The line shortened, and with autoplay on, reordered so that the automatic moves do not stray from it."""
        line = lines.shortened(self.ruleset, position, line)
        if line and auto:
            line = autoplay.in_step(self.ruleset, position, line, budget)
        return plain_moves(self.ruleset, line), lines.texts(self.ruleset, position, line)

    def _history(self, start: Start, played: list[PlainMove]) -> list[Position]:
        first = self.ruleset.start(start) if isinstance(start, Deal) else start
        return lines.positions_along(self.ruleset, first, real_moves(self.ruleset, played))


def daily_number(game_id: str, day: int, attempt: int) -> int:
    """The deals to try for a day, given as the date's ordinal, in an order that is the same everywhere."""
    digest = sha256(f"{game_id} {day} {attempt}".encode()).digest()
    return int.from_bytes(digest[:8]) % LAST_DEAL + 1
