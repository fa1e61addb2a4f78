"""How games end, parts that apply only at times, and games made from others."""

import pytest

import cardtable as ct
from cardtable.testing import assert_conforms
from tests.core.playing import CATALOG, played, refusal
from tests.parts.tables import allows, game, laid


def kings(t):
    return [ct.Single(t.columns, to=t.gone)]


@pytest.mark.parametrize(
    ("goal", "won", "not_won"),
    [
        (lambda t: ct.Clear(t.columns, leaving=2), "2h, 3h", "2h, 3h 4h"),
        (lambda t: ct.InOrder(t.columns, length=2), "3h 2h, , 9s 8s", "3h 2s, , 9s 8s"),
        (lambda t: ct.InOrder([t.columns], length=3, direction="up"), "2h, 3h, 4h", "2h, , 3h, 4h"),
        (lambda t: ct.InOrder([t.columns], length=3, direction="up", ring=True), "4h, , 2h, 3h", "4h, 3h, 2h"),
    ],
)
def test_a_goal(goal, won, not_won):
    assert [laid(game(kings, goal), cards).status for cards in (won, not_won)] == ["won", "lost"]


def test_cards_in_order_score():
    sample = game(kings, lambda t: ct.InOrder(t.columns), terms=lambda t: [ct.CardsInOrder("In order", 2)])
    assert laid(sample, "4h 3h 2h, 9s 8h").score == 4


def test_a_game_for_its_score_is_neither_won_nor_lost():
    sample = game(kings, lambda t: ct.Finish(), terms=lambda t: [ct.CardsIn("Kings", t.gone, 3)])
    session = played(laid(sample, "Ks, 2h"), "Ks")
    assert (session.status, session.score, session.ruleset.can_be_won) == ("finished", 3, False)
    assert_conforms(sample, deals=[1], moves=10)


@pytest.mark.parametrize(
    ("condition", "holds", "fails"),
    [
        (lambda t: ct.Empty(t.waste), "", "2c"),
        (lambda t: ct.Holding(t.waste, least=1, most=2), "2c 3c", "2c 3c 4c"),
        (lambda t: ct.Filled([t.waste, t.columns[0]]), "2c", ""),
        (lambda t: ct.Empty(t.waste) | ct.Holding(t.waste, least=2), "2c 3c", "2c"),
        (lambda t: ct.Empty(t.stock) & ct.Filled(t.waste), "2c", ""),
    ],
)
def test_a_condition_governs_a_rule_and_is_given_as_the_reason(condition, holds, fails):
    sample = game(lambda t: [kings(t)[0].only_when(condition(t)), ct.Pair(t.columns, to=t.gone)])
    assert allows(laid(sample, "Ks, Qs, As", waste=holds), "Ks")
    assert "only when" in refusal(laid(sample, "Ks, Qs, As", waste=fails), "Ks")


def test_a_move_starts_a_phase_and_undo_ends_it():
    def moves(t):
        before, after = ct.Phase("no king has gone", first=True), ct.Phase("a king has gone")
        queens = ct.Single(t.columns, to=t.gone, rank="Q").only_when(after)
        return [kings(t)[0].starts(after), queens, ct.Draw(t.stock, t.waste).only_when(before)]

    def open_moves():
        return [allows(session, move) for move in ("Qs", "draw")]

    session = laid(game(moves), "Ks, Qs", stock="2c")
    assert open_moves() == [False, True]
    session.play("Ks")
    assert open_moves() == [True, False]
    session.undo()
    assert open_moves() == [False, True]
    assert_conforms(game(moves), deals=[1], moves=8)


def test_a_derived_game_changes_defaults_and_parts_and_leaves_its_base_alone():
    base = CATALOG.game("klondike")
    derived = base.derive("mine", "Mine", defaults={"draw": 1}, parts={ct.Build: {"by": "suit"}, ct.Redeal: None})
    assert [allows(laid(each, "7h, 6h"), "6h-7h") for each in (derived, base)] == [True, False]
    assert [each.ruleset().options.draw for each in (derived, base)] == [1, 3]
    assert "redeal" not in [rule.word for rule in derived.ruleset().rules]
    assert (derived.family, derived.aliases, derived.settings()["draw"].description) == (
        base.family,
        (),
        base.settings()["draw"].description,
    )


def test_a_redeal_follows_its_changed_draw():
    base = game(lambda t: [draw := ct.Draw(t.stock, t.waste), ct.Redeal(draw, 1), *kings(t)])
    rules = base.derive("mine", "Mine", parts={ct.Draw: {"count": 2}}).ruleset().rules
    assert (rules[0].count, rules[1].draw) == (2, rules[0])


def test_a_change_to_build_reaches_an_authors_subclass_but_not_fill():
    class Mine(ct.Build):
        def __init__(self, givers, takers, **arguments):
            super().__init__(givers, takers, **arguments)

    mine = CATALOG.game("miss-milligan").derive("mine", "Mine", parts={ct.Build: Mine})
    build, _found, _draw, fill = mine.derive("more", "More", parts={ct.Build: {"spaces": "any"}}).ruleset().rules
    assert (type(build), build.spaces, type(fill)) == (Mine, "any", ct.Fill)


def test_an_argument_that_was_given_by_position_can_be_changed_by_name():
    derived = CATALOG.game("pyramid").derive("mine", "Mine", parts={ct.Redeal: {"limit": 1}})
    assert ct.Session(derived.ruleset(), 1).view.redeals_left == 1


def test_a_keyword_that_follows_starred_arguments_is_changed_as_a_keyword():
    class Generous(ct.Build):
        def __init__(self, *piles, bonus=1, **arguments):
            super().__init__(*piles, **arguments)
            self.bonus = bonus

    mine = CATALOG.game("fortress").derive("mine", "Mine", parts={ct.Build: Generous})
    assert mine.derive("more", "More", parts={Generous: {"bonus": 2}}).ruleset().rules[0].bonus == 2


def test_a_game_derived_from_a_preset_keeps_its_options_but_not_its_scheme():
    options = CATALOG.game("klondike-vegas").derive("mine", "Mine").ruleset().options
    assert (options.redeals, options.scoring) == (2, "standard")


def test_deriving_names_a_mistake():
    with pytest.raises(ValueError, match='Did you mean "redeals"'):
        CATALOG.game("klondike").derive("mine", "Mine", defaults={"redeal": 1})
    with pytest.raises(ct.PluginError, match="no Pair to change"):
        CATALOG.game("klondike").derive("mine", "Mine", parts={ct.Pair: None}).ruleset()
