"""What hints do when no win is known."""

from contextlib import closing
from functools import cache

import cardtable as ct
from cardtable.solver import Advisor, solve
from cardtable.solver.search.budget import Budget
from cardtable.solver.search.scores import scored, total
from cardtable.solver.solving import best_line, decide
from tests.solver.small_games import ruleset_of, shipped


def followed(ruleset, deal):
    session, messages = ct.Session(ruleset, deal), []
    with closing(Advisor(None)) as advisor:
        while (hint := advisor.hint(session).wait()).move:
            messages.append(hint.message)
            session.play(hint.move)
    return session, messages


def best_score(ruleset, deal):
    """By trying everything."""

    @cache
    def best(position, tallies):
        return max(
            [total(tallies), *(best(*scored(ruleset, position, tallies, move)) for move in ruleset.legal(position))]
        )

    start = ruleset.start(ruleset.deal(deal))
    return best(start, ruleset.tallies(start))


def test_searches_too_short_to_find_a_win_lead_to_one_between_them():
    ruleset = shipped("spider").ruleset(suits=1)
    position, verdicts = ruleset.start(ruleset.deal(2)), []
    while ruleset.status(position) == "playing" and len(verdicts) < 20:
        budget = Budget(nodes=1500)
        verdict, line, _ = decide(ruleset, position, budget)
        verdicts.append(verdict)
        for move in line or best_line(ruleset, position, budget):
            position = ruleset.after(position, move)
    assert verdicts[0] == "unknown" and ruleset.status(position) == "won"


def small_golf(table):
    table.use_pack(suits="cd", ranks=7)
    columns, stock, waste = table.columns(3, (0, 1)), table.stock((0, 0)), table.waste((1, 0))
    table.deal(columns, 3)
    rules = [ct.UpOrDown(columns, waste, wrap=False), ct.Draw(stock, waste)]
    return ct.Rules(rules, goal=ct.Clear(columns), scoring=[ct.Streak("Runs", columns)])


def test_in_a_lost_deal_hints_earn_the_best_score():
    ruleset = ruleset_of(small_golf)
    for deal in [deal for deal in range(1, 12) if solve(ruleset, deal).verdict == "unwinnable"][:1]:
        assert followed(ruleset, deal)[0].score == best_score(ruleset, deal) > 0


class PairsAtTheEnd(ct.Term):
    """A point for each heap that holds a pair, once all are full."""

    def after(self, tally, turn):
        heaps = [turn.after.cards(pile) for pile in self.ruleset.piles_of("tableau")]
        return ct.Tally(sum(a.rank == b.rank for a, b in heaps) if all(len(each) == 2 for each in heaps) else 0)


def test_in_a_game_with_no_win_hints_aim_at_the_score():
    def setup(table):
        table.use_pack(suits="cd", ranks=5)
        heaps, stock = table.columns(5, (0, 1)), table.pile("stock", (0, 0), facing="top")
        return ct.Rules([ct.Heap(stock, heaps, limit=2)], goal=ct.Finish(), scoring=[PairsAtTheEnd()])

    session, messages = followed(ruleset_of(setup), 1)
    assert (session.status, session.score) == ("finished", 5)
    assert all("best score" in message and "cannot be won" not in message for message in messages)


def test_a_game_that_is_won_on_points_is_solved_by_playing_for_them():
    ruleset = shipped("poker-squares").ruleset(target=55)
    assert decide(ruleset, ruleset.start(ruleset.deal(1)), Budget(nodes=20_000)).verdict == "winnable"


def test_a_game_with_no_choices_is_not_played_over_and_over_for_its_score():
    ruleset, budget = shipped("clock").ruleset(), Budget()
    assert decide(ruleset, ruleset.start(ruleset.deal(1)), budget).verdict == "unwinnable"
    assert budget.spent < 10_000
