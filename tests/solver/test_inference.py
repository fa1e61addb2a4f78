"""A rule written by hand is solved by the fast searches, but never trusted further than it has been proved."""

import random
from collections import Counter

import pytest

import cardtable as ct
from cardtable.solver import solve
from cardtable.solver.inference.proof import allows_no_more
from cardtable.solver.inference.stand_ins import likeness_of
from cardtable.solver.search.budget import Budget
from cardtable.solver.solving import decide
from tests.solver.rewritten import Simon, rewritten
from tests.solver.small_games import can_be_won, ruleset_of, shipped, some_position


def verdict(ruleset, deal):
    return decide(ruleset, ruleset.start(ruleset.deal(deal)), Budget(nodes=60_000)).verdict


@pytest.mark.parametrize(
    ("name", "deal", "expected"),
    [
        ("freecell", 1, "winnable"),
        ("klondike", 33, "unwinnable"),
        ("golf", 1001, "unwinnable"),
        ("pyramid", 1001, "unwinnable"),
        ("pyramid", 1002, "winnable"),
    ],
)
def test_a_rewritten_game_gets_the_shipped_games_verdict_with_little_work(name, deal, expected):
    assert verdict(rewritten(name), deal) == verdict(shipped(name).ruleset(), deal) == expected


class Plain(ct.Rule):
    def refusal(self, position, move):
        top = move.onto(position)
        return (
            None if top and (abs(move.card(position).rank - top.rank) == 1 or self.excused(position, move)) else "No."
        )

    def excused(self, position, move):
        return False


def excusing(test):
    return type("Lenient", (Plain,), {"excused": lambda self, position, move: test(self, position, move)})


def guarded(rule, position, move):
    try:
        return len(position.cards(move.target)) == 12
    except Exception:
        return False


class ClearsItsColumn(Plain):
    def apply(self, position, move):
        last = position.total(self.sources) == 2
        return position.moved(move.source, 2 if last else 1, move.target)


@pytest.mark.parametrize(
    "rule",
    [
        Plain,
        excusing(lambda rule, position, move: position.total(rule.sources) == 1),
        excusing(lambda rule, position, move: move.source == rule.sources[0] and move.card(position).rank == 7),
        excusing(guarded),
        ClearsItsColumn,
    ],
)
def test_a_rule_that_seldom_departs_from_its_table_gets_the_right_verdict(rule):
    def setup(table):
        table.use_pack(suits="cd", ranks=7)
        columns, stock, waste = table.columns(3, (0, 1)), table.stock((0, 0)), table.waste((1, 0))
        table.deal(columns, 3)
        return ct.Rules([rule(columns, waste), ct.Draw(stock, waste)], goal=ct.Clear(columns))

    ruleset, verdicts = ruleset_of(setup), Counter()
    for seed in range(40):
        position = some_position(ruleset, random.Random(seed))
        found = solve(ruleset, position, None).verdict
        assert found == ("winnable" if can_be_won(ruleset, position) else "unwinnable"), seed
        verdicts[found] += 1
    assert len(verdicts) == 2


def test_a_stand_in_starts_the_phase_that_its_rule_does():
    def setup(table):
        table.use_pack(suits="c", ranks=3)
        column, waste, gone = table.pile("tableau", (0, 1)), table.waste((1, 0)), table.pile("discard", (2, 0))
        table.deal([waste, column], [1, 2])
        begun = ct.Phase("a card has been played")
        rules = [Plain(column, waste).starts(begun), ct.Single(column, to=gone, rank=3).only_when(begun)]
        return ct.Rules(rules, goal=ct.Clear(column))

    assert solve(ruleset_of(setup), "2c 3c Ac").verdict == "winnable"


@pytest.mark.parametrize("rotates", [False, True])
def test_a_rule_that_lifts_runs_is_proved_only_if_no_redeal_can_break_them_up(rotates):
    def setup(table):
        table.use_pack(suits="c", ranks=8)
        columns, stock, homes = table.columns(2, (0, 1)), table.stock((0, 0)), table.foundations(1, (1, 0))
        table.deal(columns, 4, face_down=3)
        rules = [Simon(ct.Build(columns, columns)), ct.Found(columns, homes)]
        return ct.Rules([*rules, ct.Rotate(stock, columns, 1)] if rotates else rules, goal=ct.Gather(homes))

    ruleset = ruleset_of(setup)
    assert allows_no_more(likeness_of(ruleset), ruleset.start(ruleset.deal(1)), Budget()) != rotates
