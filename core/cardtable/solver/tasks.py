"""What the solver's worker can be asked to do. Each takes a ruleset, a test for cancellation, and plain values."""

from collections.abc import Callable
from typing import TypeAlias

from cardtable.errors import CardtableError, PluginError
from cardtable.games.ruleset import Ruleset
from cardtable.model.cards import Card
from cardtable.model.dealing import Deal, random_number
from cardtable.model.moves import Move
from cardtable.model.position import Position
from cardtable.solver.advice import autoplay
from cardtable.solver.advice.daily import daily_number
from cardtable.solver.advice.guessing import guess
from cardtable.solver.search import lines
from cardtable.solver.search.budget import Budget, OutOfBudget, memory_in_use
from cardtable.solver.serialization import PlainMove, SerializedRuleset, deserialize, plain_moves, real_moves
from cardtable.solver.solving import Solution, Verdict, decide, solution_within
from cardtable.workers import worker_main

Cancelled: TypeAlias = Callable[[], bool]
Proof: TypeAlias = tuple[list[PlainMove], list[str]]

# Most winnable deals are easy, so moving on soon finds one faster than persisting does.
_FIRST_SECONDS, _FIRST_NODES, _GROWTH = 0.04, 20_000, 1.4
_DAILY_NODES, _MOST_NODES_PER_DEAL, _LEAST_NODES_PER_DEAL = 3_000_000, 400_000, 500


def run_serialized(serialized: SerializedRuleset, task: str, arguments: tuple[object, ...]) -> tuple[object, int]:
    """The result of one of the functions below, and the memory that the worker is left holding."""
    ruleset = deserialize(serialized)
    try:
        with ruleset.game.guarded():
            return globals()[task](ruleset, worker_main.cancelled, *arguments), memory_in_use()
    except CardtableError as error:
        # Only its text, since the parent may be unable to unpickle a plugin's own kind of error.
        raise PluginError(str(error)) from None


def solve_deal(ruleset: Ruleset, cancelled: Cancelled, deal: Deal | int, timeout: float | None) -> Solution:
    return solution_within(ruleset, deal, Budget(timeout, cancelled=cancelled))


def judge(
    ruleset: Ruleset, cancelled: Cancelled, start: Deal | Position, played: list[PlainMove], seconds: float, auto: bool
) -> tuple[Verdict, Proof, str]:
    """The verdict after these moves, its proof, and why if it is unknown."""
    position = _history(ruleset, start, played)[-1]
    verdict, line, why = decide(ruleset, position, Budget(seconds, cancelled=cancelled))
    return verdict, _proof(ruleset, position, line, Budget(seconds, cancelled=cancelled), auto), why


def guess_move(
    ruleset: Ruleset, cancelled: Cancelled, start: Deal | Position, played: list[PlainMove], auto: bool
) -> list[PlainMove]:
    """One move, or none if nothing new is within reach."""
    try:
        move = guess(ruleset, _history(ruleset, start, played), Budget(cancelled=cancelled), auto=auto)
    except OutOfBudget:
        return []
    return plain_moves(ruleset, [move] if move else [])


def find_deal(ruleset: Ruleset, cancelled: Cancelled, seconds: float, auto: bool) -> tuple[int, Proof | None]:
    """A random deal that can be won; failing that, one that is at least not known to be lost."""
    whole, share, fallback = Budget(), _FIRST_SECONDS, random_number()
    while (left := seconds - whole.seconds_used) > 0 and not cancelled():
        number = random_number()
        verdict, proof, _ = judge(ruleset, cancelled, ruleset.deal(number), [], min(share, left), auto)
        if verdict == "winnable":
            return number, proof
        if verdict == "unknown":
            share, fallback = share * _GROWTH, number
    return fallback, None


def find_daily(ruleset: Ruleset, cancelled: Cancelled, day: int, auto: bool) -> tuple[int, Proof | None]:
    """The first of the day's deals that can be won. Only nodes are counted, so every machine finds the same."""
    spent, share, attempt, fallback = 0, _FIRST_NODES, 0, None
    while spent < _DAILY_NODES and not cancelled():
        number = daily_number(ruleset.game.id, day, attempt)
        position, budget = ruleset.start(ruleset.deal(number)), Budget(nodes=share, cancelled=cancelled)
        verdict, line, _ = decide(ruleset, position, budget)
        if verdict == "winnable":
            return number, _proof(ruleset, position, line, Budget(nodes=share, cancelled=cancelled), auto)
        if verdict == "unknown":
            share, fallback = min(share * 3 // 2, _MOST_NODES_PER_DEAL), fallback or number
        spent, attempt = spent + max(budget.spent, _LEAST_NODES_PER_DEAL), attempt + 1
    return fallback or daily_number(ruleset.game.id, day, attempt), None


def cards_along(
    ruleset: Ruleset, cancelled: Cancelled, deal: Deal, played: list[PlainMove]
) -> list[tuple[tuple[Card, ...], ...]]:
    """Where the cards lie after each move, for the conformance suite to compare between processes."""
    return [position.piles for position in _history(ruleset, deal, played)]


def _proof(ruleset: Ruleset, position: Position, line: list[Move], budget: Budget, auto: bool) -> Proof:
    """The line shortened, and with autoplay on, reordered so that the automatic moves do not stray from it."""
    line = lines.shortened(ruleset, position, line)
    if line and auto:
        line = autoplay.in_step(ruleset, position, line, budget)
    return plain_moves(ruleset, line), lines.texts(ruleset, position, line)


def _history(ruleset: Ruleset, start: Deal | Position, played: list[PlainMove]) -> list[Position]:
    first = ruleset.start(start) if isinstance(start, Deal) else start
    return lines.positions_along(ruleset, first, real_moves(ruleset, played))
