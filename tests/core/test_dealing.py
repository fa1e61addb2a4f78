import pytest
from hypothesis import given, strategies as st

import cardtable as ct
from tests.core.playing import ruleset

DEAL_ONE = str(ruleset("freecell").deal(1))


@pytest.mark.parametrize(
    ("number", "start"),
    [(1, "Jd 2d 9h Jc 5d 7h 7c 5h"), (617, "7d Ad 5c 3s 5s 8c 2d Ah"), (11982, "Ah As 4h Ac 2d 6s")],
)
def test_numbered_deals_are_microsoft_freecells(number: int, start: str) -> None:
    assert str(ruleset("pyramid").deal(number)).startswith(start)


@pytest.mark.parametrize("number", [0, -1, 2**31])
def test_a_deal_number_out_of_range_is_refused(number: int) -> None:
    with pytest.raises(ct.CardtableError, match="run from 1 to 2147483647"):
        ruleset("golf").deal(number)


@given(st.integers(1, 2**31 - 1), st.sampled_from([4, 2, 1]))
def test_a_deal_written_out_is_the_same_deal(number: int, suits: int) -> None:
    spider = ruleset("spider", suits=suits)
    deal = spider.deal(number)
    assert len(set(deal.cards)) == 104
    assert spider.deal(str(deal)).cards == deal.cards


def test_ordinary_packs_stand_for_fewer_suits() -> None:
    cards = ruleset("spider", suits=1).deal(str(ruleset("spider").deal(5))).cards
    assert cards == ruleset("spider", suits=1).deal(5).cards


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        (DEAL_ONE[3:], "51 cards, not 52; missing: Jd"),
        (DEAL_ONE.replace("2d", "Jd"), "missing: 2d; repeated: Jd"),
        (DEAL_ONE.replace("2d", "2x"), '"2x" is not a card'),
        ("", "missing: Ac, Ad, Ah, As and 48 more"),
    ],
)
def test_a_bad_deal_is_refused_with_its_cause(cards: str, cause: str) -> None:
    with pytest.raises(ct.CardtableError, match=cause):
        ruleset("pyramid").deal(cards)


def test_cards_are_read_in_any_case_and_ten_either_way() -> None:
    ten = ct.Card.parse("10D")
    assert ten == ct.Card.parse("td")
    assert (str(ten), ten.rank, ten.suit, ten.red, ten.name) == ("Td", 10, "d", True, "10 of diamonds")
    assert ct.Card.parse("Ac"), "no card is false"


def test_a_rules_shuffle_never_changes_since_saves_replay_it() -> None:
    cards = ruleset("freecell").deal(1).cards[:8]
    assert " ".join(map(str, ct.shuffled(iter(cards)))) == "9h Jc Jd 7c 2d 5h 5d 7h"
    assert ct.shuffled([]) == ()
