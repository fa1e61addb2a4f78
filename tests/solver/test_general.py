"""Games with hand-written parts, which get no shortcut that has not been shown to be safe."""

import gc
import random
from collections import Counter

import pytest

import cardtable as ct
from cardtable.solver import solve, solving
from cardtable.solver.search import lines
from cardtable.solver.search.budget import Budget, OutOfBudget
from tests.solver.small_games import can_be_won, replays, ruleset_of, shipped, some_position


class Leap(ct.Rule):
    def refusal(self, position, move):
        card, top = move.card(position), move.onto(position)
        fits = top and move.source - move.target in (1, 3) and (card.suit == top.suit or card.rank == top.rank)
        return None if fits else "No."

    def apply(self, position, move):
        position = position.moved(move.source, len(position.cards(move.source)), move.target)
        kept = filter(None, position.piles)
        return position.with_cards({place: next(kept, ()) for place in self.sources})


class OnePile(ct.Goal):
    def reached(self, position):
        return sum(map(bool, position.piles)) == 1


def accordion(table):
    table.use_pack(suits="cdh", ranks=3)
    line = table.columns(9, (0, 0))
    table.deal(line)
    return ct.Rules([Leap(line, line)], goal=OnePile())


class OtherColour(ct.UpOrDown):
    def refusal(self, position, move):
        return super().refusal(position, move) or (
            "No." if move.card(position).red == move.onto(position).red else None
        )


class OnEitherOfTwo(ct.UpOrDown):
    """Reads beneath the top of the waste."""

    def refusal(self, position, move):
        tops = position.cards(move.target)[-2:]
        return None if any(self.neighbours(move.card(position).rank, top.rank) for top in tops) else "No."


class Guarded(ct.UpOrDown):
    """Would swallow any ordinary error from a look at the bottom of the waste."""

    def refusal(self, position, move):
        try:
            if position.cards(move.target)[0].suit == move.card(position).suit and position.total([move.target]) > 3:
                return None
        except Exception:
            pass
        return super().refusal(position, move)


class FreeOnThirdPass(ct.UpOrDown):
    def refusal(self, position, move):
        return None if position.redeals == 2 and move.card(position).red else super().refusal(position, move)


class OneWildCard(ct.UpOrDown):
    def refusal(self, position, move):
        return super().refusal(position, move) if position.extra else None

    def apply(self, position, move):
        wild = super().refusal(position, move) is not None
        return super().apply(position, move).with_extra(position.extra or wild)


def altered(rule, redeals, ranks=6, rows=4):
    def setup(table):
        table.use_pack(suits="cd", ranks=ranks)
        pyramid, stock, waste = table.pyramid(rows), table.stock((0, 0)), table.waste((1, 0))
        draw = ct.Draw(stock, waste)
        rules = [rule(pyramid, waste, wrap=False), draw, ct.Redeal(draw, redeals, always=True)]
        return ct.Rules(rules, goal=ct.Clear(pyramid))

    return setup


@pytest.mark.parametrize(
    "setup",
    [
        accordion,
        altered(OtherColour, 0, 5, 3),
        altered(OnEitherOfTwo, 0, 7),
        altered(Guarded, 0, 7),
        altered(FreeOnThirdPass, 2, 4, 3),
        altered(OneWildCard, 0, 7),
    ],
)
def test_hand_written_rules_get_sound_answers(setup):
    ruleset, verdicts = ruleset_of(setup), Counter()
    for seed in range(40):
        position = some_position(ruleset, random.Random(seed))
        verdict = solve(ruleset, position, None).verdict
        assert verdict == ("winnable" if can_be_won(ruleset, position) else "unwinnable"), seed
        verdicts[verdict] += 1
    assert len(verdicts) == 2


def test_unlimited_redeals_are_no_bar_to_a_proof_when_no_rule_counts_them():
    ruleset = ruleset_of(altered(OtherColour, "unlimited", 5, 3))
    verdicts = [solve(ruleset, deal, None).verdict for deal in range(1, 20)]
    starts = [ruleset.start(ruleset.deal(deal)) for deal in range(1, 20)]
    assert [each == "winnable" for each in verdicts] == [can_be_won(ruleset, s, counts_redeals=False) for s in starts]
    assert set(verdicts) == {"winnable", "unwinnable"}


def test_a_rule_that_counts_redeals_is_not_cheated_of_them():
    class OnlyOnFifthPass(ct.UpOrDown):
        def refusal(self, position, move):
            return None if [0, 0, 0, 0, 1][position.redeals % 5] else "No."

    ruleset = ruleset_of(altered(OnlyOnFifthPass, "unlimited", 3, 2))
    solution = solve(ruleset, 1, None)
    assert solution.moves.count("redeal") == 4 and replays(ruleset, 1, solution.moves)


def test_a_failing_rule_is_blamed_and_the_collector_runs_again():
    class Broken(ct.UpOrDown):
        def refusal(self, position, move):
            raise KeyError("oops")

    with pytest.raises(ct.PluginError, match="Small failed: KeyError"):
        solve(ruleset_of(altered(Broken, 0)), 1)
    assert gc.isenabled()


def test_a_line_that_the_rules_refuse_is_never_reported(monkeypatch):
    monkeypatch.setattr(
        solving, "family_search", lambda ruleset: (lambda position, budget: ruleset.legal(position), True)
    )
    ruleset = ruleset_of(altered(ct.UpOrDown, 0))
    for deal in range(1, 10):
        solution = solve(ruleset, deal, None)
        assert (solution.verdict == "winnable") == can_be_won(ruleset, ruleset.start(ruleset.deal(deal)))


def test_a_search_that_runs_out_says_unknown():
    ruleset = shipped("black-hole").ruleset()
    finding = solving.decide(ruleset, ruleset.start(ruleset.deal(80)), Budget(nodes=10))
    assert finding == ("unknown", [], "it ran out of time")


def test_a_budget_stops_at_cancellation_and_at_its_memory_limit(monkeypatch):
    with pytest.raises(OutOfBudget, match="cancelled"):
        Budget(cancelled=lambda: True).spend(1)
    weights, clock = iter([2**20, 2**30]), iter(range(100))
    monkeypatch.setattr("cardtable.solver.search.budget.memory_in_use", lambda: next(weights))
    monkeypatch.setattr(Budget, "seconds_used", property(lambda _: next(clock)))
    budget = Budget(1000)
    with pytest.raises(OutOfBudget, match="memory"):
        for _ in range(3):
            budget.spend(1)


def test_a_detour_is_cut_from_a_line():
    ruleset = shipped("freecell").ruleset()
    start = ruleset.start(ruleset.deal(1))
    line = solving.decide(ruleset, start, Budget()).line
    position, padded = start, []
    for move in line:
        cells = [pile for pile in ruleset.piles_of("cell") if not position.cards(pile) and pile != move.target]
        if len(padded) < 20 and move.target.role == "cell" and cells:
            padded += [move._replace(target=cells[0]), move._replace(source=cells[0])]
        else:
            padded.append(move)
        position = ruleset.after(position, move)
    assert len(padded) > len(line) and lines.wins(ruleset, start, padded)
    short = lines.shortened(ruleset, start, padded)
    assert len(short) <= len(line) and lines.wins(ruleset, start, short)
