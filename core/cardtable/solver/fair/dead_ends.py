"""Proves that a game is stuck: moves remain, but none can lead anywhere.

A line leads somewhere if it wins, makes progress, shows an unseen card or shuffles. The search stops at the first such
line, so it never reads an unseen card, and its answer is the same however those lie.
"""

from collections.abc import Hashable
from heapq import heappop, heappush

from cardtable.model import Move, Position, description_of
from cardtable.model.dealing import watching_shuffles
from cardtable.model.descriptions import Clearing
from cardtable.play.history import Step
from cardtable.play.session import Session
from cardtable.solver.fair.evaluation import Evaluation
from cardtable.solver.fair.knowledge import Knowledge
from cardtable.solver.fair.moves import lister_for
from cardtable.solver.search.budget import Budget, OutOfBudget
from cardtable.solver.search.general.state_masking import MaskedRead, StateMask

MOST_MOVES = 100_000  # tried at most; a count, so that the answer is the same on every machine
_GLANCE_SECONDS = 0.012  # less than a frame


def way_forward(known: Knowledge, budget: Budget) -> list[Move] | None:
    """A line that leads somewhere, or None if there is none. Raises OutOfBudget."""
    # Unless some rule reads the count of redeals, going round again brings nothing new.
    mask = StateMask(known.ruleset)
    try:
        return _search(known, mask.first(known.position), mask, budget)
    except OutOfBudget:
        raise
    except (MaskedRead, Exception):
        return _search(known, known.position, mask, budget)


def _search(known: Knowledge, start: Position, mask: StateMask, budget: Budget) -> list[Move] | None:
    ruleset, goal = known.ruleset, known.ruleset.goal
    lister, cost_of = lister_for(ruleset), Evaluation(ruleset, known.unseen, known.sample(0)).cost
    # Where progress cannot be measured, playing a game out to its end may be worth points.
    plays_out = goal in ruleset.hand_written or not isinstance(description_of(goal), Clearing)
    # Such games also tend to have endless sideways moves, which are not worth a long search after every one.
    effort = (1 if lister.is_quick else 4) * (8 if plays_out else 1)
    met: set[Hashable] = {(lister.key(start), mask.counted(start.redeals))}
    queue: list[tuple[int, int, Position, tuple[Move, ...]]] = [(0, 0, start, ())]
    with watching_shuffles() as shuffles:
        while queue:
            _, _, position, line = heappop(queue)
            moves = lister.legal(position)
            if plays_out and line and not moves:
                return list(line)
            for move in moves:
                shuffles.clear()
                after = ruleset.after(position, move)
                key = lister.key(after), mask.counted(after.redeals)
                if key in met and not shuffles:
                    continue
                if shuffles or goal.reached(after) or known.is_progress(after) or known.revealed(after):
                    return [*line, move]
                met.add(key)
                heappush(queue, (cost_of(after) + len(line), len(met), after, (*line, move)))
            budget.spend(effort * len(moves))
    return None


def is_stuck(known: Knowledge, budget: Budget) -> bool:
    """Of a position with legal moves. False if there are too many to try."""
    try:
        return way_forward(known, budget.part(most_nodes=MOST_MOVES)) is None
    except OutOfBudget:
        return False


class Lookout:
    """Follows a game from move to move, and settles the many positions that need next to no search."""

    def __init__(self) -> None:
        self._steps: list[Step] = []
        self._known: list[Knowledge] = []

    def glance(self, session: Session) -> bool | None:
        """Whether it is stuck, or None if that would take long to tell."""
        try:
            budget = Budget(_GLANCE_SECONDS, MOST_MOVES)
            return way_forward(self._knowledge(session), budget) is None
        except OutOfBudget:
            return None
        except Exception:
            # Nobody asked, so a rule that fails on some later move is reported when the player makes that move.
            return False

    def _knowledge(self, session: Session) -> Knowledge:
        steps = session.steps
        same = sum(old is new for old, new in zip(self._steps, steps, strict=False))
        known = self._known[:same] or [Knowledge.at_start(session.ruleset, steps[0].position)]
        for step in steps[len(known) :]:
            assert step.move
            known.append(known[-1].after(step.move))
        self._steps, self._known = steps, known
        return known[-1]
