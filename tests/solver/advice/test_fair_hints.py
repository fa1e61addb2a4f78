"""Hints that use only what the player has seen."""

import random
from itertools import islice

import pytest

import cardtable as ct
from cardtable.solver import simulations
from cardtable.solver.fair import planning
from cardtable.solver.fair.knowledge import knowledge_along
from cardtable.solver.fair.simulating import fair_moves
from cardtable.solver.search.budget import Budget
from tests.benchmarks.unshipped.games import heaping
from tests.cli.runner import cardtable
from tests.solver.small_games import random_pairing_game, random_sequence_game, ruleset_of, shipped
from tests.solver.test_general_agreement import random_building_game


@pytest.fixture
def hasty(monkeypatch):
    """The same code, with less to search."""
    for name, value in {"_POSITIONS_EXPLORED": 40, "_SAMPLES": 2, "_NODES_PER_SAMPLE": 500}.items():
        monkeypatch.setattr(planning, name, value)


def lookalike(ruleset, deal, moves, seed):
    """A deal with no number, in which every card that no view of these moves has shown is somewhere else."""
    session, shown = ct.Session(ruleset, deal), set()
    for move in [*moves, None]:
        shown.update(*session.view.piles.values())
        if move:
            session.play(move)
    hidden = [card for card in deal.cards if card not in shown]
    random.Random(seed).shuffle(hidden)
    return ruleset.deal([card if card in shown else hidden.pop() for card in deal.cards])


@pytest.mark.parametrize(
    ("game", "options", "length"),
    [
        ("klondike", {}, 16),
        ("spider", {"suits": 2}, 8),
        ("tripeaks", {}, 10),
        ("pyramid", {}, 6),
        ("yukon", {}, 4),
        ("calculation", {}, 20),
    ],
)
def test_deals_that_look_the_same_get_the_same_hints(hasty, game, options, length):
    ruleset = shipped(game).ruleset(**options)
    deal = ruleset.deal(3)
    moves = list(islice(fair_moves(ruleset, deal, Budget()), length))
    other = lookalike(ruleset, deal, moves[:-1], 0)
    assert str(other) != str(deal) and len(moves) == length
    assert list(islice(fair_moves(ruleset, other, Budget()), length)) == moves


def test_the_command_gives_lookalikes_one_fair_hint_and_follows_the_setting(home):
    ruleset = shipped("golf").ruleset()
    deal = ruleset.deal(2)
    (home / "settings.toml").write_text('[app]\nhints = "fair"\n')
    fair = cardtable("hint", "golf", "--deal", 2, "--json").json
    assert (
        cardtable("hint", "golf", "--cards", "-", "--fair", "--json", stdin=str(lookalike(ruleset, deal, [], 1))).json
        == fair
    )
    assert fair["move"] and not fair["sure"]
    assert cardtable("hint", "freecell", "--deal", 1, "--perfect", "--json").json["sure"]
    assert cardtable("stats", "--json").json == []


class Reshuffle(ct.Rule):
    gesture, word = "pile", "redeal"

    def refusal(self, position, move):
        return "No redeal is left." if position.redeals == 2 or position.cards(move.source) else None

    def apply(self, position, move):
        [waste] = self.targets
        return position.with_cards({move.source: ct.shuffled(position.cards(waste)), waste: ()}).with_redeal()


def reshuffling(table):
    table.use_pack(suits="cd", ranks=7)
    board, stock, waste = table.columns(3, (0, 0)), table.stock((0, 3)), table.waste((1, 3))
    table.deal(board, 3)
    rules = [ct.UpOrDown(board, waste, wrap=False), ct.Draw(stock, waste), Reshuffle(stock, waste)]
    return ct.Rules(rules, goal=ct.Clear(board))


def test_a_shuffle_hides_cards_again_and_no_plan_looks_through_it():
    ruleset = ruleset_of(reshuffling)
    for deal in range(1, 9):
        session = ct.Session(ruleset, deal)
        for move in ["draw"] * 5 + ["redeal"]:
            session.play(move)
        *_, before, after = knowledge_along(
            ruleset, session.steps[0].position, [step.move for step in session.steps[1:]]
        )
        assert not before.unseen and len(after.unseen) == 5
        plan = planning.plan(before, Budget())
        words = [move.rule.word for move in plan.line if move.rule.gesture == "pile"]
        assert plan.line and (words == [] if plan.sure else words == ["redeal"])


def test_the_plan_is_kept_and_wins_an_open_game():
    with ct.App() as app:
        session = ct.Session(app.ruleset(app.game("freecell")), 1)
        assert app.actions.fair_hint(session).result().sure and session.assisted
        while session.status == "playing":
            hint = app.actions.fair_hint(session)
            assert hint.done
            session.play(hint.result().move)
        assert session.status == "won"


def test_hints_heap_cards_in_the_order_that_they_will_go_home():
    ruleset = ruleset_of(lambda table: heaping(table, None, heaps=6, by="any suit"))
    assert [each.status for each in simulations(ruleset, range(1, 11), 1)].count("won") >= 5


def test_a_fair_hint_does_not_say_that_the_game_is_lost():
    with ct.App() as app:
        session = ct.Session(app.ruleset(app.game("piramide")), 3)
        assert app.actions.verdict(session).result().verdict == "unwinnable"
        hint = app.actions.fair_hint(session).result()
        assert hint == (hint.move, False, f"{session.spoken(hint.move)}.")


@pytest.mark.parametrize("make", [random_sequence_game, random_pairing_game, random_building_game])
def test_hints_come_to_an_end_even_if_no_plan_is_kept(hasty, make):
    for seed in range(8):
        ruleset = make(seed)
        history = knowledge_along(ruleset, ruleset.start(ruleset.deal(seed + 1)), [])
        while ruleset.legal(history[-1].position) and (line := planning.recalled_plan(history, Budget()).line):
            assert line[0] in ruleset.legal(history[-1].position) and len(history) < 200
            history.append(history[-1].after(line[0]))


def test_a_simulation_replays_and_is_the_same_in_workers(hasty):
    played = cardtable("simulate", "freecell", "--deal", 2, "--json").json
    replayed = cardtable("replay", "freecell", "--deal", 2, "--moves", " ".join(played["moves"]), "--json").json
    assert played == {key: replayed[key] for key in ("status", "score", "moves")} and played["status"] == "won"
    assert list(simulations(shipped("freecell").ruleset(), [1, 2], 1))[1]._asdict() == played


def test_a_hint_is_given_even_when_no_progress_is_in_sight(hasty, monkeypatch):
    monkeypatch.setattr(planning, "_NODES_TO_SOLVE", 200)
    monkeypatch.setattr(planning, "_MOVES_TO_GET_ON", 100)
    ruleset = shipped("simple-simon").ruleset()
    assert len(list(islice(fair_moves(ruleset, ruleset.deal(1), Budget()), 8))) == 8
