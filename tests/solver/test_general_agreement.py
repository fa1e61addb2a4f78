"""The general search, with all its shortcuts, against a plain exhaustive one on small random games."""

import random
from collections import Counter
from dataclasses import fields, replace

import pytest

import cardtable as ct
from cardtable.model import description_of
from cardtable.solver.search import general, lines
from cardtable.solver.search.budget import Budget, OutOfBudget
from cardtable.solver.search.general.understanding import _UNDERSTOOD
from cardtable.solver.search.weights import weights_for
from cardtable.solver.solving import family_search
from tests.solver.families.test_building_agreement import STYLES, plainly_winnable, random_setup
from tests.solver.small_games import random_pairing_game, ruleset_of, shipped, some_position
from tests.solver.wider_games import random_arranging_game, random_discarding_game, random_founding_game


def random_building_game(seed):
    rng = random.Random(seed)
    return ct.Game("small", "Small", random_setup(rng, rng.choice(list(STYLES.values())))).ruleset()


def compare(make, seed, most):
    """Checks one position of one random game, and returns the verdict if both searches reached one."""
    ruleset = make(seed)
    position = some_position(ruleset, random.Random(seed))
    try:
        line = general.search(ruleset, position, Budget(nodes=most * 20))
    except OutOfBudget:
        return None
    if line is not None:
        assert lines.wins(ruleset, position, line), seed
        return True
    verdict = plainly_winnable(ruleset, position, most)
    assert not verdict, seed
    return verdict


GAMES = {random_building_game: 50, random_founding_game: 100, random_discarding_game: 45, random_arranging_game: 30}


@pytest.mark.parametrize(("make", "games"), GAMES.items())
def test_wins_replay_and_no_win_is_missed(make, games):
    verdicts = Counter(compare(make, seed, most=300) for seed in range(games))
    assert verdicts[None] <= games / 3, "too few cases were decided for the comparison to mean much"
    assert min(verdicts[True], verdicts[False]) >= games / 10


def test_the_random_games_use_all_that_the_search_takes_shortcuts_with():
    counts = GAMES | {random_pairing_game: 20}
    rulesets = (make(seed) for make, games in counts.items() for seed in range(games))
    used = [description_of(part) for each in rulesets for part in (*each.rules, *each.effects, each.goal)]
    for kind, names in _UNDERSTOOD.items():
        of_kind, defaults = [each for each in used if type(each) is kind], {f.name: f.default for f in fields(kind)}
        unused = [name for name in names.split() if all(getattr(each, name) == defaults[name] for each in of_kind)]
        assert of_kind and not unused, kind


def random_open_game(seed):
    """Arguments from the wider vocabulary that a family's search takes on."""

    def setup(table):
        rng = random.Random(seed)
        table.use_pack(ranks=4)
        columns = table.columns(4, (0, 1))
        table.deal(columns, 4)
        if seed % 3 == 0:
            hole = table.foundations(1, (0, 0))
            play = ct.UpOrDown(columns, hole, wrap=rng.random() < 0.5, spaces=rng.choice(["A-K", "2"]))
            return ct.Rules([play], goal=ct.Clear(columns))
        homes, spaces = table.foundations(4, (0, 0)), rng.choice(["king", "any", "2"])
        by, lift = rng.choice(["other suit", "alternate colour"]), rng.choice(["run", "one"])
        found = ct.Found(columns, homes, base=rng.choice(["ace", "2"]))
        return ct.Rules([ct.Build(columns, columns, by=by, lift=lift, spaces=spaces), found], goal=ct.Gather(homes))

    return ruleset_of(setup)


def test_the_families_agree_with_it_on_the_newer_arguments():
    verdicts = Counter()
    for seed in range(45):
        ruleset = random_open_game(seed)
        start, search = ruleset.start(ruleset.deal(seed + 1)), family_search(ruleset)[0]
        won = search(start, Budget()) is not None
        assert won == (general.search(ruleset, start, Budget()) is not None), seed
        verdicts[won] += 1
    assert min(verdicts[True], verdicts[False]) >= 5


def test_a_restart_wins_a_deal_that_holds_the_main_search():
    ruleset = shipped("aces-up").ruleset()
    start, patient = ruleset.start(ruleset.deal(2008)), replace(weights_for(ruleset), restart=0)
    assert lines.wins(ruleset, start, general.search(ruleset, start, Budget(nodes=6000)))
    with pytest.raises(OutOfBudget):
        general.search(ruleset, start, Budget(nodes=6000), weights=patient)
