"""A sensible move for when no winning one is known."""

from collections import deque
from collections.abc import Sequence

from cardtable.games.ruleset import Ruleset
from cardtable.model import Move, Position
from cardtable.solver.advice.autoplay import following
from cardtable.solver.search.budget import Budget
from cardtable.solver.search.lines import appearance


def guess(ruleset: Ruleset, history: Sequence[Position], budget: Budget, *, auto: bool) -> Move | None:
    """The most appealing move to a new position, or else the first on the shortest way to one.

    So guesses never go round in a circle. None means that everything within reach has been visited.
    """
    visited = set(map(appearance, history))
    queued = {appearance(history[-1])}
    queue: deque[tuple[Position, Move | None]] = deque([(history[-1], None)])
    while queue:
        position, first = queue.popleft()
        budget.spend(1)
        for move in sorted(ruleset.legal(position), key=lambda move: -move.rule.appeal(position, move)):
            after = ruleset.after(position, move)
            if appearance(after) not in visited:
                return first or move
            if auto:
                after = following(ruleset, after, move)[1]
            if appearance(after) not in queued:
                queued.add(appearance(after))
                queue.append((after, first or move))
    return None
