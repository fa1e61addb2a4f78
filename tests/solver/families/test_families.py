"""Each family's search against the general one, and both against trying everything."""

import random
from collections import Counter
from functools import partial

import pytest

import cardtable as ct
from cardtable.solver.families import closing, led, pairing, sequence
from cardtable.solver.families.outline import Outline
from cardtable.solver.families.pairing import one_by_one
from cardtable.solver.families.sequence import passes
from cardtable.solver.search import general, lines
from cardtable.solver.search.budget import Budget, OutOfBudget
from cardtable.solver.solving import family_search
from tests.solver.small_games import (
    can_be_won,
    random_pairing_game,
    random_sequence_game,
    ruleset_of,
    shipped,
    some_position,
)
from tests.solver.wider_games import random_closing_game, random_led_game


def verdict(search, ruleset, position, nodes=None):
    line = search(position, Budget(nodes=nodes))
    assert line is None or lines.wins(ruleset, position, line)
    return line is not None


@pytest.mark.parametrize(
    ("family", "random_game", "as_if_large"),
    [
        (sequence, random_sequence_game, False),
        (sequence, random_sequence_game, True),
        (pairing, random_pairing_game, True),
    ],
)
def test_a_family_agrees_with_the_general_search(family, random_game, as_if_large, monkeypatch):
    if as_if_large:
        monkeypatch.setattr(passes, "shapes_of", lambda board: None)
        monkeypatch.setattr(one_by_one, "_NODES_BEFORE_NESTING", 0)
    verdicts = Counter()
    for seed in range(300):
        ruleset = random_game(seed)
        position = some_position(ruleset, random.Random(seed))
        try:
            expected = verdict(partial(general.search, ruleset), ruleset, position, nodes=8000)
        except OutOfBudget:
            continue
        assert verdict(family.search_for(Outline(ruleset)), ruleset, position) == expected, seed
        verdicts[expected] += 1
    assert min(verdicts[True], verdicts[False]) > 40


@pytest.mark.parametrize("random_game", [random_sequence_game, random_pairing_game])
def test_the_general_search_agrees_with_trying_everything(random_game):
    compared = 0
    for seed in range(1000, 1060):
        ruleset = random_game(seed)
        position = some_position(ruleset, random.Random(seed))
        endless = any(getattr(rule, "limit", 0) == "unlimited" for rule in ruleset.rules)
        expected = can_be_won(ruleset, position, counts_redeals=not endless, most=500)
        if expected is not None:
            compared += 1
            assert verdict(partial(general.search, ruleset), ruleset, position) == expected, seed
    assert compared > 30


@pytest.mark.parametrize(("family", "random_game"), [(closing, random_closing_game), (led, random_led_game)])
def test_a_family_agrees_with_trying_everything(family, random_game, monkeypatch):
    monkeypatch.setattr(closing, "_FIRST_WIDTH", 1)
    verdicts = Counter()
    for seed in range(60):
        ruleset = random_game(seed)
        position = some_position(ruleset, random.Random(seed))
        expected = can_be_won(ruleset, position, counts_redeals=False)
        assert verdict(family.search_for(Outline(ruleset)), ruleset, position) == expected, seed
        verdicts[expected] += 1
    assert min(verdicts[True], verdicts[False]) >= 10


IN_A_FAMILY = "accordion apophis black-hole giza golf king-tut osmosis piramide pyramid thieves tripeaks"


@pytest.mark.parametrize("name", IN_A_FAMILY.split())
def test_the_shipped_games_have_a_family(name):
    search, exact = family_search(shipped(name).ruleset())
    assert search and exact


@pytest.mark.parametrize(
    "rules",
    [
        lambda board, waste, draw: ct.Rules([ct.UpOrDown(board, board), draw], goal=ct.Clear(board)),
        lambda board, waste, draw: ct.Rules([ct.Pair(board, to=waste), draw], goal=ct.Clear(board)),
    ],
)
def test_no_family_takes_an_arrangement_that_it_does_not_model(rules):
    def setup(table):
        waste = table.waste((1, 0))
        return rules(table.pyramid(), waste, ct.Draw(table.stock((0, 0)), waste))

    assert family_search(ruleset_of(setup))[0] is None
