"""How a game is written does not decide how well it is solved. Work is counted in nodes, never in time."""

import random
from collections import Counter

import pytest

import cardtable as ct
from cardtable.solver import solve
from cardtable.solver.search.budget import Budget
from cardtable.solver.solving import decide
from tests.parts.own_parts import Idle, OwnRefusal, Reworded, SameFollows, freecell
from tests.solver.small_games import can_be_won, replays, ruleset_of, shipped, some_position


def work(ruleset, deal, nodes=100_000):
    budget = Budget(nodes=nodes)
    return decide(ruleset, ruleset.start(ruleset.deal(deal)), budget).verdict, budget.spent


class AllHome(ct.Goal):
    def __init__(self, piles):
        self.piles = piles

    def reached(self, position):
        return position.total(self.piles) == 52


class Unused(ct.Rule):
    def refusal(self, position, move):
        return "Never."


EXACT = {
    "reworded": {"build": Reworded},
    "follows": {"build": SameFollows},
    "found by source": {"split": "sources"},
    "found by target": {"split": "targets"},
    "found twice": {"split": "overlapping"},
    "appeal": {"park": type("Keen", (ct.Park,), {"appeal": lambda self, position, move: 1})},
    "effect at the deal": {"more": lambda table: [type("Once", (Idle,), {"only_at_deal": True})()]},
    "effect on no card": {"more": lambda table: [type("Still", (Idle,), {"moves_cards": False})()]},
}
HAND_WRITTEN = {
    "refusal": {"build": OwnRefusal},
    "effect": {"more": lambda table: [Idle()]},
    "goal": {"goal": AllHome},
    "rule": {"more": lambda table: [Unused([], [])]},
}


@pytest.mark.parametrize("name", EXACT | HAND_WRITTEN)
def test_freecell_takes_the_same_work_however_it_is_written(name):
    ruleset = freecell(**(EXACT | HAND_WRITTEN)[name])
    for deal in (1, 2):
        (verdict, spent), (_, plain) = work(ruleset, deal), work(freecell(), deal)
        assert verdict == "winnable" and spent <= 1.2 * plain


@pytest.mark.parametrize("name", EXACT)
def test_an_exact_description_keeps_the_quick_proof_of_a_loss(name):
    verdict, spent = work(freecell(**EXACT[name], cell_count=1), 1)
    assert (verdict, spent) == ("unwinnable", work(freecell(cell_count=1), 1)[1])


def test_a_way_of_building_that_no_argument_offers_is_solved_from_its_table():
    class AnyOtherSuit(ct.Build):
        def follows(self, card, base):
            return card.rank + 1 == base.rank and card.suit != base.suit

    ruleset = freecell(build=AnyOtherSuit)
    assert Counter(work(ruleset, deal, 20_000)[0] for deal in range(1, 6)) == {"winnable": 5}


def test_spider_keeps_its_search_when_the_draw_is_renamed():
    spider = shipped("spider")

    def setup(table, options):
        rules = spider.setup(table, options)
        rules.moves[-1].word = "deal"
        return rules

    renamed = ct.Game("mine", "Mine", setup, options=spider.options).ruleset(suits=1)
    assert work(renamed, 6, 400_000) == work(spider.ruleset(suits=1), 6, 400_000)
    moves = solve(renamed, 6).moves
    assert moves.count("deal") == 5 and replays(renamed, 6, moves)


class AnyCardOnce(ct.Rule):
    def refusal(self, position, move):
        return "Spent." if position.extra else None

    def apply(self, position, move):
        return super().apply(position, move).with_extra(True)


class BlackOnly(ct.Build):
    def refusal(self, position, move):
        return "Red." if move.card(position).red else super().refusal(position, move)


class Rotate(ct.Effect):
    def apply(self, position):
        first, second = self.ruleset.piles_of("tableau")[:2]
        return position if position.cards(first) else position.moved(second, 1, first)


def patched(rule):
    rule.refusal = lambda position, move: None if move.card(position).rank == 2 else "No."
    return rule


@pytest.mark.parametrize(
    "parts",
    [
        lambda columns: [ct.Build(columns, columns), AnyCardOnce(columns, columns)],
        lambda columns: [BlackOnly(columns, columns)],
        lambda columns: [ct.Build(columns, columns), Rotate()],
        lambda columns: [patched(ct.Build(columns, columns))],
    ],
)
def test_hand_written_parts_beside_built_in_ones_get_the_right_verdict(parts):
    def setup(table):
        table.use_pack(suits="chs", ranks=4)
        columns, foundations = table.columns(3, (0, 1)), table.foundations(3, (0, 0))
        table.deal(columns, 4)
        return ct.Rules([*parts(columns), ct.Found(columns, foundations)], goal=ct.Gather(foundations))

    ruleset, verdicts = ruleset_of(setup), Counter()
    for seed in range(40):
        position = some_position(ruleset, random.Random(seed))
        verdict = solve(ruleset, position, None).verdict
        assert verdict == ("winnable" if can_be_won(ruleset, position) else "unwinnable"), seed
        verdicts[verdict] += 1
    assert len(verdicts) == 2
