"""The solver against its targets, in CPU time on one core: `python -m tests.benchmarks.solver [ROW ...]`.

Exits with 1 if a verdict is wrong, a line does not replay, or a survey disagrees with the published rate. A missed
speed is only reported, since it depends on the machine.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import partial
from statistics import mean
from typing import Any

import cardtable as ct
from cardtable.plugins.catalog import Catalog
from cardtable.solver import Advisor, Solution, solve, survey
from cardtable.solver.search.budget import Budget
from cardtable.solver.solving import solution_within
from tests.benchmarks.published import PUBLISHED
from tests.benchmarks.unshipped.games import GAMES
from tests.parts import own_parts
from tests.solver.case_files import CASE_FILES
from tests.solver.rewritten import REWRITTEN, rewritten
from tests.solver.small_games import played, replays, shipped

LONG_ENOUGH = 120.0
FRESH = 5001  # no weight was fitted to, or chosen by, the deals from here on

faults: list[str] = []


def report(row: str, figures: str, target: str = "", met: bool = True) -> None:
    print(f"{row:28}{figures}{f'  [{target}: ' + ('met' if met else 'MISSED') + ']' if target else ''}", flush=True)


def solved(row: str, ruleset: ct.Ruleset, cases: Iterable[Sequence[Any]], timeout: float) -> list[Solution]:
    """Each case is a deal and its verdict, if that is known. The time is that of the verdict, without polishing."""
    solutions = []
    for deal, expected in cases:
        solution = solution_within(ruleset, deal, Budget(timeout), polish=False)
        if expected and solution.verdict not in (expected, "unknown"):
            faults.append(f"{row}: {deal} is {expected}, not {solution.verdict}")
        if solution.verdict == "winnable" and not replays(ruleset, deal, solution.moves):
            faults.append(f"{row}: the line for {deal} does not win")
        solutions.append(solution)
    return solutions


def judge(
    row: str, solutions: list[Solution], *, share: float = 1, mean_ms: float | None = None, worst: float | None = None
) -> None:
    seconds = [each.seconds for each in solutions]
    decided = sum(each.verdict != "unknown" for each in solutions)
    figures = f"{decided}/{len(seconds)} decided, mean {1000 * mean(seconds):.1f} ms, worst {max(seconds):.2f} s"
    aims = {f"{share:.0%} decided": decided >= share * len(seconds)}
    if mean_ms:
        aims[f"mean {mean_ms} ms"] = 1000 * mean(seconds) <= mean_ms
    if worst:
        aims[f"worst {worst} s"] = max(seconds) <= worst
    report(row, figures, ", ".join(aims), all(aims.values()))


def case_file(row: str, limit: int | None, timeout: float = LONG_ENOUGH, **aims: float) -> None:
    file = CASE_FILES[row]
    if not file.path.exists():
        report(row, "skipped: the peer solvers' verdicts are not in ../shared/cases/peers")
        return
    judge(row, solved(row, shipped(file.game).ruleset(**file.options), file.cases()[:limit], timeout), **aims)


def freecell(row: str, limit: int | None) -> None:
    ruleset, numbers = shipped("freecell").ruleset(), range(1, 101)[:limit]
    judge(row, solved(row, ruleset, [(number, "winnable") for number in numbers], LONG_ENOUGH), mean_ms=150)
    judge(f"{row} 11982", solved(row, ruleset, [(11982, "unwinnable")], LONG_ENOUGH))
    if not shutil.which("fc-solve"):
        report("fc-solve", "skipped: it is not installed")
        return
    for flags in ([], ["-l", "lg"]):
        before = sum(os.times()[2:4])
        for number in numbers:
            position = ruleset.start(ruleset.deal(number))
            board = "".join(" ".join(map(str, position.cards(pile))) + "\n" for pile in ruleset.piles_of("tableau"))
            subprocess.run(["fc-solve", *flags], input=board.upper(), text=True, capture_output=True, check=True)
        each = (sum(os.times()[2:4]) - before) / len(numbers)
        report(" ".join(["fc-solve", *flags]), f"mean {1000 * each:.1f} ms, with its start-up")


def own_freecell(row: str, limit: int | None) -> None:
    """The same game, written in other ways. They take turns at each deal, so that the machine's load is shared."""
    ways = {
        "plain": {},
        "reworded Build": {"build": own_parts.Reworded},
        "own follows": {"build": own_parts.SameFollows},
        "two Found rules": {"split": "sources"},
        "own refusal": {"build": own_parts.OwnRefusal},
        "own effect": {"more": lambda table: [own_parts.Idle()]},
    }
    rulesets = {name: own_parts.freecell(**changes) for name, changes in ways.items()}
    seconds = dict.fromkeys(ways, 0.0)
    for number in range(1, 101)[:limit]:
        for name, ruleset in rulesets.items():
            seconds[name] += solved(row, ruleset, [(number, "winnable")], LONG_ENOUGH)[0].seconds
    for name in list(ways)[1:]:
        times = seconds[name] / seconds["plain"]
        report(f"freecell, {name}", f"{times:.2f} times the plain game's time", "1.5 times", times <= 1.5)


def fresh_deals(row: str, ruleset: ct.Ruleset, count: int) -> list[Solution]:
    return solved(row, ruleset, [(number, None) for number in range(FRESH, FRESH + count)], 2)


def one_game(row: str, limit: int | None, share: float) -> None:
    judge(row, fresh_deals(row, shipped(row).ruleset(), limit or 100), share=share)


def many_games(row: str, rulesets: dict[str, ct.Ruleset], count: int, share: float) -> dict[str, list[Solution]]:
    found = {name: fresh_deals(f"{row} {name}", ruleset, count) for name, ruleset in rulesets.items()}
    judge(f"{row} ({len(found)})", [each for solutions in found.values() for each in solutions], share=share)
    for name, solutions in found.items():
        if 2 * (decided := sum(each.verdict != "unknown" for each in solutions)) < count:
            report(f"  {name}", f"{decided}/{count} decided")
    return found


def all_games(row: str, limit: int | None) -> None:
    games = [game for game in Catalog().games.values() if game.source == "cardtable" and not game.preset_of]
    rulesets = {game.id: ruleset for game in games if (ruleset := game.ruleset()).can_be_won}
    many_games(row, rulesets, limit or 10, 0.85)


def unshipped(row: str, limit: int | None) -> None:
    many_games(row, {game.id: game.ruleset() for game in GAMES}, limit or 10, 0.5)


def by_hand(row: str, limit: int | None) -> None:
    """Each verdict is checked against that of the game as it ships."""
    for name, solutions in many_games(row, {name: rewritten(name) for name in REWRITTEN}, limit or 20, 0.8).items():
        decided = [(deal, each.verdict) for deal, each in enumerate(solutions, FRESH) if each.verdict == "unwinnable"]
        solved(f"{row} {name}", shipped(name).ruleset(), decided, 2)


def winning_lines(row: str, limit: int | None, most: int | None = None) -> None:
    """Solutions as the player gets them, beside the first wins found."""
    ruleset, count = shipped(row.removesuffix("-lines")).ruleset(), limit or 50
    first = dict(enumerate(fresh_deals(row, ruleset, count), FRESH))
    first = {deal: each for deal, each in first.items() if each.moves}
    for name, solutions in {"first found": first, "polished": {deal: solve(ruleset, deal) for deal in first}}.items():
        sessions = [played(ruleset, deal, each.moves) for deal, each in solutions.items()]
        if any(each.status != "won" for each in sessions):
            faults.append(f"{row}: a line does not win")
        moves, redeals = mean(len(each.moves) for each in sessions), mean(each.position.redeals for each in sessions)
        figures = f"{len(sessions)} wins: {moves:.0f} moves, {redeals:.1f} redeals"
        figures += f", score {mean(each.score for each in sessions):.0f}"
        figures += f", {1000 * mean(each.seconds for each in solutions.values()):.0f} ms"
        report(f"{row} {name}", figures, *([f"{most} moves", moves <= most] if most and name == "polished" else []))


def guesses(row: str, limit: int | None) -> None:
    """With no time for any verdict, so that every hint is a guess."""
    ruleset, count, wins = shipped("spider").ruleset(suits=1), limit or 8, 0
    with closing(Advisor(None, seconds=1e-6)) as advisor:
        for deal in range(FRESH, FRESH + count):
            session = ct.Session(ruleset, deal)
            while len(session.moves) < 1000 and (move := advisor.hint(session).wait().move):
                session.play(move)
            wins += session.status == "won"
    report(row, f"{wins}/{count} games of one-suit Spider won")


def winnable_deal(row: str, limit: int | None) -> None:
    """By the clock on the wall. Each is asked for as soon as the last arrives, so none was found ahead."""
    for name in ("piramide", "pyramid"):
        ruleset, waits = shipped(name).ruleset(deals="winnable"), []
        with closing(Advisor(None)) as advisor:
            for _ in range((limit or 100) + 1):
                start = time.perf_counter()
                if not advisor.next_deal(ruleset).wait().proved:
                    faults.append(f"{row}: none was found for {name}")
                waits.append(1000 * (time.perf_counter() - start))
        first, rest = waits[0], sorted(waits[1:])
        nineteenth = rest[-(-len(rest) * 19 // 20) - 1]
        figures = f"19 in 20 within {nineteenth:.0f} ms; the first, which starts the worker, {first:.0f} ms"
        report(f"{row} {name}", figures, "300 ms", nineteenth <= 300)


def published_rate(row: str, limit: int | None) -> None:
    name, options, percent = PUBLISHED[row.removeprefix("survey-")]
    rate = percent / 100
    found = survey(shipped(name).ruleset(**options), range(1, (limit or 300) + 1), timeout=2)
    counts = f"{found.winnable} won, {found.unwinnable} lost, {found.unknown} unknown"
    agrees = found.low <= rate <= found.high
    report(row, f"{counts}: {found.low:.1%} to {found.high:.1%}", f"published {rate:.1%}", agrees)
    if not agrees:
        faults.append(f"{row}: the published rate is outside the interval, as it is by chance for 1 sample in 20")


ROWS: dict[str, Callable[[str, int | None], None]] = {
    "piramide": partial(case_file, mean_ms=10),
    "pyramid-two-redeals": partial(case_file, mean_ms=100, worst=5),
    "pyramid": partial(case_file, mean_ms=150),
    "pyramid-no-redeal": case_file,
    "tripeaks": partial(case_file, mean_ms=25),
    "golf": partial(case_file, mean_ms=210),
    "black-hole": partial(case_file, timeout=2, share=0.9),
    "freecell": freecell,
    "own-freecell": own_freecell,
    "klondike": partial(one_game, share=0.95),
    "forty-thieves": partial(one_game, share=0.75),
    "all-games": all_games,
    "unshipped": unshipped,
    "by-hand": by_hand,
    "klondike-lines": partial(winning_lines, most=125),
    "pyramid-lines": winning_lines,
    "guesses": guesses,
    "winnable-deal": winnable_deal,
    **{f"survey-{name}": published_rate for name in PUBLISHED},
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help="by default, all")
    parser.add_argument("--deals", type=int, metavar="N", help="how many deals each row takes")
    parser.add_argument("--list", action="store_true", help="name the rows")
    arguments = parser.parse_args()
    if unknown := [row for row in arguments.rows if row not in ROWS]:
        parser.error(f"there is no row {unknown[0]}; see --list")
    if arguments.list:
        print(*ROWS, sep="\n")
        return 0
    for row in arguments.rows or ROWS:
        ROWS[row](row, arguments.deals)
    for fault in faults:
        print(fault, file=sys.stderr)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
