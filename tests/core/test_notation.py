from random import Random

import pytest

import cardtable as ct
from cardtable.testing import arrange
from tests.core.playing import laid, legal, played, refusal


def klondike() -> ct.Session:
    return laid("klondike", t1="2c | 7h 6c", t2="8s", t3="Th", t4="Js", t5="Ad", stock="3d")


@pytest.mark.parametrize(
    "typed", ["7h-t2", "7H-T2", " 7h t2 ", "7h>t2", "7h to t2", "7h-8s", "t1-t2", "7h", "7h@t1-t2"]
)
def test_every_spelling_of_a_move_is_recorded_in_the_stable_form(typed: str) -> None:
    session = klondike()
    session.play(typed)
    assert session.moves == ["7h-t2"]


def test_ten_and_any_foundation_may_be_written_loosely() -> None:
    assert played(klondike(), "10h-js Ad-f DRAW").moves == ["Th-t4", "Ad-f1", "draw"]


@pytest.mark.parametrize("typed", ["6h+7c", "7c+6h", "7C + 6H", "6h-7c"])
def test_a_pair_is_written_low_card_first(typed: str) -> None:
    session = laid("pyramid", t27="7c", t28="6h")
    session.play(typed)
    assert session.moves == ["6h+7c"]


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("drwa", 'Did you mean "draw"'), ("7x-t2", "Moves look like 7h-t1"), ("7h-t99", "not a move"), ("", "not a move")],
)
def test_text_that_is_no_move_is_invalid(typed: str, advice: str) -> None:
    with pytest.raises(ct.InvalidMove, match=advice):
        klondike().play(typed)


def test_text_that_fits_two_moves_is_ambiguous() -> None:
    session = laid("spider", t1="7h", t2="7h", t3="8s")
    with pytest.raises(ct.AmbiguousMove, match="7h@t1-t3 or 7h@t2-t3"):
        session.play("7h-t3")


def test_a_face_repeated_in_one_pile_is_told_apart_by_depth() -> None:
    def setup(table: ct.Table, options: ct.Options) -> ct.Rules:
        table.use_pack(2)
        stock, columns = table.stock((0, 0)), table.columns(2, (1, 0))
        return ct.Rules([ct.Build(columns, columns, lift="any")], goal=ct.Clear([stock, columns]))

    session = arrange(ct.Game("twins", "Twins", setup).ruleset(), t1="7h 2c 7h", t2="8s")
    assert legal(session) == {"7h@t1/3-t2", "7h@t1-t2"}
    assert [session.ruleset.parse(session.position, text).size for text in ("7h@t1/3-t2", "7h@t1-t2")] == [3, 1]


def test_naming_a_hidden_card_does_not_say_where_it_is() -> None:
    assert refusal(klondike(), "2c").replace("2 of clubs", "3 of diamonds") == refusal(klondike(), "3d")


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("6c-t2", "Columns are built down by one rank, in alternating colours."),
        ("8s-t6", "Only a king may fill an empty column."),
        ("8s-f1", "Only aces can start a foundation."),
        ("7h-f1", "Cards go to the foundations one at a time."),
        ("8s-waste", "Cards cannot go from column 2 to the waste."),
        ("8s-t2", "A card cannot be played on its own pile."),
        ("8s-7h", "Cards can only be played on the top card of a pile."),
        ("8s", "The 8 of spades has nowhere to go."),
        ("t6-t1", "Column 6 is empty."),
        ("6c+7h", "Cards are not paired in this game."),
        ("redeal", "The stock must be empty before a redeal."),
    ],
)
def test_an_illegal_move_names_the_rule_that_it_broke(typed: str, rule: str) -> None:
    assert refusal(klondike(), typed) == rule


def test_moves_are_spoken_as_instructions() -> None:
    session = klondike()
    assert {"Move the 7 of hearts onto the 8 of spades", "Draw from the stock"} < set(
        map(session.spoken, session.legal)
    )


def two_stocks(same_stock=False):
    def setup(table, options):
        first, second = table.stock((0, 0)), table.stock((1, 0))
        left, right = table.waste((0, 2)), table.waste((1, 2))
        table.deal(second, 26)
        draws = [ct.Draw(first, left), ct.Draw(first if same_stock else second, right)]
        return ct.Rules(draws, goal=ct.Clear([first, second]))

    return ct.Game("two", "Two", setup).ruleset()


class Anywhere(ct.Rule):
    def refusal(self, position, move):
        return None

    def apply(self, position, move):
        return position.with_extra((position.extra, self.ruleset.rules.index(self), move[1:]))


def overlapping_rules():
    def setup(table, options):
        table.use_pack(ranks=1)
        columns = table.columns(4, (0, 0))
        table.deal(columns)
        pairs = [type("AnyPair", (Anywhere,), {"gesture": "pair"})(columns) for _ in range(2)]
        rules = [Anywhere(columns, columns), Anywhere(columns, columns[:2]), Anywhere(columns), Anywhere(columns)]
        return ct.Rules(rules + pairs, goal=ct.Clear(columns))

    return ct.Game("overlap", "Overlap", setup).ruleset()


@pytest.mark.parametrize(("same_stock", "texts"), [(False, ["draw", "draw@s2"]), (True, ["draw", "draw@s1:2"])])
def test_two_draws_are_written_differently(same_stock, texts):
    session = ct.Session(two_stocks(same_stock), 1)
    assert [session.text(move) for move in session.legal] == texts
    with pytest.raises(ct.InvalidMove):
        session.play("draw:3")


@pytest.mark.parametrize("rules", [two_stocks(), two_stocks(same_stock=True), overlapping_rules()])
def test_every_legal_move_has_its_own_text_and_resumes_as_played(rules):
    session, chance = ct.Session(rules, 1), Random(0)
    for _ in range(20):
        assert tuple(rules.parse(session.position, session.text(move)) for move in session.legal) == session.legal
        session.play(chance.choice(session.legal))
    resumed = ct.Session(rules, 1)
    resumed.restore(session.history)
    assert resumed.position == session.position
