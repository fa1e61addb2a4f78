"""Dead ends, fair hints and grades against their targets: `python -m tests.benchmarks.advice [ROW ...] [--deals N]`.

Times are CPU time on one core. Exits with 1 if a game is wrongly called stuck.
"""

import argparse
import os
import sys
import tempfile
import time
from collections import Counter, defaultdict
from functools import partial
from statistics import mean

from cardtable.plugins.catalog import Catalog
from cardtable.solver import grades, solve
from cardtable.solver.difficulty.grading import find_graded
from cardtable.solver.difficulty.scales import rules_text
from cardtable.solver.fair.dead_ends import MOST_MOVES, way_forward
from cardtable.solver.fair.knowledge import knowledge_along
from cardtable.solver.fair.simulating import fair_moves
from cardtable.solver.search.budget import Budget, OutOfBudget
from cardtable.solver.tasks import Context
from tests.benchmarks.solver import FRESH, faults, report
from tests.solver.advice import second_player
from tests.solver.small_games import shipped

DIFFICULTIES = ("easy", "medium", "hard")
PLAYS_OF_EACH_DEAL = 4


def dead_ends(row: str, deals: int) -> None:
    """The games that the second player gives up while moves remain. One too large to settle counts as missed."""
    found, missed, seconds = Counter[str](), Counter[str](), []
    for game in (game for game in Catalog().games.values() if not game.preset_of):
        ruleset = game.ruleset()
        for deal in range(1, max(deals // 30, 1) + 1):
            moves, position = second_player.play(ruleset, deal, deal)
            if ruleset.status(position) != "playing":
                continue
            known, budget = knowledge_along(ruleset, ruleset.start(ruleset.deal(deal)), moves), Budget(nodes=MOST_MOVES)
            try:
                stuck = way_forward(known[-1], budget) is None
            except OutOfBudget:
                missed[game.id] += 1
                continue
            found["dead" if stuck else "alive"] += 1
            seconds.append(budget.seconds_used)
            if stuck and solve(ruleset, position, 1).verdict == "winnable":
                faults.append(f"{row}: deal {deal} of {game.id} can be won")
    dead = found["dead"] + missed.total()
    figures = f"{found['dead']}/{dead} announced, {found['alive']} others had a way on, mean {mean(seconds):.3f} s"
    report(row, f"{figures}; missed {dict(missed)}", "90%", found["dead"] >= 0.9 * dead)


def fair_hints(name: str, options: dict[str, int], target: float, row: str, deals: int) -> None:
    ruleset, wins, seconds = shipped(name).ruleset(**options), 0, []
    for deal in map(ruleset.deal, range(FRESH, FRESH + deals)):
        position, asked = ruleset.start(deal), time.process_time()
        for move in fair_moves(ruleset, deal, Budget()):
            position, now = ruleset.after(position, move), time.process_time()
            seconds.append(now - asked)
            asked = now
        seconds.append(time.process_time() - asked)  # to find that there is no hint
        wins += ruleset.goal.reached(position)
    figures = f"{wins}/{deals} won, mean {mean(seconds):.3f} s a hint, worst {max(seconds):.2f} s"
    met = wins >= target * deals and mean(seconds) <= 0.1 and max(seconds) <= 2
    report(row, figures, f"{target:.0%}, 0.1 s, 2 s", met)


def second_opinion(name: str, row: str, deals: int) -> None:
    ruleset, wins, numbers = shipped(name).ruleset(), defaultdict(list), range(1, deals + 1)
    for deal, (_verdict, difficulty) in zip(numbers, grades(ruleset, numbers, 1), strict=True):
        for seed in range(PLAYS_OF_EACH_DEAL if difficulty else 0):
            wins[difficulty].append(ruleset.goal.reached(second_player.play(ruleset, deal, seed)[1]))
    shares = [f"{each} {sum(wins[each])}/{len(wins[each])}" for each in DIFFICULTIES]
    report(row, f"won: {', '.join(shares)}", "3 times", mean(wins["easy"]) > 3 * mean(wins["hard"]))


def graded_deals(name: str, row: str, deals: int) -> None:
    ruleset, waits = shipped(name).ruleset(), []
    for count in range(deals * 3 // 5 + 1):
        wanted, start = DIFFICULTIES[count % 3], time.process_time()
        if find_graded(Context(ruleset), 8, rules_text(ruleset), wanted)[1] != wanted:
            faults.append(f"{row}: no {wanted} deal was found")
        waits.append(time.process_time() - start)
    first, *rest = waits
    usual = sorted(rest)[-1 - len(rest) // 20]
    report(row, f"{len(rest)} deals, 19 in 20 within {usual:.2f} s; the first took {first:.1f} s", "1 s", usual <= 1)


ROWS = {
    "dead-ends": dead_ends,
    "fair-klondike": partial(fair_hints, "klondike", {}, 0.3),
    "fair-spider": partial(fair_hints, "spider", {"suits": 1}, 0.9),
    "fair-freecell": partial(fair_hints, "freecell", {}, 0.99),
    **{f"deals-{name}": partial(graded_deals, name) for name in ("piramide", "pyramid", "klondike")},
    **{f"grades-{name}": partial(second_opinion, name) for name in ("klondike", "pyramid", "tripeaks")},
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--deals", type=int, default=100)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDTABLE_HOME"] = home  # so that each game's scale is measured afresh
        for row in arguments.rows or ROWS:
            ROWS[row](row, arguments.deals)
    print(*faults, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
