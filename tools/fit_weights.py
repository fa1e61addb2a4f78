"""Fits one set of the solver's weights to the games that get it: `python -m tools.fit_weights "builds, cells"`.

Each round nudges every weight in the set up or down at random, solves one deal with those weights and with the
opposite ones, and moves towards whichever took less work (SPSA). Work is counted in nodes, so a run can be repeated on
any machine. The result is written to weights.toml only if it beats the old weights on fresh deals.
"""

import argparse
import math
import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, cycle, islice
from pathlib import Path

import tomlkit

from cardtable.games.ruleset import Ruleset
from cardtable.plugins.catalog import Catalog
from cardtable.solver.search import weights
from cardtable.solver.search.budget import Budget
from cardtable.solver.solving import decide

FIRST_DEAL = 1_000_001  # far from the deals that the benchmarks use
NUDGE, RATE, MOST_GAIN = 0.35, 0.045, 1.5  # all in logarithms
OFFSET = 2  # added before taking a logarithm, so that a small weight can still move
EASY = 3000  # less work than this counts as this much
FAILURE = 1.0  # what running out adds to the logarithm of the work
USES = 8  # rounds for each deal that tells two sets of weights apart

Values = dict[str, float]
Case = tuple[Ruleset, int]


def loss(profile: str, values: Values, case: Case, nodes: int) -> float:
    weights.PROFILES[profile] = replace(weights.PROFILES[profile], **rounded(values))
    (ruleset, deal), budget = case, Budget(nodes=nodes)
    verdict = decide(ruleset, ruleset.start(ruleset.deal(deal)), budget).verdict
    return math.log(nodes) + FAILURE if verdict == "unknown" else math.log(max(budget.spent, EASY))


def rounded(values: Values) -> dict[str, int]:
    return {name: round(value) for name, value in values.items()}


def least(name: str) -> int:
    return int(name == "card" or "turn" in name or name.startswith("stage"))


def scaled(values: Values, signs: dict[str, int], step: float) -> Values:
    return {
        name: max((value + OFFSET) * math.exp(signs[name] * step) - OFFSET, least(name))
        for name, value in values.items()
    }


def fitted(profile: str, values: Values, cases: Iterator[Case], rounds: int, nodes: int) -> Values:
    rng, telling = random.Random(0), list[Case]()
    for done in range(1, rounds + 1):
        # A deal that is trivial, lost or out of reach teaches nothing, so those that do are used again.
        is_new = len(telling) < 2 * USES or rng.random() < 0.2
        case = next(cases) if is_new else telling.pop(rng.randrange(len(telling)))
        signs = {name: rng.choice([-1, 1]) for name in values}
        up, down = (loss(profile, scaled(values, signs, step), case, nodes) for step in (NUDGE, -NUDGE))
        values = scaled(values, signs, RATE * max(-MOST_GAIN, min(down - up, MOST_GAIN)))
        if is_new and abs(down - up) > 0.1:
            telling += [case] * USES
        if done % 25 == 0:
            print(done, rounded(values), flush=True)
    return values


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("profile", choices=weights.PROFILES, metavar="SET", help="the name of a table in weights.toml")
    parser.add_argument("--games", nargs="+", help="by default, all that get this set")
    parser.add_argument("--plugins", type=Path, metavar="FOLDER", help="more games to fit to, as single files")
    parser.add_argument("--rounds", type=int, default=400)
    parser.add_argument("--nodes", type=int, default=60_000, help="the most for each deal")
    parser.add_argument("--checks", type=int, default=60, help="how many fresh deals the old and new weights play")
    arguments = parser.parse_args()
    profile, catalog = arguments.profile, Catalog(arguments.plugins)
    rulesets = [catalog.game(name).ruleset() for name in arguments.games or catalog.games]
    rulesets = [ruleset for ruleset in rulesets if weights.profile_for(ruleset) == profile]
    if not rulesets:
        parser.error("none of those games gets this set")
    cases = zip(cycle(rulesets), count(FIRST_DEAL))
    old = tomlkit.parse(weights.FILE.read_text("utf-8")).unwrap()[profile]
    new = fitted(profile, old, cases, arguments.rounds, arguments.nodes)
    checks = list(islice(cases, arguments.checks))
    before, after = (sum(loss(profile, each, case, arguments.nodes) for case in checks) for each in (old, new))
    print(f"On fresh deals, the new weights take {math.exp((after - before) / len(checks)):.2f} times the work.")
    if after < before:
        document = tomlkit.parse(weights.FILE.read_text("utf-8"))
        document[profile].update(rounded(new))
        weights.FILE.write_text(tomlkit.dumps(document), "utf-8")


if __name__ == "__main__":
    main()
