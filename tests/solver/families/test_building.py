"""The building search on the games that ship, and on games that it must leave alone."""

from itertools import pairwise

import pytest

import cardtable as ct
from cardtable.plugins.catalog import Catalog
from cardtable.solver import solve
from cardtable.solver.families import building
from cardtable.solver.families.outline import Outline
from cardtable.solver.polishing import polished
from cardtable.solver.search.budget import Budget, OutOfBudget

CATALOG = Catalog()


def search_for(ruleset):
    return building.search_for(Outline(ruleset))


def solved(game, number, nodes=400_000, **options):
    ruleset = CATALOG.game(game).ruleset(**options)
    start = ruleset.start(ruleset.deal(number))
    line = search_for(ruleset)(start, Budget(nodes=nodes))
    return ruleset, start, line and polished(ruleset, start, line, Budget())


def replayed(ruleset, position, line):
    positions = [position]
    for move in line:
        assert ruleset.refusal(positions[-1], move) is None
        positions.append(ruleset.after(positions[-1], move))
    assert ruleset.goal.reached(positions[-1])
    return positions


@pytest.mark.parametrize(
    ("game", "options", "number", "longest"),
    [
        ("klondike", {}, 1, 200),
        ("klondike", {"draw": 1}, 1, 200),
        ("klondike", {"draw": 1, "redeals": 0}, 41, 150),
        ("klondike", {"redeals": 2}, 6, 150),
        ("canfield", {}, 1, 260),
        ("canfield", {"draw": 1}, 1, 260),
        ("yukon", {}, 1, 130),
        ("forty-thieves", {}, 7, 300),
        ("freecell", {}, 1, 130),
        ("freecell", {"cells": 2}, 2, 140),
        ("freecell", {"cells": 6}, 11982, 130),
        ("bakers-game", {}, 2, 130),
        ("eight-off", {}, 1, 130),
        ("seahaven-towers", {}, 1, 130),
        ("beleaguered-castle", {}, 2, 150),
        ("spider", {"suits": 1}, 6, 170),
        ("spider", {"suits": 2}, 1, 230),
        ("spider", {}, 3, 330),
        ("scorpion", {}, 5, 80),
        ("simple-simon", {}, 1, 130),
    ],
)
def test_wins_from_the_start_and_from_halfway(game, options, number, longest):
    ruleset, start, line = solved(game, number, **options)
    positions = replayed(ruleset, start, line)
    assert len(line) <= longest
    assert len(set(positions)) == len(positions)
    halfway = positions[len(positions) // 2]
    replayed(ruleset, halfway, search_for(ruleset)(halfway, Budget(nodes=400_000)))
    assert search_for(ruleset)(positions[-1], Budget(nodes=0)) == []


def test_proves_a_known_freecell_deal_unwinnable():
    assert solved("freecell", 781948, nodes=2_000_000)[2] is None


@pytest.mark.parametrize(("game", "number"), [("klondike", 33), ("scorpion", 3)])
def test_proves_a_deal_with_stuck_cards_lost_without_trying_every_move(game, number):
    assert solved(game, number, nodes=40_000)[2] is None


def test_a_position_that_play_could_not_reach_still_gets_a_sound_answer():
    ruleset = strangers_game()
    start = ruleset.start(ruleset.deal(1))
    cards = sorted(ruleset.pack, reverse=True)
    cell = ruleset.piles_of("cell")[0]
    two_in_a_cell = ct.Position(((),) * len(start.piles), (0,) * len(start.piles)).with_cards(
        {cell: cards[:2], **{pile: cards[:1:-1][suit::4] for suit, pile in enumerate(ruleset.piles_of("foundation"))}}
    )
    replayed(ruleset, two_in_a_cell, search_for(ruleset)(two_in_a_cell, Budget()))


@pytest.mark.parametrize("game", ["freecell", "simple-simon", "beleaguered-castle"])
def test_no_card_is_moved_twice_running_where_once_would_do(game):
    for number in (2, 4):
        ruleset, start, line = solved(game, number)
        positions = replayed(ruleset, start, line)
        for index, (first, second) in enumerate(pairwise(line)):
            if (first.target, first.size) == (second.source, second.size):
                assert ruleset.refusal(positions[index], second._replace(source=first.source)) is not None


def test_a_node_budget_gives_the_same_line_every_time():
    texts = []
    for _ in range(2):
        ruleset, start, line = solved("klondike", 1)
        texts.append([ruleset.text(*step) for step in zip(replayed(ruleset, start, line), line, strict=False)])
    assert texts[0] == texts[1]


def test_stops_soon_after_the_budget_is_spent():
    ruleset = CATALOG.game("freecell").ruleset()
    budget = Budget(nodes=2000)
    with pytest.raises(OutOfBudget):
        search_for(ruleset)(ruleset.start(ruleset.deal(11982)), budget)
    assert budget.spent < 3000


@pytest.mark.parametrize("game", ["pyramid", "piramide", "golf"])
def test_leaves_other_families_alone(game):
    assert search_for(CATALOG.game(game).ruleset()) is None


def strangers_game(change=None):
    def setup(table, options):
        table.use_pack(ranks=5)
        cells, columns = table.cells(2, (0, 0)), table.columns(4, (0, 1))
        foundations = table.foundations(5 if change == "spare foundation" else 4, (2, 0))
        extra = {"dealt foundation": foundations[0], "full cell": cells[0]}.get(change, columns[0])
        table.deal(columns, [3, 5, 5, 5], face_down=[0, 5 if change == "no face-up card" else 1, 0, 0])
        table.deal(extra, 2)
        sources = columns + cells
        build = ct.Build(sources, columns, by="colour")
        found = ct.Found(columns if change == "no founding from cells" else sources, foundations)
        more = [ct.Build(sources, columns, by="any suit")] if change == "two builds" else []
        goal = ct.Clear(columns) if change == "other goal" else ct.Gather(foundations)
        return ct.Rules([build, ct.Park(sources, cells), found, *more], goal=goal)

    return ct.Game("stranger", "Stranger", setup).ruleset()


def test_takes_on_a_strangers_game_of_built_in_parts():
    ruleset = strangers_game()
    start = ruleset.start(ruleset.deal(1))
    replayed(ruleset, start, search_for(ruleset)(start, Budget()))


@pytest.mark.parametrize(
    "change",
    [
        "two builds",
        "other goal",
        "no founding from cells",
        "spare foundation",
        "dealt foundation",
        "full cell",
        "no face-up card",
    ],
)
def test_declines_what_it_cannot_model(change):
    assert search_for(strangers_game(change)) is None


def test_a_card_may_have_to_come_back_from_home_to_fill_a_column_before_a_deal():
    def setup(table, options):
        table.use_pack(ranks=3)
        columns, homes, stock = table.columns(3, (0, 1)), table.foundations(4, (3, 0)), table.stock((8, 0))
        table.deal(columns)
        build = ct.Build([columns, homes], columns, by="any suit", lift="suit run")
        rules = [build, ct.Found(columns, homes), ct.Draw(stock, columns, onto_empty=False)]
        return ct.Rules(rules, goal=ct.Gather(homes))

    session = ct.Session(ct.Game("small", "Small", setup).ruleset(), 15024)
    for move in ["Ah-f1", "2s-t3", "Ac-t2"]:
        session.play(move)
    assert solve(session.ruleset, session.position).verdict == "winnable"
